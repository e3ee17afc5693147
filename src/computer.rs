//! The computer player.

use crate::analysis::{Move, Solver};
use crate::error::Error;
use crate::rules::{Position, Rules};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Moves at random, but takes a win in one.
    Easy,
    /// Moves at random one time in four, but never in an ending of up to five moves.
    Medium,
    /// Wins as fast as it can and, when lost, holds out longest.
    Perfect,
}

impl Solver {
    /// The computer's move, or `None` if there is no legal one. The same `seed` gives the same
    /// move, and [`Level::Perfect`] ignores it. Refuses where the winner is not known.
    pub fn computer_move(
        &mut self,
        position: &Position,
        rules: Rules,
        level: Level,
        seed: u64,
    ) -> Result<Option<Move>, Error> {
        let analysis = self.analyze_moves(position, rules)?;
        // Each move takes at least 1, which bounds a game whose length is not known.
        let longest = || position.piles().iter().map(|pile| pile - 1).sum();
        let moves_left: u64 = analysis.remoteness.map_or_else(longest, u64::from);
        // The piles are mixed in so that one seed can serve a whole game.
        let chance =
            position.piles().iter().fold(scramble(seed), |mixed, pile| scramble(mixed ^ pile));
        let guesses = match level {
            Level::Easy => moves_left > 1,
            Level::Medium => moves_left > 5 && chance.is_multiple_of(4),
            Level::Perfect => false,
        };
        let moves = analysis.moves;
        Ok(if guesses {
            Some(moves[(scramble(chance) % moves.len() as u64) as usize])
        } else {
            // `min_by_key` keeps the first of equals, which is on the lowest pile.
            moves.into_iter().min_by_key(rank)
        })
    }
}

/// Lower is better.
fn rank(candidate: &Move) -> (bool, i64, i64) {
    let subtract = candidate.subtract as i64;
    match (candidate.wins, candidate.remoteness.map(i64::from)) {
        (true, remoteness) => (false, remoteness.unwrap_or(0), -subtract),
        (false, Some(remoteness)) => (true, -remoteness, -subtract),
        (false, None) => (true, 0, subtract),
    }
}

/// One step of the SplitMix64 generator.
fn scramble(state: u64) -> u64 {
    let mut bits = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    for (shift, multiplier) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb)] {
        bits = (bits ^ (bits >> shift)).wrapping_mul(multiplier);
    }
    bits ^ (bits >> 31)
}
