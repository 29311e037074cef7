//! Problems as text.

use js_sys::{Array, Int32Array, Object};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, set, to_js};
use super::problem::problem_from_js;
use crate::grid::Error;
use crate::text::{Found, Note};

#[wasm_bindgen(typescript_custom_section)]
const PARSED_TYPE: &str = "
export interface Found { rows: number; cols: number; cells: Int32Array; height: number | null; claimed: number | null }
export interface Parsed { problems: Found[]; notes: (Note & { message: string })[] }";

#[wasm_bindgen(unchecked_return_type = "Parsed")]
pub fn parse(text: &str) -> Result<JsValue, Error> {
    let parsed = crate::text::parse(text)?;
    let object = Object::new().into();
    set(&object, "problems", parsed.problems.iter().map(found_to_js).collect::<Array>());
    set(&object, "notes", parsed.notes.iter().map(note_to_js).collect::<Array>());
    Ok(object)
}

#[wasm_bindgen]
pub fn write(
    #[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: JsValue,
) -> Result<String, Error> {
    Ok(crate::text::write(&problem_from_js(problem)?, from_js(format, "format")?))
}

fn found_to_js(found: &Found) -> JsValue {
    let object = Object::new().into();
    set(&object, "rows", found.rows);
    set(&object, "cols", found.cols);
    set(&object, "cells", Int32Array::from(&found.cells[..]));
    set(&object, "height", to_js(&found.height));
    set(&object, "claimed", to_js(&found.claimed));
    object
}

fn note_to_js(note: &Note) -> JsValue {
    let object = to_js(note);
    set(&object, "message", note.to_string());
    object
}
