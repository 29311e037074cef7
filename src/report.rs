//! A step in plain numbers, as the JavaScript library yields it.

use serde::Serialize;

use crate::{Phase, Problem, Step};

/// Rows, columns and costs in place of a step's indices. `terrain-ladders.d.ts` lists the fields
/// of each kind.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct StepReport {
    kind: &'static str,
    #[serde(flatten)]
    facts: Facts,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum Facts {
    Nothing {},
    Phase { phase: Phase },
    Cell { cell: [usize; 2] },
    Seed { cell: [usize; 2], region: usize },
    Way { from: [usize; 2], to: [usize; 2], cost: u32 },
    Region { region: usize, size: u32 },
    Sorted { comparisons: u32 },
    Find { region: usize, hops: u32 },
    Link { region: usize, root: usize },
}

impl Step {
    pub fn report(self, problem: &Problem) -> StepReport {
        let along = |way| {
            let [from, to] = problem.ends(way).map(|cell| problem.position(cell));
            Facts::Way { from, to, cost: problem.cost(way) }
        };
        let link = |region: crate::Region, root: crate::Region| Facts::Link {
            region: region.index(),
            root: root.index(),
        };
        let (kind, facts) = match self {
            Step::Phase { phase } => ("phase", Facts::Phase { phase }),
            Step::Seed { cell, region } => {
                ("seed", Facts::Seed { cell: problem.position(cell), region: region.index() })
            }
            Step::Visit { cell } => ("visit", Facts::Cell { cell: problem.position(cell) }),
            Step::Spread { way } => ("spread", along(way)),
            Step::Blocked { way } => ("blocked", along(way)),
            Step::Seen { way } => ("seen", along(way)),
            Step::RegionDone { region, size } => {
                ("region-done", Facts::Region { region: region.index(), size })
            }
            Step::Inside { way } => ("inside", along(way)),
            Step::Border { way, .. } => ("border", along(way)),
            Step::Cheaper { way, .. } => ("cheaper", along(way)),
            Step::Dearer { way, .. } => ("dearer", along(way)),
            Step::Ranked { way, .. } => ("ranked", along(way)),
            Step::Sorted { comparisons } => ("sorted", Facts::Sorted { comparisons }),
            Step::Consider { way } => ("consider", along(way)),
            Step::Find { region, hops } => ("find", Facts::Find { region: region.index(), hops }),
            Step::Compress { region, root } => ("compress", link(region, root)),
            Step::Ladder { way } => ("ladder", along(way)),
            Step::Union { region, root } => ("union", link(region, root)),
            Step::Skip { way } => ("skip", along(way)),
            Step::Done => ("done", Facts::Nothing {}),
        };
        StepReport { kind, facts }
    }
}
