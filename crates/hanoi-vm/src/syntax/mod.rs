//! What C, C++ and Java write alike: tokens, operators, and the statements that steer.

mod expression;
mod lexer;
mod literal;
mod slips;
mod statement;
mod tokens;
mod tree;

pub use expression::Grammar;
pub use lexer::{Token, TokenKind, lex};
pub use literal::{Number, Piece, number, pieces};
pub use slips::slips;
pub use statement::Statements;
pub use tokens::{MOST_NESTED, Tokens};
pub use tree::{Expr, ExprKind, Name, Operator, Span, Stmt, StmtKind, Unary};
