//! The value of a pile of any size: a pattern, and its exceptions as the recurrence finds them.
//!
//! A pile can be an exception only if the pattern's proof does not cover it, or if it has a move to a
//! smaller exception. Checking just those candidates, in rising order, finds every exception.

use crate::divisors::divisors;
use crate::limits::{Bounds, MAX_PILE};
use crate::patterns::Pattern;
use crate::rules::Rules;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Gives the value of one pile of any size, under one set of rules. Nearly every pile follows a
/// simple pattern. A `Theorem` finds the exceptions, up to the largest pile that you ask about.
///
/// ```
/// # use divisor_game::{Rules, Theorem};
/// let mut theorem = Theorem::of(Rules::new(2, true)?).unwrap();
/// assert_eq!(theorem.value(32), 0);
/// assert_eq!(theorem.exceptions(), [1, 6, 9, 32]);
/// # Ok::<(), divisor_game::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Theorem {
    rules: Rules,
    pattern: Pattern,
    /// The exceptions found so far, rising, with their true values.
    exceptions: Vec<(u64, u16)>,
    /// The piles still to be judged. One may wait here more than once.
    candidates: BinaryHeap<Reverse<u64>>,
    last_judged: u64,
}

impl Theorem {
    /// The theorem for these rules, or `None` if their smallest divisor is above
    /// [`MAX_THEOREM_DIVISOR`](crate::limits::MAX_THEOREM_DIVISOR).
    pub fn of(rules: Rules) -> Option<Self> {
        let pattern = Pattern::of(rules)?;
        let mut candidates = BinaryHeap::new();
        (1..=pattern.doubtful_up_to).for_each(|pile| candidates.push(Reverse(pile)));
        Some(Self { rules, pattern, exceptions: Vec::new(), candidates, last_judged: 0 })
    }

    /// The Grundy value of `pile` in normal play. Under misère, 1 if it wins and 0 if it loses.
    ///
    /// # Panics
    ///
    /// If `pile` is 0 or above [`MAX_PILE`].
    pub fn value(&mut self, pile: u64) -> u16 {
        assert!(Bounds::PILE.allows(pile), "a pile must be from 1 to MAX_PILE");
        while let Some(&Reverse(next)) = self.candidates.peek().filter(|next| next.0 <= pile) {
            self.candidates.pop();
            if next > self.last_judged {
                self.judge(next);
            }
        }
        self.known_value(pile)
    }

    /// The exceptions up to the largest pile that has been valued, rising.
    pub fn exceptions(&self) -> Vec<u64> {
        self.exceptions.iter().map(|&(pile, _)| pile).collect()
    }

    fn known_value(&self, pile: u64) -> u16 {
        match self.exceptions.binary_search_by_key(&pile, |&(exception, _)| exception) {
            Ok(index) => self.exceptions[index].1,
            Err(_) => (self.pattern.value)(pile),
        }
    }

    fn judge(&mut self, pile: u64) {
        self.last_judged = pile;
        if pile >> pile.trailing_zeros() <= self.pattern.doubtful_odd_parts {
            self.candidates.push(Reverse(2 * pile));
        }
        let (expected, value) = ((self.pattern.value)(pile), self.value_from_moves(pile));
        if value == expected {
            return;
        }
        self.exceptions.push((pile, value));
        for subtract in divisors(pile) {
            let before = pile + subtract;
            if before <= MAX_PILE && self.rules.check(before, subtract).is_ok() {
                // By the pattern, the moves from `before` leave every value below `mex`, and never
                // `mex`. This exception can upset that in two ways: it was expected to supply one of
                // those smaller values, or its true value is `mex`.
                let mex = (self.pattern.value)(before);
                if expected < mex || value == mex {
                    self.candidates.push(Reverse(before));
                }
            }
        }
    }

    fn value_from_moves(&self, pile: u64) -> u16 {
        let Rules { min_divisor: _, misere } = self.rules;
        let moves = self.rules.moves(pile);
        let mut left = moves.iter().map(|subtract| self.known_value(pile - subtract));
        if misere {
            (moves.is_empty() || left.any(|value| value == 0)).into()
        } else {
            // Grundy values stay far below 128; the tests visit every exception.
            left.fold(0u128, |seen, value| seen | 1 << value).trailing_ones() as u16
        }
    }
}
