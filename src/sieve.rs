//! The divisors of many rising positions, sieved a block at a time.
//!
//! Every divisor is an odd one times a power of two, and divisors come in pairs whose product is
//! the position. So only the odd divisors up to the square root are listed, in O(√n) memory.

use std::num::NonZeroU16;

/// Positions in a block: few enough for the processor's cache, and a multiple of 1 to 10, so that
/// the commonest divisors fall on the same places in every block.
pub const BLOCK: usize = 2520;

/// For each place in a block, the odd divisors of its position from 3 to the square root. In the
/// first blocks a few larger ones come too.
pub struct Sieve {
    /// `slots[k][place]` is the k-th divisor listed for that place.
    /// Being non-zero saves a check at each division.
    slots: Vec<[NonZeroU16; BLOCK]>,
    counts: [u8; BLOCK],
    /// How many slots of each place hold divisors of `BLOCK`, which are listed once for all blocks.
    standing_counts: [u8; BLOCK],
    /// Every other divisor, rising, with the next position that it is to be listed for.
    upcoming: Vec<(usize, usize)>,
    /// The first position past the listed block, and 0 until one is listed.
    listed_end: usize,
    /// The first position past the last block.
    end: usize,
}

impl Sieve {
    /// A sieve for the blocks that reach position `last`. It does no work until `divisors` is called.
    pub fn new(last: usize) -> Self {
        Self {
            slots: Vec::new(),
            counts: [0; BLOCK],
            standing_counts: [0; BLOCK],
            upcoming: Vec::new(),
            listed_end: 0,
            end: end_of_block(last),
        }
    }

    /// The divisors of `n`, which must be no smaller than the position last asked about.
    #[inline(always)]
    pub fn divisors(&mut self, n: usize) -> Divisors<'_> {
        if n >= self.listed_end {
            self.list_block_of(n);
        }
        let place = n + BLOCK - self.listed_end;
        Divisors { n, place, slots: &self.slots[..usize::from(self.counts[place])] }
    }

    #[inline(never)]
    fn list_block_of(&mut self, n: usize) {
        if self.listed_end == 0 {
            self.prepare();
        }
        self.listed_end = end_of_block(n);
        self.counts = self.standing_counts;
        let (start, slots) = (self.listed_end - BLOCK, self.slots.as_mut_slice());
        for (divisor, next) in &mut self.upcoming {
            if *divisor * *divisor >= start + BLOCK {
                break;
            }
            // `next` falls behind when blocks are skipped.
            if *next < start {
                *next = start.next_multiple_of(*divisor);
            }
            *next = start + list_multiples(slots, &mut self.counts, *divisor, *next - start);
        }
    }

    fn prepare(&mut self) {
        // No position in a table has more of these divisors than its cube root; see the test.
        let cube_root = (0..).take_while(|k| k * k * k < self.end).count();
        self.slots = vec![[NonZeroU16::MIN; BLOCK]; cube_root];
        for divisor in (3..).step_by(2).take_while(|divisor| divisor * divisor < self.end) {
            if BLOCK.is_multiple_of(divisor) {
                list_multiples(&mut self.slots, &mut self.standing_counts, divisor, 0);
            } else {
                self.upcoming.push((divisor, divisor * divisor));
            }
        }
    }
}

/// The first position past the block that holds `n`.
pub const fn end_of_block(n: usize) -> usize {
    (n + 1).next_multiple_of(BLOCK)
}

/// The divisors of one position. A divisor may come more than once, and the position itself may come.
pub struct Divisors<'a> {
    n: usize,
    place: usize,
    slots: &'a [[NonZeroU16; BLOCK]],
}

impl Divisors<'_> {
    /// Whether one of them passes `test`. Stops at the first that does.
    #[inline(always)]
    pub fn any(&self, mut test: impl FnMut(usize) -> bool) -> bool {
        // One round for each power of two that divides n. The first, which is all that an odd n
        // has, is outside the loop because it compiles to simpler code.
        if self.any_in_round(1, self.n, &mut test) {
            return true;
        }
        for twos in 1..self.n.trailing_zeros() + 1 {
            if self.any_in_round(1 << twos, self.n >> twos, &mut test) || test(self.n >> twos) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        self.any(|divisor| {
            visit(divisor);
            false
        });
    }

    /// Visits only the odd divisors. The position must be even.
    #[inline(always)]
    pub fn for_each_odd(&self, mut visit: impl FnMut(usize)) {
        let odd_part = self.n >> self.n.trailing_zeros();
        visit(odd_part);
        Self { n: odd_part, ..*self }.for_each(visit);
    }

    /// Tests `power`, a power of two, where the position is `power * rest`. Then, for each odd
    /// divisor in the list, tests two divisors: `odd * power` and `rest / odd`.
    /// For 60 = 2 * 30, the odd divisor 3 gives 6 and 10.
    #[inline(always)]
    fn any_in_round(
        &self,
        power: usize,
        rest: usize,
        test: &mut impl FnMut(usize) -> bool,
    ) -> bool {
        if test(power) {
            return true;
        }
        for slot in self.slots {
            let odd = usize::from(slot[self.place].get());
            if test(odd * power) || test(rest / odd) {
                return true;
            }
        }
        false
    }
}

/// Lists `divisor` at `place` and its later multiples, and returns the first past the block.
#[inline(always)]
fn list_multiples(
    slots: &mut [[NonZeroU16; BLOCK]],
    counts: &mut [u8; BLOCK],
    divisor: usize,
    mut place: usize,
) -> usize {
    let listed = NonZeroU16::new(divisor as u16).expect("an odd number");
    while place < BLOCK {
        let count = counts[place];
        slots[usize::from(count)][place] = listed;
        counts[place] = count + 1;
        place += divisor;
    }
    place
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::divisors::divisors;
    use crate::limits::MAX_TABLE;
    use std::collections::BTreeSet;

    #[test]
    fn skipping_blocks_loses_no_divisor() {
        let mut sieve = Sieve::new(100 * BLOCK);
        for n in [11, 12, 13, 26, 99].into_iter().flat_map(|k| k * BLOCK..(k + 1) * BLOCK) {
            let mut found = BTreeSet::from([n as u64]);
            sieve.divisors(n).for_each(|divisor| _ = found.insert(divisor as u64));
            assert_eq!(Vec::from_iter(found), divisors(n as u64));
        }
    }

    #[test]
    fn a_sieve_of_any_length_has_slots_enough() {
        let mut longest = Sieve::new(MAX_TABLE as usize);
        let mut needed = 0;
        for start in (0..longest.end).step_by(BLOCK) {
            longest.list_block_of(start);
            let most = longest.counts.into_iter().max().unwrap();
            // Slots never get fewer as a sieve gets longer, so only each new record needs a look.
            if most > needed {
                needed = most;
                let mut shortest = Sieve::new(start);
                shortest.prepare();
                assert!(shortest.slots.len() >= needed.into(), "in the block from {start}");
            }
        }
        // 8,108,100 is rich in odd divisors, and trial division counts them.
        let odd_divisors = (3..=2847).step_by(2).filter(|a| 8_108_100 % a == 0).count();
        assert!(usize::from(needed) >= odd_divisors);
    }
}
