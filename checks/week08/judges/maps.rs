//! The maps on which both searches are tried.

use fastrand::Rng;

use crate::kit::priced::{lettered, priced_scenes};
use crate::kit::{Moves, Scene};

pub fn search_scenes(rng: &mut Rng) -> Vec<Scene> {
    let mut scenes = priced_scenes(rng, Moves::Usual);
    scenes.push(lettered(include_str!("../../maps/trap.txt")));
    scenes
}
