//! A brute-force search of the game tree. It shares no code with the engine.

use std::collections::HashMap;

#[derive(Clone, Copy)]
pub struct Value {
    pub wins: bool,
    pub remoteness: u16,
    /// The mex over whole positions, not an XOR over piles.
    pub grundy: u16,
}

pub struct GameTree {
    least: u64,
    misere: bool,
    seen: HashMap<Vec<u64>, Value>,
}

impl GameTree {
    pub fn new(least: u64, misere: bool) -> Self {
        Self { least, misere, seen: HashMap::new() }
    }

    /// Every move as (pile, subtraction, value of what it leaves).
    pub fn moves(&mut self, piles: &[u64]) -> Vec<(usize, u64, Value)> {
        let mut found = Vec::new();
        for (index, &pile) in piles.iter().enumerate() {
            for x in (self.least..pile).filter(|x| pile % x == 0) {
                let mut after = piles.to_vec();
                after[index] -= x;
                found.push((index, x, self.value(&after)));
            }
        }
        found
    }

    pub fn value(&mut self, piles: &[u64]) -> Value {
        if let Some(&known) = self.seen.get(piles) {
            return known;
        }
        let next: Vec<Value> = self.moves(piles).into_iter().map(|(_, _, value)| value).collect();
        let quickest_loss =
            next.iter().filter(|value| !value.wins).map(|value| value.remoteness).min();
        let slowest = next.iter().map(|value| value.remoteness).max();
        let value = Value {
            wins: if next.is_empty() { self.misere } else { quickest_loss.is_some() },
            remoteness: quickest_loss.or(slowest).map_or(0, |moves| moves + 1),
            grundy: (0..).find(|&mex| next.iter().all(|value| value.grundy != mex)).unwrap(),
        };
        self.seen.insert(piles.to_vec(), value);
        value
    }
}
