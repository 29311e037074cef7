//! The functions behind the public JavaScript library.

use wasm_bindgen::prelude::*;

use super::convert::{from_js, options_from_js, to_js};
use super::problem::{problem_from_js, problem_to_js};
use crate::generate::Recipe;
use crate::grid::{Error, Problem};
use crate::methods::growth::Growth;
use crate::methods::{Method, Run};

#[wasm_bindgen(unchecked_return_type = "Solution")]
pub fn solve(#[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&crate::solve::solve(&problem_from_js(problem)?)))
}

#[wasm_bindgen]
pub fn methods() -> Vec<String> {
    Method::ALL.iter().map(|method| method.id.into()).collect()
}

/// Describes a method, and throws unless there is such a one.
#[wasm_bindgen(js_name = checkMethod, unchecked_return_type = "Method")]
pub fn check_method(id: &str) -> Result<JsValue, Error> {
    Method::by_id(id).map(to_js)
}

#[derive(serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Overview {
    cost: u64,
    regions: usize,
    low: i32,
    high: i32,
    within_judge_limits: bool,
}

#[wasm_bindgen(unchecked_return_type = "Overview")]
pub fn overview(
    #[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue,
) -> Result<JsValue, Error> {
    let problem = problem_from_js(problem)?;
    let (crate::solve::Solution { cost, regions }, (low, high)) =
        (crate::solve::solve(&problem), problem.range());
    Ok(to_js(&Overview { cost, regions, low, high, within_judge_limits: problem.within_judge_limits() }))
}

#[wasm_bindgen(unchecked_return_type = "Problem")]
pub fn generate(#[wasm_bindgen(unchecked_param_type = "Recipe")] recipe: JsValue) -> Result<JsValue, Error> {
    Ok(problem_to_js(&from_js::<Recipe>(recipe, "the recipe")?.make()?))
}

/// Throws what `generate` would, without making the grid.
#[wasm_bindgen(js_name = checkRecipe)]
pub fn check_recipe(#[wasm_bindgen(unchecked_param_type = "Recipe")] recipe: JsValue) -> Result<(), Error> {
    from_js::<Recipe>(recipe, "the recipe")?.check()
}

/// Counts every method's work on growing grids.
#[wasm_bindgen]
pub struct GrowthSurvey(Growth);

#[wasm_bindgen]
impl GrowthSurvey {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Terrain")] terrain: JsValue) -> Result<Self, Error> {
        Ok(Self(Growth::new(from_js(terrain, "terrain")?)))
    }

    pub fn advance(&mut self, budget: u32) -> bool {
        self.0.advance(budget.into())
    }

    #[wasm_bindgen(js_name = sideDeeperThan)]
    pub fn side_deeper_than(&self, depth: u32) -> Option<usize> {
        self.0.side_deeper_than(depth)
    }

    #[wasm_bindgen(unchecked_return_type = "Curves")]
    pub fn curves(&self) -> JsValue {
        to_js(self.0.curves())
    }

    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn repeated(&self) -> JsValue {
        to_js(&self.0.repeated)
    }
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
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    ) -> Result<Self, Error> {
        let problem = problem_from_js(problem)?;
        Ok(Self { run: Method::by_id(method)?.run_with(&problem, options_from_js(&options)?), problem })
    }

    /// The next step, or `null` after the last.
    pub fn next_step(&mut self) -> JsValue {
        to_js(&self.run.next().map(|step| step.report(&self.problem)))
    }
}
