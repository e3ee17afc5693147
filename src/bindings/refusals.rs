//! Builds the TypeError or RangeError for a refused call, with its `code` and fields.

use super::Answer;
use crate::Error;
use crate::limits::Bounds;
use std::fmt::Display;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Such as "[object Map]".
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    pub fn class_tag(value: &JsValue) -> Answer<JsValue>;

    type Refusal;

    // js-sys takes these messages as `&str`, but ours are put together as JavaScript strings.
    #[wasm_bindgen(js_name = TypeError)]
    fn type_error(message: &JsValue) -> Refusal;
    #[wasm_bindgen(js_name = RangeError)]
    fn range_error(message: &JsValue) -> Refusal;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Refusal, field: &str, value: JsValue);
}

/// How much of a string a message repeats.
const QUOTED_LENGTH: u32 = 40;

impl Refusal {
    fn with(self, field: &str, value: impl Into<JsValue>) -> Self {
        self.set(field, value.into());
        self
    }

    fn invalid_type(self, argument: &str) -> Self {
        self.with("code", "INVALID_TYPE").with("argument", argument)
    }

    fn out_of_range(self, argument: &str, min: f64, max: f64) -> Self {
        self.with("code", "OUT_OF_RANGE")
            .with("argument", argument)
            .with("min", min)
            .with("max", max)
    }

    fn illegal_move(self, code: &str, subtract: u64, size: u64) -> Self {
        self.with("code", code).with("subtract", subtract as f64).with("size", size as f64)
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let refusal = range_error(&error.to_string().into());
        match error {
            Error::OutOfBounds { argument, allowed, .. } => {
                refusal.out_of_range(argument, allowed.min as f64, allowed.max as f64)
            }
            Error::NotADivisor { subtract, pile } => {
                refusal.illegal_move("NOT_A_DIVISOR", subtract, pile)
            }
            Error::WholePile(pile) => refusal.illegal_move("WHOLE_PILE", pile, pile),
            Error::BelowMinDivisor { subtract, pile, .. } => {
                refusal.illegal_move("BELOW_MIN_DIVISOR", subtract, pile)
            }
            Error::MisereGrundy => refusal.with("code", "NO_GRUNDY_VALUES"),
            Error::MisereSum | Error::UnknownWinner(_) | Error::UnknownGrundy(_) => {
                refusal.with("code", "UNSOLVED")
            }
        }
        .into()
    }
}

pub fn wrong_type(name: &dyn Display, allowed: &dyn Display, value: &JsValue) -> JsValue {
    type_error(&message(name, allowed, value)).invalid_type(&name.to_string()).into()
}

/// For a `key` of the argument `name` that is none of the `known` options.
pub fn unknown_option(name: &str, known: &str, key: &JsValue) -> JsValue {
    type_error(&message(&"an option's name", &known, key)).invalid_type(name).into()
}

pub fn out_of_range(name: &dyn Display, allowed: Bounds, value: &JsValue) -> JsValue {
    range_error(&message(name, &allowed, value))
        .out_of_range(&name.to_string(), allowed.min as f64, allowed.max as f64)
        .into()
}

/// A bigint has no upper limit.
pub fn bigint_below_one(n: &JsValue) -> JsValue {
    range_error(&message(&"n", &"at least 1", n)).out_of_range("n", 1.0, f64::INFINITY).into()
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
