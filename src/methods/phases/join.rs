//! Kruskal's loop.

use super::label::Regions;
use super::union_find::UnionFind;
use crate::methods::{Options, Out, Panel, Stage};
use crate::{Phase, Problem, Slot, Step, Way};

pub const STAGE: Stage = Stage { phase: Phase::Join, panels: &[Panel::Borders, Panel::Forest] };

/// Sorted borders lie all over the grid. Looking up this many at once lets the waits for memory overlap.
const LOOKAHEAD: usize = 256;

/// Takes the borders in turn, and stops as soon as one group is left.
pub async fn in_order(
    problem: &Problem,
    regions: &Regions,
    sorted: Vec<(Way, Slot)>,
    options: Options,
    out: &Out,
) {
    out.emit(Step::Phase { phase: Phase::Join });
    let mut groups = UnionFind::new(regions.count(), options);
    let finds_may_be_long = !options.path_compression && !options.union_by_size;
    for stretch in sorted.chunks(LOOKAHEAD) {
        let look_up = |&(way, _): &(Way, Slot)| (way, regions.across(problem, way), problem.is_free(way));
        let borders: Vec<_> = stretch.iter().map(look_up).collect();
        groups.prefetch(borders.iter().flat_map(|&(_, ends, _)| ends));
        for (way, ends, is_free) in borders {
            if groups.count() == 1 {
                return;
            }
            out.emit(Step::Consider { way });
            let (a, b) = (groups.find(ends[0], out), groups.find(ends[1], out));
            if a == b {
                out.emit(Step::Skip { way });
            } else {
                out.emit(if is_free { Step::Walk { way } } else { Step::Ladder { way } });
                groups.union(a, b, out);
            }
            if finds_may_be_long { out.pause_now().await } else { out.pause().await }
        }
    }
}
