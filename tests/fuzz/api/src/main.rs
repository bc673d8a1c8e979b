//! Reads bytes as a sequence of calls to the C API, and checks each result against the plain search.
//!
//! `./run` builds it for libFuzzer. Built as usual, it replays the files named by its arguments.

#![cfg_attr(fuzzing, no_main)]
#![allow(clippy::undocumented_unsafe_blocks, reason = "each is a call to the C API on live handles and whole buffers")]

mod board;
#[cfg(test)]
mod extremes;
mod heap;
mod input;
mod output;
mod queries;
mod search;
mod slices;
mod terrain;

use std::panic;
use std::sync::Once;

use board::Board;
use input::Input;
use search::Search;

/// Keeps one input's run short, however long it is.
const MOST_CALLS: usize = 24;

fn play(bytes: &[u8], scale: i32) {
    keep_panics_visible();
    let input = &mut Input::new(bytes, scale);
    let mut board = Board::new(input);
    let mut spare = board.duplicate();
    let mut search = Search::new();
    for _ in 0..MOST_CALLS {
        if input.is_spent() {
            break;
        }
        match input.below(24) {
            0 => board = Board::new(input),
            1 => std::mem::swap(&mut board, &mut spare),
            2 => board.copy_from(&spare),
            3 | 4 => board.paint(input),
            5 => search = Search::new(),
            6 => search.set_piece(input),
            7 => search.set_max_moves(input),
            8 => search.set_capture(input),
            9 => search.reserve(&board, input),
            10 => search.heap.fail_after(input.below(12)),
            11 | 12 => queries::one_call(&board, input),
            13 | 14 => queries::route(&mut search, &board, input),
            15 => queries::many_distances(&mut search, &board, input),
            16 => queries::nearest(&mut search, &board, input),
            17 | 18 => queries::field(&mut search, &board, input),
            19 => queries::reach(&mut search, &board, input),
            20 => slices::begin(&mut search, &board, input),
            21 => slices::step(&mut search, &board, input),
            _ => slices::from_begin_to_end(&mut search, &board, input),
        }
    }
}

/// The library's first call installs a silent hook, which here is this program's hook too.
fn keep_panics_visible() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let hook = panic::take_hook();
        knight_exports::grid::knight_open_distance(0, 0);
        panic::set_hook(hook);
    });
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| play(bytes, 1));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    for path in std::env::args().skip(1) {
        println!("{path}");
        play(&std::fs::read(path)?, 1);
    }
    Ok(())
}

#[cfg(test)]
fn play_seeds(seeds: std::ops::Range<u64>, scale: i32) {
    for seed in seeds {
        println!("seed {seed}");
        let mut random = knight_plain::Random::new(seed);
        play(&[(); 200].map(|()| random.bits() as u8), scale);
    }
}

#[test]
fn seeded_sequences_agree_with_the_plain_search() {
    play_seeds(0..300, 1);
}

#[test]
fn so_do_those_on_large_boards() {
    play_seeds(300..308, 7);
}
