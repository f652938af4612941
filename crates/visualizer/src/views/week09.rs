//! Week 9's views.

use super::Listing;

pub const VIEWS: &[Listing] = &[];
