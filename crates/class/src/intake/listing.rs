//! Lists what is at the top of the class's folder or zip, less any folders that only wrap it.

use super::metered::Zip;
use super::names::{Label, is_archive, is_litter, steps};
use anyhow::Result;
use gradebook::People;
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
pub fn of_folder(folder: &Path, ours: &[&Path]) -> Result<Listing> {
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
    Ok(unwrapped(
        list(&folder.canonicalize()?)?,
        "",
        &inside,
        MAX_WRAPPERS,
    ))
}

pub fn of_zip(zip: &Zip, zip_stem: &str) -> Listing {
    let list_at = |depth: usize| -> Listing {
        let mut groups: BTreeMap<(String, bool), Vec<usize>> = BTreeMap::new();
        for (index, path) in zip.file_names().enumerate() {
            let Ok(path) = path else { continue };
            let steps: Vec<&str> = steps(&path).collect();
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
        Place::Zipped { depth, .. } => list_at(*depth),
        Place::Disk(_) => Vec::new(),
    };
    unwrapped(list_at(0), zip_stem, &inside, MAX_WRAPPERS)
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
    let is_project =
        (inner.iter()).any(|it| ["Cargo.toml", "exercises", "src"].contains(&it.0.as_str()));
    let students = inner
        .iter()
        .filter(|it| it.1 || is_archive(&it.0) || has_platform(&it.0, false));
    let is_wrapper = name == zip_stem || name.eq_ignore_ascii_case("submissions");
    if !is_project && students.count() > usize::from(!is_wrapper) {
        inner
    } else {
        top
    }
}
