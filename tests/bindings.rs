//! The binding layer, run as WebAssembly under Node by wasm-bindgen-test.
//! The entry checks the arguments, and `tests/package` tests those checks.
#![cfg(target_arch = "wasm32")]

use divisor_game::bindings::*;
use js_sys::JSON;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

// As ES modules, since Node before 20.19 cannot `require` the files in src/js.
wasm_bindgen_test_configure!(run_in_node_experimental);

const TWO_TO_THE_32: f64 = 4_294_967_296.0;

fn json(value: impl Into<JsValue>) -> String {
    JSON::stringify(&value.into()).unwrap().into()
}

/// Such as `RangeError: 5 does not divide 12 {"code":…}`.
fn refusal<T>(result: Result<T, JsValue>) -> String {
    let error = result.err().expect("a refusal").dyn_into::<js_sys::Error>().unwrap();
    format!("{} {}", String::from(error.to_string()), json(error))
}

#[wasm_bindgen_test]
fn divisor_game_sees_all_53_bits() {
    let largest = 9_007_199_254_740_991.0;
    assert_eq!(
        [1.0, 2.0, TWO_TO_THE_32, TWO_TO_THE_32 + 1.0, largest - 1.0, largest].map(divisor_game),
        [false, true, true, false, true, false]
    );
}

#[wasm_bindgen_test]
fn rules_reach_every_table() {
    assert_eq!(win_table(4.0, None, false).unwrap().to_vec(), [0, 0, 1, 0, 1]);
    assert_eq!(win_table(4.0, None, true).unwrap().to_vec(), [0, 1, 0, 1, 1]);
    assert_eq!(remoteness_table(4.0, 1.0, true).unwrap().to_vec(), [0, 0, 1, 2, 2]);
    assert_eq!(grundy_table(6.0, 2.0, false).unwrap().to_vec(), [0, 0, 0, 0, 1, 0, 2]);
    // On this 32-bit target a cast would wrap this to 1.
    assert_eq!(win_table(2.0, Some(TWO_TO_THE_32 + 1.0), false).unwrap().to_vec(), [0, 0, 0]);
}

#[wasm_bindgen_test]
fn results_are_plain_data() {
    let only_move = r#"{"pile":0,"subtract":1,"leaves":1,"wins":true,"remoteness":0}"#;
    assert_eq!(json(computer_move(&[2.0], 1.0, false, 0, None).unwrap()), only_move);
    assert_eq!(
        json(analyze(&[2.0], 1.0, false).unwrap()),
        format!(r#"{{"wins":true,"remoteness":1,"grundy":1,"moves":[{only_move}]}}"#)
    );
    assert_eq!(json(computer_move(&[1.0], 1.0, false, 2, None).unwrap()), "null");
    assert_eq!(json(legal_moves(12.0, 1.0, false).unwrap()), "[1,2,3,4,6]");
    assert_eq!(is_winning(&[2.0, 6.0], 1.0, false), Ok(false));
    assert_eq!(json(apply_move(&[7.0, 12.0], 1, 4.0, 1.0, false).unwrap()), "[7,8]");
}

#[wasm_bindgen_test]
fn only_a_finished_game_has_a_winner() {
    assert_eq!(has_mover_won(&[3.0, 4.0], 2.0, false), Ok(None));
    assert_eq!(has_mover_won(&[3.0, 2.0], 2.0, false), Ok(Some(false)));
    assert_eq!(has_mover_won(&[3.0, 2.0], 2.0, true), Ok(Some(true)));
}

#[wasm_bindgen_test]
fn the_engines_refusals_are_range_errors_and_the_next_call_works() {
    assert_eq!(
        refusal(apply_move(&[12.0], 0, 5.0, 1.0, false)),
        r#"RangeError: 5 does not divide 12 {"code":"NOT_A_DIVISOR","subtract":5,"size":12}"#
    );
    assert!(refusal(is_winning(&[2000.0, 2000.0], 1.0, true)).ends_with(r#"{"code":"UNSOLVED"}"#));
    assert_eq!(is_winning(&[4.0, 6.0], 1.0, true), Ok(true));
}

#[wasm_bindgen_test]
fn a_table_past_the_limit_is_refused_and_not_wrapped() {
    assert_eq!(
        refusal(win_table(TWO_TO_THE_32 + 2.0, None, false)),
        "RangeError: n must be a whole number from 1 to 10000000, not 4294967298 \
         {\"code\":\"OUT_OF_RANGE\",\"argument\":\"n\",\"min\":1,\"max\":10000000}"
    );
}
