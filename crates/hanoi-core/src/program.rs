//! Every distinct call of a solution, expanded once and measured.
//!
//! 100 disks make 2^101 calls, but only three different ones of each size.

use crate::rule::{self, Call, Statement};
use crate::{BaseCase, Puzzle};

/// An index into a program's bodies.
pub(crate) type BodyId = usize;

#[derive(Debug)]
pub(crate) struct Body {
    /// `None` for the main program.
    pub call: Option<Call>,
    pub statements: Vec<Statement<BodyId>>,
    /// Moves made from entry to return.
    pub moves: u128,
    /// Steps of the line-by-line trace, from entry to return.
    pub steps: u128,
    /// The most calls that are ever open below this one.
    pub depth: usize,
}

/// Callees come before their callers, so the main program is last.
#[derive(Debug)]
pub(crate) struct Program {
    bodies: Vec<Body>,
    /// For each number of disks, the calls that are already expanded.
    known: Vec<Vec<BodyId>>,
    base: BaseCase,
}

impl Program {
    pub fn new(puzzle: Puzzle) -> Self {
        let known = vec![vec![]; usize::from(puzzle.disks) + 1];
        let mut program = Self { bodies: vec![], known, base: puzzle.base };
        program.add(None, rule::main(puzzle));
        program
    }

    pub fn main(&self) -> BodyId {
        self.bodies.len() - 1
    }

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

    fn find_or_add(&mut self, call: Call) -> BodyId {
        let size = usize::from(call.disks);
        if let Some(&id) = self.known[size].iter().find(|&&id| self[id].call == Some(call)) {
            return id;
        }
        let id = self.add(Some(call), rule::expand(call, self.base));
        self.known[size].push(id);
        id
    }

    fn add(&mut self, call: Option<Call>, expansion: Vec<Statement<Call>>) -> BodyId {
        // Two steps to begin with: the entry and the return.
        let mut body = Body { call, statements: vec![], moves: 0, steps: 2, depth: 0 };
        for statement in expansion {
            let statement = match statement {
                Statement::Move(made) => Statement::Move(made),
                Statement::Call(callee) => Statement::Call(self.find_or_add(callee)),
            };
            body.moves += self.moves_of(statement);
            body.steps += self.steps_of(statement);
            if let Statement::Call(callee) = statement {
                body.depth = body.depth.max(self[callee].depth + 1);
            }
            body.statements.push(statement);
        }
        self.bodies.push(body);
        self.bodies.len() - 1
    }
}

impl std::ops::Index<BodyId> for Program {
    type Output = Body;

    fn index(&self, id: BodyId) -> &Body {
        &self.bodies[id]
    }
}
