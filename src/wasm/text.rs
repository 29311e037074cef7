//! Problems as text.

use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::Error;

#[wasm_bindgen(unchecked_return_type = "Parsed")]
pub fn parse(text: &str) -> Result<JsValue, Error> {
    Ok(to_js(&crate::parse(text)?))
}
