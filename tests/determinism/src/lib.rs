//! Thousands of seeded queries, whose answers and step counts hash to the same values on every kernel and target.

#![forbid(unsafe_code)]

mod cases;
mod library;
mod plain;

use cases::cases;
use library::Library;

/// The hash of the answers alone. Replays hold these routes, so no change to the library may alter it.
pub const ANSWERS: &str = "691ecda3935d79f1";

/// The hash of the answers and of each sliced search's step count, which a new version may alter.
/// `cargo run -p knight-determinism` records it again.
pub const WITH_STEPS: &str = include_str!("../with-steps.hash").trim_ascii();

#[derive(Debug, PartialEq, Eq)]
pub struct Hashes {
    pub answers: String,
    pub with_steps: String,
}

impl Hashes {
    pub fn recorded() -> Self {
        Self { answers: ANSWERS.into(), with_steps: WITH_STEPS.into() }
    }

    /// Asks the library every query.
    pub fn compute() -> Self {
        let mut library = Library::default();
        let mut answers = Hash::new();
        for case in cases() {
            library.answers(&case).iter().for_each(|answer| answers.add(answer));
        }
        let mut with_steps = answers;
        with_steps.add(&library.step_counts);
        Self { answers: answers.text(), with_steps: with_steps.text() }
    }
}

/// Asks the library and the plain search every query, and panics at the first on which they differ.
/// Returns the hash of the plain search's answers.
pub fn compare_with_plain() -> String {
    let mut library = Library::default();
    let mut hash = Hash::new();
    for case in cases() {
        for (query, given) in case.queries.iter().zip(library.answers(&case)) {
            let expected = plain::answer(&case, query);
            let agreed = given.iter().zip(&expected).take_while(|(ours, theirs)| ours == theirs).count();
            assert_eq!(given.get(agreed), expected.get(agreed), "{case}: number {agreed} of {query:?}");
            hash.add(&expected);
        }
    }
    hash.text()
}

/// Written out here because no hasher in std promises the same value everywhere.
#[derive(Clone, Copy)]
struct Hash(u64);

impl Hash {
    fn new() -> Self {
        Self(1)
    }

    fn add(&mut self, numbers: &[i32]) {
        for &number in numbers.iter().chain(&[numbers.len() as i32]) {
            self.0 = (self.0 ^ u64::from(number as u32)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        }
    }

    fn text(self) -> String {
        format!("{:016x}", self.0)
    }
}
