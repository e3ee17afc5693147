//! Who wins a position, how soon, and with which moves.

use crate::cache::{Cache, is_solvable};
use crate::error::Error;
use crate::rules::{Position, Rules, sole_pile};

/// A legal move and its worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The index of the pile that it changes.
    pub pile: usize,
    /// The divisor that it subtracts.
    pub subtract: u64,
    /// What the pile holds afterwards.
    pub leaves: u64,
    /// Whether whoever makes it can force a win.
    pub wins: bool,
    /// The remoteness afterwards, if it is known beforehand.
    pub remoteness: Option<u16>,
}

/// All that is known about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Whether the player to move can force a win.
    pub wins: bool,
    /// The moves left, both players', when the winner hurries and the loser delays. Known when
    /// the piles that have a move multiply to at most [`MAX_SOLVED`](crate::limits::MAX_SOLVED).
    pub remoteness: Option<u16>,
    /// The Sprague-Grundy value, the XOR over the piles, where it is known.
    pub grundy: Option<u16>,
    /// Every legal move, by pile and then by rising subtraction.
    pub moves: Vec<Move>,
}

/// Judges positions, and keeps under 10 MB of what it has solved for the next call.
#[derive(Default)]
pub struct Solver {
    cache: Cache,
}

impl Solver {
    /// Whether the player to move can force a win. Refuses where that is not known.
    pub fn is_winning(&mut self, position: &Position, rules: Rules) -> Result<bool, Error> {
        // Finding the piles with no move means factoring them, which a theorem makes needless.
        match self.wins_by_theorem(position.piles(), rules) {
            Some(wins) => Ok(wins),
            None => self.wins(&position.live_piles(rules), rules),
        }
    }

    /// The position's values and those of all its moves. Refuses where the winner is not known.
    pub fn analyze(&mut self, position: &Position, rules: Rules) -> Result<Analysis, Error> {
        let piles = position.live_piles(rules);
        let mut analysis = self.analyze_moves(&piles, rules)?;
        if rules.has_grundy_values() {
            analysis.grundy = self.grundy(&piles, rules).ok();
        }
        Ok(analysis)
    }

    /// `analyze` of live piles, without the Grundy value, which can cost a table of its own.
    pub(crate) fn analyze_moves(&mut self, piles: &[u64], rules: Rules) -> Result<Analysis, Error> {
        let solved = is_solvable(piles);
        let mut judge = |piles: &[u64]| {
            if solved {
                let remoteness = self.cache.remoteness(piles, rules);
                Ok((rules.wins_in(remoteness), Some(remoteness)))
            } else {
                self.wins(piles, rules).map(|wins| (wins, None))
            }
        };
        let (wins, remoteness) = judge(piles)?;
        let (mut after, mut moves) = (piles.to_vec(), Vec::new());
        for (pile, &size) in piles.iter().enumerate() {
            for subtract in rules.moves(size) {
                let leaves = size - subtract;
                after[pile] = leaves;
                let (opponent_wins, remoteness) = judge(&after)?;
                moves.push(Move { pile, subtract, leaves, wins: !opponent_wins, remoteness });
            }
            after[pile] = size;
        }
        Ok(Analysis { wins, remoteness, grundy: None, moves })
    }

    /// Asks the cheapest source first: a theorem, then tables of single piles, then one of several.
    fn wins(&mut self, piles: &[u64], rules: Rules) -> Result<bool, Error> {
        if let Some(wins) = self.wins_by_theorem(piles, rules) {
            Ok(wins)
        } else if piles.len() > 1 && rules.has_grundy_values() {
            Ok(self.grundy(piles, rules)? != 0)
        } else if is_solvable(piles) {
            Ok(rules.wins_in(self.cache.remoteness(piles, rules)))
        } else {
            Err(sole_pile(piles).map_or(Error::MisereSum, Error::UnknownWinner))
        }
    }

    fn wins_by_theorem(&mut self, piles: &[u64], rules: Rules) -> Option<bool> {
        let theorem = self.cache.theorem(rules)?;
        let value = if rules.has_grundy_values() {
            piles.iter().fold(0, |sum, &pile| sum ^ theorem.value(pile))
        } else {
            theorem.value(sole_pile(piles)?)
        };
        Some(value != 0)
    }

    /// For rules that have Grundy values.
    fn grundy(&mut self, piles: &[u64], rules: Rules) -> Result<u16, Error> {
        piles.iter().try_fold(0, |sum, &pile| match self.cache.theorem(rules) {
            Some(theorem) => Ok(sum ^ theorem.value(pile)),
            None if is_solvable(&[pile]) => Ok(sum ^ self.cache.grundy(pile, rules)),
            None => Err(Error::UnknownGrundy(pile)),
        })
    }
}
