use std::format;

use super::{KERNEL, on_every_kernel};
use crate::kernel::{self, Task, Vector};
use crate::kernel_name;

#[test]
fn each_kernel_runs_under_its_own_name() {
    let mut last = c"";
    on_every_kernel(|| {
        last = kernel_name();
        assert_eq!(last.to_str().unwrap(), format!("{:?}", KERNEL.get().unwrap()).to_lowercase());
    });
    assert_eq!(last, c"portable");
}

/// A kernel that was passed over by mistake would also go untested.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_kernels_are_those_of_the_cpu() {
    use std::is_x86_feature_detected as has;

    use kernel::Kernel;

    let avx2 = !cfg!(knight_kernel = "portable") && has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
    let avx512 = avx2 && !cfg!(knight_kernel = "avx2") && has!("avx512f") && has!("avx512bw") && has!("avx512vl");
    let expected = [avx512.then_some(Kernel::Avx512), avx2.then_some(Kernel::Avx2), Some(Kernel::Portable)];
    assert!(Kernel::usable().eq(expected.into_iter().flatten()));
}

/// What a longer read finds is masked off, so no answer would show it.
#[test]
fn rows_are_read_only_within_the_bytes() {
    struct Rows<'a>(&'a [u8], u32);
    impl Task for Rows<'_> {
        type Output = usize;

        fn run<V: Vector>(self) -> usize {
            V::zero_rows(self.0, self.1, &mut [0; 4])
        }
    }
    on_every_kernel(|| {
        for (length, stride) in (0..200).flat_map(|length| [(length, 1), (length, 7), (length, 40)]) {
            let whole = (0..4).filter(|row| row * stride as usize + 32 <= length).count();
            assert_eq!(kernel::run(Rows(&[0; 200][..length], stride)), whole, "{length} bytes, stride {stride}");
        }
    });
}
