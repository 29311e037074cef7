//! The latest step, with all that its sentence needs to say.

use serde::Serialize;

use super::{Chip, Crossing, Frame, Place};
use crate::{Phase, Slot, Step, Way};

/// The longest path to a root that a sentence spells out.
const MAX_PATH: usize = 6;

/// One variant for each kind of [`Step`], and `Intro` for time 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    Intro,
    Phase {
        phase: Phase,
    },
    Seed {
        cell: Place,
    },
    Visit {
        cell: Place,
    },
    Spread {
        crossing: Crossing,
    },
    Blocked {
        crossing: Crossing,
    },
    Seen {
        crossing: Crossing,
    },
    RegionDone {
        region: Chip,
        size: u32,
    },
    Inside {
        crossing: Crossing,
    },
    Border {
        crossing: Crossing,
    },
    /// `rival` is the cost that the pair had before.
    Cheaper {
        crossing: Crossing,
        rival: u32,
    },
    Dearer {
        crossing: Crossing,
        rival: u32,
    },
    Ranked {
        crossing: Crossing,
        rank: u32,
    },
    Sorted {
        comparisons: u32,
    },
    Consider {
        crossing: Crossing,
    },
    /// `path` leads from `region` towards `root`. It lacks the root, and more if it is long.
    Find {
        region: Chip,
        root: Chip,
        path: Vec<Chip>,
        hops: u32,
    },
    Compress {
        region: Chip,
        root: Chip,
        previous: Chip,
    },
    Ladder {
        crossing: Crossing,
        roots: [Chip; 2],
    },
    /// `moved` is the size of the smaller tree.
    Union {
        region: Chip,
        root: Chip,
        moved: u32,
    },
    Skip {
        crossing: Crossing,
        root: Chip,
    },
    Done,
}

impl Frame<'_> {
    pub fn event(&self) -> Event {
        let Some(step) = self.timeline.log.step(self.t) else { return Event::Intro };
        match step {
            Step::Phase { phase } => Event::Phase { phase },
            Step::Seed { cell, .. } => Event::Seed { cell: self.place(cell) },
            Step::Visit { cell } => Event::Visit { cell: self.place(cell) },
            Step::Spread { way } => Event::Spread { crossing: self.crossing(way) },
            Step::Blocked { way } => Event::Blocked { crossing: self.crossing(way) },
            Step::Seen { way } => Event::Seen { crossing: self.crossing(way) },
            Step::RegionDone { region, size } => Event::RegionDone { region: self.chip(region), size },
            Step::Inside { way } => Event::Inside { crossing: self.crossing(way) },
            Step::Border { way, .. } => Event::Border { crossing: self.crossing(way) },
            Step::Cheaper { way, slot } => {
                Event::Cheaper { crossing: self.crossing(way), rival: self.rival(slot) }
            }
            Step::Dearer { way, slot } => {
                Event::Dearer { crossing: self.crossing(way), rival: self.rival(slot) }
            }
            Step::Ranked { way, .. } => {
                Event::Ranked { crossing: self.crossing(way), rank: self.tally.ranked }
            }
            Step::Sorted { comparisons } => Event::Sorted { comparisons },
            Step::Consider { way } => Event::Consider { crossing: self.crossing(way) },
            Step::Find { region, hops } => {
                let below_root = self.ancestry(region).take(MAX_PATH.min(hops as usize));
                let path = below_root.map(|region| self.chip(region)).collect();
                Event::Find { region: self.chip(region), root: self.chip(self.root(region)), path, hops }
            }
            Step::Compress { region, root } => {
                let previous = self.chip(self.timeline.frame(self.t - 1).parent(region));
                Event::Compress { region: self.chip(region), root: self.chip(root), previous }
            }
            Step::Ladder { way } => Event::Ladder { crossing: self.crossing(way), roots: self.roots(way) },
            Step::Union { region, root } => {
                let moved = self.timeline.groups.absorbed_size(self.merges() - 1);
                Event::Union { region: self.chip(region), root: self.chip(root), moved }
            }
            Step::Skip { way } => Event::Skip { crossing: self.crossing(way), root: self.roots(way)[0] },
            Step::Done => Event::Done,
        }
    }

    fn rival(&self, slot: Slot) -> u32 {
        self.timeline.borders.way_at(slot, self.t - 1).map_or(0, |way| self.timeline.problem.cost(way))
    }

    fn roots(&self, way: Way) -> [Chip; 2] {
        self.timeline.across(way).map(|region| self.chip(self.root(region)))
    }
}
