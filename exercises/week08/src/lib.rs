//! Week 08.
