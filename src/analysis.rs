//! Who wins a position, how soon, and with which moves.

use crate::cache::Cache;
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
    /// the piles multiply to at most [`MAX_SOLVED`](crate::limits::MAX_SOLVED), or have no move.
    pub remoteness: Option<u16>,
    /// The Sprague-Grundy value, the XOR over the piles, where it is known.
    pub grundy: Option<u16>,
    /// Every legal move, by pile and then by rising subtraction.
    pub moves: Vec<Move>,
}

/// Judges positions, and keeps some 8 MB of what it has solved for the next call.
#[derive(Default)]
pub struct Solver {
    cache: Cache,
}

impl Solver {
    /// Whether the player to move can force a win. Refuses where that is not known.
    pub fn is_winning(&mut self, position: &Position, rules: Rules) -> Result<bool, Error> {
        self.wins(position.piles(), rules)
    }

    /// The position's values and those of all its moves. Refuses where the winner is not known.
    pub fn analyze(&mut self, position: &Position, rules: Rules) -> Result<Analysis, Error> {
        let mut analysis = self.analyze_moves(position, rules)?;
        if rules.has_grundy_values() {
            analysis.grundy = self.grundy(position.piles(), rules).ok();
        }
        Ok(analysis)
    }

    /// `analyze` without the position's Grundy value, which can cost a table of its own.
    pub(crate) fn analyze_moves(
        &mut self,
        position: &Position,
        rules: Rules,
    ) -> Result<Analysis, Error> {
        let piles = position.piles();
        let solved = self.cache.remoteness(piles, rules).is_some();
        let mut judge =
            |piles: &[u64]| match solved.then(|| self.cache.remoteness(piles, rules)).flatten() {
                Some(remoteness) => Ok((rules.wins_in(remoteness), Some(remoteness))),
                None => self.wins(piles, rules).map(|wins| (wins, None)),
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
        let remoteness = if moves.is_empty() { Some(0) } else { remoteness };
        Ok(Analysis { wins, remoteness, grundy: None, moves })
    }

    /// Asks the cheapest source first: a theorem, then tables of single piles, then one of several.
    fn wins(&mut self, piles: &[u64], rules: Rules) -> Result<bool, Error> {
        if piles.len() > 1 && rules.has_grundy_values() {
            return Ok(self.grundy(piles, rules)? != 0);
        }
        sole_pile(piles)
            .and_then(|pile| Some(self.cache.by_theorem(pile, rules)? != 0))
            .or_else(|| Some(rules.wins_in(self.cache.remoteness(piles, rules)?)))
            .or_else(|| rules.is_over(piles).then(|| rules.wins_in(0)))
            .ok_or(if let [pile] = *piles { Error::UnknownWinner(pile) } else { Error::MisereSum })
    }

    /// For rules that have Grundy values.
    fn grundy(&mut self, piles: &[u64], rules: Rules) -> Result<u16, Error> {
        piles.iter().try_fold(0, |sum, &pile| {
            (self.cache.by_theorem(pile, rules))
                .or_else(|| self.cache.grundy(pile, rules))
                .or_else(|| rules.is_over(&[pile]).then_some(0))
                .map(|value| sum ^ value)
                .ok_or(Error::UnknownGrundy(pile))
        })
    }
}
