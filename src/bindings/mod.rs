//! The functions that the package's entry, `src/js/index.js`, calls.
//!
//! The entry has checked each argument, so every `f64` here is a whole number within its limits.
//! Nothing here looks at a JavaScript value: the numbers go straight to the crate's public functions.
//! Only numbers and booleans come in, so the module needs no `TextEncoder`.
//! Each function returns a refusal as `Err`, because a throw from inside Rust would skip its destructors.
#![allow(clippy::missing_errors_doc, reason = "docs/interface.md lists the errors")]

mod refusals;
mod results;

use crate::{Error, Level, Position, Rules, Solver};
use js_sys::{Array, Math, Uint8Array, Uint16Array};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

// talc is smaller than the standard allocator. Unlike the smallest allocators it merges freed memory,
// so a series of growing tables needs little more memory than the largest one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A result, or the exception to throw.
type Answer<T> = Result<T, JsValue>;

fn to_rules(min_divisor: f64, misere: bool) -> Result<Rules, Error> {
    Rules::new(min_divisor as u64, misere)
}

fn to_position(piles: &[f64]) -> Result<Position, Error> {
    Position::new(piles.iter().map(|&pile| pile as u64).collect())
}

/// Runs `work` with the shared solver. The solver is moved out of its cell, not borrowed, so that
/// a trap during `work` cannot leave it locked.
fn with_solver<T>(work: impl FnOnce(&mut Solver) -> Result<T, Error>) -> Answer<T> {
    thread_local!(static SOLVER: Cell<Option<Solver>> = const { Cell::new(None) });
    let mut solver = SOLVER.take().unwrap_or_default();
    let result = work(&mut solver);
    SOLVER.set(Some(solver));
    Ok(result?)
}

/// See [`crate::divisor_game`].
#[wasm_bindgen(js_name = divisorGame)]
pub fn divisor_game(n: f64) -> bool {
    crate::divisor_game(n as u64)
}

/// See [`crate::win_table`]. With `n` alone, the rules are the classic ones.
// Returning the `Vec` and not a typed array would copy the table twice.
#[wasm_bindgen(js_name = winTable)]
pub fn win_table(n: f64, min_divisor: Option<f64>, misere: bool) -> Answer<Uint8Array> {
    let rules = to_rules(min_divisor.unwrap_or(1.0), misere)?;
    Ok(crate::win_table(n as u64, rules)?.as_slice().into())
}

/// See [`crate::remoteness_table`].
#[wasm_bindgen(js_name = remotenessTable)]
pub fn remoteness_table(n: f64, min_divisor: f64, misere: bool) -> Answer<Uint16Array> {
    Ok(crate::remoteness_table(n as u64, to_rules(min_divisor, misere)?)?.as_slice().into())
}

/// See [`crate::grundy_table`].
#[wasm_bindgen(js_name = grundyTable)]
pub fn grundy_table(n: f64, min_divisor: f64, misere: bool) -> Answer<Uint16Array> {
    Ok(crate::grundy_table(n as u64, to_rules(min_divisor, misere)?)?.as_slice().into())
}

/// See [`crate::legal_moves`].
#[wasm_bindgen(js_name = legalMoves)]
pub fn legal_moves(n: f64, min_divisor: f64, misere: bool) -> Answer<Array> {
    Ok(results::to_array(&crate::legal_moves(n as u64, to_rules(min_divisor, misere)?)?))
}

/// See [`Solver::is_winning`].
#[wasm_bindgen(js_name = isWinning)]
pub fn is_winning(piles: &[f64], min_divisor: f64, misere: bool) -> Answer<bool> {
    with_solver(|solver| solver.is_winning(&to_position(piles)?, to_rules(min_divisor, misere)?))
}

/// See [`Solver::analyze`].
#[wasm_bindgen]
pub fn analyze(piles: &[f64], min_divisor: f64, misere: bool) -> Answer<JsValue> {
    with_solver(|solver| solver.analyze(&to_position(piles)?, to_rules(min_divisor, misere)?))
        .map(results::to_analysis)
}

/// See [`Position::after`].
#[wasm_bindgen(js_name = applyMove)]
pub fn apply_move(
    piles: &[f64],
    pile: usize,
    subtract: f64,
    min_divisor: f64,
    misere: bool,
) -> Answer<Array> {
    let after = to_position(piles)?.after(pile, subtract as u64, to_rules(min_divisor, misere)?)?;
    Ok(results::to_array(after.piles()))
}

/// See [`Solver::computer_move`]. A missing seed is chosen at random.
#[wasm_bindgen(js_name = computerMove)]
pub fn computer_move(
    piles: &[f64],
    min_divisor: f64,
    misere: bool,
    level_index: usize,
    seed: Option<f64>,
) -> Answer<JsValue> {
    let (position, rules) = (to_position(piles)?, to_rules(min_divisor, misere)?);
    let level = Level::ALL[level_index];
    let seed = match seed {
        Some(seed) => seed as u64,
        None if level == Level::Perfect => 0,
        None => Math::random().to_bits(),
    };
    let chosen = with_solver(|solver| solver.computer_move(&position, rules, level, seed))?;
    Ok(chosen.as_ref().map_or(JsValue::NULL, results::to_move))
}

/// Whether the player to move has won, or `None` if the game is not over.
#[wasm_bindgen(js_name = hasMoverWon)]
pub fn has_mover_won(piles: &[f64], min_divisor: f64, misere: bool) -> Answer<Option<bool>> {
    let rules = to_rules(min_divisor, misere)?;
    Ok(to_position(piles)?.is_over(rules).then(|| rules.wins_in(0)))
}

/// The constants of [`crate::limits`], frozen.
#[wasm_bindgen(js_name = readLimits)]
pub fn read_limits() -> JsValue {
    results::create_limits()
}
