//! Converts the game's types to plain JavaScript data that the caller owns.

use crate::limits::{MAX_PILE, MAX_PILES, MAX_SOLVED, MAX_TABLE, MAX_THEOREM_DIVISOR};
use crate::{Analysis, Move};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/js/results.js")]
extern "C" {
    #[wasm_bindgen(js_name = newMove)]
    fn new_move(
        pile: usize,
        subtract: f64,
        leaves: f64,
        wins: bool,
        remoteness: Option<u16>,
    ) -> JsValue;
    #[wasm_bindgen(js_name = newAnalysis)]
    fn new_analysis(
        moves: &Array,
        wins: bool,
        remoteness: Option<u16>,
        grundy: Option<u16>,
    ) -> JsValue;
    #[wasm_bindgen(js_name = newLimits)]
    fn new_limits(pile: f64, piles: usize, table: f64, solved: f64, divisor: f64) -> JsValue;
}

pub fn to_array(values: &[u64]) -> Array {
    values.iter().map(|&value| JsValue::from_f64(value as f64)).collect()
}

pub fn to_move(&Move { pile, subtract, leaves, wins, remoteness }: &Move) -> JsValue {
    new_move(pile, subtract as f64, leaves as f64, wins, remoteness)
}

pub fn to_analysis(Analysis { wins, remoteness, grundy, moves }: Analysis) -> JsValue {
    new_analysis(&moves.iter().map(to_move).collect(), wins, remoteness, grundy)
}

pub fn create_limits() -> JsValue {
    new_limits(
        MAX_PILE as f64,
        MAX_PILES,
        MAX_TABLE as f64,
        MAX_SOLVED as f64,
        MAX_THEOREM_DIVISOR as f64,
    )
}
