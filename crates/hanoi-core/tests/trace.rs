mod oracle;

use hanoi_core::{BaseCase, Call, Event, Puzzle, Solution, Tree};
use proptest::prelude::*;

/// What happened, at which statement, after how many moves, with which calls open.
type Step = (Event, usize, u128, Vec<Call>);

/// A real recursion that logs every line it runs, and each call with its first and last step.
#[derive(Default)]
struct Instrumented {
    log: Vec<Step>,
    calls: Vec<(Call, u128, u128, u128)>,
    stack: Vec<Call>,
    moves: u128,
}

impl Instrumented {
    fn run(call: Call, base: BaseCase) -> Self {
        let mut run = Self::default();
        run.note(Event::Enter, 0);
        run.call(0, call, base);
        run.note(Event::Return, 0);
        run
    }

    fn note(&mut self, event: Event, site: usize) {
        self.moves += u128::from(event == Event::Move);
        self.log.push((event, site, self.moves, self.stack.clone()));
    }

    fn call(&mut self, site: usize, call: Call, base: BaseCase) {
        let Call { disks, from, to, via } = call;
        self.note(Event::Call, site);
        let (slot, first, moves_before) = (self.calls.len(), self.log.len() as u128, self.moves);
        self.calls.push((call, 0, 0, 0));
        self.stack.push(call);
        self.note(Event::Enter, 0);
        if base == BaseCase::OneDisk && disks == 1 {
            self.note(Event::Move, 0);
        } else if disks > 0 {
            self.call(0, Call { disks: disks - 1, from, to: via, via: to }, base);
            self.note(Event::Move, 1);
            self.call(2, Call { disks: disks - 1, from: via, to, via: from }, base);
        }
        self.note(Event::Return, 0);
        self.stack.pop();
        self.calls[slot] = (call, first, self.log.len() as u128 - 1, self.moves - moves_before);
        self.note(Event::Resume, site);
    }
}

fn each_small_run(check: impl Fn(&Solution, &Instrumented)) {
    for base in [BaseCase::NoDisks, BaseCase::OneDisk] {
        for disks in u8::from(base == BaseCase::OneDisk)..=6 {
            for (from, to) in oracle::ROUTES {
                let solution = Solution::new(Puzzle::new(disks, from, to).unwrap().with_base(base));
                check(
                    &solution,
                    &Instrumented::run(Call { disks, from, to, via: 3 - from - to }, base),
                );
            }
        }
    }
}

fn flatten(trees: &[Tree]) -> Vec<(Call, u128, u128, u128)> {
    let each = |Tree { frame, children }: &Tree| {
        [vec![(frame.call, frame.first_step, frame.last_step, frame.moves)], flatten(children)]
    };
    trees.iter().flat_map(each).flatten().collect()
}

#[test]
fn every_step_equals_an_instrumented_recursion() {
    each_small_run(|solution, real| {
        assert_eq!(solution.last_step() + 1, real.log.len() as u128);
        let deepest = real.log.iter().map(|step| step.3.len()).max();
        assert_eq!(Some(solution.greatest_depth()), deepest);
        for (step, expected) in (0..).zip(&real.log) {
            let moment = solution.moment_at(step).unwrap();
            let stack = moment.frames.iter().map(|frame| frame.call).collect();
            assert_eq!(&(moment.event, moment.site, moment.moves, stack), expected);
            if moment.event == Event::Move {
                assert_eq!(solution.step_of_move(moment.moves), Ok(step));
            }
        }
    });
}

#[test]
fn the_tree_holds_the_calls_that_were_really_made() {
    each_small_run(|solution, real| {
        assert_eq!(flatten(&solution.tree_at(0, 0, 10).unwrap()), real.calls);
        for (step, (.., stack)) in (0..).zip(&real.log).filter(|(_, logged)| logged.3.len() > 1) {
            let open = real.calls.iter().filter(|call| (call.1..=call.2).contains(&step));
            let top = open.into_iter().nth(1).unwrap();
            let within = |call: &&(Call, u128, u128, u128)| {
                (top.1..=top.2).contains(&call.1) && call.0.disks + 1 >= stack[1].disks
            };
            let expected: Vec<_> = real.calls.iter().filter(within).copied().collect();
            assert_eq!(flatten(&solution.tree_at(step, 1, 2).unwrap()), expected);
        }
    });
}

#[test]
fn a_recursion_that_stops_at_one_disk_is_not_called_with_none() {
    let solution = Solution::new(Puzzle::new(0, 0, 2).unwrap().with_base(BaseCase::OneDisk));
    assert_eq!((solution.last_step(), solution.greatest_depth()), (1, 0));
}

proptest! {
    #![proptest_config(oracle::seeded())]

    #[test]
    fn the_step_of_a_move_of_100_disks_is_in_the_call_that_the_ruler_sequence_names(
        k in 1..1_u128 << 100,
    ) {
        let solution = oracle::solve(100, 0, 2);
        let moment = solution.moment_at(solution.step_of_move(k).unwrap()).unwrap();
        prop_assert_eq!((moment.event, moment.moves), (Event::Move, k));
        prop_assert_eq!(moment.frames.len() as u32, 100 - k.trailing_zeros());
    }
}
