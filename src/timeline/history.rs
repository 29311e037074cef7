//! An array whose entries are overwritten, readable at any time.

use super::NEVER;

struct Write<T> {
    at: u32,
    /// The entry's write before this one, or `NEVER`. Until it is settled, the entry itself.
    previous: u32,
    value: T,
}

pub struct History<T> {
    /// Each entry's last write, or `NEVER`.
    latest: Vec<u32>,
    writes: Vec<Write<T>>,
    settled: usize,
}

impl<T: Copy> History<T> {
    pub fn with_capacity(writes: usize) -> Self {
        Self { latest: Vec::new(), writes: Vec::with_capacity(writes), settled: 0 }
    }

    /// Times must not decrease from one write to the next.
    #[inline]
    pub fn write(&mut self, entry: usize, value: T, at: u32) {
        self.writes.push(Write { at, previous: entry as u32, value });
    }

    /// Makes the writes so far readable. All are to the first `entries`.
    pub fn settle(&mut self, entries: usize) {
        if self.settled < self.writes.len() {
            self.latest.resize(entries, NEVER);
        }
        for (write, number) in self.writes[self.settled..].iter_mut().zip(self.settled as u32..) {
            write.previous = std::mem::replace(&mut self.latest[write.previous as usize], number);
        }
        self.settled = self.writes.len();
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
