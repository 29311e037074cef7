//! DFS regions, every border sorted, then union-find.
//!
//! Time O(n log n) and space O(n) for n cells. Ties: the first border in reading order.

use super::phases::{borders, join, label, sort};
use super::{Method, Options, Out};
use crate::grid::Problem;

pub const METHOD: Method = Method {
    id: "kruskal-all",
    stages: &[label::DEPTH_FIRST, borders::ALL, sort::STAGE, join::STAGE],
    quadratic: false,
    start: |problem, options, out| Box::pin(kruskal_all(problem, options, out)),
};

async fn kruskal_all(problem: Problem, options: Options, out: Out) {
    let regions = label::depth_first(&problem, &out).await;
    let borders = borders::all(&problem, &regions, &out).await;
    let sorted = sort::by_price(&problem, borders, &out).await;
    join::in_order(&problem, &regions, sorted, options, &out).await;
}
