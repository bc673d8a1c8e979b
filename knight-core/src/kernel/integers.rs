//! The portable kernel in plain integers, for any CPU.

use core::array::from_fn;
use core::ffi::CStr;

use super::register::Register;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Portable([u32; 4]);

// SAFETY: the type is plain lanes.
unsafe impl Register for Portable {
    const NAME: &'static CStr = c"portable";

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & other.0[i]))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] | other.0[i]))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] ^ other.0[i]))
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(from_fn(|i| self.0[i] << bits))
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(from_fn(|i| self.0[i] >> bits))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0 != [0; 4]
    }

    #[inline(always)]
    fn after(self, previous: Self) -> Self {
        Self([previous.0[3], self.0[0], self.0[1], self.0[2]])
    }

    #[inline(always)]
    fn before(self, next: Self) -> Self {
        Self([self.0[1], self.0[2], self.0[3], next.0[0]])
    }

    #[inline(always)]
    fn unzip(self, next: Self) -> [Self; 2] {
        [Self([self.0[0], self.0[2], next.0[0], next.0[2]]), Self([self.0[1], self.0[3], next.0[1], next.0[3]])]
    }

    #[inline(always)]
    fn zero_bytes(bytes: &[u8; 32]) -> u32 {
        let flags = bytes.map(|byte| u8::from(byte == 0));
        // The product gathers the low bits of eight bytes in its top byte.
        let gather = |eight: [u8; 8]| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        u32::from_le_bytes(from_fn(|i| gather(flags.as_chunks().0[i])))
    }
}
