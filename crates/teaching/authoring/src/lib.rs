//! Makes a week's stubs and checks from its solutions, and proves them sound.
//!
//! `generate` writes what follows from the solutions, with `cases` to record their results. `verify`
//! attacks what was written. `private` records the cases again, for marking.

mod answer_regions;
mod cases;
mod corpus;
mod figures;
pub mod generate;
mod hidden;
mod maps;
pub mod new_week;
pub mod private;
mod ready;
mod references;
mod syntax;
mod variants;
pub mod verify;
mod views;
pub mod week_lists;

pub use cases::{Order, PUBLIC_SEED};
pub use ready::ensure_ready;

/// How many exercises are worked on at once. Each needs a compiler, and about 170 MB.
const WORKERS: usize = 2;
