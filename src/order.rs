//! The crate's one sort. Each type that the standard sort is used on adds about 5 KB to the page,
//! so callers pack what they order into `u64` keys.

use std::cmp::Ordering;

fn counting(comparisons: &mut u32) -> impl FnMut(&u64, &u64) -> Ordering {
    |a, b| {
        *comparisons += 1;
        a.cmp(b)
    }
}

/// Gives the number of comparisons.
#[inline(never)]
pub fn sort(keys: &mut [u64]) -> u32 {
    let mut comparisons = 0;
    keys.sort_unstable_by(counting(&mut comparisons));
    comparisons
}

/// Puts the key of this rank in its place, with none larger before it and none smaller after it.
/// Gives the number of comparisons.
#[inline(never)]
pub fn select(keys: &mut [u64], rank: usize) -> u32 {
    let mut comparisons = 0;
    keys.select_nth_unstable_by(rank, counting(&mut comparisons));
    comparisons
}
