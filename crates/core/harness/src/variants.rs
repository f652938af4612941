//! What a teacher's solution calls once it has been made into many variants of itself: mutants,
//! or other choices among equals. Each call says which variant answers it; 0 is the solution.

use crate::rng::Rng;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The variants up to this one each prefer one place among equals. Later ones choose by chance.
const SYSTEMATIC: u32 = 12;

static CHOSEN: AtomicU32 = AtomicU32::new(0);
static TIES_MET: AtomicU32 = AtomicU32::new(0);
static REORDERINGS: AtomicU32 = AtomicU32::new(0);

pub(crate) fn choose(variant: u32) {
    CHOSEN.store(variant, Relaxed);
    TIES_MET.store(0, Relaxed);
    REORDERINGS.store(0, Relaxed);
}

pub fn chosen() -> u32 {
    CHOSEN.load(Relaxed)
}

/// Whether the tie that a comparison has just met goes the other way.
pub fn turns_tie() -> bool {
    let met = TIES_MET.fetch_add(1, Relaxed);
    match chosen() {
        0 => false,
        1 => true,
        variant @ ..=SYSTEMATIC => met + 2 == variant,
        variant => Rng::with_seed(u64::from(variant) << 32 | u64::from(met)).bool(),
    }
}

/// Puts the items in another order, so that a later choice or sort meets equals in that order.
pub fn reorder<T>(items: &mut [T]) -> &mut [T] {
    let done = REORDERINGS.fetch_add(1, Relaxed);
    match chosen() {
        0 => {}
        1 => items.reverse(),
        variant @ ..=SYSTEMATIC => items.rotate_left((variant as usize - 1) % items.len().max(1)),
        // A choice may undo what a sort before it has done, so these two each turn only one.
        variant if variant <= SYSTEMATIC + 2 => {
            if (variant + done).is_multiple_of(2) {
                items.reverse();
            }
        }
        variant => Rng::with_seed(u64::from(variant) << 32 | u64::from(done)).shuffle(items),
    }
    items
}

pub fn reordered<T>(items: impl IntoIterator<Item = T>) -> std::vec::IntoIter<T> {
    let mut items = Vec::from_iter(items);
    reorder(&mut items);
    items.into_iter()
}
