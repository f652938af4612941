//! Friendships, for `build_graph` and `steps_from`.

use crate::Friends;
use harness::Rng;

/// Two people, by number.
pub type Pair = (usize, usize);

/// The later names begin alike, to catch a comparison of only a part of a name.
fn name(person: usize) -> String {
    const NAMES: [&str; 9] = [
        "Ana", "Ben", "Chen", "Dev", "Eli", "Fay", "Anas", "An", "Mary Jo",
    ];
    NAMES
        .get(person)
        .map_or(format!("Guest{person}"), |&it| it.to_owned())
}

pub fn named(pairs: &[Pair]) -> Vec<(String, String)> {
    pairs.iter().map(|&(a, b)| (name(a), name(b))).collect()
}

fn random_pairs(rng: &mut Rng, people: usize, count: usize) -> Vec<Pair> {
    let pair = |_| {
        let first = rng.usize(..people);
        (first, (first + rng.usize(1..people)) % people)
    };
    (0..count).map(pair).collect()
}

pub fn lists_of_pairs(rng: &mut Rng) -> Vec<Vec<Pair>> {
    let mut all = vec![
        vec![],
        vec![(0, 1)],
        vec![(1, 0)],
        vec![(0, 1), (2, 3)],
        vec![(0, 1), (0, 1), (2, 3)],
        vec![(0, 1), (2, 1), (0, 2), (1, 0)],
        vec![(1, 6), (1, 0), (1, 7), (7, 8)],
    ];
    let among_three = [(0, 1), (1, 0), (0, 2), (1, 2), (2, 0), (2, 1)];
    for second in among_three {
        all.push(vec![(0, 1), second]);
        all.push(vec![(0, 2), second]);
        all.extend(among_three.map(|third| vec![(0, 1), second, third]));
    }
    all.extend((0..24).map(|round| random_pairs(rng, 9, 4 + round / 4)));
    all.push(random_pairs(rng, 20, 70));
    all
}

/// Who knows whom among the first `count` people, and the one to start from.
pub fn group(count: usize, pairs: &[Pair], person: usize) -> (Friends, String) {
    let named = named(pairs);
    let pairs: Vec<(&str, &str)> = named.iter().map(|(a, b)| (&**a, &**b)).collect();
    let mut knows = crate::build_graph(&pairs);
    for person in 0..count {
        knows.entry(name(person)).or_default();
    }
    (knows, name(person))
}

pub fn groups(rng: &mut Rng) -> Vec<(Friends, String)> {
    let row = |count: usize| -> Vec<Pair> { (1..count).map(|it| (it - 1, it)).collect() };
    let circle = |count: usize| [row(count), vec![(count - 1, 0)]].concat();
    let mut all = vec![
        group(1, &[], 0),
        group(2, &[], 1),
        group(2, &row(2), 1),
        group(3, &[(1, 2)], 0),
        group(3, &row(2), 0),
        group(3, &circle(3), 0),
        group(4, &[(0, 1), (2, 3)], 3),
        group(4, &[(0, 1), (0, 2), (0, 3)], 0),
        group(4, &[(0, 1), (0, 2), (0, 3)], 1),
        group(4, &circle(4), 0),
        group(4, &[circle(3), vec![(2, 3)]].concat(), 0),
        group(5, &[(0, 1), (0, 2), (1, 3), (2, 4)], 0),
        group(5, &row(5), 4),
        group(5, &circle(5), 0),
        group(5, &circle(5), 3),
        group(6, &circle(6), 0),
        group(7, &row(7), 0),
    ];
    for count in [3, 4] {
        all.extend((0..count).map(|person| group(count, &row(count), person)));
    }
    for round in 0..21 {
        let count = 4 + round / 3;
        let pairs = random_pairs(rng, count, count + round % 4);
        all.push(group(count, &pairs, rng.usize(..count)));
    }
    all
}

/// A large group in which the same friendships repeat, with a call that is short enough to read.
pub fn repeating(pattern: &[Pair], step: usize, last: usize) -> ((Friends, String), String) {
    let name = |number: usize| format!("p{number:02}");
    let mut knows = Friends::new();
    for at in (0..last).step_by(step) {
        for (a, b) in pattern.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            knows.entry(name(at + a)).or_default().push(name(at + b));
        }
    }
    let source = format!(
        "let name = |n: usize| format!(\"p{{n:02}}\");\n\
         let mut knows = Friends::new();\n\
         for n in (0..{last}).step_by({step}) {{\n    \
             for (a, b) in {pattern:?} {{\n        \
                 knows.entry(name(n + a)).or_default().push(name(n + b));\n        \
                 knows.entry(name(n + b)).or_default().push(name(n + a));\n    \
             }}\n\
         }}\n\
         steps_from(&knows, \"p{last}\")"
    );
    ((knows, name(last)), source)
}
