//! Writes a problem in the forms that people paste into other programs.

use std::fmt::Write;

use serde::Deserialize;

use crate::grid::Problem;

/// A literal declares `land` and `height`. A call is one statement that prints `solution`'s answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Judge,
    Python,
    Java,
    Cpp,
    Javascript,
    Csv,
    Stdin,
    PythonCall,
    JavaCall,
    CppCall,
    JavascriptCall,
}

/// The text, without a final line end. [`parse`](super::parse) reads every form back.
pub fn write(problem: &Problem, format: Format) -> String {
    let height = problem.height();
    let inline = |open, close| {
        format!("{open}{open}{}{close}{close}", join(problem, ", ", &format!("{close}, {open}")))
    };
    let block = |open, close, indent| {
        let rows = join(problem, ", ", &format!("{close},\n{indent}{open}"));
        format!("{open}\n{indent}{open}{rows}{close},\n{close}")
    };
    match format {
        Format::Judge => format!("{}, {height}", inline('[', ']')),
        Format::Python => format!("land = {}\nheight = {height}", block('[', ']', "    ")),
        Format::Java => format!("int[][] land = {};\nint height = {height};", block('{', '}', "    ")),
        Format::Cpp => {
            format!("vector<vector<int>> land = {};\nint height = {height};", block('{', '}', "    "))
        }
        Format::Javascript => format!("const land = {};\nconst height = {height};", block('[', ']', "  ")),
        Format::Csv => join(problem, ",", "\n"),
        // On the line of the sizes, the height would make that line look like a row of three cells.
        Format::Stdin => {
            format!("{} {}\n{height}\n{}", problem.rows(), problem.cols(), join(problem, " ", "\n"))
        }
        Format::PythonCall => format!("print(solution({}, {height}))", inline('[', ']')),
        Format::JavaCall => {
            format!("System.out.println(new Solution().solution(new int[][]{}, {height}));", inline('{', '}'))
        }
        Format::CppCall => format!("std::cout << solution({}, {height}) << std::endl;", inline('{', '}')),
        Format::JavascriptCall => format!("console.log(solution({}, {height}));", inline('[', ']')),
    }
}

fn join(problem: &Problem, between_cells: &str, between_rows: &str) -> String {
    let mut text = String::new();
    for (index, cell) in problem.cells().iter().enumerate() {
        if index > 0 {
            text.push_str(if index % problem.cols() == 0 { between_rows } else { between_cells });
        }
        write!(text, "{cell}").expect("a String takes any text");
    }
    text
}
