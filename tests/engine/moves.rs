use crate::{position, rules};
use divisor_game::limits::MAX_PILE;
use divisor_game::{Position, Rules, legal_moves};

/// Checks the moves of the product of these primes, multiplied out in every way.
fn assert_moves_of_product(primes: &[u64]) {
    let mut expected = std::collections::BTreeSet::from([1]);
    for prime in primes {
        assert!((2..=prime.isqrt()).all(|x| prime % x != 0), "{prime} is not prime");
        expected.extend(expected.clone().iter().map(|divisor| divisor * prime));
    }
    let n = expected.pop_last().unwrap();
    assert_eq!(legal_moves(n, Rules::CLASSIC).unwrap(), Vec::from_iter(expected), "{n}");
}

#[test]
fn small_piles_match_a_plain_sieve() {
    const LAST: usize = 200_000;
    let mut expected = vec![Vec::new(); LAST + 1];
    for x in 1..=LAST {
        (2 * x..=LAST).step_by(x).for_each(|n| expected[n].push(x as u64));
    }
    for (n, moves) in expected.iter().enumerate().skip(1) {
        assert_eq!(&legal_moves(n as u64, Rules::CLASSIC).unwrap(), moves, "{n}");
    }
}

#[test]
fn primes() {
    for prime in [2, 23, 29, 4_294_967_291, 4_294_967_311, 9_007_199_254_740_881] {
        assert_moves_of_product(&[prime]);
    }
}

#[test]
fn prime_powers() {
    for prime in [2, 3, 29, 31, 1093, 3511, 9739, 208_057, 94_906_249] {
        for exponent in 2..=MAX_PILE.ilog(prime) {
            assert_moves_of_product(&vec![prime; exponent as usize]);
        }
    }
}

#[test]
fn products_of_large_primes() {
    assert_moves_of_product(&[94_906_247, 94_906_249]);
    assert_moves_of_product(&[2_097_143, 4_294_967_291]);
    assert_moves_of_product(&[6361, 69_431, 20_394_401]);
}

/// Carmichael numbers, and the least strong pseudoprimes to the first k prime bases (OEIS A014233).
#[test]
fn composites_that_fool_weak_primality_tests() {
    let factors: [&[u64]; 9] = [
        &[3, 11, 17],
        &[37, 73, 109],
        &[23, 89],
        &[829, 1657],
        &[2251, 11_251],
        &[151, 751, 28_351],
        &[6763, 10_627, 29_947],
        &[1303, 16_927, 157_543],
        &[10_670_053, 32_010_157],
    ];
    factors.into_iter().for_each(assert_moves_of_product);
}

#[test]
fn the_pile_with_the_most_moves() {
    assert_eq!(legal_moves(8_086_598_962_041_600, Rules::CLASSIC).unwrap().len(), 41_471);
}

#[test]
fn a_move_changes_one_pile_or_is_told_why_not() {
    let start = position(&[7, 12]);
    assert_eq!(start.after(1, 4, rules(2, false)), Ok(position(&[7, 8])));
    let refusal =
        |pile, subtract| start.after(pile, subtract, rules(2, false)).unwrap_err().to_string();
    assert_eq!(refusal(1, 5), "5 does not divide 12");
    assert_eq!(refusal(1, 0), "0 does not divide 12");
    assert_eq!(
        refusal(1, 12),
        "cannot subtract 12 from 12: the divisor must be smaller than the pile"
    );
    assert_eq!(refusal(1, 1), "cannot subtract 1: the smallest divisor allowed is 2");
    assert_eq!(refusal(2, 2), "move.pile must be a whole number from 0 to 1, not 2");
}

#[test]
fn positions_and_rules_outside_the_limits_cannot_be_made() {
    for piles in [vec![], vec![0], vec![3, MAX_PILE + 1], vec![2; 17]] {
        assert!(Position::new(piles).is_err());
    }
    assert!(Rules::new(0, false).is_err());
    assert!(legal_moves(0, Rules::CLASSIC).is_err());
}
