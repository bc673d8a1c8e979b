use super::register::Register;
use super::{Lane, ROW};

/// What each instruction set supplies for [`Totals`](super::Totals), where the same names are explained. `L` is the
/// width of the lanes.
pub trait Arithmetic: Register {
    /// Reads as many of the first bytes as a register has lanes, and panics if there are fewer.
    fn widen<L: Lane>(bytes: &[u8]) -> Self;
    fn min<L: Lane>(self, other: Self) -> Self;
    fn equal<L: Lane>(self, other: Self) -> Self;
    fn saturating_add_16(self, other: Self) -> Self;
    fn multiply_16(self, other: Self) -> Self;
    fn add_32(self, other: Self) -> Self;

    /// Takes all the registers of a row.
    fn bits<L: Lane>(row: &[Self]) -> u32;

    /// Of two numbers, it is the one that is left when the lesser is taken out.
    #[inline(always)]
    fn max<L: Lane>(self, other: Self) -> Self {
        self.xor(other).xor(self.min::<L>(other))
    }

    #[inline(always)]
    fn look_up(table: &[[u8; 16]], bytes: &[u8; ROW]) -> [u8; ROW] {
        bytes.map(|byte| table.as_flattened().get(usize::from(byte)).copied().unwrap_or(0))
    }
}
