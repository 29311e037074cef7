//! Colours for groups that nobody could plan, since the learner makes them.

use super::land::Land;
use crate::methods::phases::union_find::UnionFind;
use crate::timeline::COLOURS;

/// A colour for each region: its root's own where that is free, and never that of a touching group.
///
/// Touching groups form a planar graph, so one of them always has five neighbours at most. Peeling
/// those off and colouring in reverse therefore never runs out of colours.
pub fn group_colours(land: &Land, groups: &UnionFind) -> Vec<u8> {
    let count = land.count();
    let mut neighbours = vec![Vec::new(); count];
    for &way in &land.borders {
        let [a, b] = land.across(way).map(|region| groups.root(region));
        if a != b && !neighbours[a].contains(&b) {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
    }

    let (mut left, mut peeled) = (vec![true; count], Vec::new());
    while let Some(root) = (0..count)
        .rfind(|&root| left[root] && neighbours[root].iter().filter(|&&other| left[other]).count() <= 5)
    {
        left[root] = false;
        peeled.push(root);
    }

    let mut colours = vec![COLOURS; count];
    for &root in peeled.iter().rev() {
        let worn = |by: &[u8], colour| neighbours[root].iter().any(|&other| by[other] == colour);
        let own = land.colours[root];
        // Taking a neighbour's own colour would make that one change too.
        let free = (0..COLOURS).filter(|&colour| !worn(&colours, colour));
        colours[root] =
            free.min_by_key(|&colour| (colour != own, worn(&land.colours, colour))).unwrap_or(own);
    }
    (0..count).map(|region| colours[groups.root(region)]).collect()
}
