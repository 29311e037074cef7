//! Diagnosis, for the library and for the page.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::convert::{bad_argument, set, to_js};
use super::problem::{problem_from_js, problem_to_js};
use crate::grid::{Error, Problem};
use crate::mistakes::{self, Departure, GRIDS, Investigation, Payment, grid};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Asked { problem: Problem; right: number }
export interface Findings {
  verdict: "right" | "likely" | "several" | "resembles" | "unknown";
  suspects: string[];
  trials: (Asked & { answer: number })[];
  next?: Asked;
  gridsLeft: number;
}
/** Cells are counted row by row. `total` includes this payment. */
export interface Payment { from: number; to: number; cost: number; total: number }
export interface Counterexample {
  problem: Problem;
  wrong: Payment[];
  right: Payment[];
  shared: number;
  flaw: "stops" | "not-neighbours" | "free" | "wrong-price" | "cycle" | "dearer";
}"#;

#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn diagnose(
    #[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] answer: &JsValue,
) -> Result<Array, Error> {
    Ok(strings(mistakes::diagnose(&problem_from_js(problem)?, answer_from_js(answer)?)?))
}

#[wasm_bindgen(js_name = mistakeCatalogue, unchecked_return_type = "Catalogue")]
pub fn mistake_catalogue() -> JsValue {
    to_js(&mistakes::catalogue())
}

#[wasm_bindgen]
#[derive(Default)]
pub struct BugHunt(Investigation);

#[wasm_bindgen]
impl BugHunt {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a number or the judge's console, or says why it cannot.
    #[wasm_bindgen(unchecked_return_type = r#""no-number" | "other-grid" | "too-large" | undefined"#)]
    pub fn tell(&mut self, text: &str) -> JsValue {
        self.0.tell(text).err().map(|unread| unread.id()).into()
    }

    /// Takes the answer on a grid of up to 144 cells. Recording `findings().trials` in order restores a hunt.
    pub fn record(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Problem")] problem: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] answer: &JsValue,
    ) -> Result<(), Error> {
        self.0.record(problem_from_js(problem)?, answer_from_js(answer)?)
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    #[wasm_bindgen(unchecked_return_type = "Findings")]
    pub fn findings(&self) -> JsValue {
        let (finding, object, trials) = (self.0.finding(), Object::new().into(), Array::new());
        for trial in self.0.trials() {
            let entry = asked(&trial.problem);
            set(&entry, "answer", trial.answer as f64);
            trials.push(&entry);
        }
        set(&object, "verdict", finding.verdict.id());
        set(&object, "suspects", strings(finding.suspects));
        set(&object, "trials", trials);
        set(&object, "next", finding.next.map(|number| asked(&grid(number))));
        set(&object, "gridsLeft", (0..GRIDS).filter(|&number| !self.0.has_tried(number)).count());
        object
    }

    /// A smallest grid that shows a mistake, in the form that fits the answers so far.
    #[wasm_bindgen(unchecked_return_type = "Counterexample | undefined")]
    pub fn counterexample(&self, mistake: &str) -> JsValue {
        let Some((program, problem)) = self.0.counterexample(mistake) else { return JsValue::UNDEFINED };
        let (departure, object) = (Departure::new(program, &problem), Object::new().into());
        set(&object, "problem", problem_to_js(&problem));
        set(&object, "wrong", payments(&problem, &departure.wrong));
        set(&object, "right", payments(&problem, &departure.right));
        set(&object, "shared", departure.shared);
        set(&object, "flaw", departure.flaw.id());
        object
    }
}

fn answer_from_js(answer: &JsValue) -> Result<i64, Error> {
    let whole = answer.as_f64().filter(|answer| answer.fract() == 0.0);
    whole.map(|answer| answer as i64).ok_or_else(|| bad_argument("answer", "a whole number"))
}

fn strings(ids: Vec<&str>) -> Array {
    ids.into_iter().map(JsValue::from).collect()
}

fn asked(problem: &Problem) -> JsValue {
    let object = Object::new().into();
    set(&object, "problem", problem_to_js(problem));
    set(&object, "right", crate::solve::solve(problem).cost as f64);
    object
}

fn payments(problem: &Problem, payments: &[Payment]) -> Array {
    let (list, mut total) = (Array::new(), 0);
    for &Payment { way, cost } in payments {
        let object = Object::new().into();
        total += cost;
        set(&object, "from", way.from().index());
        set(&object, "to", problem.to(way).index());
        set(&object, "cost", cost as f64);
        set(&object, "total", total as f64);
        list.push(&object);
    }
    list
}
