//! Lessons in the terminal and as pages.

mod drawing;
mod lessons;
