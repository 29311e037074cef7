//! A step's proof in terms of the graph's nodes and edges.

use serde::Serialize;

use super::{Chip, Frame};
use crate::grid::Region;

#[derive(Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum GraphProof {
    /// The nodes on one side of a ladder, and the costs of the edges that leave them, cheapest
    /// first. There are none while the land beyond has no nodes yet.
    Cut { inside: Vec<usize>, leaving: Vec<u32> },
    /// The nodes that already lead from one end of a refused border to the other.
    Path { nodes: Vec<Chip> },
}

impl Frame<'_> {
    /// Meant for a few dozen regions, as [`Self::graph`] is.
    pub(crate) fn graph_proof(&self) -> Option<GraphProof> {
        if let Some(route) = self.route() {
            let mut regions: Vec<Region> = route.into_iter().filter_map(|cell| self.region(cell)).collect();
            regions.dedup();
            return Some(GraphProof::Path {
                nodes: regions.into_iter().map(|region| self.chip(region)).collect(),
            });
        }
        let on_side = self.side_of_cut()?;
        let crosses = |ends: [Chip; 2]| on_side[ends[0].id] != on_side[ends[1].id];
        let edges = self.graph().edges.into_iter().filter(|edge| crosses(edge.ends));
        let mut leaving: Vec<u32> = edges.map(|edge| edge.crossing.price).collect();
        leaving.sort_unstable();
        let inside = (0..on_side.len()).filter(|&region| on_side[region]).collect();
        Some(GraphProof::Cut { inside, leaving })
    }
}
