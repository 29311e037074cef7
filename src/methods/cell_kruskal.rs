//! Kruskal straight on the cells, with free moves as edges of cost 0.
//!
//! Time O(n log n) and space O(n) for n cells. Ties: the first edge in reading order.

use super::phases::label::Regions;
use super::phases::{borders, join, sort};
use super::{Method, Options, Out, Panel, Phase, Stage, Step};
use crate::grid::Problem;

pub const METHOD: Method = Method {
    id: "cell-kruskal",
    stages: &[Stage { phase: Phase::Edges, panels: &[Panel::Borders] }, sort::STAGE, join::STAGE],
    quadratic: false,
    start: |problem, options, out| Box::pin(cell_kruskal(problem, options, out)),
};

async fn cell_kruskal(problem: Problem, options: Options, out: Out) {
    out.emit(Step::Phase { phase: Phase::Edges });
    let cells = Regions::singles(&problem, &out);
    let edges = borders::list_all(&problem, &cells, &out).await;
    let sorted = sort::by_price(&problem, edges, &out).await;
    join::in_order(&problem, &cells, sorted, options, &out).await;
}
