//! Who wins each position, by the recurrence, without listing the moves of most of them.
//!
//! Every move from an odd position leaves an even one, so each even loser marks the odd positions
//! that can reach it. An even position tries one move first, and the others only if that fails.
//! Nothing here assumes who wins. `docs/mathematics.md` gives the argument.

use crate::primes::is_prime;
use crate::rules::Rules;
use crate::sieve::{BLOCK, Sieve};

const LOSES: u8 = 0;
const WINS: u8 = 1;

/// The table of the positions up to `last`. Entry 0 is no position, and stays 0.
pub fn solve(last: usize, rules: Rules) -> Vec<u8> {
    let Rules { min_divisor, misere } = rules;
    // No position in the table can subtract `last`, so any larger minimum is the same game.
    let min_divisor = min_divisor.min(last as u64) as usize;
    let mut table = vec![LOSES; last + 1];
    if misere {
        mark_positions_without_a_move(&mut table, min_divisor);
    }
    let mut sieve = Sieve::new(last);
    for start in (2 * min_divisor..=last).step_by(BLOCK) {
        solve_even_positions(&mut table, start, min_divisor, &mut sieve);
    }
    table
}

/// Marks them as wins. Every other position is left as a loser, until a winning move is found.
fn mark_positions_without_a_move(table: &mut [u8], min_divisor: usize) {
    let end = table.len();
    table[1..end.min(2 * min_divisor)].fill(WINS);
    if min_divisor == 1 {
        return;
    }
    // From `2 * min_divisor` up, an even position always has a move: it can be halved.
    // Mark every odd position, and then unmark those that have a move. The largest move from n is
    // n / p, where p is n's smallest prime factor: from 45 it is 45 / 3 = 15. That move is at
    // least p. So for each prime p, unmark p times each odd legal move from p up.
    table.iter_mut().skip(1).step_by(2).for_each(|odd| *odd = WINS);
    for prime in (3..=end.isqrt()).filter(|&factor| is_prime(factor as u64)) {
        let least_move = min_divisor.max(prime) | 1;
        let with_a_move = (prime.saturating_mul(least_move)..end).step_by(2 * prime);
        with_a_move.for_each(|n| table[n] = LOSES);
    }
}

/// Solves a block's length of positions from the even `start`, which has a move.
// Not inlined: V8 optimises a WebAssembly function between calls, never during one.
#[inline(never)]
fn solve_even_positions(table: &mut [u8], start: usize, min_divisor: usize, sieve: &mut Sieve) {
    for n in (start..table.len().min(start + BLOCK)).step_by(2) {
        let odd_part = n >> n.trailing_zeros();
        if odd_part >= min_divisor && table[n - odd_part] == LOSES {
            table[n] = WINS;
        } else {
            solve_from_all_moves(table, n, min_divisor, sieve);
        }
    }
}

/// Solves the even `n`. If it loses, it gives each odd position that can reach it a win.
#[inline(never)]
fn solve_from_all_moves(table: &mut [u8], n: usize, min_divisor: usize, sieve: &mut Sieve) {
    let legal = min_divisor..n;
    let divisors = sieve.divisors(n);
    if divisors.any(|subtract| legal.contains(&subtract) && table[n - subtract] == LOSES) {
        table[n] = WINS;
        return;
    }
    divisors.for_each_odd(|subtract| {
        if legal.contains(&subtract) && n + subtract < table.len() {
            table[n + subtract] = WINS;
        }
    });
}
