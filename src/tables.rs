//! The three tables, each a small fold over the sweep. None of them knows a theorem.

use crate::error::{Error, within};
use crate::limits::Bounds;
use crate::rules::Rules;
use crate::sweep::{Fold, Moves, extend};

/// For each position up to `n`, 1 if the player to move can force a win. Entry 0 is unused and 0.
pub fn win_table(n: u64, rules: Rules) -> Result<Vec<u8>, Error> {
    table(n, rules, Wins(rules))
}

/// For each position up to `n`, the moves left when the winner hurries and the loser delays.
pub fn remoteness_table(n: u64, rules: Rules) -> Result<Vec<u16>, Error> {
    table(n, rules, Remoteness(rules))
}

/// For each position up to `n`, its Sprague-Grundy value. Misère rules have none and are refused.
pub fn grundy_table(n: u64, rules: Rules) -> Result<Vec<u16>, Error> {
    if !rules.has_grundy_values() {
        return Err(Error::MisereGrundy);
    }
    table(n, rules, Grundy::new())
}

fn table<F: Fold>(n: u64, rules: Rules, fold: F) -> Result<Vec<F::Value>, Error> {
    let last = within("n", n, Bounds::TABLE)? as usize;
    let mut values = Vec::new();
    extend(&mut values, last, rules, fold);
    values.truncate(last + 1);
    Ok(values)
}

/// A position wins when some move leaves a losing one.
struct Wins(Rules);

impl Fold for Wins {
    type Value = u8;

    #[inline(always)]
    fn value(&mut self, moves: Moves<u8>) -> u8 {
        let mut stuck = true;
        let leaves_a_loss = moves.any(|wins| {
            stuck = false;
            wins == 0
        });
        u8::from(if stuck { self.0.wins_in(0) } else { leaves_a_loss })
    }
}

/// The remoteness of a position, as far as the moves seen so far tell: one more than the quickest
/// loss that a move leaves or, if there is none, than the slowest win.
pub struct Outlook {
    rules: Rules,
    quickest_win: u16,
    longest: u16,
}

impl Outlook {
    pub fn new(rules: Rules) -> Self {
        Self { rules, quickest_win: u16::MAX, longest: 0 }
    }

    /// Takes in a move that leaves the remoteness `after`.
    #[inline(always)]
    pub fn see(&mut self, after: u16) {
        self.longest = self.longest.max(after + 1);
        if !self.rules.wins_in(after) {
            self.quickest_win = self.quickest_win.min(after + 1);
        }
    }

    pub fn remoteness(&self) -> u16 {
        self.quickest_win.min(self.longest)
    }
}

pub struct Remoteness(pub Rules);

impl Fold for Remoteness {
    type Value = u16;

    #[inline(always)]
    fn value(&mut self, moves: Moves<u16>) -> u16 {
        let mut outlook = Outlook::new(self.0);
        moves.for_each(|after| outlook.see(after));
        outlook.remoteness()
    }
}

/// The mex: the least value that no move leaves.
pub struct Grundy {
    /// The turn in which each value was last seen, which saves clearing. A mex is at most the
    /// number of moves, and no position in a table has 512.
    seen_in: [u32; 512],
    turn: u32,
}

impl Grundy {
    pub fn new() -> Self {
        Self { seen_in: [0; 512], turn: 0 }
    }
}

impl Fold for Grundy {
    type Value = u16;

    #[inline(always)]
    fn value(&mut self, moves: Moves<u16>) -> u16 {
        self.turn += 1;
        moves.for_each(|after| self.seen_in[usize::from(after)] = self.turn);
        self.seen_in.iter().take_while(|&&turn| turn == self.turn).count() as u16
    }
}
