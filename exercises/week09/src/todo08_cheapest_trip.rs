//! # TODO 8: cheapest_trip
//!
//! Find the cheapest trip over one-way roads, each with a price of its own.
//!
//! Input: roads as `(start, end, price)`, and two places, which may have no road at all. Several
//! roads may join the same places, and a road may be free. All prices add up to under a billion.
//! A trip may take 300 roads. Names match only if they are exactly the same.
//! Returns: `Some` of the places of any cheapest trip, `from` first and `to` last, with its total
//! price, or `None` if there is no trip. From a place to itself, the trip is that place alone, for 0.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let mut roads = vec![("home", "shop", 4), ("home", "park", 1), ("park", "shop", 2)];
//! roads.extend([("shop", "school", 3), ("park", "school", 9)]);
//! cheapest_trip(&roads, "home", "school")
//!   => Some((["home", "park", "shop", "school"], 6))
//! cheapest_trip(&[("home", "shop", 4)], "shop", "home")
//!   => None
//! ```

pub fn cheapest_trip(
    roads: &[(&str, &str, u32)],
    from: &str,
    to: &str,
) -> Option<(Vec<String>, u32)> {
    todo!("find the cheapest trip and its total")
}
