//! What it costs to spread a search over frames, and how even its steps are.

use std::cell::LazyCell;
use std::task::Poll;
use std::time::Instant;

use knight_core::{Board, Cell, Distance, Piece, Search};

use crate::engine::reserved;
use crate::maps::{Map, Query};
use crate::suite::{Suite, Target, percentile};

const STEP_SECONDS: f64 = 50e-6;

pub fn bench(suite: &mut Suite) {
    let map = Map::scatter(1024, 25);
    let queries = map.queries(200);
    let budget = LazyCell::new(|| Slicer::new(&map).calibrate(&queries));
    let mut slicer = Slicer::new(&map);
    let sliced = suite.time("slices", "50 us steps", &queries, |query| slicer.run(query, *budget, || ()));
    let whole = suite.time("slices", "one step", &queries, |query| slicer.run(query, u32::MAX, || ()));
    suite.compare("sliced search / the same in one step", sliced.as_ref(), whole.as_ref(), Target::AtMost(1.5));
    if sliced.is_some() {
        let mut steps = slicer.step_seconds(&queries, *budget).concat();
        let what = format!("99th percentile / median of {} steps at budget {}", steps.len(), *budget);
        suite.claim(&what, percentile(&mut steps, 99), percentile(&mut steps, 50), Target::AtMost(3.0));
    }
}

struct Slicer {
    board: Board,
    search: Search,
    route: Vec<Cell>,
}

impl Slicer {
    fn new(map: &Map) -> Self {
        Self { board: map.board(), search: reserved(Piece::knight(), map.size), route: vec![Cell::new(0, 0); 2048] }
    }

    fn run(&mut self, (from, to): Query, budget: u32, mut after_step: impl FnMut()) -> Distance {
        self.search.begin(&self.board, from, to).unwrap();
        loop {
            let progress = self.search.step(&self.board, budget, &mut self.route).unwrap();
            after_step();
            if let Poll::Ready(distance) = progress {
                return distance;
            }
        }
    }

    /// The time of each step of each query; the first includes `begin`. A step does the same work in every pass, so
    /// the least of three passes leaves out the operating system's interruptions and keeps the library's own.
    fn step_seconds(&mut self, queries: &[Query], budget: u32) -> Vec<Vec<f64>> {
        let mut least = vec![Vec::<f64>::new(); queries.len()];
        for _ in 0..3 {
            for (&query, least) in queries.iter().zip(&mut least) {
                let (mut step, mut began) = (0, Instant::now());
                self.run(query, budget, || {
                    let seconds = began.elapsed().as_secs_f64();
                    match least.get_mut(step) {
                        Some(least) => *least = least.min(seconds),
                        None => least.push(seconds),
                    }
                    (step, began) = (step + 1, Instant::now());
                });
            }
        }
        least
    }

    /// The budget at which a step that uses all of it, as any but a search's last does, takes `STEP_SECONDS`.
    fn calibrate(&mut self, queries: &[Query]) -> u32 {
        let mut budget = 1000;
        for _ in 0..3 {
            let searches = self.step_seconds(queries, budget);
            let mut full: Vec<f64> = searches.iter().flat_map(|steps| &steps[..steps.len() - 1]).copied().collect();
            if !full.is_empty() {
                budget = (f64::from(budget) * STEP_SECONDS / percentile(&mut full, 50)).ceil() as u32;
            }
        }
        budget
    }
}
