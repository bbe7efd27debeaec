//! Why a compiler, or Python, has refused a file.

use std::fmt;

use tree_sitter::Node;

use crate::messages::Message;
use crate::recording::SourceLine;
use crate::runner::ending::python_line;
use crate::runner::parse::{before_comment, descendants, parse, text};
use crate::runner::source::SourceFile;
use crate::runner::sources::Sources;
use crate::text::printable_line;

/// These come only once every file has been compiled.
const LINKER_WORDS: [&str; 4] =
    ["undefined reference", "Undefined symbol", "multiple definition", "duplicate symbol"];
/// A line of a compiler's message that has one of these says what is wrong. The rest say where.
const ERROR_WORDS: [&str; 2] = ["error:", "错误"];
const MISSING_HEADER_WORDS: [&str; 2] = ["fatal error", "致命错误"];
/// Names that Python 3 no longer has.
const PYTHON_2_NAMES: [&str; 2] = ["name 'xrange' is not", "name 'raw_input' is not"];
const LONGEST_SUMMARY: usize = 200;

#[derive(Debug)]
pub struct Refusal {
    /// One sentence or two.
    pub reason: Message,
    pub line: Option<SourceLine>,
    /// All that the compiler said.
    pub text: String,
}

impl Refusal {
    /// There is a message for each way of compiling that was tried. The one whose first error comes
    /// latest has got past the most, so that error is the student's own.
    pub fn of_compiler(messages: Vec<String>, sources: &Sources) -> Self {
        let progress = |text: &String| {
            let lacks_header = MISSING_HEADER_WORDS.iter().any(|words| text.contains(words));
            (linker_error(text).is_some(), !lacks_header, line_of_error(text, sources))
        };
        let text = messages.into_iter().max_by_key(progress).unwrap_or_default();
        let line = line_of_error(&text, sources);
        let summary = shortened(&summary(&text, sources));
        if line.is_some_and(|line| sources.is_added(line)) {
            return Self { reason: msg!(run_cannot_call, text = summary), line: None, text };
        }
        let mut reason = does_not_compile(line, summary);
        let code = line.and_then(|line| sources.text_of(line)).unwrap_or_default();
        if before_comment(code).contains(char::REPLACEMENT_CHARACTER) {
            let hint = msg!(error_line_not_decoded, encoding = sources.main().encoding.name());
            reason = Message::sentences([hint, reason]);
        }
        Self { reason, line, text }
    }

    pub fn of_missing_main() -> Self {
        Self { reason: msg!(error_no_main), line: None, text: String::new() }
    }

    /// `None` if Python has accepted the file, and the program itself has then failed.
    pub fn of_python(text: String, sources: &Sources) -> Option<Self> {
        let last = text.lines().last().unwrap_or_default();
        // Unlike a call in a traceback, the place of a syntax error is in no function.
        let place = text.lines().rfind(|line| line.trim_start().starts_with("File \""));
        let is_in_program =
            |place: &str| python_line(place, sources).is_some() && !place.contains(", in ");
        let is_syntax_error = (!text.contains("Traceback") || place.is_some_and(is_in_program))
            && ["SyntaxError", "IndentationError", "TabError"]
                .iter()
                .any(|it| last.starts_with(it));
        let is_encoding_error = ["Non-UTF-8", "unicode error", "null bytes", "encoding problem"]
            .iter()
            .any(|words| last.contains(words));
        let line = python_line(&text, sources);
        let source = line.and_then(|line| sources.file(line.file)).unwrap_or(sources.main());
        let reason = if PYTHON_2_NAMES.iter().any(|words| last.contains(words))
            || (is_syntax_error && has_print_statement(source))
        {
            msg!(error_python_2)
        } else if !is_syntax_error {
            return None;
        } else if is_encoding_error && str::from_utf8(&source.bytes).is_err() {
            msg!(error_python_needs_utf8)
        } else {
            does_not_compile(line, shortened(last))
        };
        Some(Self { reason, line, text })
    }
}

/// Only the words that say what is wrong. Before and after them are places in temporary files.
pub fn linker_error(text: &str) -> Option<&str> {
    let start = LINKER_WORDS.iter().find_map(|words| text.find(words))?;
    text[start..].split("; ").next()
}

/// A warning, or the name of a file that includes another, may come before the error. Under a
/// locale whose word for an error is not known, the first line that is named must do.
fn line_of_error(text: &str, sources: &Sources) -> Option<SourceLine> {
    let first_error = text.lines().find(|line| is_error(line));
    sources.line_in(first_error.unwrap_or(text), ":")
}

fn is_error(line: &str) -> bool {
    ERROR_WORDS.iter().chain(&LINKER_WORDS).any(|word| line.contains(word))
}

fn shortened(summary: &str) -> String {
    printable_line(&String::from_iter(summary.chars().take(LONGEST_SUMMARY)))
}

fn does_not_compile(line: Option<SourceLine>, text: String) -> Message {
    match line {
        Some(line) => msg!(error_does_not_compile_at, line, text),
        None => msg!(error_does_not_compile, text),
    }
}

/// The first error, without the name of the file and the place in it.
fn summary(text: &str, sources: &Sources) -> String {
    let error =
        text.lines().find(|line| is_error(line)).or(text.lines().next()).unwrap_or_default();
    let name = sources.line_in(error, ":").and_then(|line| sources.file(line.file));
    let rest = name.and_then(|it| error.split_once(&it.file_name)).map_or(error, |(_, rest)| rest);
    rest.trim_start_matches(|glyph: char| glyph.is_ascii_digit() || ": ".contains(glyph)).to_owned()
}

fn has_print_statement(source: &SourceFile) -> bool {
    let Some(tree) = parse(source) else { return false };
    // A call of Python 3 with a mistake inside it can be parsed as a statement too.
    let is_call = |node: Node| {
        text(&source.bytes, node).trim_start_matches("print").trim_start().starts_with(['(', '（'])
    };
    let mut nodes = descendants(tree.root_node()).into_iter();
    nodes.any(|node| node.kind() == "print_statement" && !is_call(node))
}

impl std::error::Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason.fmt(f)
    }
}
