use crate::game_tree::GameTree;
use crate::{position, rule_sets, rules};
use divisor_game::Level::{Easy, Medium, Perfect};
use divisor_game::limits::MAX_PILE;
use divisor_game::{Level, Rules, Solver, remoteness_table};

/// Plays a game out and returns how many moves it took.
fn play(solver: &mut Solver, piles: &[u64], rules: Rules, players: [Level; 2], seed: u64) -> usize {
    let mut now = position(piles);
    let mut moves = 0;
    while let Some(chosen) = solver.computer_move(&now, rules, players[moves % 2], seed).unwrap() {
        now = now.after(chosen.pile, chosen.subtract, rules).unwrap();
        moves += 1;
    }
    moves
}

fn choice(piles: &[u64], rules: Rules) -> (usize, u64) {
    let chosen =
        Solver::default().computer_move(&position(piles), rules, Perfect, 0).unwrap().unwrap();
    (chosen.pile, chosen.subtract)
}

#[test]
fn perfect_games_last_exactly_their_remoteness() {
    let mut solver = Solver::default();
    for (least, misere) in rule_sets() {
        let table = remoteness_table(1000, rules(least, misere)).unwrap();
        for n in (1..=200).chain([1000]) {
            let length = play(&mut solver, &[n], rules(least, misere), [Perfect; 2], n);
            assert_eq!(
                length,
                usize::from(table[n as usize]),
                "{n}, from {least}, misere {misere}"
            );
        }
    }
}

#[test]
fn perfect_breaks_ties_as_documented() {
    assert_eq!(choice(&[15], Rules::CLASSIC), (0, 3), "holds out longest");
    assert_eq!(choice(&[12], Rules::CLASSIC), (0, 3), "9 and 11 both lose in 6");
    assert_eq!(choice(&[3 << 40], Rules::CLASSIC), (0, 3), "the largest winning subtraction");
    assert_eq!(choice(&[3_000_003], Rules::CLASSIC), (0, 1), "the smallest subtraction when lost");
    assert_eq!(choice(&[6, 6, 6], Rules::CLASSIC), (0, 3), "the lowest pile");
    assert_eq!(choice(&[1002, 1002, 1002], Rules::CLASSIC), (0, 501), "the lowest pile");
    assert_eq!(choice(&[2, 1002, 1010], Rules::CLASSIC), (2, 505), "size before pile");
    assert_eq!(choice(&[1001, 1001], Rules::CLASSIC), (0, 1));
}

#[test]
fn with_two_piles_each_level_keeps_its_promise() {
    for (least, misere) in [(1, false), (1, true), (2, false), (2, true), (3, false)] {
        let (mut tree, mut solver) = (GameTree::new(least, misere), Solver::default());
        for piles in (1..=40).flat_map(|a| (1..=40).map(move |b| [a, b])) {
            let remoteness = tree.value(&piles).remoteness;
            let (start, rules) = (position(&piles), rules(least, misere));
            for (level, perfect_within) in [(Easy, 1), (Medium, 5), (Perfect, u16::MAX)] {
                for seed in (0..16).filter(|_| (1..=perfect_within).contains(&remoteness)) {
                    let chosen = solver.computer_move(&start, rules, level, seed).unwrap().unwrap();
                    let after = start.after(chosen.pile, chosen.subtract, rules).unwrap();
                    let left = tree.value(after.piles()).remoteness;
                    assert_eq!(left + 1, remoteness, "{piles:?}, {rules:?}, {level:?}, {seed}");
                }
            }
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one_at_any_size() {
    let prime = 4_294_967_291;
    let mut solver = Solver::default();
    let cases: [(&[u64], u64, u64); 4] = [
        (&[6, 1], 2, 3),
        (&[2 * prime], 2, prime),
        (&[prime, 2 * prime, 7], 2, prime),
        (&[prime, 6 * 997], 1000, 3 * 997),
    ];
    for (piles, least, winning) in cases {
        for (level, seed) in (0..40).flat_map(|seed| [(Easy, seed), (Medium, seed), (Perfect, 0)]) {
            let chosen = solver.computer_move(&position(piles), rules(least, false), level, seed);
            assert_eq!(chosen.unwrap().unwrap().subtract, winning, "{piles:?}, {level:?}, {seed}");
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn perfect_games_from_the_largest_piles_end_within_500_moves() {
    let mut solver = Solver::default();
    let notable = [1 << 52, 1 << 51, 3u64.pow(33), 8_086_598_962_041_600];
    for (least, misere) in [(1, false), (1, true), (2, false), (2, true), (10, false), (20, true)] {
        let rules = rules(least, misere);
        for n in (MAX_PILE - 200..=MAX_PILE).chain(notable) {
            let wins = solver.is_winning(&position(&[n]), rules).unwrap();
            let length = play(&mut solver, &[n], rules, [Perfect; 2], 0);
            assert!(length <= 500, "{n} took {length} moves under {rules:?}");
            assert_eq!(length % 2 == 1, wins != misere, "{n}");
        }
    }
}

/// How many of 1,000 games `stronger` wins. Each start is played from both sides.
fn wins_of(stronger: Level, weaker: Level) -> usize {
    let mut solver = Solver::default();
    let won = (0..1000).filter(|game| {
        let start = game / 2;
        let piles = if start % 5 == 0 {
            vec![4 + start % 23, 6 + start % 17]
        } else {
            vec![10 + start * 7 % 191]
        };
        let starts = game % 2 == 0;
        let players = if starts { [stronger, weaker] } else { [weaker, stronger] };
        (play(&mut solver, &piles, Rules::CLASSIC, players, *game) % 2 == 1) == starts
    });
    won.count()
}

#[test]
fn each_level_clearly_beats_the_one_below() {
    let (medium, perfect) = (wins_of(Medium, Easy), wins_of(Perfect, Medium));
    println!(
        "of 1,000 games medium wins {medium} against easy, and perfect {perfect} against medium"
    );
    assert!(medium >= 650 && perfect >= 650, "{medium} and {perfect}");
}

#[test]
fn weaker_levels_vary_with_the_seed_except_in_short_endings() {
    let mut solver = Solver::default();
    let mut choices = |n, level| -> std::collections::BTreeSet<u64> {
        let chosen = |seed| solver.computer_move(&position(&[n]), Rules::CLASSIC, level, seed);
        (0..300).map(chosen).map(|found| found.unwrap().unwrap().subtract).collect()
    };
    assert_eq!(choices(60, Easy).len(), 11);
    assert!(choices(60, Medium).len() > 1);
    assert_eq!(choices(60, Perfect).len(), 1);
    assert_eq!(choices(6, Easy).len(), 3);
    assert_eq!(choices(6, Medium), [3].into());
}
