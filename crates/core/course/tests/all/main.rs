//! Reading weeks, and reading Rust.

mod lex;
mod manifest;
mod outline;
