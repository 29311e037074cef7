//! A sweep's pictures, which match a frame's but go by `height` in place of time.

use super::{Palette, View};
use crate::solve::Sweep;
use crate::timeline::colours::{COLOURS, scattered_colour};

/// Up to this many cells, touching regions are given different colours.
const MAX_TIDIED_CELLS: usize = 4096;

impl Sweep {
    pub fn raster(&self, height: u32, palette: &Palette) -> Vec<u32> {
        let heads = self.regions(height);
        let mut colours: Vec<u8> = (0..heads.len()).map(scattered_colour).collect();
        if heads.len() <= MAX_TIDIED_CELLS {
            let ends = |way| self.problem().ends(way).map(|cell| heads[cell.index()] as usize);
            let mut earlier = vec![Vec::new(); heads.len()];
            for [a, b] in self.problem().all_ways().map(ends).filter(|[a, b]| a != b) {
                earlier[a.max(b)].push(a.min(b));
            }
            for (head, neighbours) in earlier.iter().enumerate() {
                let mut from_own = (0..COLOURS).map(|turn| (colours[head] + turn) % COLOURS);
                let free = from_own.find(|&colour| neighbours.iter().all(|&other| colours[other] != colour));
                colours[head] = free.unwrap_or(colours[head]);
            }
        }
        super::raster(
            heads.iter().map(|&head| colours[head as usize]),
            &super::shades(self.problem()),
            palette,
        )
    }

    /// As [`crate::timeline::frame::Frame::tint_ladders`].
    pub fn tint_ladders(&self, height: u32, pixels: &mut [u32], tint: u32) {
        let [across, down] = self.taken_sides();
        super::tint_ladders(self.problem(), height, pixels, tint, |start| {
            across[start..].iter().zip(&down[start..]).map(|(&across, &down)| [across, down])
        });
    }

    /// As [`crate::timeline::frame::Frame::ladder_density`].
    pub fn ladder_density(&self, height: u32, side: usize) -> Vec<u32> {
        let taken = self.taken_sides();
        super::ladder_density(self.problem(), height, side, |cell, vertical| taken[vertical][cell])
    }

    /// As [`crate::timeline::frame::Frame::outlines`].
    pub fn outlines(&self, height: u32, view: View, limit: usize) -> Option<Vec<[u32; 4]>> {
        let heads = self.regions(height);
        super::outlines(self.problem(), view, limit, |cell| heads[cell])
    }

    /// As [`crate::timeline::frame::Frame::ladders`].
    pub fn ladders(&self, height: u32, view: View, limit: usize) -> Option<Vec<[u32; 4]>> {
        let taken = self.taken_sides();
        super::ladders(self.problem(), height, view, limit, |cell, vertical| taken[vertical][cell])
    }
}
