//! The functions behind the public JavaScript library.

use wasm_bindgen::prelude::*;

use super::convert::{problem_from_js, problem_to_js, to_js};
use crate::{Error, Method, Problem, Run};

#[wasm_bindgen(unchecked_return_type = "Solution")]
pub fn solve(#[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&crate::solve(&problem_from_js(problem)?)))
}

#[wasm_bindgen]
pub fn methods() -> Vec<String> {
    Method::ALL.iter().map(|method| method.id.into()).collect()
}

#[wasm_bindgen(unchecked_return_type = "Problem")]
pub fn plateaus(rows: usize, cols: usize, seed: u32) -> Result<JsValue, Error> {
    Ok(problem_to_js(&crate::generate::plateaus(rows, cols, seed)?))
}

/// A run that keeps nothing of the steps it has handed out.
#[wasm_bindgen]
pub struct StepSource {
    problem: Problem,
    run: Run,
}

#[wasm_bindgen]
impl StepSource {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue,
        method: &str,
    ) -> Result<Self, Error> {
        let problem = problem_from_js(problem)?;
        Ok(Self { run: Method::by_id(method)?.run(&problem), problem })
    }

    /// The next step, or `null` after the last.
    pub fn next_step(&mut self) -> JsValue {
        to_js(&self.run.next().map(|step| step.report(&self.problem)))
    }
}
