use crate::program::{BodyId, Program};
use crate::recursion::{Statement, Task};
use crate::{Call, Error, Move, Position, Puzzle};

/// The shortest solution of a puzzle. Move k counts from 1; position k is the board after k moves.
#[derive(Debug)]
pub struct Solution {
    pub(crate) puzzle: Puzzle,
    pub(crate) program: Program,
}

/// What a descent does with each statement that it meets on its way to a move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Visit {
    Skip,
    Enter,
}

impl Solution {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, program: Program::new(puzzle) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn length(&self) -> u128 {
        self.program[self.program.main()].moves
    }

    pub fn move_at(&self, k: u128) -> Result<Move, Error> {
        self.descend(k, |_, _| {})
    }

    pub fn position_at(&self, k: u128) -> Result<Position, Error> {
        Error::check("position", 0, self.length(), k)?;
        let mut position = self.puzzle.start();
        if k > 0 {
            let last = self.descend(k, |visit, statement| {
                if visit == Visit::Skip {
                    self.program.apply(statement, &mut position);
                }
            })?;
            position.place(last.disk, last.to);
        }
        Ok(position)
    }

    /// The calls that are open during move k, outermost first.
    pub fn stack_at(&self, k: u128) -> Result<Vec<Call>, Error> {
        let mut stack = Vec::with_capacity(self.puzzle.disks.into());
        self.descend(k, |visit, statement| {
            if let (Visit::Enter, Statement::Call(id)) = (visit, statement) {
                stack.push(self.task(id).call);
            }
        })?;
        Ok(stack)
    }

    /// The first move of a disk, if it ever moves.
    pub(crate) fn first_move_of(&self, disk: u8) -> Option<Move> {
        let mut id = self.program.main();
        loop {
            let moves_it = |statement: &&Statement<BodyId>| match **statement {
                Statement::Move(made) => made.disk == disk,
                Statement::Call(callee) => self.program[callee].effect.peg_of(disk).is_some(),
            };
            match *self.program[id].statements.iter().find(moves_it)? {
                Statement::Move(made) => return Some(made),
                Statement::Call(callee) => id = callee,
            }
        }
    }

    pub(crate) fn task(&self, id: BodyId) -> Task {
        self.program[id].task.expect("nothing calls the main program")
    }

    /// Walks from the main program to move k, skipping whole calls by their size.
    pub(crate) fn descend(
        &self,
        mut k: u128,
        mut visit: impl FnMut(Visit, Statement<BodyId>),
    ) -> Result<Move, Error> {
        Error::check("move", 1, self.length(), k)?;
        let mut statements = self.program[self.program.main()].statements.iter();
        loop {
            let statement = *statements.next().expect("a body holds the moves it counts");
            let moves = self.program.moves_of(statement);
            if k > moves {
                k -= moves;
                visit(Visit::Skip, statement);
                continue;
            }
            visit(Visit::Enter, statement);
            match statement {
                Statement::Move(found) => return Ok(found),
                Statement::Call(callee) => statements = self.program[callee].statements.iter(),
            }
        }
    }
}
