//! Eight lanes to a register, on x86-64 CPUs with AVX2.

use core::arch::x86_64::*;
use core::ffi::CStr;

use super::arithmetic::Arithmetic;
use super::register::Register;
use super::{Lane, ROW};
use crate::model::ByteSet;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Avx2(__m256i);

// SAFETY: the type is plain lanes.
unsafe impl Register for Avx2 {
    const NAME: &'static CStr = c"avx2";

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        unsafe { Self(_mm256_and_si256(self.0, other.0)) }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        unsafe { Self(_mm256_or_si256(self.0, other.0)) }
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        unsafe { Self(_mm256_xor_si256(self.0, other.0)) }
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        // SAFETY: the CPU has AVX2.
        unsafe { Self(_mm256_sll_epi32(self.0, _mm_cvtsi32_si128(bits as i32))) }
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        // SAFETY: the CPU has AVX2.
        unsafe { Self(_mm256_srl_epi32(self.0, _mm_cvtsi32_si128(bits as i32))) }
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn after(self, previous: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        unsafe { Self(_mm256_alignr_epi8::<12>(self.0, _mm256_permute2x128_si256::<0x21>(previous.0, self.0))) }
    }

    #[inline(always)]
    fn before(self, next: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        unsafe { Self(_mm256_alignr_epi8::<4>(_mm256_permute2x128_si256::<0x21>(self.0, next.0), self.0)) }
    }

    #[inline(always)]
    fn unzip(self, next: Self) -> [Self; 2] {
        // SAFETY: the CPU has AVX2.
        unsafe {
            let low = _mm256_castsi256_ps(_mm256_permute2x128_si256::<0x20>(self.0, next.0));
            let high = _mm256_castsi256_ps(_mm256_permute2x128_si256::<0x31>(self.0, next.0));
            let (even, odd) = (_mm256_shuffle_ps::<0x88>(low, high), _mm256_shuffle_ps::<0xdd>(low, high));
            [Self(_mm256_castps_si256(even)), Self(_mm256_castps_si256(odd))]
        }
    }

    #[inline(always)]
    fn zero_bytes(bytes: &[u8; 32]) -> u32 {
        // SAFETY: the CPU has AVX2, and only the 32 bytes given are read.
        unsafe {
            let bytes = _mm256_loadu_si256(bytes.as_ptr().cast());
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_setzero_si256())) as u32
        }
    }

    #[inline(always)]
    fn members(bytes: &[u8; 32], set: &ByteSet) -> u32 {
        // SAFETY: the CPU has AVX2, and only the 32 bytes given and the set's 32 are read.
        unsafe {
            let bytes = _mm256_loadu_si256(bytes.as_ptr().cast());
            let low = _mm256_broadcastsi128_si256(_mm_loadu_si128(set.0.as_ptr().cast()));
            let high = _mm256_broadcastsi128_si256(_mm_loadu_si128(set.0.as_ptr().add(16).cast()));
            // A shuffle gives zero where the top bit of its index is set.
            let flipped = _mm256_xor_si256(bytes, _mm256_set1_epi8(i8::MIN));
            let entries = _mm256_or_si256(_mm256_shuffle_epi8(low, bytes), _mm256_shuffle_epi8(high, flipped));
            let places = _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), _mm256_set1_epi8(7));
            let bits = _mm256_shuffle_epi8(_mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64), places);
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(entries, bits), bits)) as u32
        }
    }

    #[inline(always)]
    fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        #[inline(never)]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: this kernel runs only on a CPU with these features.
        unsafe { enabled(work) }
    }
}

impl Arithmetic for Avx2 {
    #[inline(always)]
    fn widen<L: Lane>(bytes: &[u8]) -> Self {
        // SAFETY: the CPU has AVX2, and only the bytes of each slice are read.
        Self(unsafe {
            if L::IS_WIDE {
                _mm256_cvtepi8_epi32(_mm_loadl_epi64(bytes[..8].as_ptr().cast()))
            } else {
                _mm256_cvtepi8_epi16(_mm_loadu_si128(bytes[..16].as_ptr().cast()))
            }
        })
    }

    #[inline(always)]
    fn min<L: Lane>(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { if L::IS_WIDE { _mm256_min_epu32(self.0, other.0) } else { _mm256_min_epu16(self.0, other.0) } })
    }

    #[inline(always)]
    fn max<L: Lane>(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { if L::IS_WIDE { _mm256_max_epu32(self.0, other.0) } else { _mm256_max_epu16(self.0, other.0) } })
    }

    #[inline(always)]
    fn equal<L: Lane>(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe {
            if L::IS_WIDE { _mm256_cmpeq_epi32(self.0, other.0) } else { _mm256_cmpeq_epi16(self.0, other.0) }
        })
    }

    #[inline(always)]
    fn saturating_add_16(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        unsafe { Self(_mm256_adds_epu16(self.0, other.0)) }
    }

    #[inline(always)]
    fn multiply_16(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        unsafe { Self(_mm256_mullo_epi16(self.0, other.0)) }
    }

    #[inline(always)]
    fn add_32(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        unsafe { Self(_mm256_add_epi32(self.0, other.0)) }
    }

    #[inline(always)]
    fn bits<L: Lane>(row: &[Self]) -> u32 {
        // SAFETY: the CPU has AVX2.
        unsafe {
            // Packing works within each half of a register, so a permutation puts the lanes back in order.
            let bytes = if L::IS_WIDE {
                let packed =
                    _mm256_packs_epi16(_mm256_packs_epi32(row[0].0, row[1].0), _mm256_packs_epi32(row[2].0, row[3].0));
                _mm256_permutevar8x32_epi32(packed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))
            } else {
                _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(row[0].0, row[1].0))
            };
            _mm256_movemask_epi8(bytes) as u32
        }
    }

    /// A shuffle looks up 16 entries at a time.
    #[inline(always)]
    fn look_up(table: &[[u8; 16]], bytes: &[u8; ROW]) -> [u8; ROW] {
        // SAFETY: the CPU has AVX2, only the bytes given are read, and a register is 32 bytes.
        unsafe {
            let (mut indices, mut found) = (_mm256_loadu_si256(bytes.as_ptr().cast()), _mm256_setzero_si256());
            for entries in table {
                let entries = _mm256_broadcastsi128_si256(_mm_loadu_si128(entries.as_ptr().cast()));
                // The sum sets the top bit of an index above 15, for which a shuffle gives 0.
                let near = _mm256_adds_epu8(indices, _mm256_set1_epi8(0x70));
                found = _mm256_or_si256(found, _mm256_shuffle_epi8(entries, near));
                indices = _mm256_sub_epi8(indices, _mm256_set1_epi8(16));
            }
            core::mem::transmute::<__m256i, [u8; ROW]>(found)
        }
    }
}
