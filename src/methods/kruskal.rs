//! BFS regions, the cheapest border for each pair of regions, then union-find.
//!
//! Time O(n log n) and space O(n) for n cells.
//!
//! Ties: a pair keeps the first of its cheapest borders in reading order, and pairs of one cost
//! keep the order in which the scan first met them.

use super::phases::{cheapest_borders, join_regions, label_breadth_first, sort_borders};
use super::{Method, Out};
use crate::Problem;

pub const METHOD: Method = Method { id: "kruskal", start: |problem, out| Box::pin(kruskal(problem, out)) };

async fn kruskal(problem: Problem, out: Out) {
    let regions = label_breadth_first(&problem, &out).await;
    let borders = cheapest_borders(&problem, &regions, &out).await;
    let sorted = sort_borders(&problem, borders, &out).await;
    join_regions(&problem, &regions, sorted, &out).await;
}
