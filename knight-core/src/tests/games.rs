//! Every query, for any piece under any settings, on boards of each size that has its own search.

use core::ops::RangeInclusive;
use std::vec;
use std::vec::Vec;

use knight_plain::{self as plain, Random, TOO_LARGE};

use super::game::Game;
use super::slow_seeds;
use crate::Search;

/// Plays seeded games on boards of the sizes that `size` draws, either way round.
fn play(games: u64, size: impl Fn(&mut Random) -> (i32, i32)) {
    let (mut search, mut routes) = (Search::new(), 0);
    for seed in slow_seeds(games) {
        let random = &mut Random::new(seed + (games << 32));
        let (one, other) = size(random);
        let (rows, cols) = random.pick(&[(one, other), (other, one)]);
        let (mut board, mut rules) = if seed % 2 == 0 { random.game(rows, cols) } else { random.any_game(rows, cols) };
        let from = random.start(&board, &rules);
        if random.chance(30) {
            random.mark(&mut board, &mut rules, from);
        }
        routes += Game::new(&mut search, seed, (board, rules)).play(from);
    }
    // An emulator plays too few games to tell.
    assert!(cfg!(knight_emulated) || 3 * routes >= slow_seeds(games).end, "only {routes} trips had a route");
}

/// Sides lean towards the ends of their range, where a word or a tile is just full or just begun.
fn sides(range: RangeInclusive<i32>) -> impl Fn(&mut Random) -> (i32, i32) {
    let (low, high) = range.into_inner();
    move |random| {
        let sides = [low, high, random.between(low, high), random.between(low, high)];
        (random.pick(&sides), random.pick(&sides))
    }
}

#[test]
fn boards_of_up_to_128_cells() {
    play(1000, |random| {
        let cols = random.pick(&[1, 2, 3, 4, 5, 7, 8, 8, 8, 9, 10, 11]);
        (if random.chance(50) { 128 / cols } else { random.between(1, 128 / cols) }, cols)
    });
}

#[test]
fn boards_of_up_to_32_a_side() {
    play(300, sides(11..=32));
}

#[test]
fn boards_of_up_to_64_a_side() {
    play(70, sides(31..=64));
}

#[test]
fn boards_of_a_few_tiles() {
    play(14, sides(65..=129));
}

#[test]
fn boards_of_many_tiles() {
    play(4, sides(130..=230));
}

#[test]
fn thin_boards() {
    play(40, |random| (random.pick(&[1, 2, 3, 4, 5, 8, 20, 33]), random.between(65, 400)));
}

/// Few points, and allies in clusters, make a plan cross the same ally in several turns.
#[test]
fn plans_among_allies_and_zones() {
    let mut search = Search::new();
    for seed in slow_seeds(600) {
        let random = &mut Random::new(seed);
        let (rows, cols) = (random.between(2, 24), random.between(8, 40));
        let (mut board, allies) = (random.scatter(rows, cols, 10), random.pick(&[5, 30, 60, 90]));
        board.kinds.fill_with(|| {
            if random.chance(allies) { random.pick(&[4, 4, 5]) } else { random.pick(&[0, 0, 0, 1, 2, 3]) }
        });
        let kinds = [(1, 0), (2, 0), (4, 0), (1, plain::NO_LEAVING), (1, plain::NO_STOPPING), (2, plain::NO_STOPPING)];
        let pieces = [plain::leaper(0, 1), plain::hex(), plain::knight(), plain::rider(0, 1, plain::NO_LIMIT)];
        let (piece, terrain) =
            (pieces[seed as usize % 4].clone(), kinds.map(|(cost, flags)| plain::Terrain { cost, flags }).to_vec());
        let rules = plain::Search { piece, terrain, overdraw: random.chance(25), ..Default::default() };
        let mut game = Game::new(&mut search, seed, (board, rules));
        for limit in [Some(random.between(2, 6)), Some(random.between(4, 14)), None] {
            let (from, to) = (random.cell(&game.plain), random.cell(&game.plain));
            game.limit_to(limit);
            game.plan(from, random.between(0, 4), &[to]);
            game.approach(from, to);
        }
    }
}

/// A strategy game's map, several blocks wide: a few allies and zones, or roads, on any grid.
#[test]
fn plans_across_several_blocks() {
    let mut search = Search::new();
    for seed in slow_seeds(120) {
        let random = &mut Random::new(seed);
        let (rows, cols) = (2 * random.between(4, 22), 2 * random.between(4, 36));
        let (mut board, allies, zones) =
            (random.scatter(rows, cols, 10), random.pick(&[0, 0, 3, 12]), random.pick(&[0, 10]));
        board.kinds.fill_with(|| match () {
            () if random.chance(allies) => random.pick(&[4, 5, 5, 6]),
            () if random.chance(zones) => 3,
            () => random.pick(&[0, 0, 1, 2]),
        });
        for _ in 0..random.pick(&[0, 0, rows * cols / 4]) {
            let from = random.cell(&board);
            let to = (
                (from.0 + random.between(-1, 1)).clamp(0, rows - 1),
                (from.1 + random.between(-1, 1)).clamp(0, cols - 1),
            );
            if from != to {
                board.set_link(from, to, if allies > 0 { 1 } else { random.pick(&[1, 2, 2, 2, 3]) });
            }
        }
        let (zone, ally) = (plain::NO_LEAVING, plain::NO_STOPPING);
        let kinds = [(2, 0), (3, 0), (5, 0), (2, zone), (1, ally), (2, ally), (1, ally | zone)];
        let meanings = [plain::LINK_IGNORED, plain::LINK_WALL, plain::LINK_ROAD, plain::LINK_TOLL];
        let rules = plain::Search {
            piece: [plain::leaper(0, 1), plain::hex(), plain::octile(), plain::horse()][seed as usize % 4].clone(),
            terrain: kinds.map(|(cost, flags)| plain::Terrain { cost, flags }).to_vec(),
            links: meanings.map(|meaning| plain::Link { meaning, cost: 1 }).to_vec(),
            grid: random.pick(&[0, 0, 2, 3, 4, 5]) + random.pick(&[0, 0, 0, 8, 16]),
            overdraw: random.chance(30),
            ..Default::default()
        };
        let limit = random.between(4, 12) * if seed % 4 == 2 { 10 } else { 1 };
        let mut game = Game::new(&mut search, seed, (board, rules));
        let [from, to, other] = [(); 3].map(|()| random.cell(&game.plain));
        game.limit_to(Some(limit));
        game.plan(from, random.between(0, limit), &[to, other]);
        game.approach(from, to);
    }
}

/// The depth-first search follows neither portals nor the long way round, and has to know when they may matter.
#[test]
fn trips_on_even_ground_with_short_cuts_or_a_size() {
    let mut search = Search::new();
    for seed in slow_seeds(150) {
        let random = &mut Random::new(seed);
        let (rows, cols, percent) = (random.between(1, 50), random.between(2, 90), random.pick(&[0, 1, 3, 12]));
        let mut board = random.scatter(rows, cols, percent);
        let mut rules = plain::Search {
            piece: [plain::leaper(0, 1), plain::hex(), plain::octile(), plain::horse(), plain::leaper(1, 1)]
                [seed as usize % 5]
                .clone(),
            terrain: terrain(&[random.pick(&[1, 1, 3])]),
            ..Default::default()
        };
        match seed % 3 {
            0 => rules.grid = random.pick(&[8, 16, 16, 24]),
            1 => rules.size = (random.between(1, 4), random.between(1, 4)),
            _ => {
                rules.set_link(1, plain::Link { meaning: plain::LINK_PORTAL, cost: random.pick(&[1, 9, 40]) });
                let (from, to) = (random.cell(&board), random.cell(&board));
                (from != to).then(|| board.set_link(from, to, 1));
            }
        }
        let mut game = Game::new(&mut search, seed, (board, rules));
        for _ in 0..3 {
            let (from, to) = (random.cell(&game.plain), random.cell(&game.plain));
            let (distance, route) = game.rules.route(&game.plain, from, to);
            game.route(from, to, distance, &route);
        }
    }
}

/// Jump point search keeps one of a cell's cheapest arrivals, and has to leave every route that ties to the tie-break.
#[test]
fn walks_on_even_ground_between_walls() {
    let (mut search, mut routes) = (Search::new(), 0);
    for seed in slow_seeds(100) {
        let random = &mut Random::new(seed);
        let (rows, cols) = (random.pick(&[2, 12, 30, 31, 60, 91]), random.between(20, 130));
        let (percent, walls) = (random.pick(&[0, 0, 2, 10, 30]), random.between(0, 12));
        let mut board = random.scatter(rows, cols, percent);
        random.walls(&mut board, walls);
        // A diagonal step at the cost of one straight step, or of two, is for other searches.
        let (straight, diagonal) = random.pick(&[(10, 14), (10, 14), (2, 3), (128, 255), (99, 100), (2, 2), (2, 4)]);
        let mut piece = plain::octile();
        piece.iter_mut().for_each(|rule| rule.cost = if rule.cost == 10 { straight } else { diagonal });
        let terrain = terrain(&[random.pick(&[1, 1, 7])]);
        let rules = plain::Search { piece, terrain, capture: random.chance(20), ..Default::default() };
        let mut game = Game::new(&mut search, seed, (board, rules));
        let (from, to) = (random.cell(&game.plain), random.cell(&game.plain));
        let (distance, route) = game.rules.route(&game.plain, from, to);
        game.route(from, to, distance, &route);
        if distance > 0 {
            routes += 1;
            game.limit_to(Some(distance));
            game.route(from, to, distance, &route);
            game.limit_to(Some(distance - 1));
            game.route(from, to, game.rules.route(&game.plain, from, to).0, &[]);
        }
    }
    assert!(cfg!(knight_emulated) || 4 * routes >= slow_seeds(100).end, "only {routes} trips had a route");
}

/// A far trip looks round its start first, and may take no wall that a piece can pass for a closed room.
#[test]
fn far_trips_out_of_a_room() {
    let pieces = [
        plain::leaper(0, 1),
        plain::octile(),
        plain::horse(),
        plain::leaper(1, 3),
        plain::rider(0, 1, plain::NO_LIMIT),
    ];
    let (mut search, mut routes) = (Search::new(), 0);
    for seed in slow_seeds(60) {
        let random = &mut Random::new(seed);
        let (mut board, half, thickness) = (random.scatter(40, 80, 3), random.between(1, 17), random.between(1, 3));
        board.kinds.fill_with(|| random.pick(&[0, 1]));
        for cell in (0..40).flat_map(|row| (0..40).map(move |col| (row, col))) {
            if (half + 1..=half + thickness).contains(&i32::max(i32::abs(cell.0 - 19), i32::abs(cell.1 - 19))) {
                board.set(cell, !random.chance(if seed % 3 == 0 { 3 } else { 0 }));
            }
        }
        let terrain = terrain(&[1, random.between(1, 2) as u8]);
        let rules = plain::Search { piece: pieces[seed as usize % 5].clone(), terrain, ..Default::default() };
        let (from, to) = ((19, 19), (21, 75));
        let (distance, route) = rules.route(&board, from, to);
        routes += u64::from(distance > 0);
        Game::new(&mut search, seed, (board, rules)).route(from, to, distance, &route);
    }
    assert!(cfg!(knight_emulated) || (1..slow_seeds(60).end / 2).contains(&routes), "{routes} trips had a route");
}

/// A queue takes over from the tiles, and hands back to them where the corridor opens into a hall.
#[test]
fn long_corridors() {
    let pieces = [plain::hex(), plain::leaper(0, 1), plain::rider(1, 1, plain::NO_LIMIT), plain::rider(0, 1, 2)];
    let mut search = Search::new();
    for seed in slow_seeds(12) {
        let random = &mut Random::new(seed);
        let mut board = plain::Board::open(random.between(100, 130), random.between(100, 130));
        board.wind(random.between(1, 3), random.chance(50));
        if seed % 3 == 0 {
            (45..85).for_each(|row| (45..85).for_each(|col| board.set((row, col), false)));
        }
        let rules = plain::Search { piece: pieces[seed as usize % 4].clone(), capture: true, ..Default::default() };
        let mut game = Game::new(&mut search, seed, (board, rules));
        let &(farthest, _) = game.reach((0, 0)).last().unwrap();
        let anywhere = random.cell(&game.plain);
        game.trip((0, 0), anywhere);
        game.trip((0, 0), farthest);
    }
}

/// Links between neighbours have a form of their own on the board, and in Block A*.
#[test]
fn walls_and_tolls_between_neighbours() {
    let mut search = Search::new();
    for seed in slow_seeds(40) {
        let random = &mut Random::new(seed);
        let (rows, cols) = (random.between(2, 50), random.between(2, 70));
        let mut board = random.scatter(rows, cols, 10);
        board.kinds.fill_with(|| random.pick(&[0, 0, 1, 2]));
        for _ in 0..rows * cols / random.pick(&[1, 3, 30]) {
            let (from, step) = (random.cell(&board), (random.between(-1, 1), random.between(-1, 1)));
            let to = ((from.0 + step.0).clamp(0, rows - 1), (from.1 + step.1).clamp(0, cols - 1));
            let (to, kind) = if random.chance(1) { (random.cell(&board), 3) } else { (to, random.pick(&[1, 1, 1, 2])) };
            if from != to {
                board.set_link(from, to, kind);
            }
        }
        let meanings = [plain::LINK_IGNORED, plain::LINK_WALL, plain::LINK_TOLL, plain::LINK_PORTAL];
        let rules = plain::Search {
            piece: [plain::octile(), plain::leaper(0, 1), plain::horse(), plain::hex()][seed as usize % 4].clone(),
            terrain: terrain(&[1, 2, 5]),
            links: meanings.map(|meaning| plain::Link { meaning, cost: 7 }).to_vec(),
            ..Default::default()
        };
        let from = random.start(&board, &rules);
        Game::new(&mut search, seed, (board, rules)).play(from);
    }
}

#[test]
fn a_toll_onto_the_first_cell_is_paid() {
    let mut board = plain::Board::open(2, 2);
    board.set((1, 1), true);
    board.set_link((0, 1), (0, 0), 1);
    let mut rules = plain::Search { piece: plain::leaper(0, 1), ..Default::default() };
    rules.set_link(1, plain::Link { meaning: plain::LINK_TOLL, cost: 5 });
    assert_eq!(Game::new(&mut Search::new(), 0, (board, rules)).trip((0, 1), (1, 0)), 7);
}

/// Its own cells are not open, so they may cost less than any that is.
#[test]
fn a_piece_that_wraps_onto_itself_pays_for_its_own_cells() {
    let mut board = plain::Board::open(2, 20);
    for cell in [(0, 0), (1, 0)] {
        board.set(cell, true);
        board.set_kind(cell, 1);
    }
    let (piece, terrain) = (plain::leaper(0, 1), terrain(&[50, 3]));
    let rules = plain::Search { piece, terrain, grid: 8, size: (2, 1), ..Default::default() };
    let mut search = Search::new();
    let mut game = Game::new(&mut search, 0, (board, rules));
    game.limit_to(Some(253));
    assert_eq!(game.trip((1, 0), (0, 5)), 253);
}

/// A move that only uses up a turn's last point can tie with waiting, and the next slide then crosses the start.
#[test]
fn a_plan_may_slide_back_over_its_marked_start() {
    let mut board = plain::Board::open(3, 8);
    (0..7).for_each(|col| board.set((1, col), true));
    (3..8).for_each(|col| board.set_kind((0, col), 1));
    board.set((0, 2), true);
    let rules =
        plain::Search { piece: plain::rider(0, 1, plain::NO_LIMIT), terrain: terrain(&[1, 2]), ..Default::default() };
    let mut search = Search::new();
    let mut game = Game::new(&mut search, 0, (board, rules));
    game.limit_to(Some(2));
    assert_eq!(game.rules.plan(&game.plain, (0, 2), 1, &[(2, 0)]).unwrap()[..2], [((0, 0), 0), ((0, 7), 1)]);
    game.plan((0, 2), 1, &[(2, 0)]);
}

/// Nearly open ground is where a search takes shortcuts, and where slides are longest.
#[test]
fn far_trips_over_open_ground() {
    let mut search = Search::new();
    for seed in slow_seeds(30) {
        let random = &mut Random::new(seed);
        let (piece, terrain) = (random.rules(), if seed % 3 == 0 { random.terrain() } else { vec![] });
        let rules = plain::Search { piece, terrain, capture: random.chance(30), ..Default::default() };
        let (mut rows, cols) = (random.between(70, 220), random.between(70, 220));
        if rules.effort(&plain::Board::open(rows, cols)) > 10_000_000 {
            rows = 40;
        }
        let (percent, walls) = (random.pick(&[0, 0, 1, 10]), random.between(0, 3));
        let mut board = random.scatter(rows, cols, percent);
        random.walls(&mut board, walls);
        random.kinds(&mut board, rules.terrain.len());
        let to = random.cell(&board);
        let mut game = Game::new(&mut search, seed, (board, rules));
        game.distances_to(to, 10);
        let from = random.cell(&game.plain);
        let (distance, route) = game.rules.route(&game.plain, from, to);
        game.route(from, to, distance, &route);
    }
}

fn costing(cost: i32, piece: Vec<plain::Rule>) -> Vec<plain::Rule> {
    piece.into_iter().map(|rule| plain::Rule { cost, ..rule }).collect()
}

fn terrain(costs: &[u8]) -> Vec<plain::Terrain> {
    costs.iter().map(|&cost| plain::Terrain { cost, flags: 0 }).collect()
}

/// The sides are those at which one block becomes several, for each length of move and width of total.
#[test]
fn blocks_of_every_shape_fit_their_buffers() {
    const SIDES: [i32; 8] = [18, 19, 20, 22, 29, 30, 32, 33];
    let mut search = Search::new();
    for (rows, cols) in SIDES.into_iter().flat_map(|rows| SIDES.map(|cols| (rows, cols))) {
        for (length, cost) in [(1, 1), (1, 255), (2, 1), (2, 255), (3, 1), (3, 255)] {
            let piece = costing(cost, plain::leaper(length - 1, length));
            // Every third board is of hexes in shifted rows, which lie further apart.
            let grid = if (rows + cols) % 3 == 0 { 2 + rows % 2 } else { 0 };
            let rules = plain::Search { piece, grid, terrain: terrain(&[200]), ..Default::default() };
            Game::new(&mut search, 0, (plain::Board::open(rows, cols), rules)).field(false, &[(9, 9)]);
        }
    }
}

/// A large piece leaves a block fewer lines, so several share a row of lanes. Passing on a corner then reads past the margin.
#[test]
fn blocks_of_every_width_pass_on_only_their_margin() {
    for (rows, cols) in [1, 16].into_iter().flat_map(|rows| (4..=16).step_by(2).map(move |cols| (rows, cols))) {
        let (piece, terrain) = (costing(2, plain::leaper(0, 1)), terrain(&[3]));
        let rules = plain::Search { piece, terrain, size: (rows, cols), ..Default::default() };
        Game::new(&mut Search::new(), 0, (plain::Board::open(34 + rows, 34 + cols), rules)).field(false, &[(33, 33)]);
    }
}

#[test]
fn totals_past_16_bits() {
    let pieces = [plain::knight(), plain::horse(), plain::leaper(0, 1), plain::rider(0, 1, 2)];
    let mut search = Search::new();
    let cases = if cfg!(knight_emulated) { 0..8 } else { 0..16 };
    for (seed, (side, cost)) in cases.zip([(11, 255), (32, 40), (64, 3), (100, 1)].iter().flat_map(|&size| [size; 4])) {
        let (random, mut board) = (&mut Random::new(seed), plain::Board::open(side, side));
        board.wind(3, seed % 3 == 0);
        board.kinds.fill_with(|| random.pick(&[0, 0, 0, 1, 2]));
        let piece = costing(cost, pieces[seed as usize % 4].clone());
        let rules = plain::Search { piece, terrain: terrain(&[255, 254, 100]), ..Default::default() };
        let mut game = Game::new(&mut search, seed, (board, rules));
        let &(farthest, total) = game.reach((0, 0)).last().unwrap();
        assert!(total > 65_535, "{}: {total}", game.name);
        game.trip((0, 0), farthest);
        game.play((0, 0));
    }
}

/// A corridor of 33,025 moves at 255 × 255 and one at 255 × 129 leaves 127 below the largest total. Then one step down.
#[test]
#[cfg_attr(knight_emulated, ignore = "it would take minutes")]
fn totals_either_side_of_31_bits() {
    const LAST: i32 = 33_026;
    for (last_cost, expected) in [(127, i32::MAX), (128, TOO_LARGE)] {
        let mut board = plain::Board::open(2, LAST + 2);
        (0..LAST).for_each(|col| board.set((1, col), true));
        board.set((0, LAST + 1), true);
        board.set((1, LAST + 1), true);
        board.set_kind((0, LAST), 1);
        board.set_kind((1, LAST), 2);
        let piece = [costing(255, vec![plain::Rule::leap((0, 1))]), vec![plain::Rule::leap((1, 0))]].concat();
        let rules = plain::Search { piece, terrain: terrain(&[255, 129, last_cost]), ..Default::default() };
        let mut search = Search::new();
        let mut game = Game::new(&mut search, last_cost.into(), (board, rules));
        let (from, end, blocked) = ((0, 0), (1, LAST), (1, LAST + 1));
        assert_eq!(game.trip(from, end), expected);
        assert_eq!(game.trip(from, blocked), plain::UNREACHABLE);
        for limit in [None, Some(i32::MAX), Some(1_000_000)] {
            game.limit_to(limit);
            game.reach(from);
            game.field(false, &[from]);
            game.field(true, &[end]);
            game.nearest(from, &[end, blocked]);
            game.nearest(from, &[end, (0, LAST)]);
            game.approach(from, end);
            game.approach(from, blocked);
            game.count_routes(from, end);
        }

        // A cell that reach does not list may be as far as it likes.
        game.rules.terrain[2].flags = plain::NO_STOPPING;
        let mut game = Game::new(game.search, last_cost.into(), (game.plain, game.rules));
        assert_eq!(game.reach(from).last(), Some(&((0, LAST), i32::MAX - 127)));
        game.approach(from, blocked);
    }
}

#[test]
#[cfg_attr(knight_emulated, ignore = "it would take minutes")]
fn totals_past_32_bits() {
    let mut search = Search::new();
    for (seed, piece) in (0..).zip([plain::knight(), plain::rider(0, 1, 2)]) {
        let board = plain::Board::open(3, 140_000);
        let rules = plain::Search { piece: costing(255, piece), terrain: terrain(&[255]), ..Default::default() };
        let mut game = Game::new(&mut search, seed, (board, rules));
        game.route((0, 0), (2, 139_999), TOO_LARGE, &[]);
        game.distances_to((0, 0), 3);
    }
}

#[test]
fn counts_stop_at_the_largest() {
    // A wazir has (rows + cols) choose rows ways across an open board, which passes 2^64 between these two.
    let rules = plain::Search { piece: plain::leaper(0, 1), ..Default::default() };
    let mut search = Search::new();
    let mut game = Game::new(&mut search, 0, (plain::Board::open(70, 70), rules));
    for (to, count) in [((33, 34), 14_226_520_737_620_288_370), ((34, 34), u64::MAX), ((69, 69), u64::MAX)] {
        assert_eq!(game.rules.count_routes(&game.plain, (0, 0), to).1, count);
        game.count_routes((0, 0), to);
    }
}
