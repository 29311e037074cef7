//! WebAssembly has no instruction to prefetch with.

/// Reads values that will soon be needed. In a loop this short the waits for memory overlap.
#[inline]
pub fn prefetch(values: impl Iterator<Item = u32>) {
    std::hint::black_box(values.fold(0, |all, value| all ^ value));
}
