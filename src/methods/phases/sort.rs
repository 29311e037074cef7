//! Puts borders in order of cost.

use crate::methods::{Out, Panel, Stage};
use crate::{Phase, Problem, Slot, Step, Way, order};

pub const STAGE: Stage = Stage { phase: Phase::Sort, panels: &[Panel::Borders] };

/// A longer list is first split round its median, so that no one turn stalls the page.
const LONGEST_SORT: usize = 1 << 18;

/// Cheapest first. Borders of one cost keep their order.
pub async fn by_price(problem: &Problem, borders: Vec<Way>, out: &Out) -> Vec<(Way, Slot)> {
    out.emit(Step::Phase { phase: Phase::Sort });
    let mut keys: Vec<u64> =
        borders.iter().zip(0..).map(|(&way, slot)| u64::from(problem.price(way)) << 32 | slot).collect();
    let mut comparisons = 0;
    let mut sorted = Vec::with_capacity(keys.len());
    // The cheapest stretch is on top.
    let mut unsorted = vec![&mut keys[..]];
    while let Some(stretch) = unsorted.pop() {
        if stretch.len() > LONGEST_SORT {
            let middle = stretch.len() / 2;
            comparisons += order::select(stretch, middle);
            let (cheaper, dearer) = stretch.split_at_mut(middle);
            unsorted.extend([dearer, cheaper]);
            continue;
        }
        comparisons += order::sort(stretch);
        let first = sorted.len();
        let slots = stretch.iter().map(|&key| Slot::new(key as u32 as usize));
        sorted.extend(slots.map(|slot| (borders[slot.index()], slot)));
        for &(way, slot) in &sorted[first..] {
            out.emit(Step::Ranked { way, slot });
            out.pause().await;
        }
    }
    out.emit(Step::Sorted { comparisons });
    sorted
}
