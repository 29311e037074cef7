//! The facts that a method reports as it runs.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Count, Region, Slot, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    Label,
    Borders,
    Edges,
    Sort,
    Join,
    Rescan,
    Rewrite,
    Grow,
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
    /// A free move gives the neighbour this region and puts it on the stack.
    Descend { way: Way },
    /// A cell with no neighbour left to try leaves the stack.
    Return { way: Way },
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
    /// Two neighbours take a new slot, whatever is on the list already.
    Listed { way: Way, slot: Slot },
    /// Every cell stands for a region of its own, with the cell's index as its number.
    Singles,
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
    /// A free move between two groups is taken.
    Walk { way: Way },
    /// One root becomes the parent of another, and two groups become one.
    Union { region: Region, root: Region },
    /// A border inside one group would close a cycle.
    Skip { way: Way },

    /// A rescan passes two neighbours that are in one group, or no cheaper than its best.
    Passed { way: Way },
    /// A rescan finds its cheapest border so far.
    Best { way: Way },
    /// A rescan ends at this border. `checks` counts those that were not steps of their own.
    Scanned { way: Way, checks: u32 },
    /// A cell gets the other group's number.
    Repaint { cell: Cell },
    /// The whole grid has been checked for cells to repaint, and two groups become one.
    Repainted,

    /// An entry of the list stays as it is.
    Keep { way: Way, slot: Slot },
    /// An entry of the list gets the other group's number.
    Rename { way: Way, slot: Slot },
    /// An entry now lies inside one group, and leaves the list.
    Prune { way: Way, slot: Slot },
    /// The list is rewritten, and two groups become one. `checks` is as for `Scanned`.
    Rewritten { left: Count, checks: u32 },

    /// A tree starts from a region that is already labelled.
    Start { region: Region },
    /// A move out of the tree goes on the heap. Entries are numbered in the order that they come.
    Push { way: Way, comparisons: u8 },
    /// A neighbouring region is in the tree already.
    Known { way: Way },
    /// The cheapest entry leaves the heap.
    Pop { way: Way, entry: Slot, comparisons: u8 },
    /// The entry leads to a place that has been reached since it was pushed.
    Stale { way: Way },
    /// A free move from the heap gives the neighbour this region.
    Enter { way: Way },
    /// The cell beyond a new ladder starts a region, which joins the tree.
    Arrive { way: Way },
    /// The region beyond a new ladder joins the tree.
    Absorb { way: Way },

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
            Passed { .. } | Keep { .. } | Known { .. } => Stride::Check,
            _ => Stride::Move,
        }
    }
}
