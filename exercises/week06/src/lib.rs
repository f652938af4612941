//! Week 06.
