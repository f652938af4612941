//! The student's commands, through the real binary and the compiler.

mod accidents;
mod blame;
mod cache;
mod cargo_agrees;
mod challenges;
mod check;
mod editor;
mod hint;
mod init;
mod lesson;
mod menu;
mod messy;
mod player;
mod replace;
mod reports;
mod review;
mod solve;
mod submit;
mod trace;
mod view_page;
mod views;
mod views_week08;
mod watch;
mod week09;
