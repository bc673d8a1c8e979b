//! The searches that are only there for speed. Tests and benchmarks turn each off, and every answer stays the same.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accelerator {
    /// The knight's trip on a board that is one integer.
    Word,
    /// The same in one or four tiles on the stack.
    Window,
    /// A look round the knight's ends, on a board so full that one may be shut in.
    NearEnclosure,
    /// The knight's depth-first search.
    Greedy,
    /// The knight's A* by tiles.
    AStar,
    /// A search from both ends that takes turns with that A*.
    EnclosureCheck,
    /// Breadth-first search by bits. Without it, none of those above serves a kept board either.
    Bits,
    /// The same in one set of registers.
    Bitboard,
    /// A reach of one move, a cell at a time.
    OneMove,
    /// A slider's trip of up to two moves, by where the lines through its ends cross.
    TwoSlides,
    /// Any leaper's depth-first search.
    Ida,
    /// A bitboard round the start of a far trip, to see if it is shut in.
    Room,
    /// A guess at the distance, which keeps the tiled search to a strip.
    Strips,
    /// A queue in place of the tiles, once their frontier has stayed a few cells wide.
    Corridor,
    /// The nearest goal, by trying the goals in the order of their lower bounds.
    GoalByGoal,
    /// An approach that tries the cells beside its goal before it floods the board.
    BesideGoal,
    /// Jump point search, for the 8-way walker on even ground.
    Jumps,
    /// Block A* on rows of totals.
    Blocks,
    /// The search along lines, for a rook, a bishop or a queen.
    Lines,
}

impl Accelerator {
    #[cfg(any(test, knight_switches))]
    pub const ALL: &[Self] = {
        use Accelerator::*;
        &[
            Word,
            Window,
            NearEnclosure,
            Greedy,
            AStar,
            EnclosureCheck,
            Bits,
            Bitboard,
            OneMove,
            TwoSlides,
            Ida,
            Room,
            Strips,
            Corridor,
            GoalByGoal,
            BesideGoal,
            Jumps,
            Blocks,
            Lines,
        ]
    };

    /// Lets it try a query. `None` if it is off, or declines.
    #[inline(always)]
    pub fn attempt<T, E>(self, search: impl FnOnce() -> Result<Option<T>, E>) -> Result<Option<T>, E> {
        if self.is_on() { search() } else { Ok(None) }
    }

    #[inline(always)]
    pub fn is_on(self) -> bool {
        #[cfg(test)]
        return !crate::tests::TURNED_OFF.get().contains(&self);
        #[cfg(all(knight_switches, not(test)))]
        return *TURNED_OFF >> self as u32 & 1 == 0;
        #[cfg(not(any(test, knight_switches)))]
        true
    }
}

/// A bit for each that `KNIGHT_OFF` names. It is a list with commas, or `all`.
#[cfg(all(knight_switches, not(test)))]
static TURNED_OFF: std::sync::LazyLock<u32> = std::sync::LazyLock::new(|| {
    let list = std::env::var("KNIGHT_OFF").unwrap_or_default();
    let is_named = |&&one: &&Accelerator| list.split(',').any(|name| name == "all" || name == std::format!("{one:?}"));
    Accelerator::ALL.iter().filter(is_named).fold(0, |bits, &one| bits | 1 << one as u32)
});
