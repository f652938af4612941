//! Week 05.
