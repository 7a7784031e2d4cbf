//! The compiler and the machine, beside gcc, g++ and javac. One binary, since linking takes time.

mod cases;
mod entries;
mod generated;
mod limits;
mod nesting;
mod ours;
mod programs;
mod real;
mod source;
mod traces;
