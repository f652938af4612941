//! Never called. rustc reuses the generic code that a library has compiled, and this crate is
//! optimised where a student's is not, so their maps and sets of cells build and run sooner.

use crate::{CameFrom, Cell, Costs};
use std::collections::{HashMap, HashSet};
use std::hint::black_box;

pub fn use_all(cell: Cell, came_from: &mut CameFrom, costs: &mut Costs, seen: &mut HashSet<Cell>) {
    use_map(cell, came_from);
    use_map(cell, costs);
    black_box((seen.insert(cell), seen.contains(&cell)));
}

fn use_map<V: Clone + Default>(cell: Cell, map: &mut HashMap<Cell, V>) {
    map.insert(cell, V::default());
    map.entry(cell).or_default();
    black_box((map.contains_key(&cell), map.get(&cell), map.clone()));
}
