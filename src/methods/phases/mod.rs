//! The phases that methods are put together from.

mod borders;
mod join;
mod label;
mod sort;
mod union_find;

pub(super) use borders::cheapest_borders;
pub(super) use join::join_regions;
pub(super) use label::{Regions, label_breadth_first};
pub(super) use sort::sort_borders;
