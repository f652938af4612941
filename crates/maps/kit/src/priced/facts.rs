//! What can be true of the costs that a search returns.

use super::searched::Searched;
use crate::verify::check_tree;
use checker::Example;
use scenes::price;

pub fn fact(name: &str, call: &Example) -> Option<bool> {
    let searched = || Searched::of(call);
    if let Some(way) = name.strip_prefix("a step costs ") {
        return charges(&*searched()?, way);
    }
    Some(match name {
        "goal-unrecorded" => {
            let searched = searched()?;
            let goal = searched.scene.goal();
            let lacks_cost = searched
                .costs
                .as_ref()
                .is_some_and(|costs| !costs.contains_key(&goal));
            lacks_cost || !searched.came_from.contains_key(&goal)
        }
        "only-start-costed" => {
            let searched = searched()?;
            searched
                .costs
                .as_ref()?
                .keys()
                .eq([&searched.scene.start()])
        }
        "several-costs" => searched()?.costs.as_ref()?.len() > 1,
        _ => return None,
    })
}

/// Whether every cost follows from its parent's in this way.
fn charges(searched: &Searched, way: &str) -> Option<bool> {
    // From the parent's cost, the parent's price, and the price of the cell entered.
    let charge: fn(u64, u64, u64) -> u64 = match way {
        "its price, and forgets the rest" => |_, _, entered| entered,
        "1" => |before, _, _| before + 1,
        "the square left" => |before, left, _| before + left,
        "both squares" => |before, left, entered| before + left + entered,
        "its price twice" => |before, _, entered| before + 2 * entered,
        "its price and 1" => |before, _, entered| before + entered + 1,
        "nothing" => |before, _, _| before,
        _ => return None,
    };
    let (grid, costs) = (&searched.scene.grid, searched.costs.as_ref()?);
    if check_tree(grid, &searched.came_from, searched.scene.start()).is_err() {
        return Some(false);
    }
    let cost = |cell| costs.get(&cell).map(|&cost| u64::from(cost));
    let price = |cell| u64::from(price(grid, cell));
    Some(searched.came_from.iter().all(|(&cell, &parent)| {
        let Some(parent) = parent else { return true };
        let charged = cost(parent).map(|before| charge(before, price(parent), price(cell)));
        cost(cell).is_none() || cost(cell) == charged
    }))
}
