//! The study of a traced program.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use super::problem::{problem_from_js, problem_to_js};
use crate::grid::Error;
use crate::trace::profile::{Sample, profile};
use crate::trace::{Trace, inspect, witnesses};

#[wasm_bindgen(js_name = traceWitnesses, unchecked_return_type = "Problem[]")]
pub fn trace_witnesses() -> Array {
    witnesses().iter().map(problem_to_js).collect()
}

/// `on_witnesses` are the program's traces on `traceWitnesses()`, in order.
#[wasm_bindgen(js_name = inspectTrace, unchecked_return_type = "Inspection")]
pub fn inspect_trace(
    #[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue,
    trace: JsValue,
    on_witnesses: JsValue,
) -> Result<JsValue, Error> {
    let on_witnesses: Vec<Trace> = from_js(on_witnesses, "traces")?;
    Ok(to_js(&inspect(&problem_from_js(problem)?, &from_js(trace, "a trace")?, &on_witnesses)))
}

/// `samples` are the program's runs on growing corners of one grid, smallest first.
#[wasm_bindgen(js_name = profileOf, unchecked_return_type = "Profile | null")]
pub fn profile_of(
    #[wasm_bindgen(unchecked_param_type = "Sample[]")] samples: JsValue,
) -> Result<JsValue, Error> {
    let samples: Vec<Sample> = from_js(samples, "samples")?;
    Ok(to_js(&profile(&samples)))
}
