//! What a position is, and which moves it allows.

use crate::divisors::divisors;
use crate::error::{Error, within};
use crate::limits::Bounds;
use crate::primes::is_prime;

/// A variant of the game.
///
/// Code that depends on the rules takes them apart with a pattern that names every field, never
/// with `rules.field` or `..`. So a new rule does not compile until each such place handles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) min_divisor: u64,
    pub(crate) misere: bool,
}

impl Rules {
    /// Any divisor below the pile may be subtracted, and the player who cannot move loses.
    pub const CLASSIC: Self = Self { min_divisor: 1, misere: false };

    /// Moves subtract at least `min_divisor`. Under `misere` the player who cannot move wins.
    pub fn new(min_divisor: u64, misere: bool) -> Result<Self, Error> {
        Ok(Self { min_divisor: within("minDivisor", min_divisor, Bounds::PILE)?, misere })
    }

    /// Whether `subtract` may be taken from `pile`, and if not, why.
    #[inline]
    pub(crate) fn check(self, pile: u64, subtract: u64) -> Result<(), Error> {
        let Self { min_divisor, misere: _ } = self;
        if !pile.is_multiple_of(subtract) {
            Err(Error::NotADivisor { subtract, pile })
        } else if subtract == pile {
            Err(Error::WholePile(pile))
        } else if subtract < min_divisor {
            Err(Error::BelowMinDivisor { subtract, pile, min_divisor })
        } else {
            Ok(())
        }
    }

    /// The legal subtractions from a pile, rising.
    pub(crate) fn moves(self, pile: u64) -> Vec<u64> {
        let mut moves = divisors(pile);
        moves.retain(|&divisor| self.check(pile, divisor).is_ok());
        moves
    }

    fn has_move(self, pile: u64) -> bool {
        let Self { min_divisor, misere: _ } = self;
        // A composite pile has a divisor as large as its square root, so it need not be factored.
        (pile > min_divisor.saturating_mul(min_divisor) && !is_prime(pile))
            || !self.moves(pile).is_empty()
    }

    /// Whether the player to move wins a game that lasts exactly `remoteness` more moves.
    pub(crate) fn wins_in(self, remoteness: u16) -> bool {
        let Self { min_divisor: _, misere } = self;
        let moves_last = remoteness % 2 == 1;
        moves_last != misere
    }

    /// Whether the Sprague-Grundy theorem holds, so that piles can be valued one at a time.
    pub(crate) fn has_grundy_values(self) -> bool {
        let Self { min_divisor: _, misere } = self;
        !misere
    }
}

/// The divisors that may be subtracted from `n`, rising.
pub fn legal_moves(n: u64, rules: Rules) -> Result<Vec<u64>, Error> {
    Ok(rules.moves(within("n", n, Bounds::PILE)?))
}

/// The one pile that the game depends on, if all the others hold 1 and so have no move.
pub(crate) fn sole_pile(piles: &[u64]) -> Option<u64> {
    let mut above_one = piles.iter().copied().filter(|&pile| pile > 1);
    let first = above_one.next().unwrap_or(1);
    above_one.next().is_none().then_some(first)
}

/// One pile or several, all within the limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(Vec<u64>);

impl Position {
    /// Checks the number of piles and the size of each.
    pub fn new(piles: Vec<u64>) -> Result<Self, Error> {
        within("position.length", piles.len() as u64, Bounds::PILE_COUNT)?;
        for &pile in &piles {
            within("a pile", pile, Bounds::PILE)?;
        }
        Ok(Self(piles))
    }

    /// The size of each pile.
    pub fn piles(&self) -> &[u64] {
        &self.0
    }

    /// The piles, with 1 for each that has no move: whatever its size, it plays no part.
    pub(crate) fn live_piles(&self, rules: Rules) -> Vec<u64> {
        self.0.iter().map(|&pile| if rules.has_move(pile) { pile } else { 1 }).collect()
    }

    /// Whether none of the piles has a move.
    pub(crate) fn is_over(&self, rules: Rules) -> bool {
        !self.0.iter().any(|&pile| rules.has_move(pile))
    }

    /// The numbers that name a pile of this position.
    pub(crate) fn pile_indices(&self) -> Bounds {
        Bounds { min: 0, max: self.0.len() as u64 - 1 }
    }

    /// The position after `subtract` is taken from the pile at `index`, or why that is illegal.
    pub fn after(&self, index: usize, subtract: u64, rules: Rules) -> Result<Self, Error> {
        within("move.pile", index as u64, self.pile_indices())?;
        rules.check(self.0[index], subtract)?;
        let mut piles = self.0.clone();
        piles[index] -= subtract;
        Ok(Self(piles))
    }
}
