//! Plain text: measuring it, writing numbers in it, and making it safe to show.

pub mod cells;
pub mod numbers;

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

/// `text` with anything that could steer a terminal spelled out. The spelling is JSON's, so it
/// serves there too.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for glyph in text.chars() {
        let reorders_text = matches!(glyph, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if glyph.is_control() || reorders_text {
            safe += &format!("\\u{:04x}", u32::from(glyph));
        } else {
            safe.push(glyph);
        }
    }
    safe
}

/// The same for a line of a program or of its output, where a tab is only indentation.
pub fn printable_line(line: &str) -> String {
    printable(&line.replace('\t', "    "))
}
