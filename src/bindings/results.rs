//! Converts the game's types to plain JavaScript data that the caller owns.

use crate::limits::{MAX_PILE, MAX_PILES, MAX_SOLVED, MAX_TABLE, MAX_THEOREM_DIVISOR};
use crate::{Analysis, Move};
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

// Setters keep the field names in the glue, so none is decoded again for each of 41,471 moves.
#[wasm_bindgen]
extern "C" {
    type Record;

    #[wasm_bindgen(method, setter)]
    fn set_pile(this: &Record, index: usize);
    #[wasm_bindgen(method, setter)]
    fn set_subtract(this: &Record, divisor: f64);
    #[wasm_bindgen(method, setter)]
    fn set_leaves(this: &Record, pile: f64);
    #[wasm_bindgen(method, setter)]
    fn set_wins(this: &Record, wins: bool);
    #[wasm_bindgen(method, setter)]
    fn set_remoteness(this: &Record, moves: &JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_grundy(this: &Record, value: &JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_moves(this: &Record, moves: &Array);
    #[wasm_bindgen(method, setter = maxPile)]
    fn set_max_pile(this: &Record, limit: f64);
    #[wasm_bindgen(method, setter = maxPiles)]
    fn set_max_piles(this: &Record, limit: f64);
    #[wasm_bindgen(method, setter = maxTable)]
    fn set_max_table(this: &Record, limit: f64);
    #[wasm_bindgen(method, setter = maxSolved)]
    fn set_max_solved(this: &Record, limit: f64);
    #[wasm_bindgen(method, setter = maxTheoremDivisor)]
    fn set_max_theorem_divisor(this: &Record, limit: f64);
}

fn record() -> Record {
    Object::new().unchecked_into()
}

fn number_or_null(value: Option<u16>) -> JsValue {
    value.map_or(JsValue::NULL, |known| number(known.into()))
}

pub fn number(value: u64) -> JsValue {
    JsValue::from_f64(value as f64)
}

pub fn numbers(values: &[u64]) -> Array {
    values.iter().map(|&value| number(value)).collect()
}

pub fn valued_move(valued: &Move) -> JsValue {
    let result = record();
    result.set_pile(valued.pile);
    result.set_subtract(valued.subtract as f64);
    result.set_leaves(valued.leaves as f64);
    result.set_wins(valued.wins);
    result.set_remoteness(&number_or_null(valued.remoteness));
    result.into()
}

pub fn analysis(analysis: &Analysis) -> JsValue {
    let result = record();
    result.set_wins(analysis.wins);
    result.set_remoteness(&number_or_null(analysis.remoteness));
    result.set_grundy(&number_or_null(analysis.grundy));
    result.set_moves(&analysis.moves.iter().map(valued_move).collect());
    result.into()
}

pub fn limits() -> Object {
    let result = record();
    result.set_max_pile(MAX_PILE as f64);
    result.set_max_piles(MAX_PILES as f64);
    result.set_max_table(MAX_TABLE as f64);
    result.set_max_solved(MAX_SOLVED as f64);
    result.set_max_theorem_divisor(MAX_THEOREM_DIVISOR as f64);
    Object::freeze(result.unchecked_ref())
}
