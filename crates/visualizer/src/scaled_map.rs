//! A map's walls in square blocks. They never change, so a frame costs one look-up for each block.

use crate::cell_map::CellMap;
use maze::Cell;

pub struct ScaledMap {
    /// The side of a block, in cells.
    pub scale: i32,
    pub blocks: CellMap<Block>,
}

#[derive(Clone, Copy)]
pub struct Block {
    /// The open cell nearest the middle, whose colour the whole block takes.
    pub sample: Option<Cell>,
    /// The tile of that cell.
    pub tile: char,
    pub wall_share: f32,
}

impl ScaledMap {
    pub fn new(tiles: &CellMap<char>, scale: i32) -> ScaledMap {
        let count = |size: i32| (size + scale - 1) / scale;
        let empty = Block {
            sample: None,
            tile: '#',
            wall_share: 1.0,
        };
        let mut blocks = CellMap::new(count(tiles.rows), count(tiles.cols), empty);
        for (row, col) in blocks.cells() {
            let (mut block, mut nearest) = (empty, i32::MAX);
            let (mut cells, mut walls) = (0, 0);
            for offset in 0..scale * scale {
                let (down, across) = (offset / scale, offset % scale);
                let cell = (row * scale + down, col * scale + across);
                let Some(tile) = tiles.get(cell) else {
                    continue;
                };
                let distance = (down - scale / 2).abs() + (across - scale / 2).abs();
                cells += 1;
                if tile == '#' {
                    walls += 1;
                } else if distance < nearest {
                    (block.sample, block.tile, nearest) = (Some(cell), tile, distance);
                }
            }
            block.wall_share = walls as f32 / cells as f32;
            blocks.set((row, col), block);
        }
        ScaledMap { scale, blocks }
    }
}
