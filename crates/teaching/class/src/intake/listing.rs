//! Lists what is at the top of the class's folder or zip, less any folders that only wrap it or
//! a part of it.

use super::metered::Zip;
use super::names::{Label, is_archive, is_litter, stem, steps};
use anyhow::Result;
use gradebook::{People, Platform, caseless};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const MAX_WRAPPERS: usize = 3;

/// Where a file or folder of a submission is kept.
pub enum Place {
    Disk(PathBuf),
    /// Indices in the class's zip, and how many steps of their paths lead to this file or folder.
    Zipped {
        entries: Vec<usize>,
        depth: usize,
    },
}

/// Each name, whether it is a folder's, and its place.
pub type Listing = Vec<(String, bool, Place)>;

/// `ours` are the teacher's own files, which may lie among the submissions.
pub fn of_folder(folder: &Path, ours: &[&Path], people: &People) -> Result<Listing> {
    let ours: Vec<PathBuf> = ours
        .iter()
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    let list = |folder: &Path| -> Result<Listing> {
        let mut listing = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !is_litter(&name) && !ours.contains(&entry.path()) {
                listing.push((name, entry.path().is_dir(), Place::Disk(entry.path())));
            }
        }
        listing.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(listing)
    };
    let inside = |place: &Place| match place {
        Place::Disk(path) if !path.is_symlink() => list(path).unwrap_or_default(),
        _ => Vec::new(),
    };
    let top = unwrapped(list(&folder.canonicalize()?)?, "", &inside, MAX_WRAPPERS);
    Ok(without_sections(top, &inside, people))
}

pub fn of_zip(zip: &Zip, zip_stem: &str, people: &People) -> Listing {
    let paths: Vec<_> = zip.file_names().map(Result::ok).collect();
    let list_at = |entries: &[usize], depth: usize| -> Listing {
        let mut groups: BTreeMap<(String, bool), Vec<usize>> = BTreeMap::new();
        for &index in entries {
            let Some(path) = &paths[index] else { continue };
            let steps: Vec<&str> = steps(path).collect();
            if steps.len() > depth && !steps[..=depth].iter().any(|step| is_litter(step)) {
                let is_folder = steps.len() > depth + 1 || path.ends_with(['/', '\\']);
                groups
                    .entry((steps[depth].to_owned(), is_folder))
                    .or_default()
                    .push(index);
            }
        }
        let (groups, depth) = (groups.into_iter(), depth + 1);
        groups
            .map(|((name, is_folder), entries)| (name, is_folder, Place::Zipped { entries, depth }))
            .collect()
    };
    let inside = |place: &Place| match place {
        Place::Zipped { entries, depth } => list_at(entries, *depth),
        Place::Disk(_) => Vec::new(),
    };
    let top = list_at(&Vec::from_iter(0..paths.len()), 0);
    let top = unwrapped(top, zip_stem, &inside, MAX_WRAPPERS);
    without_sections(top, &inside, people)
}

/// Puts what is in a folder such as `late` or `Monday` beside the rest. Such a folder has nobody's
/// name, and something in it has somebody's.
fn without_sections(top: Listing, inside: &dyn Fn(&Place) -> Listing, people: &People) -> Listing {
    let mut listing = Vec::new();
    for (name, is_folder, place) in top {
        let may_be_section = is_folder && !is_somebodys(&name, true, people);
        let inner = if may_be_section {
            inside(&place)
        } else {
            Vec::new()
        };
        let is_late_work = |(file, _, _): &(String, bool, Place)| {
            name.eq_ignore_ascii_case("late") && is_archive(file)
        };
        let is_students = |entry| is_late_work(entry) || is_somebodys(&entry.0, entry.1, people);
        if !is_project(&inner) && inner.iter().any(is_students) {
            listing.extend(inner);
        } else {
            listing.push((name, is_folder, place));
        }
    }
    listing
}

/// Whether a platform or the list of the class says whose file or folder this is.
fn is_somebodys(name: &str, is_folder: bool, people: &People) -> bool {
    let label = Label::parse(name, is_folder, people);
    let bare = caseless(stem(name));
    let mut aliases = people.list.iter().flat_map(|person| &person.aliases);
    label.platform == Some(Platform::Moodle)
        || label.is_confirmed_by(people)
        || ((is_folder || is_archive(name))
            && (!people.named(&label.student).is_empty()
                || !people.in_team(&label.student).is_empty()
                || aliases.any(|alias| caseless(stem(alias)) == bare)))
}

fn is_project(listing: &Listing) -> bool {
    let mut names = listing.iter().map(|(name, ..)| name.as_str());
    names.any(|name| ["Cargo.toml", "exercises", "src"].contains(&name))
}

/// Zipping or unpacking a class puts a folder around it, but a class of one looks much the same.
fn unwrapped(
    top: Listing,
    zip_stem: &str,
    inside: &dyn Fn(&Place) -> Listing,
    depth: usize,
) -> Listing {
    let has_platform = |name: &str, is_folder| {
        Label::parse(name, is_folder, &People::default())
            .platform
            .is_some()
    };
    let [(name, true, place)] = &top[..] else {
        return top;
    };
    if depth == 0 || has_platform(name, true) || ["exercises", "src"].contains(&name.as_str()) {
        return top;
    }
    let inner = unwrapped(inside(place), zip_stem, inside, depth - 1);
    let students = inner
        .iter()
        .filter(|it| it.1 || is_archive(&it.0) || has_platform(&it.0, false));
    let is_wrapper = name == zip_stem || name.eq_ignore_ascii_case("submissions");
    if !is_project(&inner) && students.count() > usize::from(!is_wrapper) {
        inner
    } else {
        top
    }
}
