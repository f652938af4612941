use super::*;
use crate::intake::Submissions;
use fastrand::Rng;
use gradebook::Person;
use unicode_normalization::UnicodeNormalization;

/// Few and alike, so that a class has namesakes, and names that are parts of others.
const PARTS: [&str; 14] = [
    "Ann", "An", "Nash", "Ash", "Bo", "Lee", "Kim", "José", "Jose", "Núñez", "O'Neil", "van Dijk",
    "李", "Åsa",
];

fn class(rng: &mut Rng) -> Vec<(String, String, Person)> {
    let person = |number: u64| {
        let [given, family] = [0; 2].map(|_| PARTS[rng.usize(..PARTS.len())].to_string());
        let person = Person {
            name: format!("{family}, {given}"),
            id: Some(100 + number),
            logins: vec![format!("user{number}@example.edu")],
            ..Person::default()
        };
        (given, family, person)
    };
    (0..12).map(person).collect()
}

fn people_of(class: &[(String, String, Person)], platform: Platform) -> People {
    let list = class.iter().map(|(.., person)| person.clone());
    let mut people = People::default().with_list(list.collect());
    people.platform = Some(platform);
    people
}

/// The owner of each file, by its name.
fn owners_of(people: &People, files: &[String]) -> BTreeMap<String, Owner> {
    let folder = tempfile::tempdir().unwrap();
    for file in files {
        std::fs::write(folder.path().join(file), "").unwrap();
    }
    let list = Submissions::open(folder.path(), &[], people).unwrap().list;
    let sources = list.iter().map(|it| it.source.clone());
    sources.zip(owners(people, &list, false)).collect()
}

fn squeezed(family: &str, given: &str) -> String {
    format!("{family}{given}")
        .to_lowercase()
        .replace([' ', '\''], "")
}

#[test]
fn a_platforms_own_names_reach_their_rows_even_among_namesakes() {
    let rng = &mut Rng::with_seed(1);
    for round in 0..60 {
        let (class, platform) = (class(rng), [Platform::Canvas, Platform::Moodle][round % 2]);
        let file = |(given, family, person): &(String, String, Person)| match (
            platform,
            person.id.unwrap(),
        ) {
            (Platform::Canvas, id) => format!("{}_{id}_9{id}_w.tgz", squeezed(family, given)),
            (Platform::Moodle, id) => format!("{given} {family}_{id}_assignsubmission_file_w.tgz"),
        };
        let files: Vec<_> = class.iter().map(file).collect();
        let people = people_of(&class, platform);
        let found = owners_of(&people, &files);
        for (index, file) in files.iter().enumerate() {
            assert_eq!(found[file], Owner::Person(index, None), "{file}");
        }
    }
}

#[test]
fn a_name_typed_by_hand_reaches_its_own_row_or_none() {
    let (rng, mut matched) = (&mut Rng::with_seed(2), 0);
    for _ in 0..200 {
        let class = class(rng);
        let people = people_of(&class, Platform::Canvas);
        let mut typed = BTreeMap::new();
        for (index, (given, family, _)) in class.iter().enumerate() {
            let other = rng.usize(..class.len());
            // A namesake's name with a number is all that Canvas itself would write.
            let is_namesake = people.named(&squeezed(family, given)).contains(&other);
            let name = match rng.u8(0..6) {
                0 => format!("{given} {family}"),
                1 => format!("{family}_{given}").to_uppercase().nfd().collect(),
                2 => squeezed(family, given),
                3 => format!("user{index}"),
                4 if !is_namesake => format!("{}_{}_2_w", squeezed(family, given), 100 + other),
                _ => format!("user{index}_{}_2_w", 100 + other),
            };
            typed.insert(format!("{name}.tgz"), index);
        }
        let files: Vec<_> = typed.keys().cloned().collect();
        for (file, owner) in owners_of(&people, &files) {
            assert!(
                owner.person().is_none_or(|it| it == typed[&file]),
                "{file}: {owner:?}"
            );
            matched += usize::from(owner.person().is_some());
        }
    }
    assert!(matched > 1200, "{matched}");
}
