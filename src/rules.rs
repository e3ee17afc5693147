//! What a position is, and which moves it allows.

use crate::divisors::divisors;
use crate::error::{Error, within};
use crate::limits::Bounds;

/// A variant of the game.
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

    /// Whether `divisor`, which divides `pile`, may be subtracted from it.
    pub(crate) fn allows(self, divisor: u64, pile: u64) -> bool {
        self.min_divisor <= divisor && divisor < pile
    }

    /// The legal subtractions from a pile, rising.
    pub(crate) fn moves(self, pile: u64) -> Vec<u64> {
        let mut moves = divisors(pile);
        moves.retain(|&divisor| self.allows(divisor, pile));
        moves
    }

    /// Whether the player to move wins a game that lasts exactly `remoteness` more moves.
    pub(crate) fn wins_in(self, remoteness: u16) -> bool {
        let moves_last = remoteness % 2 == 1;
        moves_last != self.misere
    }
}

/// The divisors that may be subtracted from `n`, rising.
pub fn legal_moves(n: u64, rules: Rules) -> Result<Vec<u64>, Error> {
    Ok(rules.moves(within("n", n, Bounds::PILE)?))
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

    /// The numbers that name a pile of this position.
    pub(crate) fn pile_indices(&self) -> Bounds {
        Bounds { min: 0, max: self.0.len() as u64 - 1 }
    }

    /// The position after `subtract` is taken from the pile at `index`, or why that is illegal.
    pub fn after(&self, index: usize, subtract: u64, rules: Rules) -> Result<Self, Error> {
        within("move.pile", index as u64, self.pile_indices())?;
        let pile = self.0[index];
        if !pile.is_multiple_of(subtract) {
            return Err(Error::NotADivisor { subtract, pile });
        }
        if !rules.allows(subtract, pile) {
            return Err(if subtract == pile {
                Error::WholePile(pile)
            } else {
                Error::BelowMinDivisor { subtract, pile, min_divisor: rules.min_divisor }
            });
        }
        let mut piles = self.0.clone();
        piles[index] -= subtract;
        Ok(Self(piles))
    }
}
