//! The answer for every `height`. Its pictures are asked for as a recording's are, by height in place of time.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::{Painter, palette_from_js};
use super::convert::{from_js, to_js};
use super::problem::problem_from_js;
use crate::grid::Error;
use crate::solve::Sweep;

#[wasm_bindgen]
pub struct HeightSweep(Sweep, Painter);

#[wasm_bindgen]
impl HeightSweep {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue) -> Result<Self, Error> {
        Ok(Self(Sweep::new(&problem_from_js(problem)?), Painter::default()))
    }

    #[wasm_bindgen(js_name = ladderDensity)]
    pub fn ladder_density(&self, height: u32, side: usize) -> Vec<u32> {
        self.0.ladder_density(height, side)
    }

    pub fn steepest(&self) -> u32 {
        self.0.steepest()
    }

    #[wasm_bindgen(unchecked_return_type = "Solution[]")]
    pub fn solutions(&self, heights: &[u32]) -> JsValue {
        to_js(&self.0.solutions(heights))
    }

    pub fn paint(
        &self,
        canvas: &HtmlCanvasElement,
        height: u32,
        palette: &[u32],
        shaded: bool,
    ) -> Result<(), JsValue> {
        self.1.paint(canvas, self.0.problem(), self.0.raster(height, palette_from_js(palette)?), shaded)
    }

    pub fn outlines(
        &self,
        height: u32,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
        limit: usize,
    ) -> Result<Option<Vec<u32>>, Error> {
        Ok(self.0.outlines(height, from_js(view, "view")?, limit).map(Vec::into_flattened))
    }

    pub fn ladders(
        &self,
        height: u32,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
        limit: usize,
    ) -> Result<Option<Vec<u32>>, Error> {
        Ok(self.0.ladders(height, from_js(view, "view")?, limit).map(Vec::into_flattened))
    }
}
