//! What the loaded library says about itself.

use core::ffi::c_char;

const VERSION: u32 = number(env!("CARGO_PKG_VERSION_MAJOR")) << 16
    | number(env!("CARGO_PKG_VERSION_MINOR")) << 8
    | number(env!("CARGO_PKG_VERSION_PATCH"));

const fn number(text: &str) -> u32 {
    match u8::from_str_radix(text, 10) {
        Ok(number) => number as u32,
        Err(_) => panic!("each part of the version must fit in a byte"),
    }
}

/// The version of the library that was loaded, packed like KNIGHT_VERSION. It serves a program built with any header
/// of the same major version that is not newer.
#[unsafe(no_mangle)]
pub extern "C" fn knight_version() -> u32 {
    VERSION
}

/// The vector kernel chosen for this CPU, such as "avx512", "avx2", "neon", "simd128" or "portable". The text is
/// static. Every kernel gives the same answers.
#[unsafe(no_mangle)]
pub extern "C" fn knight_kernel_name() -> *const c_char {
    knight_core::kernel_name().as_ptr()
}
