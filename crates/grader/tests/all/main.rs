//! The student's commands, through the real binary and the compiler.

mod accidents;
mod blame;
mod cache;
mod cargo_agrees;
mod check;
mod hint;
mod init;
mod large_maps;
mod lesson;
mod messy;
mod replace;
mod reports;
mod review;
mod submit;
mod trace;
mod watch;
