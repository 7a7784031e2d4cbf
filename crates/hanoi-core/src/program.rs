//! Every distinct call of a solution, expanded once and measured.
//!
//! 100 disks make 2^101 calls, but only three different ones of each size.

use crate::recursion::{Recursion, Statement, Task};
use crate::{Position, Puzzle};
use std::ops::Range;

/// An index into a program's bodies.
pub(crate) type BodyId = usize;

#[derive(Debug, Default)]
pub(crate) struct Body {
    /// `None` for the main program.
    pub task: Option<Task>,
    pub statements: Vec<Statement<BodyId>>,
    /// Moves made from entry to return.
    pub moves: u128,
    /// Steps of the line-by-line trace, from entry to return. Homework questions and `step=` links
    /// depend on how they are counted, so that must never change.
    pub steps: u128,
    /// The most calls that are ever open below this one.
    pub depth: usize,
    /// Where it leaves the disks that it moves.
    pub effect: Position,
}

/// Callees come before their callers, so the main program is last.
#[derive(Debug)]
pub(crate) struct Program {
    bodies: Vec<Body>,
    /// For each number of disks, the calls that are already expanded.
    known: Vec<Vec<BodyId>>,
}

impl Program {
    pub fn new(puzzle: Puzzle) -> Self {
        let known = vec![vec![]; usize::from(puzzle.disks) + 1];
        let (mut program, recursion) = (Self { bodies: vec![], known }, Recursion::new(puzzle));
        let mains = recursion.mains().into_iter().map(|main| program.measure(main, &recursion));
        let main = mains.min_by_key(|main| main.moves).expect("every puzzle has a solution");
        program.bodies.push(main);
        program
    }

    pub fn main(&self) -> BodyId {
        self.bodies.len() - 1
    }

    #[inline(always)]
    pub fn moves_of(&self, statement: Statement<BodyId>) -> u128 {
        match statement {
            Statement::Move(_) => 1,
            Statement::Call(callee) => self[callee].moves,
        }
    }

    pub fn steps_of(&self, statement: Statement<BodyId>) -> u128 {
        match statement {
            Statement::Move(_) => 1,
            // The caller has a step before the call and another when it resumes.
            Statement::Call(callee) => self[callee].steps + 2,
        }
    }

    pub fn apply(&self, statement: Statement<BodyId>, position: &mut Position) {
        match statement {
            Statement::Move(made) => position.place(made.disk, made.to),
            Statement::Call(callee) => position.overlay(&self[callee].effect),
        }
    }

    /// The innermost call that makes all these moves of a body, and how many are made before it.
    pub fn call_holding(&self, mut id: BodyId, wanted: Range<u128>) -> (BodyId, u128) {
        let mut before = 0;
        'descent: loop {
            let mut start = before;
            for &statement in &self[id].statements {
                let end = start + self.moves_of(statement);
                if let Statement::Call(callee) = statement
                    && start <= wanted.start
                    && wanted.end <= end
                {
                    (id, before) = (callee, start);
                    continue 'descent;
                }
                start = end;
            }
            return (id, before);
        }
    }

    fn find_or_add(&mut self, task: Task, recursion: &Recursion) -> BodyId {
        let size = usize::from(task.call.disks);
        if let Some(&id) = self.known[size].iter().find(|&&id| self[id].task == Some(task)) {
            return id;
        }
        let body = self.measure(recursion.expand(task), recursion);
        self.bodies.push(Body { task: Some(task), ..body });
        self.known[size].push(self.bodies.len() - 1);
        self.bodies.len() - 1
    }

    fn measure(&mut self, expansion: Vec<Statement<Task>>, recursion: &Recursion) -> Body {
        // Two steps to begin with: the entry and the return.
        let mut body = Body { steps: 2, ..Body::default() };
        for statement in expansion {
            let statement = match statement {
                Statement::Move(made) => Statement::Move(made),
                Statement::Call(callee) => Statement::Call(self.find_or_add(callee, recursion)),
            };
            body.moves += self.moves_of(statement);
            body.steps += self.steps_of(statement);
            self.apply(statement, &mut body.effect);
            if let Statement::Call(callee) = statement {
                body.depth = body.depth.max(self[callee].depth + 1);
            }
            body.statements.push(statement);
        }
        body
    }
}

impl std::ops::Index<BodyId> for Program {
    type Output = Body;

    #[inline(always)]
    fn index(&self, id: BodyId) -> &Body {
        // A slice is indexed in line, where a `Vec` would be a call in a build for size.
        &self.bodies.as_slice()[id]
    }
}
