//! Reads the page's small arguments: names, flags, whole numbers, and objects of those.
//!
//! serde-wasm-bindgen would do, but the code that words its errors adds 8 KB to the page.

use std::fmt;

use js_sys::{Number, Reflect};
use serde::de::value::{MapDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};
use wasm_bindgen::prelude::*;

use super::convert::bad_argument;
use crate::grid::Error;

pub fn from_js<T: DeserializeOwned>(value: JsValue, name: &str) -> Result<T, Error> {
    T::deserialize(Argument(value)).map_err(|Invalid| bad_argument(name, "valid"))
}

#[derive(Debug, thiserror::Error)]
#[error("invalid")]
struct Invalid;

impl de::Error for Invalid {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

struct Argument(JsValue);

impl IntoDeserializer<'_, Invalid> for Argument {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> de::Deserializer<'de> for Argument {
    type Error = Invalid;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        match (self.0.as_bool(), self.0.as_f64()) {
            (Some(flag), _) => visitor.visit_bool(flag),
            (_, Some(number)) if Number::is_safe_integer(&self.0) => visitor.visit_i64(number as i64),
            _ => Err(Invalid),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Invalid> {
        visitor.visit_enum(StrDeserializer::new(&self.0.as_string().ok_or(Invalid)?))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&str],
        visitor: V,
    ) -> Result<V::Value, Invalid> {
        visitor.visit_map(MapDeserializer::new(self.entries(fields)?.into_iter()))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

impl Argument {
    /// Those of the fields that it has.
    fn entries(&self, fields: &[&'static str]) -> Result<Vec<(&'static str, Self)>, Invalid> {
        let mut entries = Vec::new();
        for &field in fields {
            let value = Reflect::get(&self.0, &field.into()).map_err(|_| Invalid)?;
            entries.extend((!value.is_undefined()).then_some((field, Self(value))));
        }
        Ok(entries)
    }
}
