//! The facts that a method reports as it runs.

use serde::{Deserialize, Serialize};

use crate::{Cell, Region, Slot, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    Label,
    Borders,
    Sort,
    Join,
}

/// One fact. It holds no prose, colour or line number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A phase begins.
    Phase { phase: Phase },
    /// A cell with no region starts a new one.
    Seed { cell: Cell, region: Region },
    /// A cell leaves the queue.
    Visit { cell: Cell },
    /// A free move gives the neighbour this region and puts it in the queue.
    Spread { way: Way },
    /// The neighbour is too high or too low.
    Blocked { way: Way },
    /// The neighbour already has a region.
    Seen { way: Way },
    /// The flood has run out.
    RegionDone { region: Region, size: u32 },
    /// Two neighbours share a region, so they are no border.
    Inside { way: Way },
    /// The first border between two regions takes a new slot.
    Border { way: Way, slot: Slot },
    /// A border replaces a dearer one between the same regions.
    Cheaper { way: Way, slot: Slot },
    /// A border is no cheaper than the one kept for the same regions.
    Dearer { way: Way, slot: Slot },
    /// A border takes the next place in the sorted list.
    Ranked { way: Way, slot: Slot },
    /// The whole list is in order.
    Sorted { comparisons: u32 },
    /// The cheapest border left comes up.
    Consider { way: Way },
    /// `find` follows this many parent links to the root.
    Find { region: Region, hops: u32 },
    /// Path compression points a region straight at its root.
    Compress { region: Region, root: Region },
    /// A border between two groups is paid for.
    Ladder { way: Way },
    /// One root becomes the parent of another, and two groups become one.
    Union { region: Region, root: Region },
    /// A border inside one group would close a cycle.
    Skip { way: Way },
    /// Every cell is reachable.
    Done,
}

// A run can have tens of millions of steps.
const _: () = assert!(size_of::<Step>() <= 8);

/// How far one press of "next" goes. Each stride also stops wherever a longer one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stride {
    Check,
    Move,
    Milestone,
    Phase,
}

impl Step {
    /// The longest stride that stops at this step.
    #[inline]
    pub fn stride(self) -> Stride {
        use Step::*;
        match self {
            Phase { .. } | Done => Stride::Phase,
            RegionDone { .. } | Ladder { .. } => Stride::Milestone,
            Seen { .. } | Inside { .. } | Dearer { .. } | Ranked { .. } | Find { .. } => Stride::Check,
            Seed { .. } | Visit { .. } | Spread { .. } | Blocked { .. } => Stride::Move,
            Border { .. } | Cheaper { .. } | Sorted { .. } => Stride::Move,
            Consider { .. } | Compress { .. } | Union { .. } | Skip { .. } => Stride::Move,
        }
    }
}
