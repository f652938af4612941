//! A sentence as a list of words, in which phrases and numbers can be looked for.

/// Words in lower case, and comparisons, with a space around each. Commas are kept too.
#[derive(Clone)]
pub struct Words(String);

impl Words {
    pub fn of(text: &str) -> Words {
        let text = text
            .to_lowercase()
            .replace('≥', ">=")
            .replace('≤', "<=")
            .replace('−', "-")
            .replace(" (", ", ")
            // These are numbers, and do not mean "several".
            .replace("multiple of", "multiple_of");
        // `0..10` leaves out its end, where `0..=10` and "0-10" do not.
        let mut ends = text.split("..");
        let first = ends.next().unwrap_or_default().to_string();
        let text = ends.fold(first, |text, end| {
            let is_number = end.starts_with(|first: char| first.is_ascii_digit());
            text + if is_number { " until " } else { " " } + end
        });
        let (mut words, mut kind, mut previous) = (String::new(), ' ', ' ');
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next() {
            let is_in_number = words.ends_with(|last: char| last.is_ascii_digit())
                && letters.peek().is_some_and(char::is_ascii_digit);
            let is_sign = matches!(previous, ' ' | '`' | '(' | '=')
                && letters.peek().is_some_and(char::is_ascii_digit);
            previous = letter;
            let own = match letter {
                ',' | '_' if is_in_number => continue,
                '<' | '>' | '=' => '=',
                ',' | '+' => letter,
                '-' if is_sign => 'a',
                // So that a parameter `a` is not the word "a".
                '`' if letters.clone().take(2).eq(['a', '`']) => 'a',
                _ if letter.is_alphanumeric() || letter == '_' => 'a',
                _ => ' ',
            };
            if own != kind {
                words.push(' ');
            }
            words.extend((own != ' ').then_some(letter));
            kind = own;
        }
        Words::from_list(words.split_whitespace())
    }

    pub fn from_list<'a>(words: impl IntoIterator<Item = &'a str>) -> Words {
        Words(format!(" {} ", Vec::from_iter(words).join(" ")))
    }

    pub fn list(&self) -> Vec<&str> {
        self.0.split_whitespace().collect()
    }

    /// A phrase that ends with `*` may go on with any letters.
    pub fn has(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.after(phrase).is_some())
    }

    /// What follows the phrase.
    pub fn after(&self, phrase: &str) -> Option<Words> {
        let wanted = format!(" {} ", phrase.to_lowercase()).replace("* ", "");
        let (_, rest) = self.0.split_once(&wanted)?;
        Some(Words::from_list(rest.split_whitespace()))
    }

    /// What follows the name of a parameter.
    pub fn after_name(&self, name: &str) -> Option<Words> {
        self.after(if name == "a" { "`a" } else { name })
    }

    /// The number that directly follows one of the phrases.
    pub fn number_after(&self, phrases: &[&str]) -> Option<i128> {
        phrases.iter().find_map(|phrase| {
            let rest = self.after(phrase)?;
            number(rest.list().first()?)
        })
    }

    /// The number that directly comes before one of the phrases.
    pub fn number_before(&self, phrases: &[&str]) -> Option<i128> {
        phrases.iter().find_map(|phrase| {
            let (before, _) = self.0.split_once(&format!(" {phrase} "))?;
            number(before.rsplit(' ').next()?)
        })
    }

    /// The first few.
    pub fn opening(&self, count: usize) -> Words {
        Words::from_list(self.list().into_iter().take(count))
    }

    /// As in "assume that …, and that …".
    pub fn parts_joined_by_and(&self) -> Vec<Words> {
        let parts = self.0.split(" and that ");
        Vec::from_iter(parts.map(|part| Words::from_list(part.split_whitespace())))
    }

    pub fn clauses(&self) -> impl Iterator<Item = Words> {
        (self.0.split(',')).map(|clause| Words::from_list(clause.split_whitespace()))
    }
}

fn number(word: &str) -> Option<i128> {
    let spelled = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    let named = spelled.iter().position(|name| *name == word);
    word.parse().ok().or(named.map(|number| number as i128))
}
