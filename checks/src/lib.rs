//! The judges of every week.
