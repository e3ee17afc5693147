//! Builds the TypeError or RangeError for a refused call.

use super::Answer;
use crate::Error;
use std::fmt::Display;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Such as "[object Map]".
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    pub fn class_tag(value: &JsValue) -> Answer<JsValue>;

    // js-sys takes these messages as `&str`, but ours are put together as JavaScript strings.
    #[wasm_bindgen(js_name = TypeError)]
    fn type_error(message: &JsValue) -> JsValue;
    #[wasm_bindgen(js_name = RangeError)]
    fn range_error(message: &JsValue) -> JsValue;
}

/// How much of a string a message repeats.
const QUOTED_LENGTH: u32 = 40;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        range_error(&error.to_string().into())
    }
}

pub fn wrong_type(name: &dyn Display, allowed: &dyn Display, value: &JsValue) -> JsValue {
    type_error(&message(name, allowed, value))
}

pub fn out_of_range(name: &dyn Display, allowed: &dyn Display, value: &JsValue) -> JsValue {
    range_error(&message(name, allowed, value))
}

fn message(name: &dyn Display, allowed: &dyn Display, value: &JsValue) -> JsValue {
    JsValue::from(format!("{name} must be {allowed}, not ")) + describe(value)
}

/// Words for any value, kept short and without calling its `toString`.
fn describe(value: &JsValue) -> JsValue {
    let text = JsValue::from_str;
    if let Some(string) = value.dyn_ref::<js_sys::JsString>() {
        let close = if string.length() > QUOTED_LENGTH { "...\"" } else { "\"" };
        text("\"") + JsValue::from(string.slice(0, QUOTED_LENGTH)) + text(close)
    } else if value.is_bigint() {
        let is_short = value.gt(&(-1e30).into()) && value.lt(&1e30.into());
        if is_short { value + text("n") } else { text("a bigint of over 30 digits") }
    } else if value.is_object() || value.is_function() || value.is_symbol() {
        class_tag(value).unwrap_or_else(|_| text("an object"))
    } else {
        value.clone()
    }
}
