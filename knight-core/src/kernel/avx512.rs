//! A whole vector in one register, on x86-64 CPUs with AVX-512.

use core::arch::x86_64::*;
use core::ffi::CStr;

use super::arithmetic::Arithmetic;
use super::avx2::Avx2;
use super::register::Register;
use super::{Lane, ROW};
use crate::model::ByteSet;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Avx512(__m512i);

// SAFETY: the type is plain lanes.
unsafe impl Register for Avx512 {
    const NAME: &'static CStr = c"avx512";

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe { Self(_mm512_and_si512(self.0, other.0)) }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe { Self(_mm512_or_si512(self.0, other.0)) }
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe { Self(_mm512_xor_si512(self.0, other.0)) }
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe { Self(_mm512_sllv_epi32(self.0, _mm512_set1_epi32(bits as i32))) }
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe { Self(_mm512_srlv_epi32(self.0, _mm512_set1_epi32(bits as i32))) }
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: the CPU has AVX-512.
        unsafe { _mm512_test_epi32_mask(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn after(self, previous: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe { Self(_mm512_alignr_epi32::<15>(self.0, previous.0)) }
    }

    #[inline(always)]
    fn before(self, next: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe { Self(_mm512_alignr_epi32::<1>(next.0, self.0)) }
    }

    #[inline(always)]
    fn unzip(self, next: Self) -> [Self; 2] {
        // SAFETY: the CPU has AVX-512.
        unsafe {
            let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            let odd = _mm512_add_epi32(even, _mm512_set1_epi32(1));
            [
                Self(_mm512_permutex2var_epi32(self.0, even, next.0)),
                Self(_mm512_permutex2var_epi32(self.0, odd, next.0)),
            ]
        }
    }

    #[inline(always)]
    fn zero_bytes(bytes: &[u8; 32]) -> u32 {
        // SAFETY: the CPU has AVX-512, and only the 32 bytes given are read.
        unsafe { _mm256_cmpeq_epi8_mask(_mm256_loadu_si256(bytes.as_ptr().cast()), _mm256_setzero_si256()) }
    }

    /// This kernel runs only on a CPU that has AVX2 as well.
    #[inline(always)]
    fn members(bytes: &[u8; 32], set: &ByteSet) -> u32 {
        Avx2::members(bytes, set)
    }

    #[inline(always)]
    fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,popcnt")]
        #[inline(never)]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: this kernel runs only on a CPU with these features.
        unsafe { enabled(work) }
    }
}

impl Arithmetic for Avx512 {
    #[inline(always)]
    fn widen<L: Lane>(bytes: &[u8]) -> Self {
        // SAFETY: the CPU has AVX-512, and only the bytes of each slice are read.
        Self(unsafe {
            if L::IS_WIDE {
                _mm512_cvtepi8_epi32(_mm_loadu_si128(bytes[..16].as_ptr().cast()))
            } else {
                _mm512_cvtepi8_epi16(_mm256_loadu_si256(bytes[..32].as_ptr().cast()))
            }
        })
    }

    #[inline(always)]
    fn min<L: Lane>(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { if L::IS_WIDE { _mm512_min_epu32(self.0, other.0) } else { _mm512_min_epu16(self.0, other.0) } })
    }

    #[inline(always)]
    fn max<L: Lane>(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { if L::IS_WIDE { _mm512_max_epu32(self.0, other.0) } else { _mm512_max_epu16(self.0, other.0) } })
    }

    #[inline(always)]
    fn equal<L: Lane>(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe {
            if L::IS_WIDE {
                _mm512_maskz_set1_epi32(_mm512_cmpeq_epi32_mask(self.0, other.0), -1)
            } else {
                _mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0))
            }
        })
    }

    #[inline(always)]
    fn saturating_add_16(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe { Self(_mm512_adds_epu16(self.0, other.0)) }
    }

    #[inline(always)]
    fn multiply_16(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe { Self(_mm512_mullo_epi16(self.0, other.0)) }
    }

    #[inline(always)]
    fn add_32(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe { Self(_mm512_add_epi32(self.0, other.0)) }
    }

    #[inline(always)]
    fn bits<L: Lane>(row: &[Self]) -> u32 {
        // SAFETY: the CPU has AVX-512.
        unsafe {
            if L::IS_WIDE {
                let (low, high) =
                    (_mm512_test_epi32_mask(row[0].0, row[0].0), _mm512_test_epi32_mask(row[1].0, row[1].0));
                u32::from(low) | u32::from(high) << 16
            } else {
                _mm512_movepi16_mask(row[0].0)
            }
        }
    }

    /// A row of bytes is half a register, and this kernel's CPUs all have AVX2.
    #[inline(always)]
    fn look_up(table: &[[u8; 16]], bytes: &[u8; ROW]) -> [u8; ROW] {
        Avx2::look_up(table, bytes)
    }
}
