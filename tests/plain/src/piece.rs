use crate::Cell;

/// A jump, and the cell that must be open for it, both as offsets from the cell left. A leg of `(0, 0)` is no leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub jump: Cell,
    pub leg: Cell,
}

/// Every (±m, ±n) and (±n, ±m), with repeats.
pub fn leaper(m: i32, n: i32) -> Vec<Move> {
    let jumps = [(m, n), (m, -n), (-m, n), (-m, -n), (n, m), (n, -m), (-n, m), (-n, -m)];
    jumps.map(|jump| Move { jump, leg: (0, 0) }).to_vec()
}

pub fn knight() -> Vec<Move> {
    leaper(1, 2)
}

/// A knight whose leg is one step along the longer axis.
pub fn horse() -> Vec<Move> {
    knight().into_iter().map(|Move { jump, .. }| Move { jump, leg: (jump.0 / 2, jump.1 / 2) }).collect()
}
