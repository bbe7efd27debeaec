//! Reading what a program printed, one line at a time.

use std::io::{self, BufRead, BufReader, Read, Take};

use anyhow::{Result, ensure};
use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::text::narrow;

/// A program's output as lines that differ only where it matters: in lower case, with plain
/// spaces and punctuation, and with no colour codes.
pub struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<Limited<R>, Vec<u8>>>,
    raw: Vec<u8>,
    line: String,
    number: usize,
    /// Whether the last line ended with a newline.
    pub is_ended: bool,
}

/// Fails past a limit, so that an endless pipe is refused too.
struct Limited<R> {
    source: Take<R>,
    mebibytes: u64,
}

impl<R: Read> Lines<R> {
    /// A byte order mark overrules `encoding`.
    pub fn new(source: R, encoding: &'static Encoding, mebibytes: u64) -> Self {
        let source = Limited { source: source.take((mebibytes << 20) + 1), mebibytes };
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .bom_override(true)
            .build(source);
        let reader = BufReader::with_capacity(1 << 16, decoder);
        Self { reader, raw: Vec::new(), line: String::new(), number: 0, is_ended: true }
    }

    /// The next line and its number. It waits for no more input than that line.
    pub fn next(&mut self) -> Result<Option<(usize, &str)>> {
        if self.raw.last() == Some(&b'\r') && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        self.raw.clear();
        let is_ending = |byte: &u8| matches!(byte, b'\n' | b'\r');
        while !self.raw.last().is_some_and(is_ending) {
            let ready = self.reader.fill_buf()?;
            let length = ready.iter().position(is_ending).map_or(ready.len(), |at| at + 1);
            if length == 0 {
                break;
            }
            self.raw.extend(&ready[..length]);
            self.reader.consume(length);
            ensure!(
                self.raw.len() <= LONGEST_LINE,
                msg!(error_endless_line, line = self.number + 1)
            );
        }
        if self.raw.is_empty() {
            return Ok(None);
        }
        self.is_ended = self.raw.last().is_some_and(is_ending);
        let raw = str::from_utf8(&self.raw[..self.raw.len() - usize::from(self.is_ended)])?;
        // Text has no zero bytes, so those did not decode either.
        let raw = if raw.contains('\0') { &raw.replace('\0', "\u{fffd}") } else { raw };
        // Line by line, so that an escape sequence with no end cannot swallow the lines after it.
        self.line.clear();
        self.line
            .extend(anstream::adapter::strip_str(raw).flat_map(str::chars).filter_map(simplify));
        self.number += 1;
        Ok(Some((self.number, &self.line)))
    }
}

/// Decoding can treble a line, and this bounds the memory that takes.
const LONGEST_LINE: usize = 64 << 20;

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        if self.source.limit() == 0 {
            return Err(io::Error::other(msg!(error_over_limit, limit = self.mebibytes)));
        }
        Ok(count)
    }
}

fn simplify(glyph: char) -> Option<char> {
    let simple = match glyph {
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => return None,
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '−' | '–' | '—' => '-',
        '‘' | '’' | '“' | '”' | '"' => '\'',
        '│' | '┃' | '║' => '|',
        _ if glyph.is_whitespace() => ' ',
        _ => narrow(glyph),
    };
    Some(simple.to_ascii_lowercase())
}
