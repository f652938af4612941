//! The full screen, and the width of text.

mod panic;
mod text;
