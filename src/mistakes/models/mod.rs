//! Each mistake as a deviation from the real phases.

mod flood_growing;
mod flooding;
mod growing;
mod joining;
mod listing;
mod summing;

use super::habits::Habits;
use super::region_graph::{Payment, RegionGraph};

/// What a faulty program pays, in the order that it pays.
type Model = fn(&RegionGraph, &mut Habits) -> Vec<Payment>;

/// How many mistakes can pass both official examples. They come first in [`MODELS`].
pub const PASSING_EXAMPLES: usize = 10;

/// A mistake that can be made in several kinds of program has a model for each, side by side.
pub static MODELS: &[(&str, Model)] = &[
    ("no-cycle-check", joining::no_cycle_check),
    ("earlier-region", summing::earlier_region),
    ("keyed-by-cost", listing::keyed_by_cost),
    ("both-ends-seen", joining::both_ends_seen),
    ("not-a-heap", listing::not_a_heap),
    ("not-a-heap", growing::not_a_heap),
    ("not-a-heap", growing::not_a_heap_of_regions),
    ("not-a-heap", flood_growing::not_a_heap),
    ("row-wrap", flooding::row_wrap),
    ("parent-not-root", joining::parent_not_root),
    ("dijkstra-order", growing::dijkstra_order),
    ("first-border", listing::first_border),
    ("link-non-root", joining::link_non_root),
    ("corner-route", growing::corner_route),
    ("flood-start", flooding::flood_start),
    ("flood-start", flood_growing::flood_start),
    ("no-abs", flooding::no_abs),
    ("no-abs", growing::no_abs),
    ("every-pair", summing::every_pair),
    ("per-region", summing::per_region),
    ("per-cell", summing::per_cell),
    ("strict-less", flooding::strict_less),
    ("minus-height", summing::minus_height),
    ("mark-on-push", growing::mark_on_push),
];
