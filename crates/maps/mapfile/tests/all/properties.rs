//! What holds for every file and every seed.

use crate::advice::offers;
use std::fs;
use std::path::Path;

use fastrand::Rng;
use mapfile::{Family, Options};
use offers::offers;

fn fixtures() -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let entries = fs::read_dir(folder).unwrap();
    let mut files: Vec<_> = entries
        .map(|entry| fs::read(entry.unwrap().path()).unwrap())
        .collect();
    files.sort();
    files
}

fn damaged(original: &[u8], rng: &mut Rng) -> Vec<u8> {
    const PIECES: &str =
        "#|.|S|G|F|A|B|P|%|*|0|1|W|~| |,|;|\"|\t|\n|\r|-|é|\u{feff}|\x1b|2147483647";
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let mut bytes = original.to_vec();
    for _ in 0..rng.usize(1..5) {
        let from = rng.usize(..=bytes.len());
        let reach = if rng.u8(..10) == 0 { 99 } else { 2 };
        let to = (from + rng.usize(..reach)).min(bytes.len());
        let piece = match rng.u8(..8) {
            0 => vec![rng.u8(..)],
            1 => Vec::new(),
            _ => rng.choice(&pieces).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(from..to, piece);
    }
    bytes
}

fn any_options(rng: &mut Rng) -> Options {
    let mut any_cell = || (rng.u8(..4) == 0).then(|| (rng.i32(-1..7), rng.i32(-1..9)));
    Options {
        from: any_cell(),
        to: any_cell(),
        diagonal: rng.bool(),
        no_up: rng.bool(),
        prices: if rng.u8(..4) == 0 {
            vec![(char::from(rng.u8(..)), rng.u32(..4))]
        } else {
            Vec::new()
        },
        ones_open: rng.u8(..4) == 0,
        walls: ["", "", "", "#", "0", "é", ".W"][rng.usize(..7)].into(),
    }
}

#[test]
fn a_damaged_file_gives_a_sound_map_or_a_printable_error() {
    let (mut rng, fixtures) = (Rng::with_seed(1), fixtures());
    let mut maps = 0;
    for _ in 0..20_000 {
        let bytes = damaged(rng.choice(&fixtures).unwrap(), &mut rng);
        match mapfile::parse(&bytes, &any_options(&mut rng)) {
            Ok(map) => {
                assert!(map.grid[map.start] != '#' && map.grid[map.goal] != '#');
                maps += 1;
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
    assert!(maps > 200, "only {maps} files were still maps");
}

#[test]
fn every_flag_advised_for_a_damaged_file_makes_it_readable() {
    let (mut rng, fixtures) = (Rng::with_seed(4), fixtures());
    let mut followed = 0;
    for _ in 0..5000 {
        let bytes = damaged(rng.choice(&fixtures).unwrap(), &mut rng);
        let options = any_options(&mut rng);
        let Err(error) = mapfile::parse(&bytes, &options) else {
            continue;
        };
        // Flags after "Also" are for the file once it has been edited.
        let error = error.to_string();
        for (_, options) in offers(error.split(". Also: ").next().unwrap(), &options) {
            let next = mapfile::parse(&bytes, &options).err();
            assert_eq!(next, None, "{:?}: {error}", String::from_utf8_lossy(&bytes));
            followed += 1;
        }
    }
    assert!(followed > 150, "only {followed} pieces of advice");
}

#[test]
fn damaged_scenarios_are_refused_or_lie_on_open_cells() {
    let grid = mapfile::generate(5, 7, 0, &Options::default())
        .unwrap()
        .grid;
    let file = tempfile::NamedTempFile::new().unwrap();
    let (mut rng, mut read) = (Rng::with_seed(2), 0);
    for _ in 0..2000 {
        let text = damaged(b"version 1\n0 a.map 7 5 1 1 5 3 6.0\n", &mut rng);
        fs::write(&file, text).unwrap();
        for scenario in mapfile::load_scenarios(file.path(), &grid).unwrap_or_default() {
            assert!(grid[scenario.start] != '#' && grid[scenario.goal] != '#');
            read += 1;
        }
    }
    assert!(read > 20, "only {read} scenarios were read");
}

#[test]
fn saved_maps_read_back_the_same() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..3000 {
        // Any character may be a tile, even one that is typical of another family.
        let new_tile = rng.choice(
            ('!'..='~')
                .filter(|t| !"#SG".contains(*t))
                .collect::<Vec<_>>(),
        );
        let new_tile = new_tile.unwrap();
        let options = Options {
            prices: vec![(new_tile, rng.u32(1..1000))],
            ..Options::default()
        };
        let kinds = &[new_tile, '#', '.', '~', '^'][..rng.usize(1..=5)];
        let (rows, cols) = (rng.usize(1..8), rng.usize(2..8));
        let mut tiles: Vec<char> = (0..rows * cols)
            .map(|_| *rng.choice(kinds).unwrap())
            .collect();
        tiles[..2].copy_from_slice(&['S', 'G']);
        rng.shuffle(&mut tiles);
        let lines = tiles
            .chunks(cols)
            .map(|row| row.iter().collect::<String>() + "\n");
        let text: String = lines.collect();

        let map = mapfile::parse(text.as_bytes(), &options).unwrap();
        assert_eq!((map.family, map.to_text()), (Family::Ours, text));
        assert_eq!(mapfile::parse(map.to_text().as_bytes(), &options), Ok(map));
    }
}
