//! The obvious way to know the state: play the steps forward on ordinary collections.

use std::collections::VecDeque;

use terrain_ladders::frame::BorderState;
use terrain_ladders::{Phase, Problem, Step, Way};

pub struct Listed {
    pub slot: usize,
    pub way: Way,
    pub state: BorderState,
}

#[derive(Default)]
pub struct Replay {
    pub phase: Option<Phase>,
    pub region: Vec<Option<usize>>,
    pub queue: VecDeque<usize>,
    pub borders: Vec<Listed>,
    pub parent: Vec<usize>,
    /// For each region, the region whose colour it wears.
    pub leader: Vec<usize>,
    pub ladders: Vec<Way>,
    pub spent: u64,
}

impl Replay {
    pub fn new(problem: &Problem) -> Self {
        Self { region: vec![None; problem.cells().len()], ..Self::default() }
    }

    fn mark(&mut self, way: Way, state: BorderState) {
        self.borders.iter_mut().find(|border| border.way == way).unwrap().state = state;
    }

    /// Repaints the smaller group of the latest ladder.
    fn merge(&mut self, problem: &Problem) {
        let ends = problem.ends(*self.ladders.last().unwrap());
        let [a, b] = ends.map(|cell| self.leader[self.region[cell.index()].unwrap()]);
        let size = |group| self.leader.iter().filter(|&&leader| leader == group).count();
        let (kept, gone) = if size(a) < size(b) { (b, a) } else { (a, b) };
        self.leader.iter_mut().filter(|leader| **leader == gone).for_each(|leader| *leader = kept);
    }

    pub fn apply(&mut self, step: Step, problem: &Problem) {
        match step {
            Step::Phase { phase } => self.phase = Some(phase),
            Step::Seed { cell, region } => {
                self.region[cell.index()] = Some(region.index());
                self.queue.push_back(cell.index());
                self.parent.push(region.index());
                self.leader.push(region.index());
            }
            Step::Visit { cell } => assert_eq!(self.queue.pop_front(), Some(cell.index())),
            Step::Spread { way } => {
                self.region[problem.to(way).index()] = self.region[way.from().index()];
                self.queue.push_back(problem.to(way).index());
            }
            Step::Border { way, slot } => {
                self.borders.push(Listed { slot: slot.index(), way, state: BorderState::Unsorted });
            }
            Step::Cheaper { way, slot } => self.borders[slot.index()].way = way,
            Step::Ranked { way, slot } => {
                let rank = self.borders.iter().filter(|border| border.state == BorderState::Waiting).count();
                self.borders.retain(|border| border.slot != slot.index());
                self.borders.insert(rank, Listed { slot: slot.index(), way, state: BorderState::Waiting });
            }
            Step::Consider { way } => self.mark(way, BorderState::Checking),
            Step::Skip { way } => self.mark(way, BorderState::Skipped),
            Step::Ladder { way } => {
                self.mark(way, BorderState::Ladder);
                self.ladders.push(way);
                self.spent += u64::from(problem.cost(way));
            }
            Step::Compress { region, root } => self.parent[region.index()] = root.index(),
            Step::Union { region, root } => {
                self.parent[region.index()] = root.index();
                self.merge(problem);
            }
            _ => {}
        }
    }
}
