//! A Rust program that links the static library keeps its own panic hook, though the library installs a silent one.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

unsafe extern "C" {
    safe fn knight_open_distance(row_offset: i32, col_offset: i32) -> i32;
}

static HEARD: AtomicBool = AtomicBool::new(false);

fn main() {
    panic::set_hook(Box::new(|_| HEARD.store(true, Ordering::Relaxed)));
    let moves = knight_open_distance(1, 2);
    let outcome = panic::catch_unwind(|| panic!("the host's own"));
    drop(panic::take_hook());
    assert!(moves == 1 && outcome.is_err());
    assert!(HEARD.load(Ordering::Relaxed), "the library replaced the host's hook");
}
