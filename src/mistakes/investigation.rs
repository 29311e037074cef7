//! From a program's answers on several grids to its likely mistake, and the grid to try next.

use super::console::{self, Unread};
use super::site::Site;
use super::{GRIDS, Program, grid, mistakes_of, right_answer};
use crate::Problem;

/// What the learner's program answered on a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub problem: Problem,
    pub answer: i64,
}

impl Trial {
    pub fn right_answer(&self) -> i64 {
        right_answer(&self.problem)
    }

    fn is_wrong(&self) -> bool {
        self.answer != self.right_answer()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No answer is wrong, so nothing is blamed.
    Right,
    /// Programs with one mistake give every answer.
    Likely,
    Several,
    /// No program gives every answer, but the suspects fit wherever habits make no difference.
    Resembles,
    Unknown,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        ["right", "likely", "several", "resembles", "unknown"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub verdict: Verdict,
    pub suspects: Vec<&'static str>,
    /// The number of the grid to run next, while any is left.
    pub next: Option<usize>,
}

/// A pasted console may hold any number of tests, and each takes a run of every program.
const MOST_TRIALS: usize = 12;

#[derive(Default)]
pub struct Investigation {
    trials: Vec<Trial>,
}

impl Investigation {
    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    /// Whether the grid with this number has an answer.
    pub fn has_tried(&self, number: usize) -> bool {
        self.trials.iter().any(|trial| trial.problem == grid(number))
    }

    /// Takes a typed number for the next grid, or the tests in a pasted console. A grid that comes
    /// again replaces its earlier answer.
    pub fn tell(&mut self, text: &str) -> Result<(), Unread> {
        let asked = self.next_grid(&self.fitting()).map(grid);
        let mut trials = console::trials(text, asked.as_ref())?;
        // The console also shows the official examples, which say little when they pass.
        trials.retain(|trial| {
            trial.is_wrong()
                || self.trials.iter().any(|old| old.problem == trial.problem)
                || (0..GRIDS).any(|number| grid(number) == trial.problem)
        });
        if trials.is_empty() {
            return Err(Unread::OtherGrid);
        }
        for trial in trials {
            self.trials.retain(|old| old.problem != trial.problem);
            if self.trials.len() == MOST_TRIALS {
                self.trials.remove(0);
            }
            self.trials.push(trial);
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        self.trials.pop();
    }

    pub fn finding(&self) -> Finding {
        let fitting = self.fitting();
        let next = self.next_grid(&fitting);
        if !self.trials.iter().any(Trial::is_wrong) {
            return Finding { verdict: Verdict::Right, suspects: Vec::new(), next };
        }
        let suspects =
            if fitting.is_empty() { self.resembling() } else { mistakes_of(fitting.iter().copied()) };
        let verdict = match suspects.len() {
            0 => Verdict::Unknown,
            _ if fitting.is_empty() => Verdict::Resembles,
            1 => Verdict::Likely,
            _ => Verdict::Several,
        };
        Finding { verdict, suspects, next }
    }

    /// The programs with this mistake that the learner's may be, or else just the first one.
    pub fn programs_with(&self, mistake: &str) -> Vec<Program> {
        let has_it = |program: &Program| program.mistake() == mistake;
        let mut programs = self.fitting();
        programs.retain(has_it);
        if programs.is_empty() || !self.trials.iter().any(Trial::is_wrong) {
            programs.clear();
            programs.extend(Program::all().into_iter().find(has_it));
        }
        programs
    }

    /// The programs that give every answer so far.
    fn fitting(&self) -> Vec<Program> {
        let mut programs = Program::all();
        for trial in &self.trials {
            let site = Site::new(&trial.problem);
            programs.retain(|program| program.total(&site) == trial.answer);
        }
        programs
    }

    /// For a program with habits that no model has. A mistake must give two of the wrong answers, or
    /// one that it gives with any habits, and may miss only on grids where habits matter.
    fn resembling(&self) -> Vec<&'static str> {
        let all = Program::all();
        let mut ids = Vec::new();
        for programs in all.chunk_by(|a, b| a.mistake() == b.mistake()) {
            let (mut support, mut refuted) = (0, false);
            for trial in &self.trials {
                let answers = answers(programs, &Site::new(&trial.problem));
                let (steady, fits) =
                    (answers.len() == 1, answers.iter().any(|&(_, given)| given == trial.answer));
                refuted |= steady && !fits;
                support += usize::from(fits && trial.is_wrong()) << usize::from(steady);
            }
            if support >= 2 && !refuted {
                ids.push(programs[0].mistake());
            }
        }
        ids
    }

    /// The diagnostic grid comes first. Then comes the grid on which the fewest of these programs agree
    /// with another mistake or with the right answer, and of those the one where habits matter least.
    fn next_grid(&self, fitting: &[Program]) -> Option<usize> {
        let untried = (0..GRIDS).filter(|&number| !self.has_tried(number));
        untried.min_by_key(|&number| {
            if number == 0 {
                return (0, 0);
            }
            let site = Site::new(&grid(number));
            let (answers, right) = (answers(fitting, &site), right_answer(&site.problem));
            let clashes = |&&(mistake, given): &&(&str, i64)| {
                given == right || answers.iter().any(|other| other.0 != mistake && other.1 == given)
            };
            (answers.iter().filter(clashes).count(), answers.len())
        })
    }
}

/// Each answer that each mistake gives, once.
fn answers(programs: &[Program], site: &Site) -> Vec<(&'static str, i64)> {
    let mut answers = Vec::new();
    for program in programs {
        let answer = (program.mistake(), program.total(site));
        if !answers.contains(&answer) {
            answers.push(answer);
        }
    }
    answers
}
