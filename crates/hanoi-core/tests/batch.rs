mod oracle;

use hanoi_core::Batches;
use hanoi_core::workload::{Method, Workload};
use oracle::{ROUTES, solve};
use proptest::prelude::*;
use std::sync::LazyLock;

/// Several times the largest block, so that there are block boundaries of every kind.
const DISKS: u8 = 18;
const UNTOUCHED: u16 = u16::MAX;

static RECURSION: LazyLock<[Vec<u16>; 6]> = LazyLock::new(|| {
    ROUTES
        .map(|(from, to)| oracle::moves(DISKS, from, to).into_iter().map(oracle::packed).collect())
});

fn check_fill(batches: &Batches, expected: &[u16], start: usize, room: usize) {
    let mut buffer = vec![UNTOUCHED; room];
    let filled = batches.fill(start as u128, &mut buffer).unwrap();
    assert!(buffer[..filled] == expected[start..expected.len().min(start + room)], "from {start}");
    assert!(buffer[filled..].iter().all(|&slot| slot == UNTOUCHED));
}

#[test]
fn batches_equal_plain_recursion_on_both_sides_of_every_block_boundary() {
    let batches = Batches::new(solve(DISKS, 0, 1));
    let expected = &RECURSION[0];
    // Any block size from 2^8 up has its boundaries among these.
    for boundary in (0..=1_usize << DISKS).step_by(256) {
        for start in boundary.saturating_sub(3)..(boundary + 3).min(expected.len() + 1) {
            for room in [0, 1, 2, 3, 7] {
                check_fill(&batches, expected, start, room);
            }
        }
    }
}

#[test]
fn a_start_past_the_end_is_refused() {
    let error = Batches::new(solve(3, 0, 2)).fill(8, &mut [0; 4]).unwrap_err();
    assert_eq!(error.to_string(), "position must be a whole number from 0 to 7, not 8");
}

#[test]
fn every_timed_method_makes_the_moves_of_plain_recursion() {
    for disks in 1..=16 {
        let moves: Vec<u16> = oracle::moves(disks, 0, 2).into_iter().map(oracle::packed).collect();
        let (mut sum, mut sum_of_sums) = (0_u32, 0_u32);
        for pair in moves.chunks(2) {
            let word = u32::from(pair[0]) + 65536 * u32::from(*pair.get(1).unwrap_or(&0));
            sum = sum.wrapping_add(word);
            sum_of_sums = sum_of_sums.wrapping_add(sum);
        }
        let mut workload = Workload::new(disks).unwrap();
        assert_eq!(workload.expected(), sum ^ sum_of_sums);
        for method in [Method::Recursion, Method::Bits, Method::Blocks] {
            assert_eq!(workload.run(method), sum ^ sum_of_sums, "{method:?}, {disks} disks");
        }
    }
}

proptest! {
    #![proptest_config(oracle::seeded())]

    #[test]
    fn any_start_and_buffer_length_equal_plain_recursion(
        route in 0..6_usize, start in 0..1_usize << DISKS, room in 0..140_000_usize,
    ) {
        let (from, to) = ROUTES[route];
        check_fill(&Batches::new(solve(DISKS, from, to)), &RECURSION[route], start, room);
    }

    #[test]
    fn a_batch_across_the_move_of_any_disk_of_99_follows_the_bit_formula(
        disk in 10..99_u32, before in 1..300_u128,
    ) {
        let start = (1 << disk) - before;
        let mut buffer = [0; 601];
        prop_assert_eq!(Batches::new(solve(99, 0, 2)).fill(start, &mut buffer), Ok(601));
        for (k, packed) in (start + 1..).zip(buffer) {
            let (from, to) = ((k & (k - 1)) % 3, ((k | (k - 1)) + 1) % 3);
            let disk = u128::from(k.trailing_zeros() + 1);
            prop_assert_eq!(u128::from(packed), disk * 256 + from * 16 + to);
        }
    }
}
