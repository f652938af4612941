//! The teacher's commands, through the real binaries and the compiler.

mod adapting;
mod authoring;
mod class;
mod course;
mod docs;
mod figures;
mod handout;
mod import;
mod own_course;
mod recipes;
mod recorded;
mod release;
mod shapes;
