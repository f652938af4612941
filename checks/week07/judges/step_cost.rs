//! The judge of `step_cost`.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::Cell;

use crate::kit::priced::{drawn, price};
use crate::kit::{
    Ends, Evidence, Moves, Scene, Symptom, floor, has_usual_prices, map_panel, on_map, open_floor,
    random_scene, symptoms,
};

const MAP_PRICE: &str = "A square costs the price that the map gives to its tile.";

pub struct StepCost;

impl Property for StepCost {
    type Input = Scene;
    type Output = u32;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        let grids = [
            drawn(".~^/SG."),
            drawn("^./~^/.~"),
            drawn(".~^").with_price('~', 2).with_price('^', 3),
            drawn(".SG")
                .with_price('.', 4)
                .with_price('S', 6)
                .with_price('G', 7),
            drawn("Wx").with_price('W', 999),
            drawn("~^").with_price('~', 1).with_price('^', u32::MAX),
        ];
        let mut inputs = Vec::new();
        for grid in grids {
            let at = |cell| Scene::new(grid.clone(), Ends::Cell, &[cell]);
            inputs.extend(floor(&grid).into_iter().map(at));
        }
        for _ in 0..24 {
            let size = (rng.i32(1..7), rng.i32(1..7));
            inputs.push(random_scene(rng, size, Ends::Cell, Moves::Usual));
        }
        let far = Scene::new(open_floor(1, 300), Ends::Cell, &[(0, 299)]);
        inputs.push(far.retiled(&|cell, tile| if cell == far.start() { '~' } else { tile }));
        inputs
    }

    fn call(&self, scene: &Scene) -> Call {
        scene.call("step_cost").max_reads(scene.reads(64))
    }

    fn source(&self, scene: &Scene) -> String {
        scene.source("step_cost", &[])
    }

    fn verify(&self, scene: &Scene, &cost: &u32) -> Result<(), Broken> {
        let (tile, right) = (tile(scene), right(scene));
        if cost == right {
            return Ok(());
        }
        let detail = format!("The tile {tile:?} costs {right} here, but you return {cost}.");
        Err(Broken::new(MAP_PRICE, detail))
    }

    fn show(&self, scene: &Scene, cost: Option<&u32>) -> Shown {
        Shown {
            expected: Some(right(scene).to_string()),
            actual: cost.map(u32::to_string),
            picture: vec![map_panel(scene)],
        }
    }

    fn shrink(&self, scene: &Scene) -> Vec<Scene> {
        scene.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Scene, u32>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let diagnosis = seen.diagnose(SYMPTOMS);
        diagnosis.or_else(|| symptoms::accident(&seen))
    }
}

fn tile(scene: &Scene) -> char {
    scene.grid[scene.start()]
}

fn right(scene: &Scene) -> u32 {
    price(&scene.grid, scene.start())
}

/// On maps with the usual prices, every answer is `model` of its tile.
fn usually(seen: &Evidence<Scene, u32>, model: fn(char) -> u32) -> bool {
    seen.every_call(&|scene, cost| {
        !has_usual_prices(&scene.grid) || cost.is_some_and(|&cost| cost == model(tile(scene)))
    })
}

/// Every answer is the price of another cell, or a panic if that is off the map.
fn prices_cell(seen: &Evidence<Scene, u32>, other: fn(Cell) -> Cell) -> bool {
    seen.every_call(&|scene, cost| {
        let cell = other(scene.start());
        cost.copied() == on_map(&scene.grid, cell).then(|| price(&scene.grid, cell))
    })
}

const SYMPTOMS: &[Symptom<Scene, u32>] = &[
    Symptom {
        id: "always-one",
        says: "Every square costs you 1, even mud and hills.",
        hint: "Which tile do you ask the price of? It should be the one at the cell you were given.",
        fits: |seen| usually(seen, |_| 1),
    },
    Symptom {
        id: "row-col-swapped",
        says: "You price the square with its row and column swapped.",
        hint: "A cell is (row, col), and the grid takes it just as it is.",
        fits: |seen| prices_cell(seen, |(row, col)| (col, row)),
    },
    Symptom {
        id: "start-is-free",
        says: "You charge nothing for the tile S.",
        hint: "The start is free only because a route never steps onto it. S has a price like any tile.",
        fits: |seen| {
            seen.every_call(&|scene, cost| tile(scene) != 'S' || cost == Some(&0))
                && seen.first_input().is_some_and(|scene| tile(scene) == 'S')
        },
    },
    Symptom {
        id: "mud-hill-swapped",
        says: "You charge the price of a hill for mud, and the price of mud for a hill.",
        hint: "You need not know which is which. Ask the map about the tile that is there.",
        fits: |seen| {
            usually(seen, |tile| match tile {
                '~' => 9,
                '^' => 5,
                _ => 1,
            })
        },
    },
    Symptom {
        id: "own-prices",
        says: "You are right with the usual prices, but not on a map that has others.",
        hint: "Prices belong to the map. Ask it, whatever the tile, and return just what it says.",
        fits: |seen| seen.every_wrong(&|scene, _| !has_usual_prices(&scene.grid)),
    },
    Symptom {
        id: "off-by-one",
        says: "Every price of yours is out by 1.",
        hint: "The price is the whole cost of a step. Nothing is added or taken away.",
        fits: |seen| {
            seen.every_call(&|scene, cost| cost.is_none_or(|cost| cost.abs_diff(right(scene)) == 1))
                && seen.first_wrong(&|_, _| true)
        },
    },
    Symptom {
        id: "tile-as-number",
        says: "You return the tile's character code, not its price.",
        hint: "Casting a char gives its place in the alphabet of all characters. The map knows its price.",
        fits: |seen| seen.always(&|scene, &cost| cost == u32::from(tile(scene))),
    },
    Symptom {
        id: "free-square",
        says: "You charge nothing for a square, but no square is free.",
        hint: "Every open tile has a price of 1 or more, roads and letters too. Ask the map.",
        fits: |seen| seen.first_wrong(&|_, &cost| cost == 0),
    },
    Symptom {
        id: "unknown-tile",
        says: "Your code goes wrong only on tiles other than road, mud and hill.",
        hint: "A map may hold S, G or any other tile, and it has a price for each.",
        fits: |seen| {
            let is_known = |it: &Scene| ".~^".contains(tile(it)) && has_usual_prices(&it.grid);
            seen.only_when(&|scene| !is_known(scene))
                && seen
                    .every_call(&|it, cost| !".~^".contains(tile(it)) || cost == Some(&right(it)))
        },
    },
    Symptom {
        id: "wrong-price",
        says: "You return a price, but not the one that the map gives to this square's tile.",
        hint: "Print the tile that you look at. Is it the one in brackets, and is it the map that prices it?",
        fits: |seen| seen.first_wrong(&|_, _| true),
    },
];
