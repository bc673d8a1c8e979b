//! Times batches of queries with criterion, and keeps the ratios that the documentation claims.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

const SAMPLES: usize = 15;

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

/// What one benchmark answered, and its median time for a query.
pub struct Timing<A> {
    pub answers: Vec<A>,
    pub seconds: f64,
}

pub struct Suite {
    criterion: Criterion,
    claims: Vec<String>,
}

impl Suite {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .sample_size(SAMPLES)
            .nresamples(2000)
            .warm_up_time(Duration::from_millis(300))
            .measurement_time(Duration::from_millis(1800))
            .configure_from_args();
        Self { criterion, claims: Vec::new() }
    }

    /// Times `ask` over all the queries, so that the CPU cannot learn one. `None` if the command line leaves it out.
    pub fn time<Q: Copy, A>(
        &mut self,
        group: &str,
        name: &str,
        queries: &[Q],
        mut ask: impl FnMut(Q) -> A,
    ) -> Option<Timing<A>> {
        let mut answers = None;
        let mut samples = Vec::new();
        let mut group = self.criterion.benchmark_group(group);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(queries.len() as u64));
        group.bench_function(name, |bencher| {
            answers.get_or_insert_with(|| queries.iter().map(|&query| ask(query)).collect());
            bencher.iter_custom(|passes| {
                let began = Instant::now();
                for _ in 0..passes {
                    for &query in black_box(queries) {
                        black_box(ask(query));
                    }
                }
                let spent = began.elapsed();
                samples.push(spent.as_secs_f64() / passes as f64 / queries.len() as f64);
                spent
            });
        });
        group.finish();
        let warm_up = samples.len().saturating_sub(SAMPLES);
        Some(Timing { answers: answers?, seconds: percentile(&mut samples[warm_up..], 50) })
    }

    /// Claims a ratio between the times of two ways to the same answers, and panics if the answers differ.
    pub fn compare<A: PartialEq + Debug>(
        &mut self,
        what: &str,
        over: Option<&Timing<A>>,
        under: Option<&Timing<A>>,
        target: Target,
    ) {
        if let (Some(over), Some(under)) = (over, under) {
            assert_eq!(over.answers, under.answers, "{what}: the answers differ");
            self.claim(what, over.seconds, under.seconds, target);
        }
    }

    /// Claims a ratio between two times, in seconds.
    pub fn claim(&mut self, what: &str, over: f64, under: f64, target: Target) {
        let ratio = over / under;
        let (met, target) = match target {
            Target::AtLeast(bound) => (ratio >= bound, format!("at least {bound}")),
            Target::AtMost(bound) => (ratio <= bound, format!("at most {bound}")),
        };
        let verdict = if met { "yes" } else { "**no**" };
        let times = format!("{:.3} / {:.3}", over * 1e6, under * 1e6);
        self.claims.push(format!("| {what:<62} | {times:>25} | {ratio:>7.2} | {target:<11} | {verdict:<6} |"));
    }

    pub fn print_claims(&self) {
        println!("\nOn the {} kernel:\n", knight_core::kernel_name().to_string_lossy());
        println!("| {:<62} | {:>25} | {:>7} | {:<11} | {:<6} |", "Times compared", "µs", "Ratio", "Target", "Met");
        println!("|---|---:|---:|---|---|\n{}", self.claims.join("\n"));
    }
}

pub fn percentile(values: &mut [f64], percent: usize) -> f64 {
    *values.select_nth_unstable_by(values.len() * percent / 100, f64::total_cmp).1
}
