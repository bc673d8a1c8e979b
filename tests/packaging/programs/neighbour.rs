//! Another Rust static library. Its one function takes the name in `NAME`, and needs a working unwinder.

#[unsafe(export_name = env!("NAME"))]
pub extern "C" fn catches_a_panic() -> i32 {
    i32::from(std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(()))).is_err())
}
