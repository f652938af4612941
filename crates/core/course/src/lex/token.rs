//! Cuts Rust into tokens.

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    /// How many brackets of any kind are open around it.
    pub depth: usize,
}

/// Words and punctuation. Comments, strings and characters are left out.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let bytes = source.as_bytes();
    let mut tokens = Vec::new();
    let (mut start, mut depth) = (0, 0usize);
    while start < bytes.len() {
        let rest = &bytes[start..];
        if let Some(length) = ignored_length(rest) {
            start += length;
            continue;
        }
        let length = match rest {
            [b':', b':', ..] | [b'-', b'>', ..] | [b'.', b'.', ..] => 2,
            _ => length_while(rest, is_word_byte).max(1),
        };
        depth = depth.saturating_sub(usize::from(matches!(rest[0], b')' | b']' | b'}')));
        if let Some(text) = source.get(start..start + length) {
            tokens.push(Token { text, start, depth });
        }
        depth += usize::from(matches!(rest[0], b'(' | b'[' | b'{'));
        start += length;
    }
    tokens
}

/// The length of the white space, comment or literal that `rest` opens with.
pub fn ignored_length(rest: &[u8]) -> Option<usize> {
    match rest {
        [b' ' | b'\n' | b'\t' | b'\r', ..] => Some(1),
        [b'/', b'/', ..] => Some(length_while(rest, |byte| byte != b'\n')),
        [b'/', b'*', ..] => Some(block_comment_length(rest)),
        [b'"', ..] | [b'\'', b'\\' | 0x80.., ..] | [b'\'', _, b'\'', ..] => {
            let mut at = 1;
            while at < rest.len() && rest[at] != rest[0] {
                at += 1 + usize::from(rest[at] == b'\\');
            }
            Some(at + 1)
        }
        [b'b' | b'c', b'r', b'#' | b'"', ..] => Some(1 + ignored_length(&rest[1..])?),
        [b'r', b'#' | b'"', ..] => {
            let hashes = length_while(&rest[1..], |byte| byte == b'#');
            let body = rest[1 + hashes..].strip_prefix(b"\"")?;
            let closing = [b"\"", &rest[1..=hashes]].concat();
            let end = body
                .windows(closing.len())
                .position(|window| window == closing);
            Some(end.map_or(rest.len(), |end| end + 2 * closing.len() + 1))
        }
        _ => None,
    }
}

fn block_comment_length(rest: &[u8]) -> usize {
    let (mut at, mut open) = (2, 1);
    while at < rest.len() && open > 0 {
        match rest[at..] {
            [b'/', b'*', ..] => (at, open) = (at + 2, open + 1),
            [b'*', b'/', ..] => (at, open) = (at + 2, open - 1),
            _ => at += 1,
        }
    }
    at
}

pub fn length_while(bytes: &[u8], keep: fn(u8) -> bool) -> usize {
    let mut length = 0;
    while length < bytes.len() && keep(bytes[length]) {
        length += 1;
    }
    length
}

pub fn is_word_byte(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80..)
}
