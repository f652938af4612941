//! Five exercises of week 9 ask for a best route, and have several right answers. Each describes
//! its places and moves as a [`puzzle::Puzzle`], and they share one judge.

pub mod best_route;
pub mod cheapest_trip;
pub mod find_way;
pub mod knight_route;
pub mod measure;
pub mod puzzle;
pub mod route_symptoms;
pub mod trip;
mod trip_symptoms;
pub mod word_ladder;

pub const JUDGES: grading::Judges = &[
    ("week09.knight_route", &knight_route::JUDGE),
    ("week09.find_way", &find_way::JUDGE),
    ("week09.word_ladder", &word_ladder::JUDGE),
    ("week09.measure", &measure::JUDGE),
    ("week09.cheapest_trip", &cheapest_trip::JUDGE),
];
