//! Reads the flags out of a message, as its reader would.

use mapfile::Options;

/// Each piece of advice: the words before its flags, and the options with those flags added.
pub fn offers(message: &str, options: &Options) -> Vec<(String, Options)> {
    let offer = |clause: &str| {
        let (condition, flags) =
            (clause.split_once(", add ")).or(clause.split_once(", such as "))?;
        Some((condition.into(), with_flags(flags, options.clone())))
    };
    message.split("; ").filter_map(offer).collect()
}

fn with_flags(flags: &str, mut options: Options) -> Options {
    let mut words = flags.split(' ').map(|word| word.trim_matches('\''));
    while let Some(flag) = words.next().filter(|word| word.starts_with("--")) {
        if flag == "--ones-open" {
            options.ones_open = true;
            continue;
        }
        let value = words.next().unwrap();
        let cell = || {
            let (row, col) = value.split_once(',').unwrap();
            Some((row.parse().unwrap(), col.parse().unwrap()))
        };
        match flag {
            "--wall" => options.walls += value,
            "--from" => options.from = cell(),
            "--to" => options.to = cell(),
            "--price" => {
                let (tile, price) = value.rsplit_once('=').unwrap();
                options
                    .prices
                    .push((tile.parse().unwrap(), price.parse().unwrap()));
            }
            _ => panic!("{flag} is no flag"),
        }
    }
    options
}
