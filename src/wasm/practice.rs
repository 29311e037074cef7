//! The exercises. Cells cross as indices, counted row by row.

use wasm_bindgen::prelude::*;

use super::convert::{problem_from_js, to_js};
use crate::Error;
use crate::practice::{Build, MAX_PRACTICE_SIDE};

#[wasm_bindgen(js_name = maxPracticeSide)]
pub fn max_practice_side() -> usize {
    MAX_PRACTICE_SIDE
}

#[wasm_bindgen]
pub struct LadderSet(Build);

#[wasm_bindgen]
impl LadderSet {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue) -> Result<Self, Error> {
        Ok(Self(Build::new(&problem_from_js(problem)?)?))
    }

    /// False unless the cells are neighbours with a cliff between them.
    pub fn toggle(&mut self, a: usize, b: usize) -> bool {
        self.0.toggle(a, b)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn verdict(&self) -> JsValue {
        to_js(&self.0.verdict())
    }
}
