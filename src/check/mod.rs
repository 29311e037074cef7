//! A verdict on a whole program. It runs nothing: it proposes grids, and is told what came of them.

mod grids;
mod outcome;
pub mod portable;
mod report;

pub use outcome::{Batch, Case, Kind, Outcome, ProgramLanguage};
pub use report::{CheckProgress, CheckStage, CheckVerdict, Ending, Report};

use crate::grid::Problem;
use grids::{GROWING_SIDES, Ground};

#[derive(Clone, Debug)]
pub struct Setup {
    pub language: ProgramLanguage,
    /// There can be only one batch, and each of its cases needs a spec.
    pub round_trip: bool,
    /// An earlier counterexample, to try before any other grid.
    pub first: Option<Problem>,
}

pub struct Check {
    batch: Option<Batch>,
    report: Option<Report>,
}

impl Check {
    pub fn new(setup: Setup) -> Self {
        let first = setup.first.filter(|first| first.within_judge_limits() && first.rows() <= 12);
        let large = GROWING_SIDES.iter().flat_map(|&side| Ground::ALL.map(|ground| ground.spec(side)));
        let specs = first.iter().map(portable::listed).chain(grids::seeded()).chain(large);
        Self { batch: Some(Batch { cases: specs.map(Case::from).collect(), limit_ms: 10_000 }), report: None }
    }

    /// The grids to run, until there is a report.
    pub fn batch(&self) -> Option<Batch> {
        self.batch.clone()
    }

    /// Takes the outcomes of the batch, in order. They may stop short.
    pub fn tell(&mut self, outcomes: Vec<Outcome>) {
        let Some(batch) = self.batch.take() else { return };
        let mut report = Report { tried: outcomes.len(), ..Report::default() };
        for (Case { problem, .. }, outcome) in batch.cases.into_iter().zip(outcomes) {
            let right = crate::solve::solve(&problem).cost;
            report.ending = match outcome.kind {
                Kind::Answer if outcome.value != Some(right as f64) => Ending::WrongAnswer,
                Kind::Answer | Kind::Missing | Kind::OurLimit => continue,
                Kind::NotANumber => Ending::NotANumber,
                Kind::Crash => Ending::Crash,
                Kind::Timeout => Ending::Timeout,
                Kind::Memory => Ending::Memory,
                Kind::NoRun => Ending::NoRun,
            };
            report.land = Some(problem.cells().chunks(problem.cols()).map(<[i32]>::to_vec).collect());
            (report.height, report.expected, report.got) =
                (Some(problem.height()), Some(right), outcome.value);
            (report.message, report.line, report.failed) =
                (outcome.message.or(outcome.text), outcome.line, 1);
            break;
        }
        report.verdict = report.ending.verdict();
        self.report = Some(report);
    }

    pub fn progress(&self) -> CheckProgress {
        match &self.report {
            Some(report) => {
                CheckProgress { stage: CheckStage::Done, tried: report.tried, side: 0, fraction: 1.0 }
            }
            None => CheckProgress::default(),
        }
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }
}
