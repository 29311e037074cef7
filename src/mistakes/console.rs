//! Reads what a learner's program answered: a bare number, or the judge's console.

use super::THOROUGH_CELLS;
use super::investigation::Trial;
use crate::Problem;

/// Why a text gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    NoNumber,
    /// The console shows only tests that passed, on other grids.
    OtherGrid,
    TooLarge,
}

impl Unread {
    pub fn id(self) -> &'static str {
        ["no-number", "other-grid", "too-large"][self as usize]
    }
}

/// Each test in the console begins with its input.
const INPUT: &str = "입력값";

/// One trial for each test with a result. A result with no input is taken to be for `asked`.
pub fn trials(text: &str, asked: Option<&Problem>) -> Result<Vec<Trial>, Unread> {
    let mut trials = Vec::new();
    for test in text.split(INPUT).skip(1) {
        let input = test.split("기댓값").next().unwrap_or(test).trim_start_matches(|c| c != '[');
        let found = crate::parse(input).ok().and_then(|parsed| parsed.problems.into_iter().next());
        let (Some(found), Some(answer)) = (found, result(test)) else { continue };
        if found.cells.len() > THOROUGH_CELLS {
            return Err(Unread::TooLarge);
        }
        let problem = found.height.and_then(|height| found.into_problem(height).ok());
        trials.extend(problem.map(|problem| Trial { problem, answer }));
    }
    if !text.contains(INPUT) {
        let bare =
            || leading_number(text).filter(|(_, rest)| rest.trim().is_empty()).map(|(number, _)| number);
        trials.extend(
            asked.cloned().zip(result(text).or_else(bare)).map(|(problem, answer)| Trial { problem, answer }),
        );
    }
    if trials.is_empty() { Err(Unread::NoNumber) } else { Ok(trials) }
}

/// The value that was returned. A test that passed shows only the expected one.
fn result(test: &str) -> Option<i64> {
    let after = |label: &str| Some(leading_number(test.split(label).nth(1)?)?.0);
    after("결괏값")
        .or_else(|| after("결과값"))
        .or_else(|| test.contains("통과하였").then(|| after("기댓값"))?)
}

/// A whole number, such as `-1,234` or `302.0`, and the text after it.
fn leading_number(text: &str) -> Option<(i64, &str)> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || "〉>:\"".contains(c));
    let digits = text.trim_start_matches(['-', '−']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',' || c == '.');
    let mut parts = digits[..digits.len() - rest.len()].split('.');
    let mut number = None;
    for (i, group) in parts.next()?.split(',').enumerate() {
        if group.is_empty() || (i > 0 && group.len() != 3) {
            return None;
        }
        for digit in group.bytes() {
            number =
                Some(number.unwrap_or(0) * 10 + i64::from(digit - b'0')).filter(|&number| number < 1 << 53);
            number?;
        }
    }
    let sign = if digits.len() < text.len() { -1 } else { 1 };
    parts.all(|fraction| fraction.bytes().all(|digit| digit == b'0')).then_some((sign * number?, rest))
}
