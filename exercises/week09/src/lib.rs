//! Week 09.
