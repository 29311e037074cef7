//! Puts borders in order of cost.

use crate::methods::Out;
use crate::{Phase, Problem, Slot, Step, Way};

/// Cheapest first. Borders of one cost keep their order.
pub async fn sort_borders(problem: &Problem, borders: Vec<Way>, out: &Out) -> Vec<Way> {
    out.emit(Step::Phase { phase: Phase::Sort });
    let mut keys: Vec<u64> =
        borders.iter().zip(0..).map(|(&way, slot)| u64::from(problem.cost(way)) << 32 | slot).collect();
    let mut comparisons = 0;
    keys.sort_unstable_by(|a, b| {
        comparisons += 1;
        a.cmp(b)
    });
    let mut sorted = Vec::with_capacity(keys.len());
    for key in keys {
        let slot = Slot::new(key as u32 as usize);
        let way = borders[slot.index()];
        sorted.push(way);
        out.emit(Step::Ranked { way, slot });
        out.pause().await;
    }
    out.emit(Step::Sorted { comparisons });
    sorted
}
