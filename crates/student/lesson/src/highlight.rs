//! Splits code into the pieces that get a colour.

use course::lex;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Plain,
    Keyword,
    Type,
    Call,
    Text,
    Number,
    Comment,
}

const KEYWORDS: &str = "as break const continue crate dyn else enum false fn for if impl in let \
    loop match mod move mut pub ref return self static struct super trait true type use where while";
const PRIMITIVES: &str =
    "bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

/// The pieces of `code`, which join up to the whole of it. Only Rust is told apart.
pub fn tokens<'a>(language: &str, code: &'a str) -> Vec<(Token, &'a str)> {
    if language != "rust" {
        return vec![(Token::Plain, code)];
    }
    let mut pieces = Vec::new();
    let mut rest = code;
    while let Some(first) = rest.chars().next() {
        let (token, length) = next_token(first, rest);
        pieces.push((token, &rest[..length]));
        rest = &rest[length..];
    }
    pieces
}

fn next_token(first: char, code: &str) -> (Token, usize) {
    let word = &code[..code
        .find(|c: char| !c.is_alphanumeric() && c != '_')
        .unwrap_or(code.len())];
    let after = &code[word.len()..];
    let listed = |list: &str| list.split(' ').any(|entry| entry == word);

    if let Some(length) = lex::ignored_length(code.as_bytes()) {
        let token = match first {
            '/' => Token::Comment,
            _ if first.is_whitespace() => Token::Plain,
            _ => Token::Text,
        };
        (token, length.min(code.len()))
    } else if first == '\'' {
        let name = code[1..].chars().take_while(char::is_ascii_alphabetic);
        (Token::Type, 1 + name.count())
    } else if word.is_empty() {
        (Token::Plain, first.len_utf8())
    } else if first.is_ascii_digit() {
        let fraction = after.strip_prefix('.').unwrap_or("");
        let digits = fraction.chars().take_while(char::is_ascii_digit).count();
        (Token::Number, word.len() + digits + usize::from(digits > 0))
    } else if listed(KEYWORDS) {
        (Token::Keyword, word.len())
    } else if first.is_uppercase() || listed(PRIMITIVES) {
        (Token::Type, word.len())
    } else if after.starts_with("!(") || after.starts_with("![") {
        (Token::Call, word.len() + 1)
    } else if after.starts_with('(') {
        (Token::Call, word.len())
    } else {
        (Token::Plain, word.len())
    }
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    fn coloured(code: &str) -> Vec<(Token, &str)> {
        let mut pieces = tokens("rust", code);
        assert_eq!(pieces.iter().map(|piece| piece.1).collect::<String>(), code);
        pieces.retain(|piece| piece.0 != Plain);
        pieces
    }

    #[test]
    fn quotes_inside_literals_do_not_end_them() {
        assert_eq!(
            coloured(r##"'"' "a\"b" r#"c"d"# '\'' &'static str // "e"##),
            [
                (Text, "'\"'"),
                (Text, r#""a\"b""#),
                (Text, r##"r#"c"d"#"##),
                (Text, r"'\''"),
                (Type, "'static"),
                (Type, "str"),
                (Comment, "// \"e"),
            ]
        );
    }

    #[test]
    fn a_range_is_not_a_fraction() {
        assert_eq!(
            coloured("for é in 0..vec![1.5].len()"),
            [
                (Keyword, "for"),
                (Keyword, "in"),
                (Number, "0"),
                (Call, "vec!"),
                (Number, "1.5"),
                (Call, "len")
            ]
        );
    }

    #[test]
    fn unfinished_literals_run_to_the_end() {
        assert_eq!(coloured("r#\"é"), [(Text, "r#\"é")]);
        assert_eq!(coloured("/*/"), [(Comment, "/*/")]);
        assert_eq!(coloured("\"\\"), [(Text, "\"\\")]);
    }
}
