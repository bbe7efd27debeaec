//! From bytes to lines that differ only where it matters.

use std::io::Read;

use anyhow::{Result, ensure};
use encoding_rs::Encoding;

const LIMIT_MIB: u64 = 64;

/// Reads to the end, but stops at the limit, so that an endless pipe is refused too.
pub fn read_limited(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take((LIMIT_MIB << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= LIMIT_MIB << 20,
        "it is over the limit of {LIMIT_MIB} MiB; is the program stuck in a loop?"
    );
    Ok(bytes)
}

/// Plain text in lower case, with `\n` and spaces as its only white space and no colour codes.
/// Also says whether any bytes could not be decoded.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> (String, bool) {
    let (text, _, is_garbled) = encoding.decode(bytes);
    let text = text.replace("\r\n", "\n");
    // Line by line, so that an escape sequence with no end cannot swallow the boards after it.
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive(['\n', '\r']) {
        let content = line.trim_end_matches(['\n', '\r']);
        plain.extend(
            anstream::adapter::strip_str(content).flat_map(str::chars).filter_map(simplify),
        );
        plain.extend((content.len() < line.len()).then_some('\n'));
    }
    (plain, is_garbled)
}

fn simplify(glyph: char) -> Option<char> {
    /// Full-width forms repeat ASCII at this distance.
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    let simple = match glyph {
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => return None,
        '！'..='～' => char::from_u32(u32::from(glyph) - FULL_WIDTH)?,
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '−' => '-',
        '‘' | '’' | '“' | '”' | '"' => '\'',
        '│' | '┃' | '║' => '|',
        _ if glyph.is_whitespace() => ' ',
        _ => glyph,
    };
    Some(simple.to_ascii_lowercase())
}
