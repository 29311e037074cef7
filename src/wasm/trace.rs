//! The study of a traced program.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use super::problem::{problem_from_js, problem_to_js};
use crate::grid::Error;
use crate::trace::{Run, study, witnesses};

#[wasm_bindgen(js_name = traceWitnesses, unchecked_return_type = "Problem[]")]
pub fn trace_witnesses() -> Array {
    witnesses().iter().map(problem_to_js).collect()
}

/// `on_witnesses` are the program's traces on `traceWitnesses()`, in order.
#[wasm_bindgen(js_name = studyTrace, unchecked_return_type = "Study")]
pub fn study_trace(
    #[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue,
    trace: JsValue,
    on_witnesses: JsValue,
) -> Result<JsValue, Error> {
    let on_witnesses: Vec<Run> = from_js(on_witnesses, "traces")?;
    Ok(to_js(&study(&problem_from_js(problem)?, &from_js(trace, "a trace")?, &on_witnesses)))
}
