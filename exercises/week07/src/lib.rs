//! Week 07.
