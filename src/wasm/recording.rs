//! A timeline as the page sees it. Bulk data crosses as typed arrays that JavaScript owns.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{bad_argument, from_js, problem_from_js, to_js};
use crate::{Error, Method, Region, Timeline};

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Overview {
    cost: u64,
    regions: usize,
    low: i32,
    high: i32,
    within_judge_limits: bool,
}

#[wasm_bindgen]
pub struct Recording(Timeline);

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue,
        method: &str,
    ) -> Result<Self, Error> {
        Ok(Self(Timeline::new(&problem_from_js(problem)?, Method::by_id(method)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Overview")]
    pub fn overview(&self) -> JsValue {
        let problem = self.0.problem();
        let (crate::Solution { cost, regions }, (low, high)) = (crate::solve(problem), self.0.range);
        to_js(&Overview { cost, regions, low, high, within_judge_limits: problem.within_judge_limits() })
    }

    pub fn record(&mut self, budget: u32) {
        self.0.record(budget);
    }

    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> u32 {
        self.0.steps()
    }

    #[wasm_bindgen(getter)]
    pub fn complete(&self) -> bool {
        self.0.is_complete()
    }

    #[wasm_bindgen(unchecked_return_type = "PhaseSpan[]")]
    pub fn phases(&self) -> JsValue {
        to_js(&self.0.phases())
    }

    #[wasm_bindgen(js_name = ladderTimes)]
    pub fn ladder_times(&self, limit: u32) -> Vec<u32> {
        self.0.ladder_times(limit)
    }

    pub fn stops(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Stride")] stride: JsValue,
    ) -> Result<u32, Error> {
        Ok(self.0.stops(from_js(stride, "stride")?))
    }

    pub fn advance(
        &self,
        t: u32,
        #[wasm_bindgen(unchecked_param_type = "Stride")] stride: JsValue,
        count: i32,
    ) -> Result<u32, Error> {
        Ok(self.0.advance(t, from_js(stride, "stride")?, count))
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self, t: u32) -> JsValue {
        to_js(&self.0.frame(t).status())
    }

    #[wasm_bindgen(unchecked_return_type = "Event")]
    pub fn event(&self, t: u32) -> JsValue {
        to_js(&self.0.frame(t).event())
    }

    #[wasm_bindgen(unchecked_return_type = "Place | null")]
    pub fn place(&self, t: u32, row: usize, col: usize) -> JsValue {
        let problem = self.0.problem();
        let cell = (row < problem.rows() && col < problem.cols()).then(|| problem.cell_at(row, col));
        to_js(&cell.map(|cell| self.0.frame(t).place(cell)))
    }

    #[wasm_bindgen(unchecked_return_type = "Excerpt<Place>")]
    pub fn queue(&self, t: u32, limit: usize) -> JsValue {
        to_js(&self.0.frame(t).queue(limit))
    }

    #[wasm_bindgen(unchecked_return_type = "Excerpt<RegionRow>")]
    pub fn regions(&self, t: u32, limit: usize) -> JsValue {
        to_js(&self.0.frame(t).regions(limit))
    }

    #[wasm_bindgen(unchecked_return_type = "Excerpt<BorderRow>")]
    pub fn borders(&self, t: u32, limit: usize) -> JsValue {
        to_js(&self.0.frame(t).borders(limit))
    }

    #[wasm_bindgen(unchecked_return_type = "Forest")]
    pub fn forest(&self, t: u32, limit: usize) -> JsValue {
        to_js(&self.0.frame(t).forest(limit))
    }

    /// Fills `pixels` with one pixel for each cell.
    pub fn raster(&self, t: u32, palette: &[u32], pixels: &js_sys::Uint32Array) -> Result<(), Error> {
        let palette = palette.try_into().map_err(|_| bad_argument("palette", "a row for each colour"))?;
        pixels.copy_from(&self.0.frame(t).raster(palette));
        Ok(())
    }

    /// The indices of a region's cells.
    #[wasm_bindgen(js_name = cellsOf)]
    pub fn cells_of(&self, t: u32, region: usize) -> Vec<u32> {
        self.0.frame(t).cells_of(Region::new(region)).iter().map(|cell| cell.index() as u32).collect()
    }

    /// `x0, y0, x1, y1` for each line.
    pub fn outlines(
        &self,
        t: u32,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
        limit: usize,
    ) -> Result<Option<Vec<u32>>, Error> {
        Ok(self.0.frame(t).outlines(from_js(view, "view")?, limit).map(Vec::into_flattened))
    }

    /// `row, col, vertical, cost` for each ladder.
    pub fn ladders(
        &self,
        t: u32,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
        limit: usize,
    ) -> Result<Option<Vec<u32>>, Error> {
        Ok(self.0.frame(t).ladders(from_js(view, "view")?, limit).map(Vec::into_flattened))
    }

    #[wasm_bindgen(js_name = borderMarks, unchecked_return_type = "BorderRow[]")]
    pub fn border_marks(
        &self,
        t: u32,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.frame(t).border_marks(from_js(view, "view")?)))
    }

    #[wasm_bindgen(js_name = firstCells, unchecked_return_type = "Place[]")]
    pub fn first_cells(
        &self,
        t: u32,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.frame(t).first_cells(from_js(view, "view")?)))
    }

    #[wasm_bindgen(js_name = middleCells, unchecked_return_type = "Place[]")]
    pub fn middle_cells(
        &self,
        t: u32,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.frame(t).middle_cells(from_js(view, "view")?)))
    }
}
