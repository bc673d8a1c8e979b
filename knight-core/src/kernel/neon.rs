//! Four lanes to a register, on 64-bit Arm.

use core::arch::aarch64::*;
use core::ffi::CStr;

use super::arithmetic::Arithmetic;
use super::register::Register;
use super::{Lane, ROW};
use crate::model::ByteSet;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Neon(uint32x4_t);

// SAFETY: the type is plain lanes.
unsafe impl Register for Neon {
    const NAME: &'static CStr = c"neon";

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe { Self(vandq_u32(self.0, other.0)) }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe { Self(vorrq_u32(self.0, other.0)) }
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe { Self(veorq_u32(self.0, other.0)) }
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        // SAFETY: the target has NEON.
        unsafe { Self(vshlq_u32(self.0, vdupq_n_s32(bits as i32))) }
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        // SAFETY: the target has NEON.
        unsafe { Self(vshlq_u32(self.0, vdupq_n_s32(-(bits as i32)))) }
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: the target has NEON.
        unsafe { vgetq_lane_u64::<0>(vreinterpretq_u64_u32(vpmaxq_u32(self.0, self.0))) != 0 }
    }

    #[inline(always)]
    fn after(self, previous: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe { Self(vextq_u32::<3>(previous.0, self.0)) }
    }

    #[inline(always)]
    fn before(self, next: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe { Self(vextq_u32::<1>(self.0, next.0)) }
    }

    #[inline(always)]
    fn unzip(self, next: Self) -> [Self; 2] {
        // SAFETY: the target has NEON.
        unsafe { [Self(vuzp1q_u32(self.0, next.0)), Self(vuzp2q_u32(self.0, next.0))] }
    }

    #[inline(always)]
    fn zero_bytes(bytes: &[u8; 32]) -> u32 {
        // SAFETY: the target has NEON, and only the 32 bytes given are read.
        unsafe {
            // Each zero byte takes its bit's weight, and three pairwise sums add up every eight.
            let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
            let low = vandq_u8(vceqzq_u8(vld1q_u8(bytes.as_ptr())), weights);
            let high = vandq_u8(vceqzq_u8(vld1q_u8(bytes.as_ptr().add(16))), weights);
            let twos = vpaddq_u8(low, high);
            let fours = vpaddq_u8(twos, twos);
            vgetq_lane_u32::<0>(vreinterpretq_u32_u8(vpaddq_u8(fours, fours)))
        }
    }

    #[inline(always)]
    fn members(bytes: &[u8; 32], set: &ByteSet) -> u32 {
        let mut found = [0; 32];
        // SAFETY: the target has NEON, and each of the three arrays has the 32 bytes that are read or written.
        unsafe {
            let set = vld1q_u8_x2(set.0.as_ptr());
            for half in [0, 16] {
                let bytes = vld1q_u8(bytes.as_ptr().add(half));
                let entries = vqtbl2q_u8(set, vsliq_n_u8::<4>(bytes, vshrq_n_u8::<7>(bytes)));
                let places = vreinterpretq_s8_u8(vandq_u8(vshrq_n_u8::<4>(bytes), vdupq_n_u8(7)));
                vst1q_u8(found.as_mut_ptr().add(half), vandq_u8(entries, vshlq_u8(vdupq_n_u8(1), places)));
            }
        }
        !Self::zero_bytes(&found)
    }
}

impl Neon {
    #[inline(always)]
    fn narrow(self) -> uint16x8_t {
        // SAFETY: the target has NEON.
        unsafe { vreinterpretq_u16_u32(self.0) }
    }

    #[inline(always)]
    fn from_narrow(lanes: uint16x8_t) -> Self {
        // SAFETY: the target has NEON.
        unsafe { Self(vreinterpretq_u32_u16(lanes)) }
    }
}

impl Arithmetic for Neon {
    #[inline(always)]
    fn widen<L: Lane>(bytes: &[u8]) -> Self {
        // SAFETY: the target has NEON, and only the bytes of the slice are read.
        unsafe {
            if L::IS_WIDE {
                let four = vcreate_s8(u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into());
                Self(vreinterpretq_u32_s32(vmovl_s16(vget_low_s16(vmovl_s8(four)))))
            } else {
                Self(vreinterpretq_u32_s16(vmovl_s8(vld1_s8(bytes[..8].as_ptr().cast()))))
            }
        }
    }

    #[inline(always)]
    fn min<L: Lane>(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe {
            if L::IS_WIDE {
                Self(vminq_u32(self.0, other.0))
            } else {
                Self::from_narrow(vminq_u16(self.narrow(), other.narrow()))
            }
        }
    }

    #[inline(always)]
    fn equal<L: Lane>(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe {
            if L::IS_WIDE {
                Self(vceqq_u32(self.0, other.0))
            } else {
                Self::from_narrow(vceqq_u16(self.narrow(), other.narrow()))
            }
        }
    }

    #[inline(always)]
    fn saturating_add_16(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe { Self::from_narrow(vqaddq_u16(self.narrow(), other.narrow())) }
    }

    #[inline(always)]
    fn multiply_16(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe { Self::from_narrow(vmulq_u16(self.narrow(), other.narrow())) }
    }

    #[inline(always)]
    fn add_32(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe { Self(vaddq_u32(self.0, other.0)) }
    }

    #[inline(always)]
    fn bits<L: Lane>(row: &[Self]) -> u32 {
        let mut bytes = [0; ROW];
        for (sixteen, half) in bytes.as_chunks_mut::<16>().0.iter_mut().zip(row.chunks_exact(row.len() / 2)) {
            // SAFETY: the target has NEON, and only the 16 bytes of the chunk are written.
            unsafe {
                let (low, high) = if L::IS_WIDE {
                    (vuzp1q_u16(half[0].narrow(), half[1].narrow()), vuzp1q_u16(half[2].narrow(), half[3].narrow()))
                } else {
                    (half[0].narrow(), half[1].narrow())
                };
                vst1q_u8(sixteen.as_mut_ptr(), vuzp1q_u8(vreinterpretq_u8_u16(low), vreinterpretq_u8_u16(high)));
            }
        }
        !Self::zero_bytes(&bytes)
    }

    /// One instruction looks up 16 entries, and keeps the lanes whose index is past them.
    #[inline(always)]
    fn look_up(table: &[[u8; 16]], bytes: &[u8; ROW]) -> [u8; ROW] {
        let mut row = *bytes;
        for sixteen in row.as_chunks_mut::<16>().0 {
            // SAFETY: the target has NEON, and only the bytes of each chunk are read or written.
            unsafe {
                let (mut indices, mut found) = (vld1q_u8(sixteen.as_ptr()), vdupq_n_u8(0));
                for entries in table {
                    found = vqtbx1q_u8(found, vld1q_u8(entries.as_ptr()), indices);
                    indices = vsubq_u8(indices, vdupq_n_u8(16));
                }
                vst1q_u8(sixteen.as_mut_ptr(), found);
            }
        }
        row
    }
}
