//! Lessons in the terminal and as pages.

mod drawing;
mod formulas;
mod lessons;
mod pictures;
mod scripts;
