//! Collects the borders between regions.

use super::label::Regions;
use crate::grid::{Problem, Slot, Way};
use crate::methods::{Out, Panel, Phase, Stage, Step};

pub const CHEAPEST: Stage = Stage { phase: Phase::Borders, panels: &[Panel::Pairs] };
pub const ALL: Stage = Stage { phase: Phase::Borders, panels: &[Panel::Borders] };

/// The cheapest border of each pair of touching regions, by slot.
pub async fn cheapest(problem: &Problem, regions: &Regions, out: &Out) -> Vec<Way> {
    out.emit(Step::Phase { phase: Phase::Borders });
    let mut borders: Vec<Way> = Vec::with_capacity(regions.most_touching_pairs(problem));
    let mut slot_of_pair = PairSlots::new(problem, regions);
    for cell in problem.all_cells() {
        for way in problem.ways_onward(cell) {
            let [a, b] = regions.across(problem, way).map(|region| region.index() as u32);
            if a == b {
                out.emit(Step::Inside { way });
                continue;
            }
            let slot = slot_of_pair.find_or_add(a, b);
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

const NONE: u32 = u32::MAX;

/// Numbers the pairs of regions as they are met. Each pair is on a list that the smaller of its
/// regions keeps: in a plane few regions can have many larger neighbours, so the lists stay short,
/// and unlike a hash map they are near the scan in memory.
struct PairSlots {
    sizes: Vec<u32>,
    /// Each region's latest slot.
    first: Vec<u32>,
    /// For each slot, the larger region and the next slot on the same list.
    links: Vec<[u32; 2]>,
}

impl PairSlots {
    fn new(problem: &Problem, regions: &Regions) -> Self {
        let mut sizes = vec![0; regions.count()];
        problem.all_cells().for_each(|cell| sizes[regions.of(cell).index()] += 1);
        Self {
            sizes,
            first: vec![NONE; regions.count()],
            links: Vec::with_capacity(regions.most_touching_pairs(problem)),
        }
    }

    #[inline]
    fn find_or_add(&mut self, a: u32, b: u32) -> Slot {
        let (keeper, other) =
            if (self.sizes[a as usize], b) < (self.sizes[b as usize], a) { (a, b) } else { (b, a) };
        let first = &mut self.first[keeper as usize];
        let mut slot = *first;
        while let Some(&[region, next]) = self.links.get(slot as usize) {
            if region == other {
                return Slot::new(slot as usize);
            }
            slot = next;
        }
        self.links.push([other, std::mem::replace(first, self.links.len() as u32)]);
        Slot::new(*first as usize)
    }
}
