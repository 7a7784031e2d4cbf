mod oracle;

use hanoi_core::{BaseCase, Broken, Position, Puzzle, Rules, Solution};
use oracle::{Board, ROUTES, solve, stacks};
use proptest::prelude::*;

#[test]
fn every_move_stack_and_position_equals_plain_recursion_played_on_real_stacks() {
    for (disks, (from, to)) in (0..=9).flat_map(|disks| ROUTES.map(|route| (disks, route))) {
        for base in [BaseCase::NoDisks, BaseCase::OneDisk] {
            let solution = Solution::new(Puzzle::new(disks, from, to).unwrap().with_base(base));
            let mut board = Board::tower(disks, from);
            assert_eq!(stacks(solution.position_at(0).unwrap()), board.0);
            let mut k = 0;
            oracle::recurse(disks, from, to, &mut |made, stack| {
                k += 1;
                assert_eq!(solution.move_at(k), Ok(made));
                assert_eq!(solution.stack_at(k).unwrap(), stack);
                assert_eq!(board.play(made.from, made.to), Some(made.disk));
                assert_eq!(stacks(solution.position_at(k).unwrap()), board.0);
            });
            assert_eq!(solution.length(), k);
            assert_eq!(board, Board::tower(disks, to));
        }
    }
}

#[test]
fn breadth_first_search_finds_nothing_shorter() {
    for disks in 0..=7 {
        for (from, to) in ROUTES.into_iter().chain([(1, 1)]) {
            let shortest = Board::tower(disks, from).distance_to(&Board::tower(disks, to));
            assert_eq!(solve(disks, from, to).length(), shortest);
        }
    }
}

#[test]
fn lengths_are_exact_past_a_double_and_a_u64() {
    assert_eq!(solve(54, 0, 2).length(), 18014398509481983);
    assert_eq!(solve(63, 0, 2).length(), 9223372036854775807);
    assert_eq!(solve(64, 0, 2).length(), 18446744073709551615);
    assert_eq!(solve(100, 0, 2).length(), 1267650600228229401496703205375);
}

#[test]
fn disks_move_in_the_ruler_sequence_oeis_a001511() {
    let solution = solve(100, 0, 2);
    let disks: Vec<u8> = (1..=8).map(|k| solution.move_at(k).unwrap().disk).collect();
    assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1, 4]);
}

#[test]
fn positions_match_the_samples_of_uva_254() {
    for (disks, k, heights) in [(3, 5, [1, 1, 1]), (64, 2, [62, 1, 1]), (8, 45, [4, 2, 2])] {
        let goal = if disks % 2 == 1 { 1 } else { 2 };
        let position = solve(disks, 0, goal).position_at(k).unwrap();
        assert_eq!(stacks(position).map(|peg| peg.len()), heights);
    }
}

#[test]
fn errors_name_the_range() {
    let message = |error: hanoi_core::Error| error.to_string();
    let three = solve(3, 0, 2);
    assert_eq!(
        message(Puzzle::new(101, 0, 2).unwrap_err()),
        "disks must be a whole number from 0 to 100, not 101"
    );
    assert_eq!(
        message(Puzzle::new(3, 0, 3).unwrap_err()),
        "to must be a whole number from 0 to 2, not 3"
    );
    assert_eq!(
        message(three.move_at(0).unwrap_err()),
        "move must be a whole number from 1 to 7, not 0"
    );
    assert_eq!(
        message(three.position_at(8).unwrap_err()),
        "position must be a whole number from 0 to 7, not 8"
    );
    assert_eq!(
        message(solve(0, 0, 2).stack_at(1).unwrap_err()),
        "there is no move 1: this solution has no moves"
    );
}

#[test]
fn an_illegal_move_names_its_rule() {
    let mut position = Position::tower(2, 0);
    assert_eq!(position.play(Rules::CLASSIC, 1, 2), Err(Broken::EmptyPeg));
    assert_eq!(position.play(Rules::CLASSIC, 0, 0), Err(Broken::SamePeg));
    position.play(Rules::CLASSIC, 0, 1).unwrap();
    assert_eq!(position.play(Rules::CLASSIC, 0, 1), Err(Broken::OntoSmaller { disk: 2, onto: 1 }));
}

proptest! {
    #![proptest_config(oracle::seeded())]

    #[test]
    fn a_move_deep_in_a_huge_tower_is_legal_and_follows_the_bit_formula(
        disks in 1..=100_u8, seed: u128,
    ) {
        let goal = if disks % 2 == 1 { 2 } else { 1 };
        let solution = solve(disks, 0, goal);
        let k = seed % ((1 << disks) - 1) + 1;
        let made = solution.move_at(k).unwrap();
        prop_assert_eq!(u32::from(made.disk), k.trailing_zeros() + 1);
        prop_assert_eq!(u128::from(made.from), (k & (k - 1)) % 3);
        prop_assert_eq!(u128::from(made.to), ((k | (k - 1)) + 1) % 3);

        let mut board = Board(stacks(solution.position_at(k - 1).unwrap()));
        prop_assert_eq!(board.play(made.from, made.to), Some(made.disk));
        prop_assert_eq!(board.0, stacks(solution.position_at(k).unwrap()));
    }

    #[test]
    fn play_allows_what_real_stacks_allow(
        tries in prop::collection::vec((0..3_u8, 0..3_u8), 60),
    ) {
        let (mut position, mut board) = (Position::tower(4, 0), Board::tower(4, 0));
        for (from, to) in tries {
            prop_assert_eq!(position.play(Rules::CLASSIC, from, to).ok().map(|m| m.disk), board.play(from, to));
            prop_assert_eq!(&stacks(position), &board.0);
        }
    }
}
