use crate::game_tree::GameTree;
use crate::{position, rule_sets, rules};
use divisor_game::limits::MAX_SOLVED;
use divisor_game::{Error, Move, Rules, Solver, remoteness_table, win_table};

fn assert_matches_tree(positions: &[Vec<u64>], least: u64, misere: bool) {
    let (mut tree, mut solver) = (GameTree::new(least, misere), Solver::default());
    for piles in positions {
        let single = piles.len() == 1;
        let moves: Vec<Move> = (tree.moves(piles).into_iter())
            .map(|(pile, subtract, after)| Move {
                pile,
                subtract,
                leaves: piles[pile] - subtract,
                wins: !after.wins,
                remoteness: single.then_some(after.remoteness),
            })
            .collect();
        let value = tree.value(piles);
        let expected = divisor_game::Analysis {
            wins: value.wins,
            remoteness: (single || moves.is_empty()).then_some(value.remoteness),
            grundy: (!misere).then_some(value.grundy),
            moves,
        };
        let found = solver.analyze(&position(piles), rules(least, misere));
        assert_eq!(found, Ok(expected), "{piles:?}, from {least}, misere {misere}");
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
    for (least, _) in rule_sets().filter(|(_, misere)| !misere) {
        assert_matches_tree(&pairs, least, false);
        assert_matches_tree(&triples(12), least, false);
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
    for rules in [Rules::CLASSIC, rules(1, true), rules(2, false)] {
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
    assert_eq!(grundy(&[large], rules(3, false)), Err(Error::UnknownWinner(large)));
    assert_eq!(grundy(&[large], rules(2, true)), Err(Error::UnknownWinner(large)));
    assert_eq!(grundy(&[4, large], rules(2, false)), Err(Error::UnknownGrundy(large)));
    assert_eq!(grundy(&[4, 6], rules(1, true)), Err(Error::MisereSum));
    assert_eq!(grundy(&[large], rules(2, false)), Ok(None));
    assert_eq!(grundy(&[1 << 52, 6], Rules::CLASSIC), Ok(Some(52 ^ 1)));
}

#[test]
fn a_position_with_no_move_is_always_answered() {
    let prime = 9_007_199_254_740_881;
    for piles in [&[prime][..], &[prime, 1, 4]] {
        for misere in [false, true] {
            let found = Solver::default().analyze(&position(piles), rules(3, misere)).unwrap();
            assert_eq!((found.wins, found.remoteness, found.moves), (misere, Some(0), vec![]));
        }
    }
}
