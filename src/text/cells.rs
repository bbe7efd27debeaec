//! Measuring text as a terminal does. A Chinese character is three bytes, and two cells wide.

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

pub fn width(text: &str) -> usize {
    text.width()
}

/// Whether a cell with this symbol covers the next cell too.
pub fn is_wide(symbol: &str) -> bool {
    symbol.len() > 1 && symbol.width() > 1
}

/// The spaces that bring `text` up to `cells`. The padding of `format!` counts characters.
pub fn padding(text: &str, cells: usize) -> String {
    " ".repeat(cells.saturating_sub(width(text)))
}

/// `text` in rows of at most `cells`, of which the first starts after `indent` spaces.
pub fn wrap(text: &str, cells: usize, indent: usize) -> Vec<String> {
    let indent = " ".repeat(indent);
    // A flag such as `--no-undo` must not be split at its hyphen.
    let options =
        Options::new(cells).initial_indent(&indent).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_breaks_between_characters_but_not_before_punctuation() {
        assert_eq!(wrap("放置皇后，再回溯。", 8, 0), ["放置皇", "后，再回", "溯。"]);
        assert_eq!(wrap("queens --bug no-undo", 17, 1), [" queens --bug", "no-undo"]);
    }
}
