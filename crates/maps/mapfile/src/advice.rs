//! What to do about a refusal. A flag is advised only after the file has been read with it, and
//! under the condition that makes it right, since only the user knows what a new character means.

use std::collections::BTreeSet;

use maze::Cell;

use crate::end::End;
use crate::error::{Fault, quoted};
use crate::fields::Fields;
use crate::strays::{Meaning, Stray, Strays};
use crate::text::{Line, below, trim};
use crate::{Error, Family, Map, Options, moving_ai, size_line};

pub(crate) fn add(error: Error, lines: &[Line], options: &Options) -> Error {
    let file = Refused { lines, options };
    match error.fault() {
        Some(&Fault::WrongSize(line)) => {
            let rest = below(lines, line);
            match size_line::read_map(rest, options) {
                Ok(_) => error,
                Err(next) => error.and_also(&add_flags(next, rest, options)),
            }
        }
        None | Some(Fault::Strays(_)) => file
            .title()
            .unwrap_or_else(|| add_flags(error, lines, options)),
        Some(_) => add_flags(error, lines, options),
    }
}

fn add_flags(error: Error, lines: &[Line], options: &Options) -> Error {
    let file = Refused { lines, options };
    let when = |condition: &str, change: fn(&mut Options)| {
        let mut changed = options.clone();
        change(&mut changed);
        let trial = file.try_with(changed).ok()?;
        Some(Error::new(format!(
            "{error}; if {condition}, add {}",
            trial.advice()
        )))
    };
    let advised = match error.fault() {
        None | Some(Fault::WrongSize(_)) => None,
        Some(Fault::Strays(strays)) => Some(file.strays(&error, strays)),
        Some(Fault::Unchosen(..)) => Some(match file.try_with(options.clone()) {
            Ok(trial) => Error::new(format!("{error}, such as {}", trial.flags)),
            Err(next) => error.clone().and_also(&next),
        }),
        Some(Fault::WallOfOnes) => when("1 means open in this file", |it| it.ones_open = true),
        Some(Fault::WallOfWater) => when("water is open", |it| it.prices.push(('W', 1))),
    };
    advised.unwrap_or(error)
}

/// A file, and the options with which it was refused.
struct Refused<'a> {
    lines: &'a [Line<'a>],
    options: &'a Options,
}

/// A reading that worked.
struct Trial {
    map: Map,
    /// What the user must add to get it.
    flags: String,
    /// An end had to be chosen as well.
    chose_end: bool,
}

impl Trial {
    fn advice(&self) -> String {
        let remark = if self.chose_end {
            " (or other ends of your choice)"
        } else {
            ""
        };
        format!("{}{remark}", self.flags)
    }

    /// The ends that neither the file nor a flag gives.
    fn unmarked_ends(&self) -> Vec<End> {
        let Map {
            grid,
            start,
            goal,
            options,
            ..
        } = &self.map;
        let start = (options.from.is_none() && grid[*start] != 'S').then_some(End::Start);
        let goal = (options.to.is_none() && grid[*goal] != 'G').then_some(End::Goal);
        start.into_iter().chain(goal).collect()
    }
}

impl Refused<'_> {
    /// Reads the file with other options, and with any ends that must then be chosen.
    fn try_with(&self, mut options: Options) -> Result<Trial, Error> {
        options.check().map_err(Error::new)?;
        let mut chose_end = false;
        loop {
            let error = match size_line::read_map(self.lines, &options) {
                Ok(map) => {
                    let flags = flags_between(self.options, &options);
                    return Ok(Trial {
                        map,
                        flags,
                        chose_end,
                    });
                }
                Err(error) => error,
            };
            // A chosen end is never asked for again, so this repeats at most twice.
            let Some(&Fault::Unchosen(end, cell)) = error.fault() else {
                return Err(error);
            };
            choose(&mut options, end, cell);
            chose_end = true;
        }
    }

    /// Offers each likely meaning of the unknown characters under which the file can be read.
    fn strays(&self, error: &Error, strays: &Strays) -> Error {
        let (mut offers, mut next_fault) = (Vec::new(), None);
        if strays.all.iter().all(|it| can_be_typed(it.found)) {
            for meaning in strays.meanings() {
                let found = self.offers(&meaning, strays);
                // The last meaning adds the fewest walls, so its fault is the file's own.
                next_fault = found.clone().err().filter(|next| !is_about_strays(next));
                offers.extend(found.unwrap_or_default());
            }
        }
        if !offers.is_empty() {
            return Error::new(format!("{error}; {}", offers.join("; ")));
        }
        let others: Vec<&Stray> = strays.all.iter().skip(1).collect();
        let others = claim(&others, "is not a tile", "are not tiles").map(Error::new);
        let first = error.asking_to_replace(&strays.all[0]);
        others
            .iter()
            .chain(&next_fault)
            .fold(first, Error::and_also)
    }

    fn options_for(&self, meaning: &Meaning) -> Option<Options> {
        let can_be_priced = |stray: &Stray| Options::check_price(stray.found, 1).is_ok();
        let mut options = self.options.clone();
        options
            .walls
            .extend(meaning.walls.iter().map(|it| it.found));
        let mut priced = meaning.other_open.clone();
        // Once a wall is named, the one character left is the floor and needs no price.
        match meaning.floor.filter(|_| options.walls.is_empty()) {
            Some(floor) if can_be_priced(floor) => priced.push(floor),
            Some(_) => options.walls.push('#'),
            None => {}
        }
        options.prices.extend(priced.iter().map(|it| (it.found, 1)));
        priced.into_iter().all(can_be_priced).then_some(options)
    }

    /// The advice for one meaning. An open character that occurs once may also mark an end.
    fn offers(&self, meaning: &Meaning, strays: &Strays) -> Result<Vec<String>, Error> {
        let Some(options) = self.options_for(meaning) else {
            return Ok(Vec::new());
        };
        let trial = self.try_with(options.clone())?;
        let walls = &meaning.walls;
        let open: Vec<&Stray> = (meaning.floor.iter().chain(&meaning.other_open))
            .copied()
            .collect();
        let size = (
            trial.map.grid.rows() as usize,
            trial.map.grid.cols() as usize,
        );
        // Digits with no 0 among them are weights, and a reading would leave each 1 a wall.
        let are_weights = trial.map.family == Family::Digits && !strays.has_floor;
        if size != strays.size || are_weights {
            return Ok(Vec::new());
        }

        let offer = |marks: &[(&Stray, End)], trial: &Trial| {
            let is_mark = |stray: &Stray| marks.iter().any(|(mark, _)| *mark == stray);
            let open: Vec<&Stray> = open.iter().copied().filter(|it| !is_mark(it)).collect();
            let ends = marks
                .iter()
                .map(|(mark, end)| format!("{:?} is the {}", mark.found, end.words().0));
            let conditions: Vec<String> = (claim(walls, "is a wall", "are walls").into_iter())
                .chain(claim(&open, "is open at price 1", "are open at price 1"))
                .chain(ends)
                .collect();
            format!("if {}, add {}", conditions.join(" and "), trial.advice())
        };
        let single: Vec<&Stray> = open.iter().copied().filter(|it| it.count == 1).collect();
        let markings = match (&single[..], &trial.unmarked_ends()[..]) {
            (&[one, other], &[start, goal]) => vec![
                vec![(one, start), (other, goal)],
                vec![(other, start), (one, goal)],
            ],
            (&[one], ends) => ends.iter().map(|&end| vec![(one, end)]).collect(),
            (&[one, other], &[end]) => vec![vec![(one, end)], vec![(other, end)]],
            _ => Vec::new(),
        };
        let mut offers = Vec::new();
        for marks in markings {
            let mut marked = options.clone();
            for &(mark, end) in &marks {
                choose(&mut marked, end, mark.cell);
            }
            offers.extend(
                self.try_with(marked)
                    .ok()
                    .map(|trial| offer(&marks, &trial)),
            );
        }
        offers.push(offer(&[], &trial));
        Ok(offers)
    }

    /// Names words or numbers above or below the map, which no flag should turn into a row.
    fn title(&self) -> Option<Error> {
        let inked = trim(self.lines, |line| line.is_blank());
        let middle = inked.get(inked.len() / 2)?.text;
        let rows = trim(inked, |line| {
            line.is_blank() || is_title(line, middle, self.options)
        });
        let numbers = rows.first()?.number..=rows.last()?.number;
        let mut titles = inked
            .iter()
            .filter(|line| !numbers.contains(&line.number) && !line.is_blank());
        let first = titles.next()?;
        let is_alone = titles.next().is_none();
        if is_alone && first.number < *numbers.start() && size_line::size(first).is_some() {
            return None;
        }
        // The rest must be a map, but for what flags can mend.
        let next = match size_line::read_map(rows, self.options) {
            Ok(_) => None,
            Err(error) if error.fault().is_some() => Some(add_flags(error, rows, self.options)),
            Err(_) => return None,
        };
        let which = if is_alone {
            "remove it".into()
        } else {
            format!("keep only lines {} to {}", numbers.start(), numbers.end())
        };
        let cause = format!(
            "{} does not look like a row; if it is no part of the map, {which}",
            quoted(first.text)
        );
        let error = Error::at(first.number, cause);
        Some(match next {
            Some(next) => error.and_also(&next),
            None => error,
        })
    }
}

/// Whether a line is words, numbers or a Markdown fence, and unlike a row from the map's middle.
fn is_title(line: &Line, row: &str, options: &Options) -> bool {
    let sample = || line.text.chars().take(80);
    // A row with one bad value is still mostly tiles.
    let is_tile: Vec<bool> = match &Fields::of(line).values[..] {
        [_] => sample().map(|found| row.contains(found)).collect(),
        values => values.iter().map(|value| row.contains(value)).collect(),
    };
    if 2 * is_tile.iter().filter(|&&it| it).count() > is_tile.len() || moving_ai::is_header(line) {
        return false;
    }
    let is_known =
        |found: char| row.contains(found) || "SGEF".contains(found) || options.names(found);
    let letters: BTreeSet<char> = sample()
        .filter(|&it| it.is_alphabetic() && !is_known(it))
        .collect();
    let is_numbers =
        sample().all(|it| it.is_ascii_digit() || it == ' ') && !row.contains(char::is_numeric);
    letters.len() > 2 || is_numbers || line.text.starts_with("```")
}

fn choose(options: &mut Options, end: End, cell: Cell) {
    match end {
        End::Start => options.from = Some(cell),
        End::Goal => options.to = Some(cell),
    }
}

fn is_about_strays(error: &Error) -> bool {
    matches!(error.fault(), Some(Fault::Strays(_)))
}

/// Such as `'W' 'T' are walls`.
fn claim(strays: &[&Stray], of_one: &str, of_many: &str) -> Option<String> {
    let names: String = strays.iter().map(|it| format!("{:?} ", it.found)).collect();
    match strays.len() {
        0 => None,
        1 => Some(names + of_one),
        _ => Some(names + of_many),
    }
}

/// Whether it is visible, and can stand between single quotes in a shell.
fn can_be_typed(found: char) -> bool {
    let is_printed = found.is_ascii_graphic() || found.escape_debug().len() == 1;
    is_printed && !found.is_whitespace() && !['\'', char::REPLACEMENT_CHARACTER].contains(&found)
}

/// The flags that turn one set of options into another, ready for a shell.
fn flags_between(old: &Options, new: &Options) -> String {
    let word = |text: &str| {
        let is_plain = text
            .chars()
            .all(|it| it.is_ascii_alphanumeric() || it == '=');
        if is_plain && !text.starts_with('=') {
            text.into()
        } else {
            format!("'{text}'")
        }
    };
    let mut flags = Vec::new();
    if new.walls != old.walls {
        flags.push(format!("--wall {}", word(&new.walls[old.walls.len()..])));
    }
    for (tile, price) in &new.prices[old.prices.len()..] {
        flags.push(format!("--price {}", word(&format!("{tile}={price}"))));
    }
    if new.ones_open != old.ones_open {
        flags.push("--ones-open".into());
    }
    for (flag, old, new) in [("--from", old.from, new.from), ("--to", old.to, new.to)] {
        if let (None, Some((row, col))) = (old, new) {
            flags.push(format!("{flag} {row},{col}"));
        }
    }
    flags.join(" ")
}
