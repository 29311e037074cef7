//! Each mistake as a deviation from the real phases.

mod flood_growing;
mod flooding;
mod growing;
mod joining;
mod listing;
mod ordering;
mod slips;
mod summing;

use super::habits::Habits;
use super::region_graph::{Payment, RegionGraph};

/// What a faulty program pays, in the order that it pays.
pub type Model = fn(&RegionGraph, &mut Habits) -> Vec<Payment>;

/// How many mistakes can pass both official examples. They come first in [`MODELS`].
pub const PASSING_EXAMPLES: usize = 16;

/// A mistake that can be made in several kinds of program has a model for each, side by side.
pub static MODELS: &[(&str, Model)] = &[
    ("no-cycle-check", joining::no_cycle_check),
    ("no-cycle-check", ordering::no_cycle_check_on_cells),
    ("earlier-region", summing::earlier_region),
    ("keyed-by-cost", listing::keyed_by_cost),
    ("both-ends-seen", joining::both_ends_seen),
    ("not-a-heap", listing::not_a_heap),
    ("not-a-heap", growing::not_a_heap),
    ("not-a-heap", growing::not_a_heap_of_regions),
    ("not-a-heap", flood_growing::not_a_heap),
    ("not-a-heap", growing::not_a_heap_of_own_borders),
    ("row-wrap", flooding::row_wrap),
    ("parent-not-root", joining::parent_not_root),
    ("parent-not-root", slips::tests_parents),
    ("parent-not-root", slips::parent_not_root_on_cells),
    ("dijkstra-order", growing::dijkstra_order),
    ("first-border", listing::first_border),
    ("link-non-root", joining::link_non_root),
    ("link-non-root", slips::link_non_root_on_cells),
    ("never-sorted", ordering::never_sorted),
    ("one-way-border", listing::one_way_border),
    ("stops-early", ordering::stops_early),
    ("low-minimum", listing::low_minimum),
    ("text-key", listing::text_key),
    ("fixed-width", ordering::fixed_width),
    ("fixed-width", ordering::fixed_bounds),
    ("last-border", listing::last_border),
    ("text-sort", ordering::text_sort),
    ("dearest-border", listing::dearest_border),
    ("corner-route", growing::corner_route),
    ("flood-start", flooding::flood_start),
    ("flood-start", flood_growing::flood_start),
    ("no-abs", flooding::no_abs),
    ("no-abs", growing::no_abs),
    ("every-pair", summing::every_pair),
    ("every-pair", summing::every_pair_both_ways),
    ("per-region", summing::per_region),
    ("per-cell", summing::per_cell),
    ("strict-less", flooding::strict_less),
    ("minus-height", summing::minus_height),
    ("mark-on-push", growing::mark_on_push),
    ("no-pop-check", growing::no_pop_check),
    ("dearest-first", ordering::dearest_first),
    ("one-short", ordering::one_short),
    ("one-short", ordering::one_short_but_for_two),
    ("pays-free", ordering::pays_free),
    ("missing-direction", flooding::missing_direction),
];

/// Forms with so many habits that one would fit a few answers by chance. They need hundreds of answers.
pub static RARER_FORMS: &[(&str, Model)] = &[
    ("parent-not-root", slips::tests_parents_rarely),
    ("parent-not-root", slips::tests_parents_on_cells),
    ("parent-not-root", slips::parent_not_root),
    ("link-non-root", slips::link_non_root),
    ("link-non-root", slips::links_cells_themselves),
    ("first-border", listing::first_border_anywhere),
    ("never-sorted", ordering::never_sorted_in_any_order),
];

/// The mistakes whose answers depend on how ties are broken, and are unlike any other's where there are none.
pub const HANG_ON_TIES: [&str; 8] = [
    "both-ends-seen",
    "not-a-heap",
    "parent-not-root",
    "dijkstra-order",
    "link-non-root",
    "stops-early",
    "mark-on-push",
    "no-pop-check",
];
