//! The visualizer, as `grader view` and `grader solve` start it.

mod challenges;
mod editor;
mod finding;
mod menu;
mod player;
mod program;
mod solve;
mod view_page;
mod views;
mod views_week08;
mod week09;
