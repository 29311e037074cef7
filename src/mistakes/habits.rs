//! The choices that make no difference to a correct program, but do to a faulty one.

use crate::grid::Direction;

/// One combination of habits, as a number with a digit for each choice.
///
/// A model makes the same choices in the same order on every grid and with every combination, so
/// one run counts the combinations. Combination 0 takes the first option of each choice.
pub struct Habits {
    digits: u32,
    combinations: u32,
}

impl Habits {
    pub fn new(combination: u32) -> Self {
        Self { digits: combination, combinations: 1 }
    }

    /// How many combinations the choices so far have.
    pub fn combinations(&self) -> u32 {
        self.combinations
    }

    fn digit(&mut self, base: usize) -> usize {
        let digit = self.digits as usize % base;
        self.digits /= base as u32;
        self.combinations *= base as u32;
        digit
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.digit(options.len())]
    }

    pub fn maybe(&mut self) -> bool {
        self.digit(2) == 1
    }

    /// Any of the 24 orders of the four neighbours.
    pub fn neighbour_order(&mut self) -> [Direction; 4] {
        let mut order = Direction::ALL;
        for place in 0..3 {
            order.swap(place, place + self.digit(4 - place));
        }
        order
    }

    /// Right before down, or after it: all that decides which border a scan meets first.
    pub fn scan_order(&mut self) -> [Direction; 4] {
        use Direction::*;
        self.one_of(&[[Up, Left, Right, Down], [Up, Down, Left, Right]])
    }
}
