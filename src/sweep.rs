//! The one pass behind every table: positions in rising order, each valued from its moves.
//!
//! A sieve lists the divisors up to the square root for a block of positions, and each divisor
//! `a` of `n` stands for two moves, `a` and `n / a`. That takes O(n log n) time in all, and
//! O(√n) memory beside the table.

use crate::rules::Rules;

/// Positions in a block: few enough for the processor's cache, and a multiple of 1 to 10, so that
/// the commonest divisors fall on the same places in every block.
const BLOCK: usize = 2520;
/// Half the 448 divisors of 8,648,640, which has the most of any position in a table.
const MOST_SMALL_DIVISORS: usize = 224;

/// How a position's value follows from the values that its moves leave.
pub trait Fold {
    /// One entry of the table.
    type Value: Copy + Default;

    /// The value of a position. `moves` may give the same move more than once.
    fn value(&mut self, moves: Moves<Self::Value>) -> Self::Value;
}

/// The legal moves of one position.
pub struct Moves<'a, Value> {
    /// The values of all smaller positions, so its length is the position.
    smaller: &'a [Value],
    sieve: &'a Sieve,
    place: usize,
    rules: Rules,
}

impl<Value: Copy> Moves<'_, Value> {
    /// Whether some move leaves a value that passes `test`. Stops at the first that does.
    #[inline(always)]
    pub fn any(&self, mut test: impl FnMut(Value) -> bool) -> bool {
        let n = self.smaller.len();
        let mut passes =
            |x: usize| self.rules.allows(x as u64, n as u64) && test(self.smaller[n - x]);
        passes(1)
            || self
                .sieve
                .small_divisors(self.place)
                .any(|a| passes(a) || passes(n / a))
    }

    /// Visits the value that each move leaves.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Value)) {
        self.any(|value| {
            visit(value);
            false
        });
    }
}

/// How long `extend` makes a table that reaches position `last`.
pub const fn table_length(last: usize) -> usize {
    (last + 1).next_multiple_of(BLOCK)
}

/// Adds whole blocks to `table`, which is empty or was filled here, until it reaches `last`.
pub fn extend<F: Fold>(table: &mut Vec<F::Value>, last: usize, rules: Rules, mut fold: F) {
    if last < table.len() {
        return;
    }
    let (known, length) = (table.len(), table_length(last));
    table.resize(length, F::Value::default());
    let mut sieve = Sieve::new(known, length);
    for start in (known..length).step_by(BLOCK) {
        sieve.list_block(start);
        solve_block(table, start, &sieve, rules, &mut fold);
    }
}

// Not inlined: V8 optimises a WebAssembly function between calls, never during one.
#[inline(never)]
fn solve_block<F: Fold>(
    table: &mut [F::Value],
    start: usize,
    sieve: &Sieve,
    rules: Rules,
    fold: &mut F,
) {
    for place in 0..BLOCK {
        let n = start + place;
        table[n] = fold.value(Moves {
            smaller: &table[..n],
            sieve,
            place,
            rules,
        });
    }
}

/// For each place in a block, the divisors of its position from 2 to the square root. In the first
/// blocks a few larger ones come too.
struct Sieve {
    /// `slots[k][place]` is the k-th divisor listed for that place.
    slots: Vec<[u16; BLOCK]>,
    counts: [u8; BLOCK],
    /// How many slots of each place hold divisors of `BLOCK`, which are listed once for all blocks.
    standing_counts: [u8; BLOCK],
    /// Every other divisor, rising, with the next position that it is to be listed for.
    upcoming: Vec<(usize, usize)>,
}

impl Sieve {
    /// A sieve for the blocks from `start` up to `end`.
    #[inline(never)]
    fn new(start: usize, end: usize) -> Self {
        let mut sieve = Self {
            slots: Vec::with_capacity(MOST_SMALL_DIVISORS),
            counts: [0; BLOCK],
            standing_counts: [0; BLOCK],
            upcoming: Vec::new(),
        };
        for divisor in (2..).take_while(|divisor| divisor * divisor < end) {
            if BLOCK.is_multiple_of(divisor) && divisor < 128 {
                sieve.list_multiples(divisor, 0);
            } else {
                let first = start.next_multiple_of(divisor).max(divisor * divisor);
                sieve.upcoming.push((divisor, first));
            }
        }
        sieve.standing_counts = sieve.counts;
        sieve
    }

    #[inline(never)]
    fn list_block(&mut self, start: usize) {
        self.counts = self.standing_counts;
        let mut upcoming = std::mem::take(&mut self.upcoming);
        for (divisor, next) in &mut upcoming {
            if *divisor * *divisor >= start + BLOCK {
                break;
            }
            *next = start + self.list_multiples(*divisor, *next - start);
        }
        self.upcoming = upcoming;
    }

    /// Lists `divisor` at `place` and its later multiples, and returns the first past the block.
    #[inline(always)]
    fn list_multiples(&mut self, divisor: usize, mut place: usize) -> usize {
        while place < BLOCK {
            let slot = usize::from(self.counts[place]);
            if slot == self.slots.len() {
                self.add_slot();
            }
            self.slots[slot][place] = divisor as u16;
            self.counts[place] += 1;
            place += divisor;
        }
        place
    }

    #[cold]
    fn add_slot(&mut self) {
        self.slots.push([0; BLOCK]);
    }

    #[inline(always)]
    fn small_divisors(&self, place: usize) -> impl Iterator<Item = usize> {
        self.slots[..usize::from(self.counts[place])]
            .iter()
            .map(move |slot| usize::from(slot[place]))
    }
}
