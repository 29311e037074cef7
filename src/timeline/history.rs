//! An array whose entries are overwritten, readable at any time.

use super::NEVER;

struct Write<T> {
    at: u32,
    /// The entry's write before this one, or `NEVER`.
    previous: u32,
    value: T,
}

pub struct History<T> {
    /// Each entry's last write, or `NEVER`.
    latest: Vec<u32>,
    writes: Vec<Write<T>>,
}

impl<T: Copy> History<T> {
    /// With room for about this many writes.
    pub fn new(entries: usize, writes: usize) -> Self {
        Self { latest: vec![NEVER; entries], writes: Vec::with_capacity(writes) }
    }

    /// Times must not decrease from one write to the next.
    pub fn write(&mut self, entry: usize, value: T, at: u32) {
        let previous = std::mem::replace(&mut self.latest[entry], self.writes.len() as u32);
        self.writes.push(Write { at, previous, value });
    }

    /// The last value written by time `t`, and when.
    pub fn read(&self, entry: usize, t: u32) -> Option<(T, u32)> {
        let mut write = self.writes.get(*self.latest.get(entry)? as usize)?;
        while write.at > t {
            write = self.writes.get(write.previous as usize)?;
        }
        Some((write.value, write.at))
    }
}
