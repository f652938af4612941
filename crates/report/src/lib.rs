//! similar.
