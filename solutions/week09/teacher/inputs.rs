//! The inputs of week 9's exercises.

mod friends;
mod knights;
mod ladders;
mod lawns;
mod roads;
mod ways;

use crate::{Cell, Costs};
use harness::{Input, Inputs, Rng};
use scenes::{Moves, add_scenes, cells, open_floor};

/// Names that differ only by capitals, that begin one another, or that join to the same text.
const SIMILAR_NAMES: [[&str; 4]; 3] = [
    ["Al", "Bo", "al", "BO"],
    ["Ann", "Anna", "An", "Annabel"],
    ["Jo", "anna", "Joan", "na"],
];

const LOOK_ALIKE: &str = "two names look alike";

pub fn knight_moves(inputs: &mut Inputs, rng: &mut Rng) {
    // These two show all eight jumps.
    let middle = inputs.add((7, (3, 3))).show_first();
    middle.tag("the knight is far from every edge");
    inputs.add((5, (2, 2))).show_first();
    for size in [1, 2, 3, 4, 5, 8] {
        for from in cells(&open_floor(size, size)) {
            inputs.add((size, from));
        }
    }
    inputs.add((10, (7, 8)));
    inputs.add((300, (298, 257)));
    for size in (9..30).step_by(4) {
        inputs.add((size, random_square(rng, size)));
        inputs.add((size, (size - 1, size - 2)));
    }
}

pub fn one_letter_apart(inputs: &mut Inputs, rng: &mut Rng) {
    const PAIRS: &str = "cat-cot cat-bat cat-car a-i cat-cat a-a cat-dog cat-cup cat-act at-to \
        cat-cots cots-cat cat-cats cats-cat at-cat a-it cat-cotton cotton-cat see-set too-to \
        noon-moon noon-noon stop-spot zoo-woo lightning-lightping abcdefgh-abcdefgz \
        abcdefgh-abcdefzz abcdefgh-zbcdefgz";
    for pair in PAIRS.split_whitespace() {
        let (first, second) = pair.split_once('-').expect("a pair has a dash");
        add_words(inputs, first, second).show_first();
    }
    // With two letters, many words are alike.
    for round in 0..100 {
        let length = 2 + round / 20;
        let mut word = |length| -> String {
            let letters = (0..length).map(|_| if rng.bool() { 'a' } else { 'z' });
            letters.collect()
        };
        let (first, second) = (word(length), word(length + usize::from(round % 4 == 0)));
        add_words(inputs, &first, &second);
    }
    // They differ only at the far end, or in one place more than a u8 can count.
    for changed in [1, 2, 257] {
        let second = "a".repeat(300 - changed) + &"z".repeat(changed);
        add_words(inputs, &"a".repeat(300), &second);
    }
}

fn add_words<'a>(inputs: &'a mut Inputs, first: &str, second: &str) -> &'a mut Input {
    inputs
        .add((first, second))
        .tag_if(first == second, "the two words are the same")
        .tag_if(first.len() != second.len(), "one word is longer")
}

pub fn build_graph(inputs: &mut Inputs, rng: &mut Rng) {
    for pairs in friends::lists_of_pairs(rng) {
        inputs.add(friends::named(&pairs));
    }
    for [a, b, c, d] in SIMILAR_NAMES {
        inputs.add([(a, b), (c, d)]).tag(LOOK_ALIKE);
        inputs.add([(a, c), (a, b), (a, d), (b, d)]).tag(LOOK_ALIKE);
    }
    // The last pair repeats an early one.
    let star = (0..300).map(|number| ("Ana", format!("p{}", number % 299)));
    inputs.add(Vec::from_iter(star)).written_as(
        "let pair = |n: usize| (\"Ana\", &*format!(\"p{}\", n % 299).leak());\n\
         build_graph(&Vec::from_iter((0..300).map(pair)))",
    );
}

pub fn steps_from(inputs: &mut Inputs, rng: &mut Rng) {
    // Somebody alone would show too little.
    inputs.add(friends::group(2, &[(0, 1)], 0)).show_first();
    let mut small = friends::groups(rng);
    for [a, b, c, d] in SIMILAR_NAMES {
        small.push((crate::build_graph(&[(a, b), (b, c), (c, d)]), a.to_owned()));
    }
    let row = friends::repeating(&[(0, 1)], 1, 99);
    // A row of diamonds: 2^30 shortest chains lead to the far end.
    let diamonds = friends::repeating(&[(0, 1), (0, 2), (1, 3), (2, 3)], 3, 90);
    let small = small.into_iter().map(|group| (group, String::new()));
    for ((knows, person), source) in small.chain([diamonds, row]) {
        let steps = crate::steps_from(&knows, &person);
        let friendships = steps.keys().map(|it| knows[it].len()).sum::<usize>() / 2;
        let is_far = steps.values().any(|&it| it > 3);
        inputs
            .add((&knows, &person))
            .written_as(&source)
            .tag_if(steps.len() == 1, "`person` has no friends")
            .tag_if(friendships >= steps.len(), "some friends form a circle")
            .tag_if(is_far, "somebody is more than three steps away");
    }
}

pub fn minutes_to_water(inputs: &mut Inputs, rng: &mut Rng) {
    for lawn in lawns::CLEAREST {
        lawns::add(inputs, &lawns::lawn(lawn)).show_first();
    }
    add_scenes(inputs, lawns::all(rng), Moves::TwoWay, |inputs, lawn| {
        lawns::add(inputs, &lawn);
    });
}

pub fn count_routes(inputs: &mut Inputs, rng: &mut Rng) {
    #[rustfmt::skip]
    let mut calls = vec![
        (5, (1, 1), (3, 1)), (3, (0, 0), (2, 0)), (3, (0, 0), (2, 2)),
        (1, (0, 0), (0, 0)), (3, (1, 1), (1, 1)), (3, (0, 1), (0, 1)), (8, (7, 2), (7, 2)),
        (2, (0, 0), (1, 1)), (2, (1, 0), (0, 0)), (3, (0, 0), (1, 1)), (3, (1, 1), (2, 1)),
    ];
    calls.extend(cells(&open_floor(4, 4)).iter().map(|&to| (4, (0, 0), to)));
    calls.extend(cells(&open_floor(5, 5)).iter().map(|&to| (5, (2, 2), to)));
    // A knight that could leave the board would find these shorter.
    calls.extend([(4, (3, 3), (2, 2)), (8, (6, 6), (7, 7))]);
    for round in 0..42 {
        let size = 4 + round / 6;
        calls.push((size, random_square(rng, size), random_square(rng, size)));
    }
    calls.extend([
        (8, (0, 0), (7, 7)),
        (12, (0, 0), (11, 10)),
        (12, (11, 5), (0, 6)),
        (13, (1, 12), (10, 1)),
        (30, (29, 0), (1, 29)),
    ]);
    for (size, from, to) in calls {
        let has_route = crate::knight_route(size, from, to).is_some();
        inputs
            .add((size, from, to))
            .tag_if(from == to, "`from` is `to`")
            .tag_if(!has_route, "there is no route")
            .for_picture(routes_to_each_square(size, from));
    }
}

/// In reading order. One pass serves all the squares, where the solution would take one for each.
fn routes_to_each_square(size: i32, from: Cell) -> Vec<u32> {
    let mut routes = Costs::new();
    let mut ring = Costs::from([(from, 1)]);
    while !ring.is_empty() {
        routes.extend(&ring);
        for (square, count) in std::mem::take(&mut ring) {
            for next in crate::knight_moves(size, square) {
                if !routes.contains_key(&next) {
                    *ring.entry(next).or_default() += count;
                }
            }
        }
    }
    let count = |square| routes.get(&square).copied().unwrap_or(0);
    let squares = cells(&open_floor(size, size));
    squares.into_iter().map(count).collect()
}

fn random_square(rng: &mut Rng, size: i32) -> Cell {
    (rng.i32(0..size), rng.i32(0..size))
}

pub fn knight_route(inputs: &mut Inputs, rng: &mut Rng) {
    knights::add(inputs, rng);
}

pub fn find_way(inputs: &mut Inputs, rng: &mut Rng) {
    ways::add(inputs, rng);
}

pub fn word_ladder(inputs: &mut Inputs, rng: &mut Rng) {
    ladders::add(inputs, rng);
}

pub fn cheapest_trip(inputs: &mut Inputs, rng: &mut Rng) {
    roads::add(inputs, rng);
}

pub fn measure(inputs: &mut Inputs, rng: &mut Rng) {
    #[rustfmt::skip]
    let written = [
        (3, 5, 2), (5, 3, 2), (3, 5, 3), (3, 5, 5), (1, 1, 1), (2, 2, 2), (3, 5, 0), (1, 1, 0),
        (4, 2, 0), (1, 3, 2), (3, 1, 2), (1, 4, 2), (4, 1, 2), (3, 5, 1), (5, 3, 1), (3, 5, 4),
        (5, 3, 4), (2, 4, 3), (4, 2, 1), (2, 2, 1), (1, 2, 3), (1, 1, 2), (2, 3, 9), (6, 9, 3),
        (4, 9, 6), (7, 11, 6), (9, 6, 15), (1, 10, 10), (10, 1, 10), (1, 100, 100), (100, 1, 100),
    ];
    for (first, second, wanted) in written {
        inputs.add(((first, second), wanted)).show_first();
    }
    inputs.add_listed(include_str!("measure.txt"));
    for round in 0..24 {
        let sizes = (rng.u32(1..6 + round / 2), rng.u32(1..6 + round / 2));
        inputs
            .add((sizes, rng.u32(1..=sizes.0.max(sizes.1))))
            .show_first();
    }
    inputs.add(((100, 99), 50)).show_first();
    inputs.add(((4, 30), 300)).show_first();
    // Every puzzle whose numbers are at most 16.
    inputs.add_rare(|inputs, number| {
        let [first, second, wanted] =
            [number / 256, number / 16 % 16, number % 16].map(|digit| digit + 1);
        if first <= 16 {
            inputs.add(((first, second), wanted));
        }
    });
}
