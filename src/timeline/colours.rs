//! Picks each region's colour so that touching groups never share one.
//!
//! A group wears its leader's colour, so two regions clash if the groups that they lead touch at
//! any time. That takes the whole run to know. Until it is recorded, and on grids with too many
//! regions to tell apart, colours are only scattered.

use super::{Groups, Labels};
use crate::grid::{Problem, Region};

/// The size of the page's palette.
pub const COLOURS: u8 = 10;

/// The palette starts with this many soft colours. The rest are for tight spots.
pub const EVERYDAY_COLOURS: u8 = 7;

const MAX_PLANNED_REGIONS: usize = 4096;

/// Plans are tried with this many colours in even use, and the rest kept for tight spots. Fewer
/// look duller but leave more to spare.
const VARIETIES: [u8; 3] = [EVERYDAY_COLOURS, 4, 1];

#[derive(Clone, Default)]
pub struct Colours {
    planned: Vec<u8>,
}

impl Colours {
    pub fn plan(problem: &Problem, labels: &Labels, groups: &Groups) -> Self {
        if !(2..=MAX_PLANNED_REGIONS).contains(&groups.regions()) {
            return Self::default();
        }
        let mut outlived_by = vec![Vec::new(); groups.regions()];
        for way in problem.all_ways() {
            for [first, last] in groups.rivals(problem.ends(way).map(|cell| labels.region(cell).index())) {
                if outlived_by[first].last() != Some(&last) {
                    outlived_by[first].push(last);
                }
            }
        }
        let planned = VARIETIES.iter().find_map(|&variety| colour_greedily(groups, &outlived_by, variety));
        Self { planned: planned.unwrap_or_default() }
    }

    /// As [`Self::of`], for this many regions at once.
    pub fn of_first(&self, count: usize) -> Vec<u8> {
        let mut colours: Vec<u8> = (0..count).map(scattered_colour).collect();
        colours.iter_mut().zip(&self.planned).for_each(|(colour, &planned)| *colour = planned);
        colours
    }

    #[inline]
    pub fn of(&self, leader: Region) -> u8 {
        self.planned.get(leader.index()).copied().unwrap_or_else(|| scattered_colour(leader.index()))
    }
}

/// A colour with no pattern to it, which would show as stripes on a grid.
#[inline]
pub fn scattered_colour(number: usize) -> u8 {
    let mixed = (number as u32).wrapping_mul(0x9E37_79B9);
    let fraction = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16;
    ((fraction * u32::from(COLOURS)) >> 16) as u8
}

/// Longest-lived first, so that each region only has to avoid the groups around it as it is absorbed.
fn colour_greedily(groups: &Groups, outlived_by: &[Vec<usize>], variety: u8) -> Option<Vec<u8>> {
    let mut colours = vec![0; outlived_by.len()];
    let mut uses = [0; COLOURS as usize];
    for region in groups.by_lifetime() {
        let taken = outlived_by[region].iter().fold(0u16, |taken, &rival| taken | 1 << colours[rival]);
        let free = (0..COLOURS).filter(|colour| taken & 1 << colour == 0);
        let colour =
            free.min_by_key(|&colour| if colour < variety { uses[colour as usize] } else { u32::MAX })?;
        colours[region] = colour;
        uses[colour as usize] += 1;
    }
    Some(colours)
}
