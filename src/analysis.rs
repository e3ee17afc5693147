//! Who wins a position, how soon, and with which moves.

use crate::cache::{Cache, Kind};
use crate::closed_forms;
use crate::error::Error;
use crate::rules::{Position, Rules};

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
    /// The moves left, both players', when the winner hurries and the loser delays. Known for one
    /// pile up to [`MAX_SOLVED`](crate::limits::MAX_SOLVED), and when no move is left.
    pub remoteness: Option<u16>,
    /// The Sprague-Grundy value, the XOR over the piles, where it is known.
    pub grundy: Option<u16>,
    /// Every legal move, by pile and then by rising subtraction.
    pub moves: Vec<Move>,
}

/// Judges positions, and keeps up to 8 MB of what it has solved for the next call.
#[derive(Default)]
pub struct Solver {
    cache: Cache,
}

impl Solver {
    /// Whether the player to move can force a win. Refuses where that is not known.
    pub fn is_winning(&mut self, position: &Position, rules: Rules) -> Result<bool, Error> {
        let verdict = match *position.piles() {
            [pile] => self.pile_wins(pile, rules),
            _ => self.grundy(position, rules).map(|sum| sum != 0),
        };
        verdict.or_else(|unknown| {
            let stuck = position.piles().iter().all(|&pile| rules.moves(pile).is_empty());
            if stuck { Ok(rules.wins_in(0)) } else { Err(unknown) }
        })
    }

    /// The position's values and those of all its moves. Refuses where the winner is not known.
    pub fn analyze(&mut self, position: &Position, rules: Rules) -> Result<Analysis, Error> {
        let mut analysis = self.analyze_moves(position, rules)?;
        analysis.grundy = self.grundy(position, rules).ok();
        Ok(analysis)
    }

    /// `analyze` without the position's Grundy value, which can cost a table of its own.
    pub(crate) fn analyze_moves(
        &mut self,
        position: &Position,
        rules: Rules,
    ) -> Result<Analysis, Error> {
        let wins = self.is_winning(position, rules)?;
        let piles = position.piles();
        let remoteness = match *piles {
            [pile] => self.cache.value(Kind::Remoteness, pile, rules),
            _ => None,
        };
        let mut moves = Vec::new();
        for (pile, &size) in piles.iter().enumerate() {
            for subtract in rules.moves(size) {
                let leaves = size - subtract;
                let after = position.after(pile, subtract, rules)?;
                moves.push(Move {
                    pile,
                    subtract,
                    leaves,
                    wins: !self.is_winning(&after, rules)?,
                    remoteness: remoteness
                        .and_then(|_| self.cache.value(Kind::Remoteness, leaves, rules)),
                });
            }
        }
        let remoteness = if moves.is_empty() { Some(0) } else { remoteness };
        Ok(Analysis { wins, remoteness, grundy: None, moves })
    }

    fn pile_wins(&mut self, pile: u64, rules: Rules) -> Result<bool, Error> {
        closed_forms::wins(pile, rules)
            .or_else(|| Some(rules.wins_in(self.cache.value(Kind::Remoteness, pile, rules)?)))
            .ok_or(Error::UnknownWinner(pile))
    }

    fn grundy(&mut self, position: &Position, rules: Rules) -> Result<u16, Error> {
        if rules.misere {
            return Err(Error::MisereSum);
        }
        position.piles().iter().try_fold(0, |sum, &pile| {
            closed_forms::grundy(pile, rules)
                .or_else(|| self.cache.value(Kind::Grundy, pile, rules))
                .or_else(|| rules.moves(pile).is_empty().then_some(0))
                .map(|value| sum ^ value)
                .ok_or(Error::UnknownGrundy(pile))
        })
    }
}
