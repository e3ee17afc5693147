use crate::game_tree::GameTree;
use crate::{position, rule_sets, rules};
use divisor_game::limits::{MAX_SOLVED, MAX_THEOREM_DIVISOR};
use divisor_game::{Error, Move, Rules, Solver, remoteness_table, win_table};

fn assert_matches_tree(positions: &[Vec<u64>], least: u64, misere: bool) {
    let (mut tree, mut solver) = (GameTree::new(least, misere), Solver::default());
    for piles in positions {
        let moves: Vec<Move> = (tree.moves(piles).into_iter())
            .map(|(pile, subtract, after)| Move {
                pile,
                subtract,
                leaves: piles[pile] - subtract,
                wins: !after.wins,
                remoteness: Some(after.remoteness),
            })
            .collect();
        let value = tree.value(piles);
        let expected = divisor_game::Analysis {
            wins: value.wins,
            remoteness: Some(value.remoteness),
            grundy: (!misere).then_some(value.grundy),
            moves,
        };
        let found = solver.analyze(&position(piles), rules(least, misere));
        assert_eq!(found, Ok(expected), "{piles:?}, from {least}, misere {misere}");
        assert_eq!(solver.is_winning(&position(piles), rules(least, misere)), Ok(value.wins));
    }
}

fn triples(last: u64) -> Vec<Vec<u64>> {
    (0..last.pow(3)).map(|k| vec![k % last + 1, k / last % last + 1, k / last / last + 1]).collect()
}

#[test]
fn single_piles_match_the_game_tree() {
    let piles: Vec<_> = (1..=600).map(|n| vec![n]).collect();
    rule_sets().for_each(|(least, misere)| assert_matches_tree(&piles, least, misere));
}

#[test]
fn sums_of_piles_match_the_game_tree() {
    let pairs: Vec<_> = (1..=40).flat_map(|a| (1..=40).map(move |b| vec![a, b])).collect();
    let many = [vec![4, 1, 6, 2, 9], vec![4; 6], vec![2; 10], vec![6, 6, 1, 1, 6, 8]];
    for (least, misere) in rule_sets() {
        for mut positions in [pairs.clone(), triples(12), many.to_vec()] {
            // Rising, most positions get a table of their own. Falling, they share the first.
            assert_matches_tree(&positions, least, misere);
            positions.reverse();
            assert_matches_tree(&positions, least, misere);
        }
    }
}

#[test]
fn a_sum_with_a_pile_of_several_blocks_matches_the_game_tree() {
    let positions: Vec<_> = (1..=5100).rev().map(|n| vec![6, n]).collect();
    for (least, misere) in [(1, false), (1, true), (2, true), (3, false)] {
        let (mut tree, mut solver) = (GameTree::new(least, misere), Solver::default());
        // Rising, so that the search does not recurse deeply.
        let expected: Vec<_> = positions.iter().rev().map(|piles| tree.value(piles)).collect();
        for (piles, value) in positions.iter().zip(expected.iter().rev()) {
            let found = solver.analyze(&position(piles), rules(least, misere)).unwrap();
            assert_eq!(found.remoteness, Some(value.remoteness), "{piles:?}");
        }
    }
}

#[test]
fn the_largest_solved_sums_agree_with_their_grundy_values() {
    let shapes: [&[u64]; 4] = [&[1000, 1000], &[2, 500_000], &[100, 100, 100], &[10; 6]];
    for (piles, least) in shapes.into_iter().zip([3, 1, 30, 2]) {
        let (mut solver, rules) = (Solver::default(), rules(least, false));
        for taken in 0..200 {
            let smaller: Vec<u64> = piles.iter().map(|pile| pile - taken % pile).collect();
            let found = solver.analyze(&position(&smaller), rules).unwrap();
            assert_eq!(found.remoteness.unwrap() % 2 == 1, found.grundy != Some(0), "{smaller:?}");
        }
    }
}

#[test]
fn known_sums() {
    let mut solver = Solver::default();
    let mut value = |piles: &[u64], misere| {
        let found = solver.analyze(&position(piles), rules(1, misere)).unwrap();
        (found.wins, found.remoteness)
    };
    assert_eq!(value(&[6, 10], false), (false, Some(10)));
    assert_eq!(value(&[7, 12, 20], false), (false, Some(20)));
    assert_eq!(value(&[100, 120], false), (true, Some(35)));
    assert_eq!(value(&[1000, 1001], false), (true, None));
    for piles in [[6, 10], [4, 12], [12, 20]] {
        assert_eq!((value(&piles, false).0, value(&piles, true).0), (false, true));
    }
    for piles in [[4, 10], [4, 16], [8, 20]] {
        assert_eq!((value(&piles, false).0, value(&piles, true).0), (true, false));
    }
}

#[test]
fn published_answers() {
    let mut solver = Solver::default();
    let mut wins = |piles: &[u64], rules| solver.is_winning(&position(piles), rules).unwrap();
    // Project Euler 509.
    assert_eq!(triples(10).iter().filter(|piles| wins(piles, Rules::CLASSIC)).count(), 692);
    // Codeforces 1537D.
    assert_eq!([1, 4, 12, 69].map(|n| wins(&[n], rules(2, false))), [false, true, true, false]);
}

#[test]
fn answers_agree_on_both_sides_of_max_solved() {
    let mut solver = Solver::default();
    for rules in [Rules::CLASSIC, rules(1, true), rules(2, false), rules(3, true), rules(10, false)]
    {
        let table = win_table(MAX_SOLVED + 50, rules).unwrap();
        for n in MAX_SOLVED - 50..=MAX_SOLVED + 50 {
            let analysis = solver.analyze(&position(&[n]), rules).unwrap();
            let solved = n <= MAX_SOLVED;
            assert_eq!(analysis.wins, table[n as usize] == 1);
            assert_eq!(analysis.remoteness.is_some(), solved || analysis.moves.is_empty());
            for found in analysis.moves {
                assert_eq!(found.wins, table[found.leaves as usize] == 0);
                assert_eq!(found.remoteness.is_some(), solved);
            }
        }
    }
}

#[test]
fn a_table_solved_in_steps_equals_one_solved_at_once() {
    let mut solver = Solver::default();
    let table = remoteness_table(200_000, rules(3, true)).unwrap();
    for n in (1..200_000).step_by(997) {
        let analysis = solver.analyze(&position(&[n]), rules(3, true)).unwrap();
        assert_eq!(analysis.remoteness, Some(table[n as usize]), "{n}");
    }
}

#[test]
fn nothing_is_guessed() {
    let mut solver = Solver::default();
    let large = MAX_SOLVED + 2;
    let mut grundy =
        |piles: &[u64], rules| solver.analyze(&position(piles), rules).map(|found| found.grundy);
    let past = MAX_THEOREM_DIVISOR + 1;
    assert_eq!(grundy(&[large], rules(past, false)), Err(Error::UnknownWinner(large)));
    assert_eq!(grundy(&[large], rules(past, true)), Err(Error::UnknownWinner(large)));
    assert_eq!(grundy(&[4, large], rules(past, false)), Err(Error::UnknownGrundy(large)));
    assert_eq!(grundy(&[1000, 1001], rules(1, true)), Err(Error::MisereSum));
    // The product of these piles is 0 in 64 bits.
    assert_eq!(grundy(&[1 << 32, 1 << 32], rules(1, true)), Err(Error::MisereSum));
    assert_eq!(grundy(&[1, large], rules(2, true)), Ok(None));
    assert_eq!(grundy(&[large], rules(2, false)), Ok(Some(1)));
    assert_eq!(grundy(&[1 << 52, 6], Rules::CLASSIC), Ok(Some(52 ^ 1)));
}

#[test]
fn a_position_with_no_move_is_always_answered() {
    let prime = 9_007_199_254_740_881;
    for piles in [&[prime][..], &[prime, 1, 4]] {
        for (least, misere) in [(3, false), (3, true), (1000, false), (1000, true)] {
            let found = Solver::default().analyze(&position(piles), rules(least, misere)).unwrap();
            assert_eq!((found.wins, found.remoteness, found.moves), (misere, Some(0), vec![]));
        }
    }
}

#[test]
fn a_pile_with_no_move_plays_no_part() {
    let prime = 9_007_199_254_740_881;
    let cases = [([1, 12, 20], 2), ([1, 1, 1 << 40], 2), ([1, 1, 720], 50), ([1, 300, 360], 50)];
    for (mut piles, least) in cases {
        for rules in [rules(least, false), rules(least, true)] {
            piles[0] = 1;
            let expected = Solver::default().analyze(&position(&piles), rules).unwrap();
            piles[0] = prime;
            assert_eq!(Solver::default().is_winning(&position(&piles), rules), Ok(expected.wins));
            assert_eq!(Solver::default().analyze(&position(&piles), rules), Ok(expected));
        }
    }
}

#[test]
fn whoever_reaches_zero_loses_is_the_classic_game() {
    // In that wording a move may take all of n. The player who faces 0 has won.
    let mut wins = vec![true];
    let mut solver = Solver::new();
    for n in 1..=2000 {
        let leaves_a_loser = |&x: &u64| n % x == 0 && !wins[(n - x) as usize];
        let winning_moves: Vec<u64> = (1..=n).filter(leaves_a_loser).collect();
        let classic = solver.analyze(&position(&[n]), Rules::CLASSIC).unwrap();
        let classic_moves = classic.moves.iter().filter(|m| m.wins).map(|m| m.subtract);
        assert_eq!(Vec::from_iter(classic_moves), winning_moves, "{n}");
        assert_eq!(classic.wins, !winning_moves.is_empty(), "{n}");
        wins.push(!winning_moves.is_empty());
    }
}
