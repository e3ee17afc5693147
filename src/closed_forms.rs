//! What theorems say about a pile of any size. `docs/mathematics.md` proves each.

use crate::rules::Rules;

/// The parity theorem: the player to move wins the classic game exactly when `n` is even.
pub fn divisor_game(n: u64) -> bool {
    n.is_multiple_of(2)
}

/// Whether the player to move wins the pile `n` ≥ 1, under the rules that have a theorem.
pub fn wins(n: u64, rules: Rules) -> Option<bool> {
    let even = divisor_game(n);
    match (rules.min_divisor, rules.misere) {
        (1, false) => Some(even),
        (1, true) => Some(if n <= 3 { n != 2 } else { even }),
        (2, false) => Some(even && !(n.is_power_of_two() && n.trailing_zeros() % 2 == 1)),
        _ => None,
    }
}

/// The Grundy value of the pile `n` ≥ 1, under the rules that have a theorem.
pub fn grundy(n: u64, rules: Rules) -> Option<u16> {
    (rules == Rules::CLASSIC).then(|| n.trailing_zeros() as u16)
}
