//! maze.
