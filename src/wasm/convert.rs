//! Values on their way to and from JavaScript.

use js_sys::{Array, Int32Array, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::grid::{Error, Fault, Problem, check_cell, check_height, check_size, excerpt, whole};

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

pub fn bad_argument(name: &str, expected: &str) -> Error {
    Fault::BadArgument { name: name.into(), expected: expected.into() }.into()
}

pub fn set(object: &JsValue, key: &str, value: impl Into<JsValue>) {
    Reflect::set(object, &key.into(), &value.into()).unwrap_throw();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let object = js_sys::Error::new(&error.to_string()).into();
        set(&object, "code", error.code());
        set(&object, "fault", to_js(&error.fault));
        if let Some(position) = error.position {
            set(&object, "line", position.line);
            set(&object, "column", position.column);
            set(&object, "length", position.length);
        }
        object
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_string(value: &JsValue) -> String;
}

/// How a value that should have been a whole number is named in a message.
fn describe(value: &JsValue) -> String {
    let is_plain = value.is_string() || value.is_null() || value.as_f64().is_some();
    excerpt(&to_string(&if is_plain { value.clone() } else { value.js_typeof() }))
}

/// Checks every field, since JavaScript can pass anything.
pub fn problem_from_js(value: &JsValue) -> Result<Problem, Error> {
    let field = |name: &str| {
        Reflect::get(value, &name.into())
            .map_err(|_| bad_argument("a problem", "{ rows, cols, cells, height }"))
    };
    let side = |name| match field(name)?.as_f64() {
        Some(side) if side.fract() == 0.0 && side >= 0.0 => Ok(side as usize),
        _ => Err(bad_argument(name, "a whole number from 1")),
    };
    let (rows, cols) = (side("rows")?, side("cols")?);
    check_size(rows, cols)?;
    let height = field("height")?;
    let height = whole(height.as_f64()).ok_or_else(|| Fault::HeightNotInteger { text: describe(&height) })?;
    Problem::new(rows, cols, cells_from_js(&field("cells")?, rows, cols)?, check_height(height)?)
}

fn cells_from_js(cells: &JsValue, rows: usize, cols: usize) -> Result<Vec<i32>, Error> {
    let check_count = |found: u32| match found as usize {
        found if found == rows * cols => Ok(()),
        found => Err(Fault::CellCount { rows, cols, found }),
    };
    if let Some(typed) = cells.dyn_ref::<Int32Array>() {
        check_count(typed.length())?;
        return Ok(typed.to_vec());
    }
    let array = cells.dyn_ref::<Array>().ok_or_else(|| bad_argument("cells", "an Array or an Int32Array"))?;
    check_count(array.length())?;
    let cell = |value: JsValue| {
        check_cell(whole(value.as_f64()).ok_or_else(|| Fault::NotInteger { text: describe(&value) })?)
    };
    Ok(array.iter().map(cell).collect::<Result<_, _>>()?)
}

pub fn problem_to_js(problem: &Problem) -> JsValue {
    let object = js_sys::Object::new().into();
    set(&object, "rows", problem.rows());
    set(&object, "cols", problem.cols());
    set(&object, "cells", Int32Array::from(problem.cells()));
    set(&object, "height", problem.height());
    object
}

#[wasm_bindgen(typescript_custom_section)]
const PROBLEM_TYPE: &str =
    "export interface Problem { rows: number; cols: number; cells: number[] | Int32Array; height: number }";
