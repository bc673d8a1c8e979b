//! Runs a query that is one wave from one end, with the piece's gait and tiles, on the best kernel.

use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use super::search::{Rules, Search};
use crate::kernel::{self, Task, Vector};
use crate::method::Scratch;
use crate::method::wave::{AnyPiece, Fronts, Gait, Knight, Wave};
use crate::model::Error;
use crate::terrain::{Corner, Strips};
use crate::tiles::{Position, Tiling};

pub trait Flood {
    type Output;

    /// Must be `#[inline(always)]`, like [`Task::run`].
    fn run<V: Vector, G: Gait<N>, const N: usize, A: Allocator + Clone>(
        self,
        rules: &Rules,
        wave: Wave<'_, G, Strips<'_>, N, A>,
        positions: &mut Vec<Position, A>,
    ) -> Result<Self::Output, Error>;
}

impl<A: Allocator + Clone> Search<A> {
    /// `origin` is the corner of one tile.
    pub(super) fn flood<F: Flood>(&mut self, board: Strips, origin: Corner, flood: F) -> Result<F::Output, Error> {
        self.cancel();
        kernel::run(Run { rules: &self.rules, scratch: &mut self.scratch, board, origin, flood })
    }
}

struct Run<'a, F, A: Allocator> {
    rules: &'a Rules,
    scratch: &'a mut Scratch<A>,
    board: Strips<'a>,
    origin: Corner,
    flood: F,
}

impl<F: Flood, A: Allocator + Clone> Task for Run<'_, F, A> {
    type Output = Result<F::Output, Error>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let Self { rules, scratch, board, origin, flood } = self;
        let fronts = &mut Fronts::default();
        if rules.piece.is_knight() {
            let tiling = restarted(&mut scratch.knight_tiles, origin)?;
            flood.run::<V, _, _, A>(
                rules,
                Wave { tiling, fronts, gait: &Knight, terrain: board },
                &mut scratch.positions,
            )
        } else {
            let (tiling, gait) = (restarted(&mut scratch.any_tiles, origin)?, &AnyPiece { piece: &rules.piece, board });
            flood.run::<V, _, _, A>(rules, Wave { tiling, fronts, gait, terrain: board }, &mut scratch.positions)
        }
    }
}

fn restarted<const N: usize, A: Allocator + Clone>(
    tiling: &mut Tiling<N, A>,
    origin: Corner,
) -> Result<&mut Tiling<N, A>, Error> {
    tiling.restart(origin).map(|()| tiling)
}
