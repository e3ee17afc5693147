use crate::game_tree::GameTree;
use crate::{rule_sets, rules};
use divisor_game::limits::MAX_TABLE;
use divisor_game::{Error, Rules, grundy_table, legal_moves, remoteness_table, win_table};

#[test]
fn the_win_table_matches_the_textbook_loop() {
    let mut wins = vec![0; 12_001];
    for n in 2..wins.len() {
        wins[n] = u8::from((1..n).any(|x| n % x == 0 && wins[n - x] == 0));
    }
    for last in [1, 2, 3, 2519, 2520, 2521, 5039, 5040, 12_000] {
        assert_eq!(win_table(last as u64, Rules::CLASSIC).unwrap(), wins[..=last]);
    }
}

#[test]
fn the_largest_win_table_matches_parity() {
    let table = win_table(MAX_TABLE, Rules::CLASSIC).unwrap();
    assert_eq!(table.len(), 10_000_001);
    assert_eq!((1..table.len()).find(|&n| usize::from(table[n]) == n % 2), None);
}

#[test]
fn all_three_tables_match_the_game_tree_under_every_rule_set() {
    const LAST: u64 = 5200;
    for (least, misere) in rule_sets() {
        let mut tree = GameTree::new(least, misere);
        let wins = win_table(LAST, rules(least, misere)).unwrap();
        let remoteness = remoteness_table(LAST, rules(least, misere)).unwrap();
        let grundy = grundy_table(LAST, rules(least, misere));
        assert_eq!((wins[0], remoteness[0]), (0, 0));
        assert_eq!(grundy.as_ref().err(), misere.then_some(&Error::MisereGrundy));
        for n in 1..=LAST as usize {
            let expected = tree.value(&[n as u64]);
            let case = (n, least, misere);
            assert_eq!(
                (wins[n] == 1, remoteness[n]),
                (expected.wins, expected.remoteness),
                "{case:?}"
            );
            if let Ok(grundy) = &grundy {
                assert_eq!(grundy[n], expected.grundy, "{case:?}");
            }
        }
    }
}

#[test]
fn the_sieve_misses_no_move_of_the_positions_with_the_most() {
    let rules = rules(3, false);
    let table = grundy_table(MAX_TABLE, rules).unwrap();
    for n in [720_720, 7_207_200, 8_648_640, 9_979_200, 3137 * 3137, 3162 * 3162, MAX_TABLE] {
        let left: Vec<u16> =
            legal_moves(n, rules).unwrap().iter().map(|x| table[(n - x) as usize]).collect();
        assert_eq!(Some(table[n as usize]), (0..).find(|mex| !left.contains(mex)), "{n}");
    }
}

#[test]
fn known_values() {
    let classic = remoteness_table(1_000_000, Rules::CLASSIC).unwrap();
    assert_eq!(classic[1..=20], [0, 1, 2, 3, 4, 3, 4, 5, 6, 5, 6, 7, 8, 5, 8, 9, 10, 7, 8, 9]);
    assert_eq!((classic[1000], classic[1_000_000]), (33, 97));
    let misere = remoteness_table(20, rules(1, true)).unwrap();
    assert_eq!(misere[1..], [0, 1, 2, 2, 3, 4, 5, 6, 7, 4, 5, 6, 7, 6, 7, 8, 9, 8, 9, 8]);
    let grundy = grundy_table(20, rules(2, false)).unwrap();
    assert_eq!(grundy[1..], [0, 0, 0, 1, 0, 2, 0, 0, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0, 3]);
    let both = win_table(51, rules(2, true)).unwrap();
    let losing: Vec<usize> = (1..=51).filter(|&n| both[n] == 0).collect();
    assert_eq!(losing, [4, 9, 10, 14, 22, 25, 26, 27, 32, 35, 38, 45, 46, 49, 51]);
}

#[test]
fn a_table_outside_the_limits_is_refused() {
    for n in [0, MAX_TABLE + 1, (1 << 32) + 2] {
        let message = win_table(n, Rules::CLASSIC).unwrap_err().to_string();
        assert_eq!(message, format!("n must be a whole number from 1 to 10000000, not {n}"));
    }
}

/// The two tables are solved by different routes, so each is a check on the other.
/// Remoteness must also stay far inside its sixteen bits.
fn assert_largest_tables_agree(smallest_divisors: &[u64]) {
    for &least in smallest_divisors {
        for misere in [false, true] {
            let wins = win_table(MAX_TABLE, rules(least, misere)).unwrap();
            let remoteness = remoteness_table(MAX_TABLE, rules(least, misere)).unwrap();
            let differs = |&n: &usize| wins[n] != u8::from((remoteness[n] % 2 == 1) != misere);
            assert_eq!((1..remoteness.len()).find(differs), None, "from {least}, misere {misere}");
            assert!(remoteness.iter().all(|&moves| moves < 256), "from {least}, misere {misere}");
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_largest_tables_agree_under_a_small_a_middling_and_a_huge_smallest_divisor() {
    assert_largest_tables_agree(&[2, 1000, 1_000_001]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_largest_tables_agree_under_further_smallest_divisors() {
    assert_largest_tables_agree(&[1, 10, 100, 10_000, 4_000_000, 9_000_000]);
}

#[test]
fn short_win_tables_match_the_game_tree_at_every_length_and_smallest_divisor() {
    for (least, misere) in (1..=130).flat_map(|least| [(least, false), (least, true)]) {
        let mut tree = GameTree::new(least, misere);
        let mut expected = vec![0];
        for last in 1..=400 {
            expected.push(tree.value(&[last]).wins.into());
            let found = win_table(last, rules(least, misere)).unwrap();
            assert_eq!(found, expected, "from {least}, misere {misere}");
        }
    }
}
