//! Programs that add up the wrong things.

use super::flooding::flood;
use super::{Habits, Payment, Site};
use crate::Way;

/// Each region's cheapest border, to any region or only to an earlier one.
fn cheapest_exits(site: &Site, habits: &mut Habits, only_earlier: bool) -> Vec<Payment> {
    let regions = flood(site, habits, &|_, way| site.problem.is_free(way));
    let mut exits: Vec<Option<Way>> = vec![None; regions.count()];
    for &way in &site.pairs {
        let [a, b] = regions.across(&site.problem, way).map(|region| region.index());
        for region in [a.max(b), if only_earlier { a.max(b) } else { a.min(b) }] {
            if exits[region].is_none_or(|kept| site.problem.cost(way) < site.problem.cost(kept)) {
                exits[region] = Some(way);
            }
        }
    }
    exits.into_iter().flatten().map(|way| site.pay(way)).collect()
}

pub fn earlier_region(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    cheapest_exits(site, habits, true)
}

pub fn per_region(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    let mut payments = cheapest_exits(site, habits, false);
    payments.pop();
    payments
}

pub fn per_cell(site: &Site, _: &mut Habits) -> Vec<Payment> {
    let problem = &site.problem;
    let cheapest = |cell| problem.ways_from(cell).min_by_key(|&way| problem.cost(way));
    let moves = problem.all_cells().filter_map(cheapest);
    moves.filter(|&way| !problem.is_free(way)).map(|way| site.pay(way)).collect()
}

pub fn every_pair(site: &Site, _: &mut Habits) -> Vec<Payment> {
    site.sorted(site.pairs.clone()).into_iter().map(|way| site.pay(way)).collect()
}

pub fn minus_height(site: &Site, _: &mut Habits) -> Vec<Payment> {
    let mut payments = site.kruskal();
    payments.iter_mut().for_each(|payment| payment.cost -= i64::from(site.problem.height()));
    payments
}
