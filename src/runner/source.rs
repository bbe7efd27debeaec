//! The source file that a student has saved.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8, X_USER_DEFINED};

use crate::recording::FileId;
use crate::text::printable_line;

const MOST_SOURCE_KIB: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Language {
    Python,
    C,
    #[strum(to_string = "C++")]
    Cpp,
    Java,
}

/// Its index is a `Language`.
pub type PerLanguage<T> = [T; 4];

pub struct SourceFile {
    pub id: FileId,
    pub language: Language,
    pub path: PathBuf,
    pub file_name: String,
    /// What its compiler or interpreter gets.
    pub bytes: Vec<u8>,
    /// That of `bytes`, as far as it is known.
    pub encoding: &'static Encoding,
    /// Whether all of the file is text in that encoding.
    pub is_decoded: bool,
    /// Safe to draw: no line has a tab or a control character.
    pub lines: Arc<[String]>,
    pub call: Option<AddedCall>,
}

/// The call that `run` has added after the last line of a file in LeetCode's form.
pub struct AddedCall {
    /// As in `Solution().totalNQueens(8)`.
    pub text: String,
    pub returns_boards: bool,
    /// How many lines the file had before.
    pub own_lines: usize,
}

impl Language {
    /// By the ending of the file's name, in capitals or not.
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            _ => None,
        }
    }
}

impl SourceFile {
    pub fn read(file: &Path, language: Language, encoding: &'static Encoding) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(file)?.take((MOST_SOURCE_KIB << 10) + 1).read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() as u64 <= MOST_SOURCE_KIB << 10,
            msg!(error_source_too_large, limit = MOST_SOURCE_KIB)
        );
        Self::new(file, language, &bytes, encoding)
    }

    /// A byte order mark overrules `encoding`.
    pub fn new(
        file: &Path,
        language: Language,
        saved: &[u8],
        encoding: &'static Encoding,
    ) -> Result<Self> {
        let (text, encoding, has_errors) = encoding.decode(saved);
        // Bytes that are not understood go to the compiler as they are. This encoding has a
        // character for every byte, so it loses none.
        let lossless = if has_errors { X_USER_DEFINED } else { encoding };
        let (code, lossless, _) = lossless.decode(saved);
        let text = with_plain_endings(&text);
        let code = with_plain_endings(&code);
        // Turbo C ends a file with Ctrl-Z.
        let code = code.trim_end_matches('\u{1a}');
        // Nothing is encoded as UTF-16, which no compiler reads. It becomes UTF-8.
        let bytes = match language {
            // Python has its own rules, and a file that it refuses must not pass.
            Language::Python => {
                let code = with_plain_endings(&X_USER_DEFINED.decode_without_bom_handling(saved).0);
                X_USER_DEFINED.encode(&code).0.into_owned()
            }
            Language::Java => lossless.encode(code).0.into_owned(),
            // The second byte of a character may be a backslash, which would hide the next line.
            _ if text.contains("\u{fffd}\\\n") => {
                bail!(msg!(error_wrong_encoding, encoding = encoding.name()))
            }
            Language::C | Language::Cpp => encode_c(code, lossless),
        };
        let encoding = encoding.output_encoding();
        let lines = text.lines().map(printable_line).collect();
        let file_name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self {
            id: FileId::Main,
            language,
            path: file.to_owned(),
            file_name,
            bytes,
            encoding,
            is_decoded: !has_errors,
            lines,
            call: None,
        })
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Python is told to print UTF-8. The others print their strings as those were saved.
    pub fn output_encoding(&self) -> &'static Encoding {
        if self.language == Language::Python { UTF_8 } else { self.encoding }
    }

    /// Adds lines at the end, after an empty one.
    pub fn append(&mut self, code: &str) {
        let newlines = if self.bytes.ends_with(b"\n") { "\n" } else { "\n\n" };
        self.bytes.extend(self.encoding.encode(&format!("{newlines}{code}\n")).0.iter());
        let added = [""].into_iter().chain(code.lines()).map(printable_line);
        self.lines = self.lines.iter().cloned().chain(added).collect();
    }

    pub fn is_blank(&self) -> bool {
        self.lines.iter().all(|line| line.trim().is_empty())
    }
}

fn with_plain_endings(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A string keeps the bytes that it was saved in, since an array may have room for no more.
fn encode_c(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut glyphs = text.chars().peekable();
    while let Some(glyph) = glyphs.next() {
        bytes.extend(encoding.encode(glyph.encode_utf8(&mut [0; 4])).0.iter());
        // In GBK, the second byte of 運 is a backslash. C's escape for that byte is `\134`.
        // Before a letter it is left alone, since under a wrong --encoding it is that of a `\n`.
        let is_before_letter = glyphs.peek().is_some_and(char::is_ascii_alphabetic);
        if !glyph.is_ascii() && bytes.ends_with(b"\\") && !is_before_letter {
            bytes.extend(b"134");
        }
    }
    bytes
}
