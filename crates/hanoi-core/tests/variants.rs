//! Other rules, and other positions than towers.

use hanoi_core::{Batches, Error, Guide, Move, Position, Puzzle, Rule, Rules, Solution};
use std::collections::{HashMap, VecDeque};

/// The peg of each disk, smallest first.
type State = Vec<u8>;

#[derive(Clone, Copy, Debug)]
struct Game(u8, Rule);

const GAMES: [Game; 6] = [
    Game(3, Rule::Classic),
    Game(3, Rule::Adjacent),
    Game(3, Rule::Cyclic),
    Game(4, Rule::Classic),
    Game(5, Rule::Classic),
    Game(6, Rule::Classic),
];

impl Game {
    fn rules(self) -> Rules {
        Rules::new(self.0, self.1).unwrap()
    }

    fn solve(self, disks: u8, from: u8, to: u8) -> Solution {
        Solution::new(Puzzle::tower(self.rules(), disks, from, to).unwrap())
    }

    fn routes(self) -> impl Iterator<Item = (u8, u8)> {
        (0..self.0).flat_map(move |from| (0..self.0).map(move |to| (from, to)))
    }

    fn after(self, state: &State, from: u8, to: u8) -> Option<(u8, State)> {
        let allowed = match self.1 {
            Rule::Classic => from != to,
            Rule::Adjacent => (from == 1) != (to == 1),
            Rule::Cyclic => [(0, 1), (1, 2), (2, 0)].contains(&(from, to)),
        };
        let top = state.iter().position(|&peg| peg == from || peg == to)?;
        let mut next = state.clone();
        next[top] = to;
        (allowed && state[top] == from).then_some((top as u8 + 1, next))
    }

    fn play(self, state: &State, made: Move) -> State {
        let (disk, next) = self.after(state, made.from, made.to).expect("a legal move");
        assert_eq!(disk, made.disk);
        next
    }

    /// Breadth-first search.
    fn distances_from(self, start: &State) -> HashMap<State, u128> {
        let mut distances = HashMap::from([(start.clone(), 0)]);
        let mut queue = VecDeque::from([start.clone()]);
        while let Some(state) = queue.pop_front() {
            let distance = distances[&state] + 1;
            for (_, next) in self.routes().filter_map(|(from, to)| self.after(&state, from, to)) {
                distances.entry(next.clone()).or_insert_with(|| {
                    queue.push_back(next);
                    distance
                });
            }
        }
        distances
    }

    /// Plays a whole solution, comparing every way of asking for it, and returns where it ends.
    fn follow(self, solution: Solution, mut state: State) -> State {
        let batches = Batches::new(solution);
        for (k, made) in (1..).zip(batches.moves()) {
            state = self.play(&state, made);
            assert_eq!(batches.solution().move_at(k).unwrap(), made);
            assert_eq!(state_of(batches.solution().position_at(k).unwrap()), state);
        }
        state
    }

    /// Reaches a state by legal moves.
    fn position_of(self, state: &State) -> Position {
        let mut position = Position::tower(state.len() as u8, 0);
        let mut from = 0;
        for (disks, &to) in state.iter().enumerate().rev() {
            for made in Batches::new(self.solve(disks as u8 + 1, from, to)).moves() {
                position.play(self.rules(), made.from, made.to).unwrap();
            }
            from = to;
        }
        position
    }
}

fn state_of(position: Position) -> State {
    let mut disks: Vec<_> =
        (0..6).flat_map(|peg| position.disks_on(peg).map(move |disk| (disk, peg))).collect();
    disks.sort();
    disks.into_iter().map(|(_, peg)| peg).collect()
}

fn stacks(state: &State) -> [Vec<u8>; 3] {
    let disks = || (1..=state.len() as u8).rev();
    [0, 1, 2].map(|peg| disks().filter(|&disk| state[usize::from(disk) - 1] == peg).collect())
}

/// From the On-Line Encyclopedia of Integer Sequences (CC BY-SA 4.0).
#[test]
fn counts_equal_the_published_sequences() {
    let [_, adjacent, cyclic, four, five, six] = GAMES;
    let sequences: [(_, _, _, &[u128]); 6] = [
        ("A007664", four, 3, &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129]),
        ("A007665", five, 4, &[1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47]),
        ("A182058", six, 5, &[1, 3, 5, 7, 9, 13, 17, 21, 25, 29]),
        ("A005665", cyclic, 1, &[1, 5, 15, 43, 119, 327, 895]),
        ("A005666", cyclic, 2, &[2, 7, 21, 59, 163, 447, 1223]),
        ("A024023", adjacent, 2, &[2, 8, 26, 80, 242]),
    ];
    for (entry, game, to, counts) in sequences {
        for (disks, &count) in (1..).zip(counts) {
            assert_eq!(game.solve(disks, 0, to).length(), count, "{entry}, {disks} disks");
        }
    }
    assert_eq!(four.solve(64, 0, 3).length(), 18_433);
    assert_eq!(adjacent.solve(64, 0, 2).length(), 3_u128.pow(64) - 1);
}

#[test]
fn every_tower_is_solved_legally_in_the_fewest_moves() {
    for (game, disks) in GAMES.into_iter().flat_map(|game| (0..=5).map(move |n| (game, n))) {
        for from in 0..game.0 {
            let start = vec![from; usize::from(disks)];
            let distances = game.distances_from(&start);
            for to in 0..game.0 {
                let (solution, goal) = (game.solve(disks, from, to), vec![to; start.len()]);
                assert_eq!(solution.length(), distances[&goal], "{game:?} {disks} {from} {to}");
                assert_eq!(game.follow(solution, start.clone()), goal);
            }
        }
    }
}

#[test]
fn long_solutions_are_legal_across_their_blocks() {
    for (game, disks) in GAMES.into_iter().zip([17, 11, 12, 64, 64, 64]) {
        let end = game.follow(game.solve(disks, 2, 0), vec![2; disks.into()]);
        assert_eq!(end, vec![0; disks.into()], "{game:?}");
    }
}

#[test]
fn batches_from_deep_in_a_solution_equal_its_moves_one_by_one() {
    let spread = |turn: u8| stacks(&(0..90).map(|disk| (disk / turn) % 3).collect());
    let between = Solution::new(Puzzle::between(&spread(1), &spread(7)).unwrap());
    for solution in GAMES.map(|game| game.solve(64, 0, 2)).into_iter().chain([between]) {
        let (batches, mut buffer) = (Batches::new(solution), [0; 500]);
        let (solution, length) = (batches.solution(), batches.solution().length());
        // Around the largest disks' moves, and at places with nothing special about them.
        for start in (1..40).map(|part| (length / part).saturating_sub(250)) {
            let filled = batches.fill(start, &mut buffer).unwrap();
            let moves = (start..length).take(500).map(|k| solution.move_at(k + 1).unwrap().pack());
            assert_eq!(buffer[..filled], moves.collect::<Vec<_>>());
        }
    }
}

#[test]
fn any_two_positions_up_to_five_disks_are_joined_in_the_fewest_moves() {
    let game = GAMES[0];
    for disks in 0..=5 {
        for start in game.distances_from(&vec![0; disks]).into_keys() {
            for (goal, distance) in game.distances_from(&start) {
                let solution =
                    Solution::new(Puzzle::between(&stacks(&start), &stacks(&goal)).unwrap());
                assert_eq!(solution.length(), distance, "{start:?} to {goal:?}");
                let moves = (1..=distance).map(|k| solution.move_at(k).unwrap());
                assert_eq!(moves.fold(start.clone(), |at, made| game.play(&at, made)), goal);
                assert_eq!(state_of(solution.position_at(distance).unwrap()), goal);
            }
        }
    }
}

/// Romik, "Shortest paths in the Tower of Hanoi graph and finite automata", arXiv math/0310109.
#[test]
fn the_largest_disk_may_move_twice() {
    let (start, goal) = ([vec![3], vec![2, 1], vec![]], [vec![2, 1], vec![3], vec![]]);
    let batches = Batches::new(Solution::new(Puzzle::between(&start, &goal).unwrap()));
    assert_eq!(batches.moves().map(|made| made.disk).collect::<Vec<_>>(), [3, 1, 2, 1, 3]);
}

#[test]
fn advice_from_any_position_starts_a_shortest_way() {
    for (game, to) in GAMES.into_iter().flat_map(|game| [(game, 1), (game, 2)]) {
        let disks = if game.0 == 3 { 4 } else { 3 };
        let guide = Guide::new(Puzzle::tower(game.rules(), disks, 0, to).unwrap());
        let goal = vec![to; disks.into()];
        for state in game.distances_from(&goal).into_keys() {
            let advice = guide.advise(game.position_of(&state));
            assert!(advice.minimal);
            assert_eq!(advice.remaining, game.distances_from(&state)[&goal], "{game:?} {state:?}");
            let next = advice.next.map(|made| game.distances_from(&game.play(&state, made))[&goal]);
            assert_eq!(next, advice.remaining.checked_sub(1));
            let misplaced = state.iter().rposition(|&peg| peg != to).map(|index| index as u8 + 1);
            assert_eq!(advice.subgoal.map(|made| made.disk), misplaced);
        }
    }
}

#[test]
fn advice_that_cannot_be_minimal_says_so_and_still_arrives() {
    let rules = GAMES[3].rules();
    let puzzle = Puzzle::tower(rules, 10, 0, 3).unwrap();
    let guide = Guide::new(puzzle);
    let advice = guide.advise(puzzle.start());
    assert_eq!((advice.remaining, advice.minimal), (49, true));

    let mut position = GAMES[3].position_of(&vec![0, 1, 2, 3, 0, 1, 2, 3, 2, 1]);
    assert!(!guide.advise(position).minimal);
    for _ in 0..1024 {
        let Some(Move { from, to, .. }) = guide.advise(position).next else { break };
        position.play(rules, from, to).unwrap();
    }
    assert_eq!(position, puzzle.goal());
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    let refusal = Rules::new(4, Rule::Cyclic).unwrap_err();
    assert_eq!(refusal.to_string(), "the cyclic rule is supported on 3 pegs only, not on 4");
    let refusal = Puzzle::tower(GAMES[1].rules(), 65, 0, 2).unwrap_err();
    assert_eq!(refusal.to_string(), "disks must be a whole number from 0 to 64, not 65");
    let tower = [vec![2, 1], vec![], vec![]];
    for goal in [[vec![1, 2], vec![], vec![]], [vec![2], vec![2], vec![]], Default::default()] {
        let refusal = Puzzle::between(&tower, &goal).unwrap_err();
        assert_eq!(refusal, Error::NoPosition { name: "goal", disks: 2 });
    }
}
