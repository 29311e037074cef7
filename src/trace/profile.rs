//! The line at which a slow program does its work, and how that work grows with the grid.
//!
//! Counts of how often each line runs are the same on any machine, so they decide wherever they can. Work inside a
//! library call, such as a sort or a search of a list, is not counted: only then is the line chosen by its time.

use serde::{Deserialize, Serialize};

/// A line is steep if its work grows at least as this power of the number of cells. A sound program's is about 1.
const STEEP_POWER: f64 = 1.4;
/// Steep lines are the finding once they make this share of all the steps.
const TELLING_SHARE: f64 = 0.25;
/// A shorter time is mostly noise, and the clock of a browser is coarse.
const MEASURABLE_MS: f64 = 8.0;

/// How one counted run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SampleEnding {
    Returned,
    /// It took far more steps than a sound program takes on so many cells.
    OutOfSteps,
    /// It ran out of time or memory, or it crashed.
    Interrupted,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LineWork {
    pub line: u32,
    pub runs: f64,
    /// With the counting's own time, and without that of the program's functions that it calls.
    pub ms: f64,
}

/// One counted run.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sample {
    pub side: usize,
    pub ending: SampleEnding,
    pub lines: Vec<LineWork>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Steps,
    Time,
}

/// How many times as much the line does on one side as on the one before, both run to their ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Growth {
    pub from: usize,
    pub to: usize,
    pub cells: f64,
    pub runs: f64,
    /// In the profile's measure.
    pub work: f64,
    /// `work` is `cells` to this power.
    pub power: f64,
    pub steep: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Profile {
    pub line: u32,
    pub measure: Measure,
    /// The line's share of the steps or of the time, from 0 to 1.
    pub share: f64,
    /// The side of the grid on which the share was measured, how often the line ran there, and whether to the end.
    pub side: usize,
    pub runs: f64,
    pub finished: bool,
    pub growth: Option<Growth>,
    /// Each line that has at least a hundredth of the work, with its share.
    pub heat: Vec<(u32, f64)>,
}

impl Sample {
    fn runs(&self, line: u32) -> f64 {
        self.lines.iter().find(|work| work.line == line).map_or(0.0, |work| work.runs)
    }

    fn steps_per_cell(&self) -> f64 {
        self.lines.iter().map(|work| work.runs).sum::<f64>() / (self.side * self.side) as f64
    }

    /// What counting one step takes. Most lines do next to nothing else, so it is the median step's time.
    fn ms_per_step(&self) -> f64 {
        let mut lines = self.lines.clone();
        lines.sort_by(|a, b| (a.ms / a.runs).total_cmp(&(b.ms / b.runs)));
        let mut left = lines.iter().map(|work| work.runs).sum::<f64>() / 2.0;
        let median = lines.iter().find(|work| {
            left -= work.runs;
            left <= 0.0
        });
        median.map_or(0.0, |work| work.ms / work.runs)
    }

    fn work(&self, measure: Measure) -> Vec<(u32, f64)> {
        let overhead = self.ms_per_step();
        let amount = |work: &LineWork| match measure {
            Measure::Steps => work.runs,
            // A little is left, so that a program with nothing but plain lines still has a profile.
            Measure::Time => (work.ms - 0.9 * overhead * work.runs).max(0.0),
        };
        self.lines.iter().map(|work| (work.line, amount(work))).collect()
    }

    fn shares(&self, measure: Measure) -> Vec<(u32, f64)> {
        let work = self.work(measure);
        let total: f64 = work.iter().map(|(_, amount)| amount).sum();
        work.into_iter().filter(|_| total > 0.0).map(|(line, amount)| (line, amount / total)).collect()
    }
}

fn growth(finished: &[Sample], line: u32, measure: Measure) -> Option<Growth> {
    let [.., smaller, larger] = finished else { return None };
    let work_in = |sample: &Sample| sample.work(measure).into_iter().find(|&(at, _)| at == line);
    let least = if measure == Measure::Time { MEASURABLE_MS } else { 1.0 };
    let (_, before) = work_in(smaller).filter(|&(_, work)| work >= least)?;
    let (_, after) = work_in(larger).filter(|&(_, work)| work >= least)?;
    let cells = (larger.side as f64 / smaller.side as f64).powi(2);
    let work = after / before;
    let power = work.ln() / cells.ln();
    let runs = larger.runs(line) / smaller.runs(line);
    Some(Growth {
        from: smaller.side,
        to: larger.side,
        cells,
        runs,
        work,
        power,
        steep: power >= STEEP_POWER,
    })
}

/// `samples` are runs on growing grids, of which only the last can be unfinished.
pub fn profile(samples: &[Sample]) -> Option<Profile> {
    let last = samples.last()?;
    let finished = &samples[..samples.iter().take_while(|run| run.ending == SampleEnding::Returned).count()];
    let is_steep = |line| growth(finished, line, Measure::Steps).is_some_and(|growth| growth.steep);
    let steep_share = |sample: &Sample| -> f64 {
        sample
            .shares(Measure::Steps)
            .iter()
            .filter(|&&(line, _)| is_steep(line))
            .map(|(_, share)| share)
            .sum()
    };

    // A loop that never ends, or an exponential one, may leave no finished runs in which to see it grow.
    let runs_away = last.ending == SampleEnding::OutOfSteps
        && finished.last().is_none_or(|before| last.steps_per_cell() > 1.5 * before.steps_per_cell());
    // A run that the clock ended depends on the machine, so its counts are not used.
    let mut counted =
        samples.iter().rev().take(2).filter(|sample| sample.ending != SampleEnding::Interrupted);
    let (sample, measure) = match counted.find(|sample| runs_away || steep_share(sample) >= TELLING_SHARE) {
        Some(sample) => (sample, Measure::Steps),
        None => (last, Measure::Time),
    };
    let mut heat = sample.shares(measure);
    // Of lines that run equally often, the first heads their loop.
    let &(line, share) = heat.iter().max_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0)))?;
    heat.retain(|&(_, share)| share >= 0.01);
    Some(Profile {
        line,
        measure,
        share,
        side: sample.side,
        runs: sample.runs(line),
        finished: sample.ending == SampleEnding::Returned,
        growth: growth(finished, line, measure),
        heat,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Line 1 runs 30 times for each cell. `second` gives line 2's runs and its hidden time, from the cells.
    fn samples(sides: &[usize], ms_per_step: f64, second: fn(f64) -> (f64, f64)) -> Vec<Sample> {
        let sample = |&side: &usize| {
            let cells = (side * side) as f64;
            let (runs, hidden_ms) = second(cells);
            let lines = vec![
                LineWork { line: 1, runs: 30.0 * cells, ms: 30.0 * cells * ms_per_step },
                LineWork { line: 2, runs, ms: runs * ms_per_step + hidden_ms },
            ];
            Sample { side, ending: SampleEnding::Returned, lines }
        };
        sides.iter().map(sample).collect()
    }

    #[test]
    fn a_quadratic_loop_gets_the_same_profile_on_a_slower_machine() {
        let on =
            |ms_per_step| profile(&samples(&[10, 20], ms_per_step, |cells| (cells * cells, 0.0))).unwrap();
        let found = on(0.001);
        assert_eq!((found.line, found.measure, found.growth.unwrap().work), (2, Measure::Steps, 16.0));
        assert_eq!(found, on(0.02));
    }

    #[test]
    fn work_inside_a_call_is_found_by_its_time_though_counting_takes_longer() {
        let found = profile(&samples(&[50, 100], 0.001, |cells| (cells, cells * cells * 2e-6))).unwrap();
        let growth = found.growth.unwrap();
        assert_eq!((found.line, found.measure, growth.runs, growth.steep), (2, Measure::Time, 4.0, true));
    }

    #[test]
    fn a_run_that_never_ends_has_a_line_and_no_growth() {
        let mut endless = samples(&[4], 0.001, |_| (1e6, 0.0));
        endless[0].ending = SampleEnding::OutOfSteps;
        let found = profile(&endless).unwrap();
        assert_eq!((found.line, found.finished, found.growth), (2, false, None));
    }
}
