//! Puts borders in order of cost.

use crate::methods::{Out, Panel, Stage};
use crate::{Phase, Problem, Slot, Step, Way};

pub const STAGE: Stage = Stage { phase: Phase::Sort, panels: &[Panel::Borders] };

/// Cheapest first. Borders of one cost keep their order.
pub async fn by_price(problem: &Problem, borders: Vec<Way>, out: &Out) -> Vec<(Way, Slot)> {
    out.emit(Step::Phase { phase: Phase::Sort });
    let mut keys: Vec<u64> =
        borders.iter().zip(0..).map(|(&way, slot)| u64::from(problem.price(way)) << 32 | slot).collect();
    let mut comparisons = 0;
    keys.sort_unstable_by(|a, b| {
        comparisons += 1;
        a.cmp(b)
    });
    let mut sorted = Vec::with_capacity(keys.len());
    for key in keys {
        let slot = Slot::new(key as u32 as usize);
        let way = borders[slot.index()];
        sorted.push((way, slot));
        out.emit(Step::Ranked { way, slot });
        out.pause().await;
    }
    out.emit(Step::Sorted { comparisons });
    sorted
}
