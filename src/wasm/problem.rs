//! A problem on its way to and from JavaScript, which can pass anything.
//!
//! Every call that may run a user's getter or proxy must catch. An exception that passes through Rust
//! never gives its stack back, and enough of them break the module.

use js_sys::{Array, ArrayBuffer, Int32Array, Reflect, Symbol};
use wasm_bindgen::prelude::*;

use super::convert::{bad_argument, get, set};
use crate::grid::{Error, Fault, Problem, check_cell, check_height, check_size, excerpt, whole};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_string(value: &JsValue) -> String;

    type ArrayLike;
    #[wasm_bindgen(catch, method, getter)]
    fn length(this: &ArrayLike) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, method)]
    fn concat(this: &ArrayLike, other: &ArrayLike) -> Result<Array, JsValue>;

    /// Throws for a revoked proxy.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;

    /// Throws if the source is detached or too long.
    #[wasm_bindgen(catch, js_namespace = ["Int32Array", "prototype", "set"], js_name = call)]
    fn copy_typed_array(target: &mut [i32], source: &JsValue) -> Result<(), JsValue>;
}

pub fn problem_from_js(value: &JsValue) -> Result<Problem, Error> {
    let field =
        |name| get(value, name).ok_or_else(|| bad_argument("a problem", "{ rows, cols, cells, height }"));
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
    let unreadable = || bad_argument("cells", "an Array or an Int32Array that can be read");
    let is_typed = is_int32_array(cells);
    if !is_typed && is_array(cells) != Ok(true) {
        return Err(bad_argument("cells", "an Array or an Int32Array"));
    }
    let cells: &ArrayLike = cells.unchecked_ref();
    let found = cells.length().ok().and_then(|length| length.as_f64()).ok_or_else(unreadable)? as usize;
    if found != rows * cols {
        return Err(Fault::CellCount { rows, cols, found }.into());
    }
    if is_typed {
        let mut copy = vec![0; found];
        copy_typed_array(&mut copy, cells).map_err(|_| unreadable())?;
        return Ok(copy);
    }
    // The copy has no getters, so it is safe to read.
    let copy = Array::new().unchecked_ref::<ArrayLike>().concat(cells).map_err(|_| unreadable())?;
    let cell = |value: JsValue| {
        check_cell(whole(value.as_f64()).ok_or_else(|| Fault::NotInteger { text: describe(&value) })?)
    };
    Ok(copy.iter().map(cell).collect::<Result<_, _>>()?)
}

/// By its tag, since `instanceof` is false for an array from another realm, such as an iframe.
fn is_int32_array(value: &JsValue) -> bool {
    ArrayBuffer::is_view(value)
        && Reflect::get(value, &Symbol::to_string_tag()).is_ok_and(|tag| tag == "Int32Array")
}

/// How a value that should have been a whole number is named in a message.
fn describe(value: &JsValue) -> String {
    let is_plain = value.is_string() || value.is_null() || value.as_f64().is_some();
    excerpt(&to_string(&if is_plain { value.clone() } else { value.js_typeof() }))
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
