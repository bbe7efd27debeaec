//! Splitting a line of code into the parts that are coloured differently.

const KEYWORDS: &str =
    "and bool boolean def else for if in int not or pass return static void while";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Plain,
    Keyword,
    Literal,
    Function,
    Comment,
}

impl Syntax {
    /// The words of `code`, and what lies between them.
    pub fn of(code: &str) -> Vec<(&str, Self)> {
        let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_'\".".contains(byte);
        // A `#` in quotes is often an empty square.
        let is_outside_quotes = |&at: &usize| {
            ['"', '\''].iter().all(|&quote| code[..at].matches(quote).count().is_multiple_of(2))
        };
        let start = |sign: &str| code.match_indices(sign).map(|(at, _)| at).find(is_outside_quotes);
        let (mut rest, comment) = code.split_at(start("//").or(start("#")).unwrap_or(code.len()));
        let mut parts = Vec::new();
        for chunk in rest.as_bytes().chunk_by(|one, other| is_in_word(one) == is_in_word(other)) {
            let word;
            (word, rest) = rest.split_at(chunk.len());
            let syntax = if KEYWORDS.split(' ').any(|keyword| keyword == word) {
                Self::Keyword
            } else if matches!(chunk[0], b'0'..=b'9' | b'\'' | b'"')
                || ["true", "false", "none"].contains(&&*word.to_lowercase())
            {
                Self::Literal
            } else if is_in_word(&chunk[0]) && rest.starts_with('(') {
                Self::Function
            } else {
                Self::Plain
            };
            parts.push((word, syntax));
        }
        parts.push((comment, Self::Comment));
        parts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_in_quotes_starts_no_comment() {
        let parts = Syntax::of("state[row] = \"#\"  # it's empty");
        assert_eq!(parts.last(), Some(&("# it's empty", Syntax::Comment)));
    }
}
