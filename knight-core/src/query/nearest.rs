use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use super::flood::Flood;
use super::search::{Rules, Search};
use crate::kernel::Vector;
use crate::method::Budget;
use crate::method::wave::{BACKWARD, FORWARD, Front, Gait, Halt, Plan, Wave};
use crate::model::{Cell, Distance, Error};
use crate::terrain::{Board, Corner, Strips, Terrain};
use crate::tiles::Position;

impl<A: Allocator + Clone> Search<A> {
    /// The moves to the nearest goal, and its index. Ties go to the lower index, and no goals means no route.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] or [`Error::OutOfMemory`].
    pub fn nearest<B: Allocator>(
        &mut self,
        board: &Board<B>,
        from: Cell,
        goals: &[Cell],
    ) -> Result<(Distance, Option<usize>), Error> {
        board.size().check(&[from]).and(board.size().check(goals))?;
        if let [goal] = *goals {
            let distance = self.distance(board, from, goal)?;
            return Ok((distance, distance.moves().map(|_| 0)));
        }
        let (moves, index) = self.flood(board.strips(), Corner::default(), Nearest { from, goals })?.unzip();
        Ok((self.rules.distance(moves), index))
    }
}

/// The goals wait in the backward side's inboxes, and only the forward side grows.
struct Nearest<'a> {
    from: Cell,
    goals: &'a [Cell],
}

impl Flood for Nearest<'_> {
    type Output = Option<(u32, usize)>;

    #[inline(always)]
    fn run<V: Vector, G: Gait<N>, const N: usize, A: Allocator + Clone>(
        self,
        rules: &Rules,
        mut wave: Wave<'_, G, Strips<'_>, N, A>,
        _: &mut Vec<Position, A>,
    ) -> Result<Self::Output, Error> {
        wave.seed::<V>(FORWARD, self.from)?;
        for &goal in self.goals {
            if rules.capture || goal == self.from || wave.terrain.is_open(goal) {
                wave.seed::<V>(BACKWARD, goal)?;
            }
        }
        if wave.advance::<V, _>(&mut Outwards { limit: rules.limit() }, &mut Budget::endless())? == Halt::Met {
            for (index, &goal) in self.goals.iter().enumerate() {
                let (position, row, col) = wave.tiling.locate(goal);
                let spot = G::spot(row, col);
                if wave.upcoming::<V>(FORWARD, wave.tiling.find(position))[spot.half].has(spot) {
                    return Ok(Some((wave.fronts.sides[FORWARD].level, index)));
                }
            }
        }
        Ok(None)
    }
}

struct Outwards {
    limit: u32,
}

impl<const N: usize> Plan<N> for Outwards {
    const MEETS: bool = true;

    #[inline(always)]
    fn next_side(&mut self, [forward, goals]: &[Front; 2]) -> Option<usize> {
        (!forward.is_empty() && !goals.is_empty() && forward.level <= self.limit).then_some(FORWARD)
    }
}
