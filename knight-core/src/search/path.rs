use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use super::clear_with_room;
use crate::graph::Graph;
use crate::model::{Cell, CompactRule, Error, Piece, Size, knight, out_of_memory};

/// A byte holds a rule's index, and above it the steps less one. The largest such value stands for more steps, which
/// follow seven bits at a time, with the top bit set on all bytes but the last.
const RULE_BITS: u32 = Piece::MAX_RULES.ilog2();
const LONG: u32 = 3;

/// A route, as each move's rule and steps. A leap takes one byte.
pub struct Path<A: Allocator> {
    bytes: Vec<u8, A>,
    /// The bytes that only hold steps.
    extra: usize,
}

impl<A: Allocator> Path<A> {
    pub fn new_in(allocator: A) -> Self {
        Self { bytes: Vec::new_in(allocator), extra: 0 }
    }

    pub fn allocator(&self) -> &A {
        self.bytes.allocator()
    }

    /// The most bytes that a cheapest route takes.
    pub fn most_bytes(piece: &Piece, size: Size) -> usize {
        let (cells, sides) = (size.cells() as u64, size.rows() as u64 + size.cols() as u64);
        let bytes = match piece.properties() {
            // A slide takes a third byte only past 127 cells, which a shortest route lands on none of, and crosses once by each rule.
            properties if properties.has_slides => cells * 2,
            properties if !properties.is_knight => cells,
            // A knight's route has no short cut, so six of each cell's neighbours are off it, or off the board.
            _ => cells.min(cells * 2 / 3 + sides + 64),
        };
        bytes.try_into().unwrap_or(usize::MAX)
    }

    /// Empties the path, and gives it room for so many bytes.
    pub fn restart(&mut self, bytes: usize) -> Result<(), Error> {
        self.clear();
        clear_with_room(&mut self.bytes, bytes)
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.extra = 0;
    }

    /// The moves.
    #[inline(always)]
    pub fn len(&self) -> u32 {
        (self.bytes.len() - self.extra) as u32
    }

    /// Adds a leap, for which there must be room.
    #[inline(always)]
    pub fn push(&mut self, rule: u8) {
        debug_assert!(self.bytes.len() < self.bytes.capacity(), "growing here could abort");
        self.bytes.push(rule);
    }

    /// Adds several leaps, for which there must be room.
    #[inline(always)]
    pub fn extend(&mut self, rules: &[u8]) {
        debug_assert!(self.bytes.len() + rules.len() <= self.bytes.capacity(), "growing here could abort");
        self.bytes.extend_from_slice(rules);
    }

    /// Adds any move, and makes room for it if need be.
    #[inline(always)]
    pub fn try_push(&mut self, rule: u8, steps: u32) -> Result<(), Error> {
        if steps == 1 && self.bytes.len() < self.bytes.capacity() {
            self.push(rule);
            return Ok(());
        }
        self.grow_and_push(rule, steps)
    }

    #[inline(never)]
    fn grow_and_push(&mut self, rule: u8, steps: u32) -> Result<(), Error> {
        let (mut byte, mut rest) = (rule | ((steps - 1).min(LONG) << RULE_BITS) as u8, steps * u32::from(steps > LONG));
        loop {
            self.bytes.try_reserve(1).map_err(out_of_memory)?;
            self.bytes.push(byte);
            if rest == 0 {
                return Ok(());
            }
            (byte, rest) = (rest as u8 & 0x7f | u8::from(rest > 0x7f) << 7, rest >> 7);
            self.extra += 1;
        }
    }

    /// Takes back the last of a path of leaps, and gives its rule.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        debug_assert!(self.extra == 0);
        self.bytes.pop().map(usize::from)
    }

    /// The cells that it lands on, on the classic grid.
    #[inline(always)]
    pub fn cells(&self, rules: &[CompactRule], mut here: Cell) -> impl Iterator<Item = Cell> + Clone {
        let mut bytes = self.bytes.iter().map(|&byte| u32::from(byte));
        core::iter::from_fn(move || {
            let byte = bytes.next()?;
            let (rule, mut steps) = (rules[byte as usize % Piece::MAX_RULES], (byte >> RULE_BITS) + 1);
            if steps > LONG {
                steps = 0;
                for (shift, byte) in (0..).step_by(7).zip(&mut bytes) {
                    steps |= (byte & 0x7f) << shift;
                    if byte <= 0x7f {
                        break;
                    }
                }
            }
            here = here.after_steps(rule.step, steps);
            Some(here)
        })
    }

    /// Writes as many of the cells as fit.
    pub fn write(&self, graph: &Graph, from: Cell, route: &mut [Cell]) {
        let (rules, mut here) = (graph.piece.compact(), from);
        if graph.is_classic && graph.piece.properties().is_knight {
            self.write_for_knight(from, route);
        } else if graph.has_plain_grid && !graph.piece.properties().has_slides {
            for (landing, &index) in route.iter_mut().zip(&self.bytes) {
                here = here.offset(rules[usize::from(index)].step);
                *landing = here;
            }
        } else if graph.piece.properties().has_slides {
            route.iter_mut().zip(self.cells(rules, from)).for_each(|(landing, cell)| *landing = cell);
        } else {
            for (landing, &index) in route.iter_mut().zip(&self.bytes) {
                here = graph.step(here, rules[usize::from(index)].step).expect("a route stays on the board");
                *landing = here;
            }
        }
    }

    /// As [`Self::write`].
    pub fn write_for_knight(&self, from: Cell, route: &mut [Cell]) {
        knight::write(from, &self.bytes, route);
    }

    /// The cells of the first `moves`.
    pub fn to_vec(&self, rules: &[CompactRule], from: Cell, moves: usize) -> Result<alloc::vec::Vec<Cell>, Error> {
        let mut cells = alloc::vec::Vec::new();
        cells.try_reserve_exact(moves).map_err(|_| Error::OutOfMemory)?;
        cells.extend(self.cells(rules, from).take(moves));
        Ok(cells)
    }

    /// Replaces it with a route whose moves are known to be legal.
    pub fn read(&mut self, rules: &[CompactRule], mut here: Cell, route: &[Cell]) -> Result<(), Error> {
        self.restart(route.len())?;
        for &next in route {
            let (rows, cols) = here.offset_to(next);
            let leap = rules.iter().position(|rule| (rule.step.0.into(), rule.step.1.into()) == (rows, cols));
            let slide = || (0..).zip(rules).find_map(|(index, rule)| Some((index, rule.steps_across((rows, cols))?)));
            let (rule, steps) = leap.map(|index| (index, 1)).or_else(slide).expect("a legal move has a rule");
            self.try_push(rule as u8, steps)?;
            here = next;
        }
        Ok(())
    }
}
