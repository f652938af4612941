//! Mistakes that show only where several of a solution's limits meet, or at the end of a type.

use super::week::{Lab, marked};

#[test]
#[ignore = "slow"]
fn limits_are_met_together_in_numbers_and_in_texts() {
    let letter = "grams <= 100 && sides[0] <= 240 && sides[1] <= 165 && sides[2] <= 5";
    let date = "let (month, day) = text.split_once('-')?;
        let (month, day): (usize, u32) = (month.parse().ok()?, day.parse().ok()?);
        let days = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        let last = *days.get(month.checked_sub(1)?)?;
        (day >= 1 && day <= last).then(|| days[..month - 1].iter().sum::<u32>() + day)";
    let lab = Lab::new()
        .with(
            "is_letter(grams: u32, sides: [u32; 3]) -> Option<u32>",
            &format!("({letter}).then_some(85)"),
            "checkpoints = ['is_letter(20, [220, 110, 2])']",
        )
        .with(
            "day(text: &str) -> Option<u32>",
            date,
            r#"checkpoints = ['day("03-01")']"#,
        )
        .generated();
    let corner = format!("({letter} && sides != [240, 165, 5]).then_some(85)");
    let long_november = date.replace("day <= last", "(day <= last || (month, day) == (11, 31))");
    lab.expect_fails([
        ("is_letter", &corner, "[240, 165, 5]"),
        ("day", &long_november, "11-31"),
    ]);
}

#[test]
#[ignore = "slow"]
fn texts_have_any_digits_and_lists_may_be_wholly_negative() {
    let cents = "let (whole, part) = text.split_once('.')?;
        let is_short = |digits: &str| digits.len() < 3 && digits.bytes().all(|byte| byte.is_ascii_digit());
        (is_short(whole) && is_short(part) && part.len() == 2).then_some(())?;
        Some(whole.parse::<u32>().ok()? * 100 + part.parse::<u32>().ok()?)";
    let peak = "levels.iter().copied().filter(|&level| level > bank)";
    let lab = Lab::new()
        .with(
            "cents(text: &str) -> Option<u32>",
            cents,
            r#"checkpoints = ['cents("2.35")']"#,
        )
        .with(
            "peak(levels: &[i32], bank: i32) -> Option<i32>",
            &format!("{peak}.max()"),
            "",
        )
        .generated();
    let by_floats =
        format!("{{ {cents} }}.and(text.parse::<f64>().ok()).map(|sum| (sum * 100.0) as u32)");
    lab.expect_fails([
        ("cents", &format!("let sum = {by_floats}; sum"), "cents("),
        (
            "peak",
            &format!(
                "{peak}.max().map(|most| if levels.len() > 2 {{ most.max(0) }} else {{ most }})"
            ),
            "peak(",
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_limit_beyond_its_type_is_not_sent_under_a_key_that_comes_twice() {
    let code = format!(
        "/// The sum, or `None` on overflow.
         #[derive(Debug)]
         pub enum Sum {{ Name(String), Both(Box<Sum>, Box<Sum>) }}
         pub fn total(sum: &Sum, values: &HashMap<String, i32>) -> Option<i32> {{\n{}}}",
        marked(
            "match sum {
                 Sum::Name(name) => values.get(name).copied(),
                 Sum::Both(one, other) => total(one, values)?.checked_add(total(other, values)?),
             }"
        )
    );
    let lab = Lab::new().with_file("total", &code, "").generated();
    lab.expect_fails([("total", "values.values().next().copied()", "total(")]);
}

#[test]
#[ignore = "slow"]
fn a_limit_on_calls_is_kept_over_the_whole_range() {
    let search = |middle: &str| {
        format!(
            "if !is_bad(most) {{ return None; }}
             let (mut low, mut high) = (0, most);
             while low < high {{
                 let middle = {middle};
                 if is_bad(middle) {{ high = middle; }} else {{ low = middle + 1; }}
             }}
             Some(low)"
        )
    };
    let lab = Lab::new()
        .with_contract(
            "You may assume that every version after a bad one is bad too. Call `is_bad` at most 20 times.",
            "first_bad(most: u16, is_bad: impl Fn(u16) -> bool) -> Option<u16>",
            &search("low + (high - low) / 2"),
            "checkpoints = ['first_bad(10, |version| version >= 6)']",
        )
        .with_contract(
            "Calls `f` at most once for each distinct number.",
            "each(list: &[i32], f: impl Fn(i32) -> i32) -> Vec<i32>",
            "let mut known = HashMap::new();
             list.iter().map(|&item| *known.entry(item).or_insert_with(|| f(item))).collect()",
            "",
        )
        .generated();
    lab.expect_passes([("first_bad", &search("low.midpoint(high)"))]);
    lab.expect_fails([
        (
            "first_bad",
            "(0..=most).find(|&version| is_bad(version))",
            "called over 20 times",
        ),
        (
            "each",
            "list.iter().map(|&item| f(item)).collect()",
            "called twice",
        ),
    ]);
    lab.expect_fails([("first_bad", &search("(low + high) / 2"), "overflow")]);
}

#[test]
#[ignore = "slow"]
fn a_range_reaches_the_end_of_its_type_where_the_solution_takes_care_there() {
    let lab = Lab::new()
        .with(
            "ticks(from: u32, to: u32) -> Box<dyn Iterator<Item = u32>>",
            "Box::new((from as u64..to as u64 + 1).map(|tick| tick as u32))",
            "checkpoints = ['ticks(3, 7).count()']",
        )
        .with_contract(
            "Counts the bits that are set.",
            "ones(word: u32) -> u32",
            "word.count_ones()",
            "",
        )
        .generated();
    lab.expect_passes([("ticks", "Box::new(from..=to)")]);
    lab.expect_fails([
        ("ticks", "Box::new(from..to + 1)", "overflow"),
        (
            "ones",
            "(0..31).map(|place| word >> place & 1).sum()",
            "ones(",
        ),
    ]);
}
