//! Whoever follows a refusal's advice gets the map that they drew.

pub mod offers;

use fastrand::Rng;
use mapfile::{Map, Options};
use maze::Cell;
use offers::offers;

/// A maze, and a file of it in some course's characters.
struct Drawing {
    maze: Map,
    walls: &'static str,
    marks: [char; 2],
    lines: Vec<String>,
}

impl Drawing {
    fn any(rng: &mut Rng) -> Drawing {
        let (rows, cols) = (rng.usize(5..10), rng.usize(5..10));
        let maze = mapfile::generate(rows, cols, rng.u64(..), &Options::default()).unwrap();
        let walls = ["#", "#", "+", "X", "*", "%", "@", "█", "+-|", "#T", "1"];
        let walls = rng.choice(walls).unwrap();
        let floors = if walls == "1" { "0" } else { "..   _O·" };
        let floor = rng.choice(floors.chars().collect::<Vec<_>>()).unwrap();
        let marks = [['S', 'G'], ['S', 'E'], ['S', 'F'], ['S', '$'], ['2', '3']];
        // Between walls of `%`, digits are Pacman's players.
        let marks = *rng
            .choice(&marks[..if walls == "%" { 4 } else { 5 }])
            .unwrap();
        let between = match floor {
            ' ' => "",
            _ => rng.choice(["", "", " ", ",", "\t"]).unwrap(),
        };
        let (wall_tiles, has_water): (Vec<char>, bool) =
            (walls.chars().collect(), rng.u8(..4) == 0);
        let mut draw = |tile: char| match tile {
            'S' => marks[0],
            'G' => marks[1],
            '#' => *rng.choice(&wall_tiles).unwrap(),
            _ if has_water && rng.u8(..5) == 0 => 'W',
            _ => floor,
        };
        let mut lines = Vec::new();
        for row in maze.to_text().lines() {
            let tiles: Vec<String> = row.chars().map(|tile| draw(tile).into()).collect();
            lines.push(tiles.join(between));
        }
        match rng.u8(..8) {
            0 => lines.insert(0, format!("{rows} {cols}")),
            1 => lines.insert(0, format!("{cols} {rows}")),
            2 => lines.insert(0, format!("{rows} {}", cols + 10)),
            3 => lines.insert(0, "Third maze".into()),
            4 => lines.push("by Kim Lund".into()),
            _ => {}
        }
        Drawing {
            maze,
            walls,
            marks,
            lines,
        }
    }

    fn parse(&self, options: &Options) -> Result<Map, String> {
        mapfile::parse(self.lines.join("\n").as_bytes(), options).map_err(|error| error.to_string())
    }

    /// Whether a condition, such as "if '+' is a wall and '$' is the goal", is true of this file.
    fn meets(&self, condition: &str) -> bool {
        condition.split(" and ").all(|claim| {
            let mut named = claim.split('\'').skip(1).step_by(2);
            let (start, goal) = (self.marks[0].to_string(), self.marks[1].to_string());
            named.all(|tile| match claim.rsplit(' ').next().unwrap() {
                "wall" | "walls" => self.walls.contains(tile),
                "start" => tile == start,
                "goal" => tile == goal,
                _ => !self.walls.contains(tile) && tile != start && tile != goal,
            })
        })
    }

    #[track_caller]
    fn assert_is(&self, map: &Map, message: &str) {
        let shape = |map: &Map| -> (String, Cell, Cell) {
            let tiles = map
                .grid
                .to_string()
                .replace(|tile| !"#\n".contains(tile), ".");
            (tiles, map.start, map.goal)
        };
        let file = self.lines.join("\n");
        assert_eq!(shape(map), shape(&self.maze), "\n{file}\n{message}");
    }
}

#[test]
fn advice_leads_to_no_other_error_and_to_no_wrong_map() {
    let (mut rng, plain) = (Rng::with_seed(5), Options::default());
    let (mut read, mut edited, mut flagged, mut unhelped) = (0, 0, 0, 0);
    for _ in 0..1500 {
        let mut drawing = Drawing::any(&mut rng);
        let mut result = drawing.parse(&plain);
        if let Err(message) = result.clone()
            && let Some((first, _)) = message.split_once(", remove ")
        {
            let number = first["line ".len()..].split(':').next().unwrap();
            drawing.lines.remove(number.parse::<usize>().unwrap() - 1);
            result = drawing.parse(&plain);
            let words = |text: &str| text.replace(char::is_numeric, "");
            let is_foretold = |next: &String| words(&message).ends_with(&words(next));
            let surprise = result.as_ref().err().filter(|next| !is_foretold(next));
            assert_eq!(surprise, None, "\n{}\n{message}", drawing.lines.join("\n"));
            edited += 1;
        }
        let message = match result {
            Ok(map) => {
                drawing.assert_is(&map, "");
                read += 1;
                continue;
            }
            Err(message) => message,
        };
        let before = flagged;
        for (condition, options) in offers(&message, &plain) {
            let map = drawing.parse(&options).expect(&message);
            if drawing.meets(&condition) {
                drawing.assert_is(&map, &message);
                flagged += 1;
            }
        }
        if before == flagged {
            unhelped += 1;
        }
    }
    assert!(
        read > 100 && edited > 250 && flagged > 800,
        "{read} {edited} {flagged}"
    );
    // A file with many new characters has too many meanings to list them all.
    assert!(
        unhelped < 30,
        "{unhelped} files got no advice that is true of them"
    );
}
