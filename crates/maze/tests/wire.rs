//! A grid survives the wire, and no bytes can make the grader's side panic.

use fastrand::Rng;
use harness::Wire;
use maze::Grid;
use maze::internal::GridRead;

type Sample = (Grid, GridRead, GridRead);

fn sample(rng: &mut Rng) -> Sample {
    let cols = rng.usize(0..6);
    let row = |rng: &mut Rng| -> String {
        (0..cols)
            .flat_map(|_| rng.choice(['.', '#', '~', '^', 'é']))
            .collect()
    };
    let rows: Vec<String> = (0..rng.usize(0..5)).map(|_| row(rng)).collect();
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    let cell = |rng: &mut Rng| (rng.i32(..), rng.i32(-3..3));
    let grid = Grid::from_rows(&rows)
        .with_directions(&[cell(rng), cell(rng)])
        .with_price('~', rng.u32(1..4))
        .with_price('é', rng.u32(1..));
    (grid, GridRead::Tile(cell(rng)), GridRead::Directions)
}

#[test]
fn only_the_whole_of_a_grid_reads_back_and_a_damaged_one_never_panics() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let value = sample(&mut rng);
        let bytes = value.to_bytes();
        assert_eq!(Sample::from_bytes(&bytes), Some(value));
        for at in 0..bytes.len() {
            assert_eq!(Sample::from_bytes(&bytes[..at]), None);
            let damaged = [&bytes[..at], &[rng.u8(..)], &bytes[at + 1..]].concat();
            Sample::from_bytes(&damaged);
        }
    }
}
