//! The map that the exercises search: a [`Grid`] of tiles, each named by a [`Cell`].
//!
//! ```
//! use maze::Grid;
//!
//! let grid = Grid::from_rows(&["S~#", "..G"]);
//! assert_eq!((grid.rows(), grid.cols()), (2, 3));
//! assert_eq!(grid[(0, 2)], '#');
//! assert_eq!(grid.price(grid[(0, 1)]), 5);
//! ```

// The runner compiles this crate too, with plain rustc, so it may need only `harness`.
mod grid;
#[cfg(student_program)]
mod prebuilt;
mod trace;

pub use grid::{CameFrom, Cell, Costs, Grid};

/// For bridges and the visualizer. Not part of the stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::grid::{GridRead, OFF_THE_MAP, TOO_MANY_READS};
    #[cfg(student_program)]
    pub use crate::prebuilt::use_all;
    pub use crate::trace::{TakenCell, Trace};
}
