use core::array::from_fn;
use std::format;

use knight_plain::Random;

use super::{KERNEL, on_every_kernel, seeds};
use crate::kernel::{self, Lane, ROW, Task, Totals, Vector};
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

#[inline(always)]
fn check_rows<T: Totals>(random: &mut Random) {
    let max: u32 = T::Lane::saturating_from(u32::MAX).into();
    let mut draw =
        || from_fn(|_| [0, 1, max / 2, max / 2 + 1, max, random.bits() as u32 & max][random.bits() as usize % 6]);
    let (a, b): ([u32; ROW], [u32; ROW]) = (draw(), draw());
    let [x, y] = [a, b].map(|lanes| T::load(&lanes.map(T::Lane::saturating_from)));
    let holds = |row: T, lane: &dyn Fn(usize) -> u32| assert_eq!(row.lanes().map(Into::into), from_fn(lane));

    holds(x.min(y), &|i| a[i].min(b[i]));
    holds(x.max(y), &|i| a[i].max(b[i]));
    holds(x.saturating_add(y), &|i| a[i].saturating_add(b[i]).min(max));
    holds(x.equal(y), &|i| if a[i] == b[i] { max } else { 0 });
    holds(x.and(T::splat(255)).times(y.and(T::splat(255))), &|i| (a[i] & 255) * (b[i] & 255));
    holds(T::widen(&a.map(|lane| lane as u8)), &|i| a[i] as i8 as u32 & max);
    let bits = x.below(y);
    holds(T::outside(bits), &|i| if a[i] < b[i] { 0 } else { max });
    assert_eq!(bits, (0..ROW).map(|i| u32::from(a[i] < b[i]) << i).sum());
    assert_eq!(x.or(y).least(), (0..ROW).map(|i| a[i] | b[i]).min().unwrap());
    holds(x.has(y), &|i| if a[i] & b[i] == 0 { 0 } else { max });
    let (table, bytes): ([u8; 256], _) = (from_fn(|_| random.bits() as u8), from_fn(|_| random.bits() as u8));
    let table = &table[..16 * random.between(0, 16) as usize];
    assert_eq!(T::look_up(table.as_chunks().0, &bytes), bytes.map(|byte| *table.get(usize::from(byte)).unwrap_or(&0)));
}

#[test]
fn rows_work_lane_by_lane() {
    struct Rows(Random);
    impl Task for Rows {
        type Output = ();

        #[inline(always)]
        fn run<V: Vector>(mut self) {
            check_rows::<V::Narrow>(&mut self.0);
            check_rows::<V::Wide>(&mut self.0);
        }
    }
    on_every_kernel(|| seeds(500).for_each(|seed| kernel::run(Rows(Random::new(seed)))));
}
