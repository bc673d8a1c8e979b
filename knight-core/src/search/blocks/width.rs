//! The size of a total. Narrow ones halve the work, so a search starts with them and starts again if they run out.

use crate::kernel::{self, Task, Totals, Vector};
use crate::model::TOO_FAR;
use crate::tiles::Plane;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    Narrow,
    Wide,
}

/// A [`Task`] that is written once for both widths.
pub trait RowTask {
    type Output;

    /// Must be `#[inline(always)]`, as for any task.
    fn run<V: Vector, T: Totals>(self) -> Self::Output;
}

impl Width {
    /// The least total that it cannot hold.
    #[inline(always)]
    pub fn top(self) -> u32 {
        if self == Self::Narrow { u16::MAX.into() } else { TOO_FAR }
    }

    /// The planes that a row of totals takes.
    #[inline(always)]
    pub fn planes(self) -> usize {
        1 + self as usize
    }

    /// A total that has not been set is at least [`Self::top`].
    #[inline(always)]
    pub fn get(self, planes: &[Plane], index: usize) -> u32 {
        match self {
            Self::Narrow => bytemuck::cast_slice::<_, u16>(planes)[index].into(),
            Self::Wide => bytemuck::cast_slice(planes)[index],
        }
    }

    #[inline(always)]
    pub fn set(self, planes: &mut [Plane], index: usize, total: u32) {
        match self {
            Self::Narrow => bytemuck::cast_slice_mut(planes)[index] = total as u16,
            Self::Wide => bytemuck::cast_slice_mut(planes)[index] = total,
        }
    }

    #[inline(always)]
    pub fn run<R: RowTask>(self, task: R) -> R::Output {
        struct InWidth<R, const IS_WIDE: bool>(R);
        impl<R: RowTask, const IS_WIDE: bool> Task for InWidth<R, IS_WIDE> {
            type Output = R::Output;
            const IS_LARGE: bool = IS_WIDE;

            #[inline(always)]
            fn run<V: Vector>(self) -> R::Output {
                if IS_WIDE { self.0.run::<V, V::Wide>() } else { self.0.run::<V, V::Narrow>() }
            }
        }
        match self {
            Self::Narrow => kernel::run(InWidth::<R, false>(task)),
            Self::Wide => kernel::run(InWidth::<R, true>(task)),
        }
    }
}
