use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Seeded choices. PCG's stream is fixed by its definition; ranges are made here, since a
/// library's way of making them may change between versions.
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::new(seed.into(), 62050))
    }

    /// From 0 to `most`, which is below 2³².
    pub fn up_to(&mut self, most: u64) -> u64 {
        (u64::from(self.0.next_u32()) * (most + 1)) >> 32
    }

    /// Removes a random item.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> T {
        items.swap_remove(self.up_to(items.len() as u64 - 1) as usize)
    }
}
