//! Writes many mutants as one file, in which each block asks which copy of itself is to run.

use super::mutations::Mutation;
use std::cmp::Reverse;
use std::ops::Range;

/// A mutation that has a site, and the number of its variant.
pub type Numbered<'a> = (usize, &'a Mutation);

pub fn with_all(solution: &str, mutations: &[Numbered]) -> String {
    part_with(solution, 0..solution.len(), mutations)
}

fn part_with(solution: &str, part: Range<usize>, mutations: &[Numbered]) -> String {
    let (mut code, mut position) = (String::new(), part.start);
    let sites = || {
        mutations
            .iter()
            .filter_map(|(_, mutation)| mutation.site.clone())
    };
    let outermost_from = |position| {
        let later = sites().filter(|site| site.start >= position);
        later.min_by_key(|site| (site.start, Reverse(site.end)))
    };
    while let Some(site) = outermost_from(position) {
        let inside = mutations.iter().filter(|(_, mutation)| {
            (mutation.site.as_ref())
                .is_some_and(|own| site.start <= own.start && own.end <= site.end)
        });
        let (own, deeper): (Vec<Numbered>, Vec<Numbered>) =
            inside.partition(|(_, mutation)| mutation.site.as_ref() == Some(&site));
        code += &solution[position..site.start];
        code += "{ match ::harness::variants::chosen() {\n";
        for (number, mutation) in own {
            let arm = format!(
                "{number} => {},\n",
                mutation.applied(solution, site.clone())
            );
            code += &runner::marked_probe(number, &arm);
        }
        code += &format!("_ => {}\n}} }}", part_with(solution, site.clone(), &deeper));
        position = site.end;
    }
    code + &solution[position..part.end]
}
