//! Text as people type it.

/// An input method's full-width form as the ASCII that it stands for.
pub fn narrow(glyph: char) -> char {
    /// Full-width forms repeat ASCII at this distance.
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    match glyph {
        '！'..='～' => char::from_u32(u32::from(glyph) - FULL_WIDTH).unwrap_or(glyph),
        '\u{3000}' => ' ',
        '《' => '<',
        '》' => '>',
        _ => glyph,
    }
}

/// `text` with a capital, to open a sentence.
pub fn capital(text: impl AsRef<str>) -> String {
    let mut rest = text.as_ref().chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}
