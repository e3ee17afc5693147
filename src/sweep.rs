//! The one pass behind every table: positions in rising order, each valued from its moves.
//!
//! Every divisor is an odd one times a power of two, and divisors come in pairs whose product is
//! `n`. So the sieve lists only the odd divisors up to the square root, for a block of positions at
//! a time. That takes O(n log n) time in all, and O(√n) memory beside the table.

use crate::rules::Rules;
use crate::sieve::{BLOCK, Sieve};

/// How a position's value follows from the values that its moves leave.
pub trait Fold {
    /// One entry of the table.
    type Value: Copy + Default;

    /// The value of a position. `moves` may give the same move more than once.
    fn value(&mut self, moves: Moves<Self::Value>) -> Self::Value;
}

/// The legal moves of one position.
pub struct Moves<'a, Value> {
    n: usize,
    /// The values of the positions from 1 to the largest that the rules let a move leave. One
    /// bounds check on this slice is also the check that a move is legal.
    reachable: &'a [Value],
    sieve: &'a Sieve,
    place: usize,
}

impl<Value: Copy> Moves<'_, Value> {
    /// Whether some move leaves a value that passes `test`. Stops at the first that does.
    #[inline(always)]
    pub fn any(&self, mut test: impl FnMut(Value) -> bool) -> bool {
        self.sieve.any_divisor(self.n, self.place, |subtract| {
            self.reachable.get(self.n.wrapping_sub(subtract + 1)).is_some_and(|&value| test(value))
        })
    }

    /// Visits the value that each move leaves.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Value)) {
        self.any(|value| {
            visit(value);
            false
        });
    }
}

/// How long `extend` makes a table that reaches position `last`.
pub const fn table_length(last: usize) -> usize {
    (last + 1).next_multiple_of(BLOCK)
}

/// Adds whole blocks to `table`, which is empty or was filled here to short of `last`, until it
/// reaches `last`.
pub fn extend<F: Fold>(table: &mut Vec<F::Value>, last: usize, rules: Rules, mut fold: F) {
    let (known, length) = (table.len(), table_length(last));
    table.resize(length, F::Value::default());
    let mut sieve = Sieve::new(known, length);
    for start in (known..length).step_by(BLOCK) {
        sieve.list_block(start);
        solve_block(table, start, &sieve, rules, &mut fold);
    }
}

// Not inlined: V8 optimises a WebAssembly function between calls, never during one.
#[inline(never)]
fn solve_block<F: Fold>(
    table: &mut [F::Value],
    start: usize,
    sieve: &Sieve,
    rules: Rules,
    fold: &mut F,
) {
    let Rules { min_divisor, misere: _ } = rules;
    let min_divisor = usize::try_from(min_divisor).unwrap_or(usize::MAX);
    // Entry 0 is no position, and stays 0.
    let values = &mut table[1..];
    for place in usize::from(start == 0)..BLOCK {
        let n = start + place;
        let reachable = &values[..n.saturating_sub(min_divisor)];
        values[n - 1] = fold.value(Moves { n, reachable, sieve, place });
    }
}
