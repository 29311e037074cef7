//! The parents of a union-find.

use super::run::{Run, Value, Variable};
use super::{Case, Misstep, Slip};

/// Each entry's root, if the value is a forest in which a root is its own parent.
fn roots(value: &Value) -> Option<Vec<usize>> {
    let parents: Vec<usize> =
        value.items()?.iter().map(|parent| usize::try_from(parent.whole()?).ok()).collect::<Option<_>>()?;
    let root = |node| {
        let mut path =
            std::iter::successors(Some(node), |&node| parents.get(node).copied()).take(parents.len());
        path.find(|&node| parents.get(node) == Some(&node))
    };
    (0..parents.len()).map(root).collect()
}

/// From the last moment at which every entry is its own root. `None` unless it is a forest from then on.
fn history(variable: &Variable) -> Option<Vec<(usize, Vec<usize>)>> {
    let mut states = Vec::new();
    for (step, value) in variable.values().rev() {
        let roots = roots(value)?;
        let apart = roots.iter().enumerate().all(|(node, &root)| node == root);
        states.push((step, roots));
        if apart {
            states.reverse();
            return states.iter().all(|(_, roots)| roots.len() == states[0].1.len()).then_some(states);
        }
    }
    None
}

/// The first step that takes two entries out of one set. A union that relabels entry by entry does so for a moment,
/// so it counts only if they are still apart when the program next pays, or at its end.
pub fn misstep(run: &Run, known: &[Case], paid_at: &[usize]) -> Option<Misstep> {
    run.variables.iter().find_map(|variable| {
        known.iter().find(|witness| {
            witness.run.variable(&variable.name).and_then(history).is_some_and(|states| states.len() > 3)
        })?;
        let states = history(variable)?;
        states.windows(2).find_map(|pair| {
            let ((_, before), (step, after)) = (&pair[0], &pair[1]);
            let until = paid_at.iter().find(|&paid| paid > step).unwrap_or(&usize::MAX);
            let (_, later) = states.iter().rfind(|(at, _)| at < until)?;
            let mut pairs = (0..before.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
            let nodes = pairs
                .find(|&[a, b]| before[a] == before[b] && after[a] != after[b] && later[a] != later[b])?;
            Some(Misstep { step: *step, variable: variable.name.clone(), slip: Slip::Unlinks { nodes } })
        })
    })
}
