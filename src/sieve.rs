//! The small odd divisors of many positions, a block at a time.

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
}

impl Sieve {
    /// A sieve for the blocks from `start` up to `end`.
    pub fn new(start: usize, end: usize) -> Self {
        // No position in a table has more of these divisors than its cube root; see the test.
        let cube_root = (0..).take_while(|k| k * k * k < end).count();
        let mut slots = vec![[NonZeroU16::MIN; BLOCK]; cube_root];
        let mut counts = [0; BLOCK];
        let mut upcoming = Vec::new();
        for divisor in (3..).step_by(2).take_while(|divisor| divisor * divisor < end) {
            if BLOCK.is_multiple_of(divisor) {
                list_multiples(&mut slots, &mut counts, divisor, 0);
            } else {
                upcoming.push((divisor, start.next_multiple_of(divisor).max(divisor * divisor)));
            }
        }
        Self { slots, counts, standing_counts: counts, upcoming }
    }

    /// Lists the block that begins at `start`, the one after the last listed.
    #[inline(never)]
    pub fn list_block(&mut self, start: usize) {
        self.counts = self.standing_counts;
        let slots = self.slots.as_mut_slice();
        for (divisor, next) in &mut self.upcoming {
            if *divisor * *divisor >= start + BLOCK {
                break;
            }
            *next = start + list_multiples(slots, &mut self.counts, *divisor, *next - start);
        }
    }

    /// Whether some divisor below `n`, which is at `place` in the listed block, passes `test`. Stops
    /// at the first that does. A divisor may be tried more than once, and so may `n` itself.
    #[inline(always)]
    pub fn any_divisor(&self, n: usize, place: usize, mut test: impl FnMut(usize) -> bool) -> bool {
        // One round for each power of two that divides n. The first, which is all that an odd n
        // has, stands apart because it compiles to simpler code.
        if self.any_in_round(1, n, place, &mut test) {
            return true;
        }
        for twos in 1..n.trailing_zeros() + 1 {
            if self.any_in_round(1 << twos, n >> twos, place, &mut test) || test(n >> twos) {
                return true;
            }
        }
        false
    }

    /// Tries `power`, and the pair of divisors of `power * rest` that each listed one stands for.
    #[inline(always)]
    fn any_in_round(
        &self,
        power: usize,
        rest: usize,
        place: usize,
        test: &mut impl FnMut(usize) -> bool,
    ) -> bool {
        if test(power) {
            return true;
        }
        for slot in &self.slots[..usize::from(self.counts[place])] {
            let odd = usize::from(slot[place].get());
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
    use crate::limits::MAX_TABLE;

    #[test]
    fn a_sieve_of_any_length_has_slots_enough() {
        let ends = (BLOCK..MAX_TABLE as usize + 1 + BLOCK).step_by(BLOCK);
        let mut longest = Sieve::new(0, ends.clone().next_back().unwrap());
        let mut needed = 0;
        for end in ends {
            longest.list_block(end - BLOCK);
            let most = longest.counts.into_iter().max().unwrap();
            // Slots never get fewer as a sieve gets longer, so only each new record needs a look.
            if most > needed {
                needed = most;
                assert!(Sieve::new(0, end).slots.len() >= needed.into(), "up to {end}");
            }
        }
        // 8,108,100 is rich in odd divisors, and trial division counts them.
        let odd_divisors = (3..=2847).step_by(2).filter(|a| 8_108_100 % a == 0).count();
        assert!(usize::from(needed) >= odd_divisors);
    }
}
