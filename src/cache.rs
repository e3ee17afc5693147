//! Solved positions, kept between calls in bounded memory.

use crate::limits::MAX_SOLVED;
use crate::rules::Rules;
use crate::sweep::{extend, table_length};
use crate::tables::{Grundy, Remoteness};

/// Tables kept, at 2 MB each. One game needs two at most.
const CAPACITY: usize = 4;

/// Which table.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Remoteness,
    Grundy,
}

struct Entry {
    key: (Kind, Rules),
    values: Vec<u16>,
}

/// The tables used last, the latest at the end. Each is solved only as far as it was asked for.
#[derive(Default)]
pub struct Cache(Vec<Entry>);

impl Cache {
    /// The value of `pile`, or `None` if it is above `MAX_SOLVED`.
    pub fn value(&mut self, kind: Kind, pile: u64, rules: Rules) -> Option<u16> {
        if pile > MAX_SOLVED {
            return None;
        }
        let values = self.table((kind, rules));
        let index = pile as usize;
        if index >= values.len() {
            match kind {
                Kind::Remoteness => extend(values, index, rules, Remoteness(rules)),
                Kind::Grundy => extend(values, index, rules, Grundy::new()),
            }
        }
        Some(values[index])
    }

    fn table(&mut self, key: (Kind, Rules)) -> &mut Vec<u16> {
        let entry = match self.0.iter().position(|entry| entry.key == key) {
            Some(index) => self.0.remove(index),
            None => Entry { key, values: self.empty_table() },
        };
        let latest = self.0.len();
        self.0.push(entry);
        &mut self.0[latest].values
    }

    /// Full-sized and handed on, never regrown: WebAssembly cannot give fragmented memory back.
    fn empty_table(&mut self) -> Vec<u16> {
        if self.0.len() < CAPACITY {
            return Vec::with_capacity(table_length(MAX_SOLVED as usize));
        }
        let mut oldest = self.0.remove(0).values;
        oldest.clear();
        oldest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn min_divisor(least: u64) -> Rules {
        Rules::new(least, false).unwrap()
    }

    #[test]
    fn a_table_in_use_outlives_any_number_of_other_rule_sets() {
        let mut cache = Cache::default();
        cache.value(Kind::Remoteness, MAX_SOLVED, Rules::CLASSIC);
        for least in 2..100 {
            cache.value(Kind::Grundy, 10, min_divisor(least));
            cache.value(Kind::Remoteness, 10, Rules::CLASSIC);
            assert!(cache.0.len() <= CAPACITY);
        }
        assert!(cache.table((Kind::Remoteness, Rules::CLASSIC)).len() > MAX_SOLVED as usize);
    }
}
