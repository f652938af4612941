//! Week 8's views.

use super::Listing;

pub const VIEWS: &[Listing] = &[];
