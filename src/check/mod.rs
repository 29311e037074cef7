//! A verdict on a whole program. It runs nothing: it proposes grids, and is told what came of them.
//!
//! The search is an `async fn` that reads from top to bottom, and waits wherever it needs runs.

mod grids;
mod needs;
mod outcome;
pub mod portable;
mod report;
mod runs;
mod search;
mod shrink;
mod simpler;
mod timing;

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub use grids::Ground;
#[cfg(target_arch = "wasm32")]
pub(crate) use grids::samples;
pub(crate) use outcome::Observation;
pub use outcome::{Batch, Case, Kind, Outcome, ProgramLanguage};
pub use report::{
    CheckProgress, CheckStage, CheckVerdict, Ending, Feature, Mirroring, Named, Need, Report, Retried,
    Slowdown, Timing,
};

use crate::grid::Problem;
use runs::{Desk, Runs};

#[derive(Clone, Debug)]
pub struct Setup {
    pub language: ProgramLanguage,
    /// There can be only one batch, and each of its cases needs a spec.
    pub round_trip: bool,
    /// An earlier counterexample, to try before any other grid.
    pub first: Option<Problem>,
}

pub struct Check {
    desk: Rc<RefCell<Desk>>,
    search: Pin<Box<dyn Future<Output = (Report, Option<f64>)>>>,
    report: Option<Report>,
    /// The one number that a faulty program returned on every grid. The released [`Report`] can gain no field.
    pub(crate) constant: Option<f64>,
}

impl Check {
    pub fn new(setup: Setup) -> Self {
        Self::following(setup, None)
    }

    /// A round trip's file has gathered its evidence on one failure, which must then be the counterexample.
    pub(crate) fn following(setup: Setup, followed: Option<Problem>) -> Self {
        let desk = Rc::<RefCell<Desk>>::default();
        let search = Box::pin(search::search(Runs::new(desk.clone()), setup, followed));
        let mut check = Self { desk, search, report: None, constant: None };
        check.resume();
        check
    }

    fn resume(&mut self) {
        if let Poll::Ready((report, constant)) =
            self.search.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.desk.borrow_mut().progress =
                CheckProgress { stage: CheckStage::Done, tried: report.tried, side: 0, fraction: 1.0 };
            self.report = Some(report);
            self.constant = constant;
        }
    }

    /// The grids to run, until there is a report.
    pub fn batch(&self) -> Option<Batch> {
        self.desk.borrow().asked.clone()
    }

    /// Takes the outcomes of the batch, in order. They may stop short.
    pub fn tell(&mut self, outcomes: Vec<Outcome>) {
        self.observe(outcomes.into_iter().map(Observation::from).collect());
    }

    pub(crate) fn observe(&mut self, outcomes: Vec<Observation>) {
        if self.desk.borrow_mut().asked.take().is_some() {
            self.desk.borrow_mut().told = Some(outcomes);
            self.resume();
        }
    }

    pub fn progress(&self) -> CheckProgress {
        self.desk.borrow().progress
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }
}
