//! Collects the borders between regions.

use rustc_hash::FxHashMap;

use super::label::Regions;
use crate::grid::{Problem, Slot, Way};
use crate::methods::{Out, Panel, Phase, Stage, Step};

pub const CHEAPEST: Stage = Stage { phase: Phase::Borders, panels: &[Panel::Pairs] };
pub const ALL: Stage = Stage { phase: Phase::Borders, panels: &[Panel::Borders] };

/// The cheapest border of each pair of touching regions, by slot.
pub async fn cheapest(problem: &Problem, regions: &Regions, out: &Out) -> Vec<Way> {
    out.emit(Step::Phase { phase: Phase::Borders });
    let most = regions.most_touching_pairs(problem);
    let mut borders: Vec<Way> = Vec::with_capacity(most);
    let mut slot_of_pair = FxHashMap::with_capacity_and_hasher(most, Default::default());
    for cell in problem.all_cells() {
        for way in problem.ways_onward(cell) {
            let [a, b] = regions.across(problem, way).map(|region| region.index() as u32);
            if a == b {
                out.emit(Step::Inside { way });
                continue;
            }
            let slot = *slot_of_pair.entry((a.min(b), a.max(b))).or_insert(Slot::new(borders.len()));
            match borders.get_mut(slot.index()) {
                None => {
                    borders.push(way);
                    out.emit(Step::Border { way, slot });
                }
                Some(kept) if problem.cost(way) < problem.cost(*kept) => {
                    *kept = way;
                    out.emit(Step::Cheaper { way, slot });
                }
                Some(_) => out.emit(Step::Dearer { way, slot }),
            }
        }
        out.pause().await;
    }
    borders
}

/// Every border, by slot.
pub async fn all(problem: &Problem, regions: &Regions, out: &Out) -> Vec<Way> {
    out.emit(Step::Phase { phase: Phase::Borders });
    list_all(problem, regions, out).await
}

/// As [`all`], within a phase that has already begun.
pub async fn list_all(problem: &Problem, regions: &Regions, out: &Out) -> Vec<Way> {
    let mut borders = Vec::new();
    for cell in problem.all_cells() {
        for way in problem.ways_onward(cell) {
            if regions.of(cell) == regions.of(problem.to(way)) {
                out.emit(Step::Inside { way });
            } else {
                out.emit(Step::Listed { way, slot: Slot::new(borders.len()) });
                borders.push(way);
            }
        }
        out.pause().await;
    }
    borders
}
