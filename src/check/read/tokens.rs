//! A line as numbers, words and marks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Word,
    Open,
    Close,
    /// A comma or a semicolon.
    Comma,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The spaces before it.
    pub gap: u8,
    /// A number's value. One too large for this is off every board anyway.
    pub value: i16,
}

impl Token<'_> {
    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    /// Whether it could be a row or a column of an n×n board, counting from 0 or from 1.
    pub fn is_coordinate(&self, n: usize) -> bool {
        self.is_number()
            && self.text.len() <= 2
            && usize::try_from(self.value).is_ok_and(|value| value <= n)
    }
}

/// Replaces `tokens` with those of `line`. Quotes are dropped, and `-1` is one number.
pub fn split<'a>(line: &'a str, tokens: &mut Vec<Token<'a>>) {
    tokens.clear();
    let mut rest = line;
    loop {
        let trimmed = rest.trim_start_matches([' ', '\'']);
        let gap = u8::try_from(rest.len() - trimmed.len()).unwrap_or(u8::MAX);
        let Some(first) = trimmed.chars().next() else { return };
        let after_first = &trimmed[first.len_utf8()..];
        let starts_afresh = gap > 0
            || tokens.last().is_none_or(|last| matches!(last.kind, Kind::Open | Kind::Comma));
        let is_sign = first == '-'
            && starts_afresh
            && after_first.starts_with(|next: char| next.is_ascii_digit());
        let (kind, after) = match first {
            _ if is_sign || first.is_ascii_digit() => {
                (Kind::Number, after_first.trim_start_matches(|next: char| next.is_ascii_digit()))
            }
            _ if first.is_alphabetic() => {
                (Kind::Word, after_first.trim_start_matches(char::is_alphabetic))
            }
            '(' | '[' | '{' | '<' => (Kind::Open, after_first),
            ')' | ']' | '}' | '>' => (Kind::Close, after_first),
            ',' | ';' => (Kind::Comma, after_first),
            _ => (Kind::Mark, after_first),
        };
        let text = &trimmed[..trimmed.len() - after.len()];
        tokens.push(Token { kind, text, gap, value: text.parse().unwrap_or(i16::MAX) });
        rest = after;
    }
}
