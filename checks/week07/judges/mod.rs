//! The judges of week 7's exercises that have several right answers.

mod heap;
mod route_via;
mod search;
mod take;

use take::{Entry, Pair, TakeLeast};

pub const JUDGES: grading::Judges = &[
    ("week07.take_smallest", &TakeLeast::<Pair>::JUDGE),
    ("week07.take_cheapest", &TakeLeast::<Entry>::JUDGE),
    ("week07.search", &search::Search),
    ("week07.route_via", &route_via::RouteVia),
    ("week07.search_with_heap", &heap::SearchWithHeap),
];
