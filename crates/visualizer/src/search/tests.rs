use super::*;
use crate::film::Rule;
use maze::{CameFrom, Costs};

const HALL: [Cell; 3] = [(0, 0), (0, 1), (0, 2)];

fn hall() -> Map {
    mapfile::parse(b"S.G\n###\n", &Default::default()).unwrap()
}

/// What is said of a search along the hall that took these cells, and gave this path.
fn said(order: &[Cell], path: &[Cell]) -> String {
    let found = (CameFrom::new(), Costs::new(), order.to_vec());
    let ahead = |cell: Cell| {
        HALL.into_iter()
            .filter(|it| it.1 - 1 == cell.1)
            .collect::<Vec<_>>()
    };
    let trace = Trace::of(&found, path.to_vec(), ahead, |_| 1);
    match Search::checked(trace, "search", &hall()) {
        Ok(search) => {
            let mut film = search.film(&hall(), &FilmOptions::plain("", Rule::Oldest));
            film.steps.pop().unwrap().caption
        }
        Err(failure) => failure.to_string(),
    }
}

#[test]
fn nonsense_is_named_and_never_filmed() {
    let [start, middle, goal] = HALL;
    let far = (i32::MIN, i32::MAX);
    let cases: [(&[Cell], &[Cell], &str); 11] = [
        (&HALL, &HALL, "The path has 3 cells"),
        (&[], &[], "stopped before (0, 0)"),
        (&[start, start], &[], "it had taken already"),
        (&[start, goal], &[], "not next to any cell"),
        (&[start, (1, 0)], &[], "is a wall"),
        (&[start, far], &[], "is off the map"),
        (&HALL, &[], "its path is empty"),
        (&HALL, &[start, far, goal], "is not an open cell"),
        (&HALL, &[goal, middle, start], "is not the start"),
        (&HALL, &[start, middle], "is not the goal"),
        (&HALL, &[start, goal], "jumps to (0, 2)"),
    ];
    for (order, path, words) in cases {
        let said = said(order, path);
        assert!(said.contains(words), "no {words:?} in {said:?}");
    }
}
