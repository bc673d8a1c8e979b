//! Every threshold, with its reason and, where there is one, the workload of `bench/` that shows it. None of them changes an answer.

/// What work takes from a sliced search's budget. A unit is about the time that a plain search spends on a cell, and the
/// rows for slices in `cargo bench` show whether each stage keeps to that.
pub mod cost {
    /// Making a tile and reading its cells, and then each slot of its page that is read from the board too.
    pub const NEW_TILE: u32 = 6;
    pub const SLOT: u32 = 1;
    /// Moving a tile's frontier: the knight's, or any other piece's with so much for each rule.
    pub const KNIGHT_SPREAD: u32 = 2;
    pub const SPREAD: u32 = 2;
    pub const SHORT_LEAP_IN_QUARTERS: u32 = 1;
    pub const SCATTER: u32 = 2;
    /// Carrying one slide across one tile.
    pub const SLIDE: u32 = 3;
    /// Labelling a tile's frontier, and freeing a tile for the retrace.
    pub const LABEL: u32 = 1;
    pub const REOPEN: u32 = 3;
    /// Choosing one move of the knight's route.
    pub const KNIGHT_MOVE: u32 = 3;
    /// The choice of a move may pause after so many landings, which only slides come to.
    pub const CELLS_BEFORE_A_PAUSE: u32 = 64;

    /// Choosing a move of any other piece. A slide takes one more for each cell along it.
    #[inline(always)]
    pub fn choosing(rules: u32) -> u32 {
        2 + rules / 3
    }
}

// The tiled breadth-first search.

/// A search from any origin may make so many more tiles than cover the board. More would take a reservation past the
/// bytes that `docs/in-a-frame.md` promises.
pub const SPARE_TILES: usize = 32;

/// Tiles are written this many at a time, so that memory which is never needed is never touched (`nearby-40000-25%`).
pub const TILE_BATCH: usize = 16;

/// The tiles to allocate when `capacity` is too few, for a search that should need no more than `whole`. The old block and
/// the new are held together, so the step to the whole is taken early, and at once on a narrow board. That keeps to the peak
/// that `docs/guarantees.md` promises.
pub fn next_capacity(capacity: usize, whole: usize) -> usize {
    let next = (4 * capacity).max(4 * TILE_BATCH);
    let is_last = whole <= 512 || next > 4 * TILE_BATCH && next > whole / 16;
    if is_last { whole } else { next.min(whole) }
}

/// Sides with about as many tiles take turns. That can be predicted, so the CPU overlaps their levels (`maze-512-narrow`).
#[inline(always)]
pub fn sides_take_turns(tiles: u32, other_tiles: u32) -> bool {
    tiles.abs_diff(other_tiles) <= 2 + tiles.min(other_tiles) / 4
}

/// In a strip the forward side grows only so deep, or while it has far fewer tiles. That finds a start that is shut in at a few
/// times the cost of its room. Each side is given as its depth and its tiles.
#[inline(always)]
pub fn forward_side_waits(forward: (u32, u32), backward: (u32, u32)) -> bool {
    forward.0 >= 3 + backward.0 / 8 && 2 * forward.1 > backward.1
}

/// The limit that a leaper's search tries first, where no route has fewer moves than `fewest`. Tiles are coarser than a few
/// moves, so some slack is free, and a short trip has no tiles to spare.
pub fn first_guess(fewest: u32) -> Option<u32> {
    (fewest >= 8).then(|| fewest.saturating_add(8 + fewest / 16))
}

/// The limit to try after one that failed. Four times the slack is twice the area, so all the failures together cost no
/// more than the search that succeeds. A strip for a long detour would save too little.
pub fn next_guess(fewest: u32, failed: u32) -> Option<u32> {
    let slack = failed.saturating_sub(fewest).max(1).saturating_mul(4);
    (slack <= fewest / 2).then(|| fewest + slack)
}

/// The queue that takes over from the tiles in a corridor.
pub mod corridor {
    /// The budget that the tiles have first. It is about what reading the whole board takes.
    #[inline(always)]
    pub fn budget_for_tiles(size: crate::model::Size) -> u32 {
        2048 + (size.cells() / 32) as u32
    }

    /// The cells in a level up to which a queue is the faster, and the most that it holds.
    pub const MEAN_LEVEL: usize = 8;
    pub const WIDEST_LEVEL: usize = 128;
}

// Other leapers.

/// Up to so many leaps have their legs tested once for a whole search on a small board. Most pieces have eight, and more
/// would take too much of the stack.
pub const FEW_LEAPS: usize = 8;

/// Their depth-first search.
pub mod ida {
    /// It earns its retreats by the moves of its deepest try, so on a crowded board it stops at once.
    #[inline(always)]
    pub fn most_retreats(deepest: u32) -> u32 {
        3 + deepest / 2
    }

    /// Dead ends are remembered in a square with a side of so many bits. One that is near the goal has less time to clear.
    #[inline(always)]
    pub fn table_bits(gap: u64) -> u32 {
        3 + u32::from(gap > 8) + u32::from(gap > 64)
    }

    /// A piece that leaves fewer lines of a window to move in would read a new one too often. So many lines of those are
    /// behind it, to back into.
    pub const LEAST_ROOM: i64 = 12;
    pub const BEHIND: i64 = 3;
}

/// A flood of the 32×32 cells round its start is a small part of a trip longer than this, whose goal lies outside them.
pub const FAR_TRIP: u32 = 16;

// Routes that are kept, and several goals.

/// The moves of a shortcut's route that are kept on the stack. A longer one is left to a search that can store it. A greedy
/// search cannot pause, so this also bounds the first step of a sliced search.
pub const STACKED_ROUTE: usize = 64;

/// How many goals are tried one at a time, nearest first, before one flood looks for them all.
pub const GOALS_TRIED: usize = 8;

/// The budget for each such try: a share of what the flood to a goal that is `fewest` moves away would take.
pub fn budget_for_a_goal(fewest: u32) -> u32 {
    fewest.saturating_mul(4 + fewest / 4).saturating_add(64)
}

// Pages of numbers.

/// A board with so few pages gets an entry for each at once, which spares it the hashing.
pub const SMALL_DIRECTORY: usize = 1024;

/// The pool that a search with no reservation starts with.
pub const FIRST_PLANES: usize = 64;

/// The planes that an accelerator may use. More would take a reservation past the bytes that `docs/in-a-frame.md` promises.
#[inline(always)]
pub fn most_planes(size: crate::model::Size) -> usize {
    (size.cells() / 8 + 640).max(1536)
}

/// What `docs/in-a-frame.md` promises for a leaper's reservation, beyond what its search by bits takes: 4,812 bytes for each tile
/// of a row and a column more than cover the board. Two of those go to that search's tile for nowhere, and to the handle.
pub fn spare_bytes(size: crate::model::Size) -> usize {
    let (down, across) = ((size.rows() as usize).div_ceil(32), (size.cols() as usize).div_ceil(32));
    4812 * ((size.rows() as usize / 32 + 2) * (size.cols() as usize / 32 + 2) - down * across - 2)
}

/// The search along lines. Its turns and the probe's are counted in the cells that slides cross.
pub mod lines {
    pub const FIRST_TURN: u64 = 128;
    pub const SEARCH_TURN: u64 = 1792;
    pub const PROBE_TURN: u64 = 256;
    pub const OVERRUN_SHARE: u64 = 4;

    /// Reading a tile takes about as long as crossing so many.
    pub const NEW_TILE: u64 = 64;
}

/// The heuristic of A*.
pub mod estimate {
    /// Each target is measured for every cell that is queued, so with more a search goes without.
    pub const MOST_TARGETS: usize = 16;

    /// Every query looks at each portal, so with more a search goes without.
    pub const MOST_PORTALS: usize = 128;

    /// A portal from which the target is this far is unlikely to matter, on a trip with this lower bound.
    pub fn horizon(least: u32) -> u32 {
        least.saturating_mul(3)
    }
}

/// The general search.
pub mod scalar {
    use crate::model::{Settings, Size};

    /// The keys that the queue spans. A diagonal step onto dear ground still fits.
    pub const BUCKETS: usize = 2048;

    /// The cells that the queue holds: a leaper's frontier, as far as `docs/in-a-frame.md` promises the bytes for.
    #[inline(always)]
    pub fn queue_entries(size: Size) -> usize {
        (size.rows() as usize + size.cols() as usize)
            .saturating_add(64)
            .saturating_mul(8)
            .min(3072 + size.cells() / 256)
    }

    /// The units of budget that a search has before the probe's first turn, and between its turns, and that the probe has in
    /// each. A small room is then found at once, and a long search loses an eighth.
    pub const FIRST_TURN: u32 = 256;
    pub const SEARCH_TURN: u32 = 896;
    pub const PROBE_TURN: u32 = 128;

    /// The pages that the probe may touch, on a board of so many. The search wastes little by comparison on a larger room.
    #[inline(always)]
    pub fn probe_pages(pages: usize) -> usize {
        (256 + pages / 16).min(pages)
    }

    /// The arrivals at allies that may wait out of order, and the expansions that each such arrival has to be earned by.
    pub const MOST_DISPLACED: usize = 32;
    pub const DISORDER: u64 = 4;

    /// The units of budget for expanding a cell, beyond one.
    #[inline(always)]
    pub fn expansion_units(settings: &Settings) -> u32 {
        (settings.piece.compact().len() * (1 + settings.size.cells() / 4) / 8) as u32
    }
}

/// Jump point search.
pub mod jumps {
    /// The bound that a jump may come to from a cell with this one, where no route costs less than `least` and a straight step
    /// costs so much. A long detour sweeps much of the ground in the end, and then does better to queue no jump halfway.
    #[inline(always)]
    pub fn horizon(bound: u32, least: u32, step: u32) -> u32 {
        bound + 2 * step + 2 * (bound - least)
    }

    /// Whether the probe has its turn, after so many runs of the search and of its own.
    #[inline(always)]
    pub fn is_probe_due(runs: usize, own: usize) -> bool {
        runs > 512 + 8 * own
    }
}

/// Block A*.
pub mod blocks {
    use crate::model::Size;

    /// The rows of a block, which is as wide as one read of the board allows. The rounds of a visit grow with them, and the
    /// share of its margin falls.
    pub const SIDE: u32 = 16;

    /// The pages that a reservation has for a board, with blocks of the least side.
    #[inline(always)]
    pub fn most_pages(size: Size) -> usize {
        2 * (size.rows() as usize / 10 + 2) * (size.cols() as usize / 10 + 2)
    }

    /// The total that a trip with this lower bound is likely to stay below.
    #[inline(always)]
    pub fn likely_total(least: u64) -> u64 {
        2 * least
    }

    /// The visits before the probe's first, which also has to seed each target, and for each of its later ones.
    pub const PROBE_DELAY: u32 = 8;
    pub const VISITS_FOR_A_PROBE: u32 = 5;

    /// An estimate costs more than it saves on a board of one block, or with portals on one of a few.
    #[inline(always)]
    pub fn is_worth_aiming(size: Size, has_portals: bool) -> bool {
        size.rows().max(size.cols()) > if has_portals { 48 } else { 16 }
    }

    /// A smaller board is flooded sooner as one bitboard.
    pub const FEWEST_FLOODED: usize = 256;

    /// Ends this near fit a block of so many lines each way with its margin, which is half the work of the usual one.
    pub const NEAR: u32 = 6;
    pub const SMALL_SIDE: u32 = 16;

    /// Each visit reads the board once for each sort of link that does something else to a step.
    pub const LINK_SORTS: usize = 4;

    /// The ways over allies in a row are tried one by one, on the stack. So they may be only so long, and a block may have
    /// only so many allies that stand beside others.
    pub const LONGEST_CROSSING: usize = 5;
    pub const MOST_CROWDED_ALLIES: usize = 32;

    /// Each visit looks at every goal.
    pub const MOST_GOALS: usize = 32;

    /// A reach is listed with a byte for each row and column, and counted in 16 bits.
    pub const WIDEST_REACH: u32 = 255;

    /// Totals of so many bits are sorted in one pass, unless that has far more places to add up than cells to put there.
    #[inline(always)]
    pub fn is_sorted_at_once(bits: u32, cells: usize) -> bool {
        bits <= 8 && 1 << bits <= 32 + 4 * cells
    }
}

/// The knight's own trip. A `span` is the tiles that its route crosses on an open board.
pub mod knight {
    // The shortcuts.

    /// The rounds of two moves that a search on one word makes before its first test, which settle most trips
    /// (`chess-8-20%`, `xiangqi-10x9-25%`).
    pub const WORD_ROUNDS: u32 = 2;

    /// Ends this near leave a window of 32, or of 64, a margin of a few moves for the route to stray into
    /// (`nearby-4096-25%`).
    pub const NEAR: u32 = 24;
    pub const FAIRLY_NEAR: u32 = 52;

    /// A grid of so few cells is likely to be in the cache, where fetching its rows ahead is a waste (`open-100`).
    pub const CACHED_CELLS: usize = 1 << 16;

    /// Whether so many of the two ends have their straightest move blocked that the board seems crowded. A short trip can
    /// afford few false alarms (`scatter-1024-90%`, `level-64-30%`).
    #[inline(always)]
    pub fn is_crowded(blocked: u32, is_far: bool) -> bool {
        blocked > u32::from(!is_far)
    }

    /// Enough moves to get out of the 32×32 cells round an end (`behind-wall-2048`, `penned-1024-20%`).
    pub const CLEAR_OF_AN_END: u32 = 12;

    /// An enclosure with more cells than this, or a wider frontier, is for searches by whole tiles (`scatter-1024-90%`).
    pub const LARGEST_NEAR_ENCLOSURE: usize = 32;
    pub const WIDEST_NEAR_ENCLOSURE: usize = 7;

    // The greedy search.

    /// A move onto new ground earns one unit of credit, a retreat spends this many, and only so many can be saved. Dead
    /// ends among scattered obstacles are shallow, and those at a wall are too deep (`wall-2048`).
    pub const GREEDY_RETREAT: u32 = 4;
    pub const GREEDY_CREDIT: u32 = 6 * GREEDY_RETREAT;

    /// Whether it has beaten the tiles, which take any ground at one speed and waste nothing if the bound has to rise
    /// (`strip-6x50000-5%`).
    pub fn has_greedy_paid(moves: u32, choices: u32) -> bool {
        moves >= SHORTEST_GREEDY_RUN + 16 * choices
    }

    /// Fewer moves than this would not pay for the tile that comes after them, so a small budget may be passed by as many.
    pub const SHORTEST_GREEDY_RUN: u32 = 32;

    /// The next one starts so many moves past the end of the last, which is past a thin wall (`wall-2048`). That grows
    /// by this factor for each that has not paid (`scatter-256-30%`).
    pub const FIRST_GREEDY_WAIT: u32 = 8;
    pub const GREEDY_WAIT_GROWTH: u32 = 6;

    /// How many moves before its end A* takes up a greedy search that is stuck. Each seed floods again what the one
    /// before it did, so they are few and far apart (`wall-2048`, `scatter-1024-10%`).
    pub const SEEDS_BACK: [u32; 2] = [24, 144];

    /// Nearer to the search's start than this, the tiles that are already stacked do as well as a seed.
    pub const FIRST_SEED: u32 = SEEDS_BACK[0] / 2;

    // A*.

    /// The positions that it may stack beyond one for each tile, since a tile can be stacked by several neighbours.
    pub const SPARE_STACK: usize = 256;

    /// The stack that most searches stay within, so that it is allocated once (`scatter-256-30%`).
    pub const FIRST_STACK: usize = 64;

    /// After so many visits without a gain the goal may be enclosed, and a breadth-first search gets this budget to find
    /// out, which is a tenth of what they took (`split-1024-20%` pays for it in vain).
    pub const STALL: u32 = 64;
    pub const ENCLOSURE_TURN: u32 = 64;

    /// The tiles that it may make, on a board of so many. A room with more is so large that A* has wasted little by
    /// comparison, and more would take a reservation past the bytes that `docs/in-a-frame.md` promises.
    pub fn most_enclosure_tiles(tiles: usize) -> usize {
        tiles.min(20 + tiles / 8).min(48 + tiles / 128)
    }

    /// Whether A* should go on, after gaining so many tiles and proving a detour of so many moves.
    ///
    /// The breadth-first search would visit some 10 × `span`² tiles, at a third of the cost each. So any search gets a
    /// small share of that, enough to flood the pocket behind a wall (`behind-wall-2048`). Beyond it, a search has to be
    /// gaining ground, and heading for a detour of few moves, since every two cost another pass over its tiles
    /// (`scatter-1024-40%`). In a maze it stops at once (`maze-512-narrow`).
    #[inline(always)]
    pub fn is_a_star_worthwhile(span: u32, visits: u32, gained: u32, detour: u32) -> bool {
        let [span, visits, gained, detour] = [span, visits, gained, detour].map(u64::from);
        let is_gaining = visits < 6 * span * gained;
        let is_detour_short = detour * (span + 1) <= 12 * (gained + 1);
        visits < 8 + span * (2 + span / 3) || is_gaining && is_detour_short
    }

    /// The limit for the breadth-first search to try first, which keeps it to a strip between ends that are so many
    /// `tiles` apart: half as much again as the detour that A* was heading for. A strip for a long detour would save too
    /// little (`scatter-1024-40%`).
    pub fn likely_limit(fewest: u32, tiles: u32, gained: u32, detour: u32) -> Option<u32> {
        let slack = 8 + 3 * u64::from(detour + 2) * u64::from(tiles + 1) / u64::from(2 * (gained + 1));
        (slack <= u64::from(fewest / 2)).then(|| fewest + slack as u32)
    }

    // The route after A*.

    /// Whether the work wasted on dead ends, and by A* on one obstacle, has come to that of a mark and sweep of all the
    /// tiles.
    pub fn is_time_to_mark(dead_ends: u32, visits_of_a_star: u32, tiles: u32) -> bool {
        dead_ends / 3 + visits_of_a_star > tiles + 16
    }

    /// The visits for dead ends after which a route is left to the breadth-first search.
    ///
    /// Among scattered obstacles a vast region can lead nowhere. That search labels all between the ends in the time of
    /// some 2 × `span`² visits, so the walk gets a share of that, and enough for a wall (`scatter-4096-25%`).
    pub fn most_visits_for_a_route(span: u32) -> u32 {
        span.saturating_mul(16 + span / 4).saturating_add(256)
    }

    // What work takes from a budget, in the units of `cost`.

    /// Flooding or pruning a tile, and only unmarking its cells.
    pub const VISIT: u32 = 10;
    pub const UNMARK: u32 = 3;

    /// Making a tile and finding all its neighbours, and taking one from the stack.
    pub const LINKED_TILE: u32 = 2 * super::cost::NEW_TILE;
    pub const POP: u32 = 1;

    /// The tiles that a sorted list passes for one unit.
    pub const PASSED_IN_A_UNIT: u32 = 6;

    /// A greedy search of so many moves, of which it had to choose or take back so many.
    pub fn greedy_cost(moves: u32, choices: u32) -> u32 {
        4 + moves / 3 + 3 * choices
    }

    /// Coming to a tile, and choosing so many moves of a route in it.
    #[inline(always)]
    pub fn walk_cost(moves: u32) -> u32 {
        3 + moves
    }

    /// Coming to a tile, and taking back so many moves in it.
    pub fn back_out_cost(moves: u32) -> u32 {
        walk_cost(moves / 4)
    }
}
