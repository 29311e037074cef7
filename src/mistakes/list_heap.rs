//! A binary heap as learners' languages have it. Where its entries lie decides ties, and what a
//! list that was never a heap gives, so the standard library's heap cannot stand in.

use crate::grid::Way;

#[derive(Clone, Copy)]
pub struct Entry {
    /// The price, and what breaks a tie.
    pub key: (i64, u64),
    pub way: Way,
}

/// How a pop fills the hole at the top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sift {
    /// Python and C++: down to a leaf, and then back up.
    ToLeaf,
    /// Java and the textbook: down until no child is smaller.
    UntilSettled,
}

pub struct ListHeap {
    entries: Vec<Entry>,
    sift: Sift,
}

impl ListHeap {
    pub fn new(sift: Sift) -> Self {
        Self { entries: Vec::new(), sift }
    }

    /// Adds to the end, as to a plain list.
    pub fn append(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    pub fn push(&mut self, entry: Entry) {
        self.append(entry);
        self.rise(self.entries.len() - 1);
    }

    pub fn pop(&mut self) -> Option<Entry> {
        let entries = &mut self.entries;
        let top = (!entries.is_empty()).then(|| entries.swap_remove(0))?;
        let to_leaf = self.sift == Sift::ToLeaf;
        let mut at = 0;
        while let Some(left) = entries.get(2 * at + 1) {
            let goes_right = |right: &Entry| right.key < left.key || (to_leaf && right.key == left.key);
            let child = 2 * at + 1 + usize::from(entries.get(2 * at + 2).is_some_and(goes_right));
            if !to_leaf && entries[at].key <= entries[child].key {
                break;
            }
            entries.swap(at, child);
            at = child;
        }
        if to_leaf {
            self.rise(at);
        }
        Some(top)
    }

    /// Every entry's move, in the order of popping.
    pub fn drain(mut self) -> Vec<Way> {
        std::iter::from_fn(|| self.pop()).map(|entry| entry.way).collect()
    }

    fn rise(&mut self, mut at: usize) {
        while at > 0 && self.entries[at].key < self.entries[(at - 1) / 2].key {
            self.entries.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
    }
}
