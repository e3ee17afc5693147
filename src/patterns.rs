//! The value that almost every pile has. `docs/mathematics.md` proves each pattern.

use crate::limits::MAX_THEOREM_DIVISOR;
use crate::primes::is_prime;
use crate::rules::Rules;

/// Whether the player to move wins the classic game from `n`. They win exactly when `n` is even,
/// except at 0, which has no move.
///
/// ```
/// assert_eq!([0, 1, 2, 3].map(divisor_game::divisor_game), [false, false, true, false]);
/// ```
pub fn divisor_game(n: u64) -> bool {
    n != 0 && n.is_multiple_of(2)
}

/// A guess at a pile's value, which is 0 where the player to move loses. It is the Grundy value in
/// normal play, and under misère it is 1 for every win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern {
    pub value: fn(u64) -> u16,
    /// The pattern's proof does not cover the piles up to this one.
    pub doubtful_up_to: u64,
    /// Nor does it cover a pile whose largest odd divisor is at most this.
    pub doubtful_odd_parts: u64,
}

impl Pattern {
    /// The pattern for these rules, if their exceptions are few enough to look for.
    pub fn of(rules: Rules) -> Option<Self> {
        let Rules { min_divisor: k, misere } = rules;
        let (value, doubtful_up_to, doubtful_odd_parts): (fn(u64) -> u16, _, _) = match misere {
            _ if k > MAX_THEOREM_DIVISOR => return None,
            false => (exponent_of_two, k - 1, k - 1),
            true if k == 1 => (parity, 1, 0),
            true => (misere_without_ones, (k * k).max(18), 3 * k),
        };
        Some(Self { value, doubtful_up_to, doubtful_odd_parts })
    }
}

fn exponent_of_two(n: u64) -> u16 {
    n.trailing_zeros() as u16
}

fn parity(n: u64) -> u16 {
    divisor_game(n).into()
}

/// The losers are twice a prime, and the odd numbers that are neither prime nor three times one.
fn misere_without_ones(n: u64) -> u16 {
    let is_prime_times = |factor| n.is_multiple_of(factor) && is_prime(n / factor);
    let wins =
        if n.is_multiple_of(2) { !is_prime_times(2) } else { is_prime(n) || is_prime_times(3) };
    wins.into()
}
