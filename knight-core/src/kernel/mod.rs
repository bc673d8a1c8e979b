//! The vector kernels, and the one place that chooses among them.
//!
//! A kernel's types are private, and [`run`] names one only once the CPU is known to have its instructions. That is
//! what makes the intrinsics behind the safe [`Vector`] trait sound.

mod arithmetic;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
mod integers;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod plane;
mod register;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod sse2;
mod stencil;
mod totals;
mod vector;

use core::ffi::CStr;

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
use integers::Portable;
pub use plane::Plane;
use register::Registers;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use sse2::Portable;
pub use stencil::{BUFFER_BYTES, Reads, TERMS, shared_rows};
pub use totals::{Lane, ROW, Totals};
pub use vector::{LANES, Vector};

/// Evaluates the body for each index below a constant of at most 8. A task would otherwise hold thousands of tiny loops,
/// and the compiler takes quadratic time to unroll them.
macro_rules! unrolled {
    ($index:ident < $count:expr => $body:expr) => {{
        const { assert!($count <= 8) };
        unrolled!($index, $count, $body, 0 1 2 3 4 5 6 7)
    }};
    ($index:ident, $count:expr, $body:expr, $($value:literal)*) => {{
        $(if const { $value < $count } {
            let $index: usize = const { if $value < $count { $value } else { 0 } };
            $body;
        })*
    }};
}
pub(crate) use unrolled;

/// Work that is written once, for any vector.
pub trait Task {
    type Output;

    /// A large task runs with AVX2 on a CPU that has AVX-512, since a third copy would cost more in size than it gains.
    #[cfg_attr(not(all(target_arch = "x86_64", target_feature = "sse2")), allow(dead_code))]
    const IS_LARGE: bool = false;

    /// Must be `#[inline(always)]`, like all that it calls with `V`, to be compiled for the kernel's instructions.
    fn run<V: Vector>(self) -> Self::Output;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx512,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    Portable,
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
cpufeatures::new!(has_avx2, "avx2", "bmi1", "bmi2", "popcnt");
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
cpufeatures::new!(has_avx512, "avx512f", "avx512bw", "avx512vl", "avx2", "bmi1", "bmi2", "popcnt");

impl Kernel {
    /// The fastest first.
    const ALL: &[Self] = &[
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        Self::Avx512,
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        Self::Avx2,
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        Self::Neon,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Self::Simd128,
        Self::Portable,
    ];

    /// The kernels that the CPU has and `--cfg knight_kernel` allows.
    #[cfg(test)]
    pub fn usable() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|kernel| kernel.is_usable())
    }

    #[inline(always)]
    fn is_usable(self) -> bool {
        let may_use_vectors = !cfg!(knight_kernel = "portable");
        match self {
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx512 => may_use_vectors && !cfg!(knight_kernel = "avx2") && has_avx512::get(),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx2 => may_use_vectors && has_avx2::get(),
            // The others are compiled only for targets that always have them.
            _ => may_use_vectors || self == Self::Portable,
        }
    }

    #[inline(always)]
    fn best() -> Self {
        #[cfg(test)]
        if let Some(kernel) = crate::tests::KERNEL.get().filter(|kernel| kernel.is_usable()) {
            return kernel;
        }
        // An iterator's adapters are not always inlined, and this runs for every task.
        for &kernel in Self::ALL {
            if kernel.is_usable() {
                return kernel;
            }
        }
        Self::Portable
    }
}

/// The vector kernel that runs on this CPU: `avx512`, `avx2`, `neon`, `simd128` or `portable`.
pub fn kernel_name() -> &'static CStr {
    struct Name;
    impl Task for Name {
        type Output = &'static CStr;

        fn run<V: Vector>(self) -> Self::Output {
            V::NAME
        }
    }
    run(Name)
}

#[inline(always)]
pub fn run<T: Task>(task: T) -> T::Output {
    match Kernel::best() {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        Kernel::Avx512 if const { !T::IS_LARGE } => run_on::<Registers<avx512::Avx512, 1>, T>(task),
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        Kernel::Avx512 | Kernel::Avx2 => run_on::<Registers<avx2::Avx2, 2>, T>(task),
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        Kernel::Neon => run_on::<Registers<neon::Neon, 4>, T>(task),
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Kernel::Simd128 => run_on::<Registers<simd128::Simd128, 4>, T>(task),
        Kernel::Portable => run_on::<Registers<Portable, 4>, T>(task),
    }
}

#[inline(always)]
fn run_on<V: Vector, T: Task>(task: T) -> T::Output {
    V::out_of_line(
        #[inline(always)]
        || task.run::<V>(),
    )
}

/// Hints that a byte will soon be read.
#[inline(always)]
pub fn prefetch(byte: &u8) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    // SAFETY: every x86-64 CPU has the instruction, and it changes no memory.
    unsafe {
        core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(core::ptr::from_ref(byte).cast());
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    core::hint::black_box(*byte);
}
