//! Seeded random numbers that are the same on every system and in every release, as records must be.

use std::ops::{Bound, RangeBounds};

/// SplitMix64. Each method that takes a range panics if the range is empty.
#[derive(Clone, Debug)]
pub struct Rng(u64);

macro_rules! integers {
    ($($type:ident)*) => {$(
        #[track_caller]
        pub fn $type(&mut self, range: impl RangeBounds<$type>) -> $type {
            let low = match range.start_bound() {
                Bound::Included(&low) => low as i128,
                Bound::Excluded(&low) => low as i128 + 1,
                Bound::Unbounded => $type::MIN as i128,
            };
            let high = match range.end_bound() {
                Bound::Included(&high) => high as i128,
                Bound::Excluded(&high) => high as i128 - 1,
                Bound::Unbounded => $type::MAX as i128,
            };
            self.between(low, high) as $type
        }
    )*};
}

impl Rng {
    pub fn with_seed(seed: u64) -> Rng {
        Rng(seed)
    }

    integers!(u8 u32 u64 usize i32 i64);

    /// From `low` to `high`, both included.
    #[track_caller]
    pub fn between(&mut self, low: i128, high: i128) -> i128 {
        assert!(low <= high, "cannot choose a number from an empty range");
        low + i128::from(self.next()) % (high - low + 1)
    }

    pub fn bool(&mut self) -> bool {
        self.next() & 1 == 1
    }

    /// From 0 up to, but not including, 1.
    pub fn f64(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of the items, or `None` if there are none.
    pub fn choice<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.swap_remove(self.usize(..items.len())))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.usize(..=last));
        }
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}
