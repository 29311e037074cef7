//! The number that adds up the ladders.

use super::recorded::Trace;
use super::truth::Truth;
use super::{Discrepancy, Misstep, TracedGrid};

pub struct Payments<'a> {
    name: &'a str,
    /// The step and the amount of each.
    pub list: Vec<(usize, i64)>,
    last_step: usize,
}

/// The variable that rises from 0 to the answer, in several payments.
pub fn learn<'a>(witness: &TracedGrid<'a>) -> Option<&'a str> {
    let names = witness.trace.variables.iter().map(|variable| variable.name.as_str());
    names.into_iter().find(|name| Payments::read(name, witness.trace).is_some_and(|paid| paid.list.len() > 2))
}

impl<'a> Payments<'a> {
    pub fn read(name: &'a str, trace: &Trace) -> Option<Self> {
        let values = trace.variable(name)?.values().map(|(step, value)| Some((step, value.whole()?)));
        let values: Vec<(usize, i64)> = values.collect::<Option<_>>()?;
        let rises = values.windows(2).map(|pair| (pair[1].0, pair[1].1.saturating_sub(pair[0].1)));
        let list: Vec<_> = rises.filter(|&(_, rise)| rise != 0).collect();
        let is_total = values.first()?.1 == 0
            && values.last()?.1 as f64 == trace.answer?
            && list.iter().all(|&(_, rise)| rise > 0);
        is_total.then(|| Self { name, list, last_step: trace.lines.len().saturating_sub(1) })
    }

    pub fn steps(&self) -> Vec<usize> {
        self.list.iter().map(|&(step, _)| step).collect()
    }

    /// Every cheapest set of ladders has the same costs, so this holds for any method and any order.
    pub fn misstep(&self, truth: &Truth) -> Option<Misstep> {
        let at = |step, slip| Misstep { step, variable: self.name.to_owned(), slip };
        let mut due: Vec<u32> = truth.ladders.iter().map(|ladder| ladder.price).collect();
        for &(step, paid) in &self.list {
            match due.iter().position(|&cost| i64::from(cost) == paid) {
                Some(index) => due.remove(index),
                None => return Some(at(step, Discrepancy::Overpays { paid, due })),
            };
        }
        (!due.is_empty()).then(|| at(self.last_step, Discrepancy::Underpays { due }))
    }
}
