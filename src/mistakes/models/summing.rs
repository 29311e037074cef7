//! Programs that add up the wrong things.

use super::flooding::flood;
use super::listing::pairs_or_all;
use super::{Habits, Payment, Site};
use crate::{Direction, Way};

/// Each region's cheapest border, to any region or only to an earlier one.
fn cheapest_exits(site: &Site, habits: &mut Habits, only_earlier: bool) -> Vec<Payment> {
    let site = Site::with_regions(&site.problem, flood(site, habits, &|_, way| site.is_free(way)));
    let mut exits = vec![Way::new(0); site.regions.count()];
    // Dearest first, so the cheapest is written last.
    for &way in site.sorted_pairs().iter().rev() {
        let [a, b] = site.across(way);
        exits[a.max(b)] = way;
        if !only_earlier {
            exits[a.min(b)] = way;
        }
    }
    // Every region has an earlier neighbour but the first. Every region has some, unless it is alone.
    if only_earlier || exits.len() == 1 {
        exits.remove(0);
    }
    site.pay_all(exits)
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
    let mut payments = Vec::new();
    for cell in site.problem.all_cells() {
        let cheapest = site.ways(cell, Direction::ALL).min_by_key(|&way| site.cost(way));
        if let Some(way) = cheapest.filter(|&way| !site.is_free(way)) {
            payments.push(site.pay(way));
        }
    }
    payments
}

pub fn every_pair(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    site.pay_all(pairs_or_all(site, habits))
}

pub fn minus_height(site: &Site, _: &mut Habits) -> Vec<Payment> {
    let mut payments = site.kruskal();
    payments.iter_mut().for_each(|payment| payment.cost -= i64::from(site.problem.height()));
    payments
}
