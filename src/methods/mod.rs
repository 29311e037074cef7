//! The ways to solve the problem, each a lazy iterator of steps.

mod kruskal;
mod phases;
mod run;

pub use run::Run;
use run::{Body, Out};

use crate::error::excerpt;
use crate::{Error, Fault, Problem};

#[derive(Debug)]
pub struct Method {
    pub id: &'static str,
    start: fn(Problem, Out) -> Body,
}

impl Method {
    pub const ALL: &[Method] = &[kruskal::METHOD];

    pub fn by_id(id: &str) -> Result<&'static Method, Error> {
        let method = Self::ALL.iter().find(|method| method.id == id);
        method.ok_or_else(|| Fault::UnknownMethod { name: excerpt(id) }.into())
    }

    /// Does no work until the first step is asked for.
    pub fn run(&self, problem: &Problem) -> Run {
        Run::new(|out| (self.start)(problem.clone(), out))
    }
}
