//! Criterion benchmarks of knight-core. `cargo bench` runs them and ends with each ratio beside its target.

mod baselines;
mod engine;
mod maps;
mod one_call;
mod scaling;
mod slices;
mod suite;

fn main() {
    let mut suite = suite::Suite::new();
    one_call::bench(&mut suite);
    engine::bench(&mut suite);
    slices::bench(&mut suite);
    scaling::bench(&mut suite);
    suite.print_claims();
}
