//! What a tracer saw of one call of `solution`.

use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Nothing,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    /// A dictionary, or an object by its fields.
    Map {
        entries: Vec<(Value, Value)>,
    },
}

impl Value {
    pub(super) fn whole(&self) -> Option<i64> {
        match *self {
            Self::Number(number) if number.fract() == 0.0 => Some(number as i64),
            _ => None,
        }
    }

    pub(super) fn items(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    pub(super) fn is_plain(&self) -> bool {
        !matches!(self, Self::List(_) | Self::Map { .. })
    }
}

/// A value, from the end of a step until the next state.
#[derive(Clone, Debug, Deserialize)]
pub struct State {
    pub step: usize,
    /// `None` while the variable is out of scope, or holds the language's null.
    #[serde(default)]
    pub value: Option<Value>,
    /// Whether the tracer left out part of it.
    #[serde(default)]
    pub cut: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Variable {
    pub name: String,
    pub states: Vec<State>,
}

impl Variable {
    /// Each value with its step.
    pub(super) fn values(&self) -> impl DoubleEndedIterator<Item = (usize, &Value)> {
        self.states.iter().filter_map(|state| Some((state.step, state.value.as_ref()?)))
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Run {
    /// The line of each step.
    pub lines: Vec<u32>,
    pub variables: Vec<Variable>,
    /// `None` unless the call was followed to its end, and gave a number.
    #[serde(default)]
    pub answer: Option<f64>,
}

impl Run {
    pub(super) fn variable(&self, name: &str) -> Option<&Variable> {
        self.variables.iter().find(|variable| variable.name == name)
    }
}
