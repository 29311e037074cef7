//! Kruskal's loop.

use super::Regions;
use super::union_find::UnionFind;
use crate::methods::Out;
use crate::{Phase, Problem, Step, Way};

/// Takes the borders in turn, and stops as soon as one group is left.
pub async fn join_regions(problem: &Problem, regions: &Regions, sorted: Vec<Way>, out: &Out) {
    out.emit(Step::Phase { phase: Phase::Join });
    let mut groups = UnionFind::new(regions.count());
    for way in sorted {
        if groups.count() == 1 {
            break;
        }
        out.emit(Step::Consider { way });
        let [a, b] = regions.across(problem, way).map(|region| groups.find(region, out));
        if a == b {
            out.emit(Step::Skip { way });
        } else {
            out.emit(Step::Ladder { way });
            groups.union(a, b, out);
        }
        out.pause().await;
    }
}
