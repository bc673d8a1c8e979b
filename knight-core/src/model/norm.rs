//! A lower bound on what a piece's rules pay across an offset, on an open board where every cell costs 1.
//!
//! Divide each step by its cost, and take the convex hull of those points and their opposites. No move gains more along
//! the normal of one of its edges, for its cost, than the edge does. The bound is the largest that these normals give. For a
//! king, a wazir, a hex walker or an octile one it is exact.

use core::hint::select_unpredictable;

use super::CompactRule;

/// Pairs of opposite edges. A hull with more is measured along the axes and the diagonals instead.
const NORMALS: usize = 4;
const DEFAULT_NORMALS: [(i64, i64); NORMALS] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The fraction bits of a rate.
const POINT: u32 = 20;

/// A step, and the cost that it is divided by.
type Point = (i64, i64, i64);

/// One move never lowers it by more than that move costs, so A* may use it.
#[derive(Clone, Copy, Default)]
pub struct Norm {
    /// Each is multiplied by the least cost for a unit of gain along it.
    normals: [(i64, i64); NORMALS],
    /// Weights for the rows and columns that make a colour, if every move costs 1 and changes it. Otherwise they are 0.
    colouring: (i64, i64),
}

impl Norm {
    /// With `is_mirrored`, it also holds for an offset whose rows or columns have lost their sign.
    #[cold]
    pub fn new(rules: &[CompactRule], is_mirrored: bool) -> Self {
        if rules.iter().any(|rule| rule.range == CompactRule::UNLIMITED) {
            return Self::default();
        }
        let signs = &[(1, 1), (-1, -1), (1, -1), (-1, 1)][..if is_mirrored { 4 } else { 2 }];
        let points = rules.iter().flat_map(|rule| {
            let (rows, cols, steps) = (i64::from(rule.step.0), i64::from(rule.step.1), i64::from(rule.range));
            signs.iter().map(move |sign| (sign.0 * rows * steps, sign.1 * cols * steps, i64::from(rule.cost)))
        });
        let normals = hull_normals(points.clone()).unwrap_or(DEFAULT_NORMALS).map(|(down, right)| {
            let rates = points
                .clone()
                .filter_map(|(rows, cols, cost)| (cost << POINT).checked_div((down * rows + right * cols).abs()));
            let rate = rates.min().unwrap_or(0);
            (down * rate, right * rate)
        });
        let changes = |rule: &CompactRule, (down, right): (i64, i64)| {
            rule.range == 1
                && rule.cost == 1
                && (down * i64::from(rule.step.0) + right * i64::from(rule.step.1)) & 1 == 1
        };
        let colouring = [(1, 1), (1, 0), (0, 1)].into_iter().find(|&way| rules.iter().all(|rule| changes(rule, way)));
        Self { normals, colouring: colouring.filter(|_| !is_mirrored).unwrap_or_default() }
    }

    #[inline(always)]
    pub fn of(&self, (rows, cols): (i64, i64)) -> u32 {
        let (cost, (down, right)) = (self.near((rows, cols), (0, 0)), self.colouring);
        cost + ((i64::from(cost) & (down | right)) ^ (rows & down) ^ (cols & right)) as u32
    }

    /// Whether an offset's bound, without its parity, is at most `total`.
    #[inline(always)]
    pub fn is_within(&self, (rows, cols): (i64, i64), total: i64) -> bool {
        let fits = |&(down, right): &(i64, i64)| {
            ((down * rows + right * cols + (total << POINT)) as u64) <= (total as u64) << (POINT + 1)
        };
        let (first, second) = self.normals.split_at(2);
        total >= 0 && first.iter().all(fits) && (second[0] == (0, 0) && second[1] == (0, 0) || second.iter().all(fits))
    }

    /// 1 if any two routes between the same cells differ in cost by an even number, or else 0.
    #[inline(always)]
    pub fn parity(&self) -> u32 {
        (self.colouring.0 | self.colouring.1) as u32
    }

    /// What is to spare if `total` is to pay for an offset. It may not be too little.
    #[inline(always)]
    pub fn slack(&self, (rows, cols): (i64, i64), total: u32) -> Slack {
        let (mut most, mut steepest) = (0, 0);
        for (index, (down, right)) in (0..).zip(self.normals) {
            let gain = down * rows + right * cols;
            (most, steepest) = select_unpredictable(
                gain.abs() > most,
                (gain.abs(), 2 * index + usize::from(gain < 0)),
                (most, steepest),
            );
        }
        let ((down, right), sign) = (self.normals[steepest / 2], 1 - 2 * (steepest as i64 & 1));
        Slack { spare: (i64::from(total) << POINT) - most, normal: (down * sign, right * sign) }
    }

    /// The least for any offset within so many rows and columns of this one. It is at most 2³¹.
    #[inline(always)]
    pub fn near(&self, (rows, cols): (i64, i64), slack: (i64, i64)) -> u32 {
        let mut most = 0;
        for (down, right) in self.normals {
            most = most.max((down * rows + right * cols).abs() - down.abs() * slack.0 - right.abs() * slack.1);
        }
        ((most + (1 << POINT) - 1) >> POINT).min(1 << 31) as u32
    }
}

/// How much a route may waste along the normal that bounds it most.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slack {
    spare: i64,
    normal: (i64, i64),
}

impl Slack {
    /// By how much a leap wastes more than that.
    #[inline(always)]
    pub fn excess(self, rule: &CompactRule) -> u32 {
        let gain = self.normal.0 * i64::from(rule.step.0) + self.normal.1 * i64::from(rule.step.1);
        let waste = (i64::from(rule.cost) << POINT) - gain;
        (((waste - self.spare).max(0) + (1 << POINT) - 1) >> POINT) as u32
    }
}

/// Gift wrapping, half way round. `None` if the hull is flat, or has too many edges.
fn hull_normals(points: impl Iterator<Item = Point> + Clone) -> Option<[(i64, i64); NORMALS]> {
    let towards = |from: Point, to: Point| (to.0 * from.2 - from.0 * to.2, to.1 * from.2 - from.1 * to.2);
    let first = points.clone().reduce(|best, next| if towards(best, next) > (0, 0) { next } else { best })?;
    let (mut corner, mut normals) = (first, [(0, 0); NORMALS]);
    for normal in &mut normals {
        let next = points.clone().filter(|&point| towards(corner, point) != (0, 0)).reduce(|best, next| {
            let (edge, onward) = (towards(corner, best), towards(best, next));
            let (turn, gain) = (edge.0 * onward.1 - edge.1 * onward.0, edge.0 * onward.0 + edge.1 * onward.1);
            if (turn, gain) > (0, 0) { next } else { best }
        })?;
        let (rows, cols) = towards(corner, next);
        let divisor = greatest_common_divisor(rows.abs(), cols.abs());
        (*normal, corner) = ((cols / divisor, -rows / divisor), next);
        // A long normal would leave its rate too few bits, or overflow across a vast board.
        if normal.0 * corner.0 + normal.1 * corner.1 == 0 || normal.0.abs().max(normal.1.abs()) > 7 {
            return None;
        }
        if towards(corner, (-first.0, -first.1, first.2)) == (0, 0) {
            return Some(normals);
        }
    }
    None
}

fn greatest_common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
