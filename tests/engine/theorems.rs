use crate::rules;
use divisor_game::limits::{MAX_PILE, MAX_TABLE, MAX_THEOREM_DIVISOR};
use divisor_game::{Rules, Theorem, grundy_table, legal_moves, win_table};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use std::collections::BTreeSet;

fn theorem(least: u64, misere: bool) -> Theorem {
    Theorem::of(rules(least, misere)).unwrap()
}

fn exceptions(least: u64, misere: bool) -> Vec<u64> {
    let mut theorem = theorem(least, misere);
    theorem.value(MAX_PILE);
    theorem.exceptions()
}

/// Checks that a table leaves its pattern at the theorem's exceptions and nowhere else, and has
/// their values. That is quicker than asking the theorem about every position.
fn assert_exceptions<T: Copy + Into<u16>>(
    mut theorem: Theorem,
    table: &[T],
    pattern: impl Fn(usize) -> u16,
) {
    theorem.value(table.len() as u64 - 1);
    let departures = (1..table.len()).filter(|&n| table[n].into() != pattern(n));
    assert_eq!(theorem.exceptions(), departures.map(|n| n as u64).collect::<Vec<_>>());
    for n in theorem.exceptions() {
        assert_eq!(theorem.value(n), table[n as usize].into(), "{n}");
    }
}

fn assert_normal_play_agrees_up_to(last: u64) {
    for least in 1..=MAX_THEOREM_DIVISOR {
        println!("from {least}");
        let grundy = grundy_table(last, rules(least, false)).unwrap();
        let wins = win_table(last, rules(least, false)).unwrap();
        assert_eq!((1..wins.len()).find(|&n| wins[n] != u8::from(grundy[n] != 0)), None);
        assert_exceptions(theorem(least, false), &grundy, |n| n.trailing_zeros() as u16);
    }
}

#[test]
fn every_theorem_of_normal_play_agrees_with_the_tables() {
    assert_normal_play_agrees_up_to(300_000);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_theorem_of_normal_play_agrees_with_the_largest_tables() {
    assert_normal_play_agrees_up_to(MAX_TABLE);
}

fn assert_patterns_give_every_entry_up_to(last: u64) {
    for (least, misere) in [(2, false), (1, true), (2, true), (MAX_THEOREM_DIVISOR, true)] {
        let table = if misere {
            win_table(last, rules(least, true)).unwrap().into_iter().map(u16::from).collect()
        } else {
            grundy_table(last, rules(least, false)).unwrap()
        };
        let mut theorem = theorem(least, misere);
        let differs = |&n: &usize| theorem.value(n as u64) != table[n];
        assert_eq!((1..table.len()).find(differs), None, "from {least}, misere {misere}");
    }
}

#[test]
fn each_pattern_gives_every_entry_of_a_table() {
    assert_patterns_give_every_entry_up_to(300_000);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_pattern_gives_every_entry_of_a_largest_table() {
    assert_patterns_give_every_entry_up_to(MAX_TABLE);
}

/// From 2 up all rules share one pattern, so it is worked out once, by the sieve of Eratosthenes.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_misere_theorem_agrees_with_the_largest_table() {
    let last = MAX_TABLE as usize;
    let mut prime: Vec<bool> = (0..=last).map(|n| n > 1).collect();
    for factor in 2..=last.isqrt() {
        if prime[factor] {
            (factor * factor..=last).step_by(factor).for_each(|n| prime[n] = false);
        }
    }
    let pattern_wins = |n: usize| match (n % 2, n % 3) {
        (0, _) => !prime[n / 2],
        (_, thirds) => prime[n] || (thirds == 0 && prime[n / 3]),
    };
    for least in 2..=MAX_THEOREM_DIVISOR {
        println!("from {least}");
        let wins = win_table(MAX_TABLE, rules(least, true)).unwrap();
        assert_exceptions(theorem(least, true), &wins, |n| pattern_wins(n).into());
    }
}

/// Checks that each pile's value is the one that the values of its moves give.
fn assert_recurrence(piles: impl IntoIterator<Item = u64>, least: u64, misere: bool) {
    let mut theorem = theorem(least, misere);
    for n in piles.into_iter().filter(|n| (1..=MAX_PILE).contains(n)) {
        let moves = legal_moves(n, rules(least, misere)).unwrap();
        let mut left = moves.iter().map(|x| theorem.value(n - x));
        let expected = if misere {
            u16::from(moves.is_empty() || left.any(|value| value == 0))
        } else {
            let left: BTreeSet<u16> = left.collect();
            (0..).find(|mex| !left.contains(mex)).unwrap()
        };
        assert_eq!(theorem.value(n), expected, "{n}, from {least}, misere {misere}");
    }
}

fn covered_rules() -> impl Iterator<Item = (u64, bool)> {
    (1..=MAX_THEOREM_DIVISOR).flat_map(|least| [(least, false), (least, true)])
}

#[test]
fn the_recurrence_holds_at_each_exception_and_on_either_side() {
    for (least, misere) in covered_rules() {
        let around = exceptions(least, misere).into_iter().flat_map(|n| [n - 1, n, n + 1]);
        assert_recurrence(around, least, misere);
    }
}

/// The search skips the piles whose mex an exception cannot change. This test skips none.
#[test]
fn the_recurrence_holds_at_every_pile_with_a_move_to_an_exception() {
    for (least, misere) in covered_rules().filter(|&(least, misere)| misere || least <= 3) {
        let before = |n: u64| {
            let divisors = legal_moves(n, Rules::CLASSIC).unwrap().into_iter().chain([n]);
            divisors.map(move |x| n + x)
        };
        assert_recurrence(exceptions(least, misere).into_iter().flat_map(before), least, misere);
    }
}

#[test]
fn the_recurrence_holds_at_seeded_large_piles() {
    let mut runner = TestRunner::deterministic();
    // Few random numbers have a small odd part, and that is where the exceptions are.
    let piles = prop_oneof![1..=MAX_PILE, (1..1024u64, 20..44).prop_map(|(odd, twos)| odd << twos)];
    for (least, misere) in covered_rules() {
        let drawn = (0..200).map(|_| piles.new_tree(&mut runner).unwrap().current());
        assert_recurrence(drawn.chain([MAX_PILE]), least, misere);
    }
}

#[test]
fn the_simplest_rules_have_the_exceptions_that_short_proofs_give() {
    assert_eq!(exceptions(1, false), []);
    assert_eq!(exceptions(1, true), [1, 2, 3]);
    // Codeforces 1537D.
    let mut theorem = theorem(2, false);
    for twos in 0..53 {
        assert_eq!(theorem.value(1 << twos) == 0, twos == 0 || twos % 2 == 1, "2^{twos}");
    }
}

#[test]
fn the_exceptions_are_those_of_the_manual() {
    let misere = exceptions(2, true);
    assert_eq!(misere[..13], [1, 6, 9, 32, 34, 51, 128, 512, 514, 771, 2048, 8192, 24_576]);
    let counts = |misere| [2, 4, 10, 20].map(|least| exceptions(least, misere).len());
    assert_eq!((counts(false), counts(true)), ([387, 987, 1071, 2402], [39, 38, 95, 246]));
}

#[test]
fn larger_smallest_divisors_have_no_theorem() {
    assert!(Theorem::of(rules(MAX_THEOREM_DIVISOR + 1, false)).is_none());
    assert!(Theorem::of(rules(MAX_PILE, true)).is_none());
}
