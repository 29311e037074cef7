//! A min-heap of moves that reports each push and pop, with the comparisons that it took.

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::grid::{Slot, Way};
use crate::methods::{Out, Step};

thread_local! {
    /// `Ord` has no room for a counter, and one in each entry would double the heap.
    static COMPARISONS: Cell<u8> = const { Cell::new(0) };
}

/// The price above the entry's number, so that the earlier of two equal prices comes first.
#[derive(PartialEq, Eq)]
struct Key(u64);

impl Ord for Key {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        COMPARISONS.set(COMPARISONS.get() + 1);
        other.0.cmp(&self.0)
    }
}

impl PartialOrd for Key {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Default)]
pub struct Heap {
    keys: BinaryHeap<Key>,
    /// Every entry ever pushed, by number.
    ways: Vec<Way>,
}

impl Heap {
    #[inline]
    pub fn push(&mut self, way: Way, price: u32, out: &Out) {
        self.keys.push(Key(u64::from(price) << 32 | self.ways.len() as u64));
        self.ways.push(way);
        out.emit(Step::Push { way, comparisons: COMPARISONS.take() });
    }

    /// Pops until an entry is not stale. There is one for as long as the tree is not whole.
    pub async fn pop_fresh(&mut self, is_stale: impl Fn(Way) -> bool, out: &Out) -> Way {
        loop {
            let Key(key) = self.keys.pop().expect("a grid is connected");
            let entry = Slot::new(key as u32 as usize);
            let way = self.ways[entry.index()];
            out.emit(Step::Pop { way, entry, comparisons: COMPARISONS.take() });
            if !is_stale(way) {
                return way;
            }
            out.emit(Step::Stale { way });
            out.pause().await;
        }
    }
}
