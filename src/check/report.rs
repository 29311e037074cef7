//! What a check found. It holds facts and ids: the words are the reader's to choose.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CheckVerdict {
    #[default]
    Passed,
    Wrong,
    Crash,
    Slow,
    NoRun,
}

/// The verdict, more closely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    #[default]
    Passed,
    WrongAnswer,
    NotANumber,
    Crash,
    /// It ran out of memory on a large grid.
    Memory,
    /// It was stopped on a grid too small for any size to be the reason.
    Endless,
    /// The same, but for the memory that it took.
    EndlessMemory,
    Timeout,
    NoRun,
    OurLimit,
    NoOutput,
}

impl Ending {
    pub fn verdict(self) -> CheckVerdict {
        match self {
            Self::Passed => CheckVerdict::Passed,
            Self::WrongAnswer | Self::NotANumber => CheckVerdict::Wrong,
            Self::Crash | Self::Memory => CheckVerdict::Crash,
            Self::Endless | Self::EndlessMemory | Self::Timeout => CheckVerdict::Slow,
            Self::NoRun | Self::OurLimit | Self::NoOutput => CheckVerdict::NoRun,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub verdict: CheckVerdict,
    pub ending: Ending,
    /// The counterexample, within the judge's limits.
    pub land: Option<Vec<Vec<i32>>>,
    pub height: Option<u32>,
    pub expected: Option<u64>,
    pub got: Option<f64>,
    /// The mistakes whose models give all of the program's answers.
    pub mistakes: Vec<&'static str>,
    pub line: Option<u32>,
    /// An error's message, or what was returned in place of a number.
    pub message: Option<String>,
    /// How many different grids the program ran on, and on how many it failed.
    pub tried: usize,
    pub failed: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CheckStage {
    #[default]
    Small,
    Large,
    Shrinking,
    Explaining,
    Done,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CheckProgress {
    pub stage: CheckStage,
    /// How many runs have been told.
    pub tried: usize,
    /// The side of the largest grid that is being asked for.
    pub side: usize,
    /// From 0 to 1. It never falls.
    pub fraction: f64,
}
