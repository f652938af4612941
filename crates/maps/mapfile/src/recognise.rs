//! Decides which family reads a file.

use crate::builder::MapBuilder;
use crate::census::Census;
use crate::fields::Fields;
use crate::legend::Legend;
use crate::other::Picture;
use crate::text::Line;
use crate::{Error, Family, Options, digits, drawn, moving_ai, scenario};

/// Reads the rows as the family that explains the most characters. Its reader refuses any that is
/// left, so a close count only decides which character the error points at.
pub(crate) fn read<'a>(lines: &[Line], options: &'a Options) -> Result<MapBuilder<'a>, Error> {
    let Some(first) = lines.iter().find(|line| !line.is_blank()) else {
        return Err(Error::at(1, "the file is empty; it holds no map"));
    };
    if scenario::opens_with(first) {
        let cause = "this is a scenario file, not a map; use solve MAP --scen FILE";
        return Err(Error::at(first.number, cause));
    }
    let census = Census::of(lines);
    let legend = likeliest(first, &census, options);
    let (family, explained) = (legend.family, explained(&legend, &census));
    let reading = match family {
        Family::MovingAi => return moving_ai::read(lines, legend)?.without_strays(),
        Family::Digits => digits::read(lines, legend),
        _ => drawn::read(lines, legend),
    }
    .and_then(MapBuilder::without_strays);
    let space_is_floor = matches!(family, Family::Star | Family::Cs50 | Family::Pacman);
    if reading.is_ok() && !space_is_floor {
        return reading;
    }

    let picture = Picture::of(lines, &census, options);
    let lacks_own_start = space_is_floor && !census.any_of("AP");
    let has_foreign_start = lacks_own_start && census.any_of("S");
    // A tie with digits is owed to spaces and marks, unless there is floor.
    let wins_ties = family == Family::Digits && !census.any_of("0");
    let by_picture = census.count_where(|found| picture.explains(found));
    let fits_better = has_foreign_start || by_picture + usize::from(wins_ties) > explained;
    if (reading.is_err() && fits_better) || (lacks_own_start && picture.is_plainly_split()) {
        return picture.read()?.without_strays();
    }
    reading
}

fn likeliest<'a>(first: &Line, census: &Census, options: &'a Options) -> Legend<'a> {
    let legend = |family| Legend::of(family, census, options);
    if moving_ai::is_header(first) {
        return legend(Family::MovingAi);
    }
    // These readers measure rows in bytes, and know only their own wall.
    let drawn_with = |typical: &str| {
        options.walls.is_ascii() && census.count(typical) > census.count(&options.walls)
    };
    // A family needs a character that is typical of it. Of equals, the last wins.
    let candidates = [
        (Family::Star, drawn_with("*")),
        (
            Family::Pacman,
            options.walls.is_ascii() && census.any_of("%"),
        ),
        (Family::Cs50, drawn_with("#AB")),
        (Family::Digits, census.any_of("01F")),
    ];
    (candidates.into_iter().filter(|&(_, possible)| possible))
        .map(|(family, _)| legend(family))
        .chain([legend(Family::Ours)])
        .max_by_key(|legend| explained(legend, census))
        .unwrap_or_else(|| legend(Family::Ours))
}

fn explained(legend: &Legend, census: &Census) -> usize {
    census.count_where(|found| match legend.family {
        // A goal that is not the family's usual one is no evidence for it.
        Family::Digits => {
            let in_table = found.is_ascii_digit() || Fields::is_punctuation(found);
            in_table || "SF".contains(found) || legend.options.names(found)
        }
        _ => legend.meaning(found).is_some(),
    })
}
