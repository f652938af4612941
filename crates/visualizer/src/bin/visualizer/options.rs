//! The flags with which `view` and `solve` choose a map and change its rules.

use std::path::{Path, PathBuf};

use anyhow::Result;
use mapfile::{Map, Options};
use maze::Cell;

#[derive(clap::Args)]
#[command(next_help_heading = "The map (none of these affects grading)")]
pub struct MapOptions {
    /// Start at this cell; the top left is 0,0
    #[arg(long, value_name = "R,C", value_parser = cell, allow_hyphen_values = true)]
    from: Option<Cell>,
    /// End at this cell
    #[arg(long, value_name = "R,C", value_parser = cell, allow_hyphen_values = true)]
    to: Option<Cell>,
    /// Allow diagonal moves
    #[arg(long)]
    diagonal: bool,
    /// Forbid upward moves
    #[arg(long)]
    no_up: bool,
    /// Set a tile's price, or add a new tile, such as W=999; may repeat
    #[arg(long = "price", value_name = "TILE=N", value_parser = price, allow_hyphen_values = true)]
    prices: Vec<(char, u32)>,
    /// Read these characters as walls, such as X or '+-|'; may repeat
    #[arg(long = "wall", value_name = "CHARS", value_parser = walls, allow_hyphen_values = true)]
    walls: Vec<String>,
    /// In a map of digits, read 1 as open and 0 as a wall
    #[arg(long)]
    ones_open: bool,
}

impl MapOptions {
    pub fn options(&self) -> Options {
        Options {
            from: self.from,
            to: self.to,
            diagonal: self.diagonal,
            no_up: self.no_up,
            prices: self.prices.clone(),
            ones_open: self.ones_open,
            walls: self.walls.concat(),
        }
    }
}

#[derive(clap::Args)]
pub struct MapSource {
    /// Use this map file in place of the week's map.txt
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Use a new maze of this size, such as 15x35
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size, conflicts_with_all = ["map", "walls"])]
    generate: Option<(usize, usize)>,
    /// Which maze to generate; the same seed gives the same maze [default: 1]
    #[arg(long, value_name = "N", requires = "generate", conflicts_with = "map")]
    seed: Option<u64>,
    /// Give the new maze more routes, and patches of mud and hills
    #[arg(long, requires = "generate", conflicts_with = "map")]
    terrain: bool,
}

impl MapSource {
    /// The map, and the file that it came from unless it was generated.
    pub fn load(&self, week_map: &Path, options: &Options) -> Result<(Map, Option<PathBuf>)> {
        if let Some((rows, cols)) = self.generate {
            let seed = self.seed.unwrap_or(1);
            let generate = if self.terrain {
                mapfile::generate_terrain
            } else {
                mapfile::generate
            };
            return Ok((generate(rows, cols, seed, options)?, None));
        }
        let path = self.map.as_deref().unwrap_or(week_map);
        Ok((mapfile::load(path, options)?, Some(path.to_owned())))
    }
}

fn pair<T: std::str::FromStr>(text: &str, between: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(between)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    pair(text.trim_matches(['(', ')']), &[',']).ok_or("give a row and a column, such as 3,14")
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    pair(text, &['x', 'X']).ok_or("give the rows and the columns, such as 15x35")
}

fn walls(text: &str) -> Result<String, String> {
    // A value may open with a hyphen, so a forgotten one would take the next flag.
    let is_flag =
        (text.strip_prefix("--")).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    if text.is_empty() || is_flag {
        return Err("give the characters that are walls, such as X or '+-|'".into());
    }
    text.chars().try_for_each(Options::check_wall)?;
    Ok(text.into())
}

fn price(text: &str) -> Result<(char, u32), String> {
    let (tile, price) = (text.rsplit_once('='))
        .and_then(|(tile, price)| Some((tile.parse().ok()?, price.parse().ok()?)))
        .ok_or("give one character and a whole number, such as W=999 or '~=2'")?;
    Options::check_price(tile, price)?;
    Ok((tile, price))
}
