//! The judges of week 7.

mod budget;
mod build_one_way;
mod cost_map;
mod fares;
mod heap;
mod path_cost;
mod receipt;
mod route_via;
mod search;
mod step_cost;
mod take;
mod walk;

use std::marker::PhantomData;

use maze::Cell;

use crate::kit;

type Name = &'static str;

pub const JUDGES: grading::Judges = &[
    (
        "week07.take_smallest",
        &take::Take::<take::Pair>(PhantomData),
    ),
    ("week07.route_cost", &fares::Fares { two_way: true }),
    ("week07.build_one_way", &build_one_way::BuildOneWay),
    ("week07.affordable", &budget::Budget::<Name>(PhantomData)),
    ("week07.trip_cost", &fares::Fares { two_way: false }),
    ("week07.step_cost", &step_cost::StepCost),
    ("week07.neighbors", &kit::Neighbors),
    (
        "week07.take_cheapest",
        &take::Take::<take::Entry>(PhantomData),
    ),
    ("week07.search", &search::Search),
    ("week07.rebuild_path", &kit::RebuildPath),
    ("week07.path_cost", &path_cost::PathCost),
    ("week07.cost_map", &cost_map::CostMap),
    ("week07.within_budget", &budget::Budget::<Cell>(PhantomData)),
    ("week07.route_via", &route_via::RouteVia),
    ("week07.search_with_heap", &heap::SearchWithHeap),
    ("week07.receipt", &receipt::Receipt),
];

#[rustfmt::skip]
const NAMES: [Name; 26] = [
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
];
