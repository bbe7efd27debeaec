//! How the program as written ended, from its exit code and its stderr.

use itertools::Itertools;

use super::source::{Language, SourceFile};
use super::sources::Sources;
use super::supervise::{Exit, JobResult, MOST_FILE_MIB, MOST_MEMORY_GIB, MOST_OUTPUT_MIB};
use crate::messages::Message;
use crate::recording::SourceLine;
use crate::text::printable;

/// A crash on a line that has one of these may only mean that it wanted other input.
const READS_INPUT: [&str; 10] = [
    "argv",
    "args[",
    "input(",
    "stdin",
    "scanf",
    "nextInt",
    "nextLine",
    "readLine",
    "readln",
    "System.in",
];
/// In a program that has read its input, these come from taking that apart.
const PARSING_ERRORS: [&str; 3] = ["values to unpack", "invalid literal", "NumberFormatException"];
/// Errors that are about the computer and not about the program, by words in their messages.
const NEEDS: [(Need, &[&str]); 4] = [
    (Need::Input, &["EOFError", "InputMismatchException"]),
    (
        Need::Display,
        &["tkinter", "HeadlessException", "AWTError", "libawt", "video device", "curses.error"],
    ),
    (Need::Module, &["ModuleNotFoundError", "ImportError"]),
    (Need::File, &["FileNotFound", "NoSuchFile", "PermissionError", "OSError"]),
];
const OUT_OF_MEMORY: [&str; 3] = ["MemoryError", "OutOfMemoryError", "bad_alloc"];
/// The system's signal in C and C++, and its error in Python and Java. Java has it in the system's language.
const FILE_TOO_LARGE: [&str; 3] = ["SIGXFSZ", "File too large", "文件过大"];

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Finished,
    /// It chose to end with this code, which is not 0.
    ErrorExit(i32),
    Crashed(Error),
    /// It lacked something that is not its fault.
    Lacks(Need, Error),
    OutOfTime,
    OutOfMemory,
    PrintedTooMuch,
    WroteTooMuch,
    NotStarted(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub line: Option<SourceLine>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    Input,
    Display,
    Module,
    File,
    /// A function in LeetCode's form does not take and return what the site's does.
    Signature,
}

impl Ending {
    /// C and C++ do not say where they crashed, so that is the `last_line` of the recording.
    pub fn of(
        outcome: &JobResult,
        stderr: &str,
        sources: &Sources,
        last_line: Option<SourceLine>,
    ) -> Self {
        let JobResult { exit, has_read_input } = outcome;
        let error = match sources.main().language {
            Language::Python => python_error(stderr, sources),
            Language::Java => java_error(stderr, sources),
            Language::C | Language::Cpp => cpp_error(stderr, last_line),
        };
        // An error that ends a second thread leaves the exit code at 0.
        let is_caught = *exit == Exit::Code(0) && !stderr.contains("Exception in thread");
        match (exit, error) {
            (Exit::OutOfTime, _) => Self::OutOfTime,
            (Exit::OutOfMemory, _) => Self::OutOfMemory,
            (Exit::PrintedTooMuch, _) => Self::PrintedTooMuch,
            (Exit::NotStarted(reason), _) => Self::NotStarted(reason.clone()),
            (_, Some(error)) if !is_caught => Self::of_error(error, sources, *has_read_input),
            (Exit::Crash(signal), _) => Self::of_error(
                Error { line: last_line, message: signal.clone() },
                sources,
                *has_read_input,
            ),
            (Exit::Code(0), _) => Self::Finished,
            // The exit code of a `void main` is whatever a register last held.
            (Exit::Code(_), _) if has_void_main(sources.main()) => Self::Finished,
            (&Exit::Code(code), _) => Self::ErrorExit(code),
        }
    }

    fn of_error(error: Error, sources: &Sources, has_read_input: bool) -> Self {
        let says = |word: &&str| error.message.contains(word);
        let code = error.line.and_then(|line| sources.text_of(line)).unwrap_or_default();
        if OUT_OF_MEMORY.iter().any(says) {
            Self::OutOfMemory
        } else if FILE_TOO_LARGE.iter().any(says) {
            Self::WroteTooMuch
        } else if error.line.is_some_and(|line| sources.is_added(line)) {
            Self::Lacks(Need::Signature, Error { line: None, ..error })
        } else if let Some(&(need, _)) = NEEDS.iter().find(|(_, words)| words.iter().any(says)) {
            Self::Lacks(need, error)
        } else if READS_INPUT.iter().any(|word| code.contains(word))
            || (has_read_input && PARSING_ERRORS.iter().any(says))
        {
            Self::Lacks(Need::Input, error)
        } else {
            Self::Crashed(error)
        }
    }

    /// Whether it asked for a line after the end of its input, as `Press Enter` does.
    pub fn wants_another_line(&self) -> bool {
        let Self::Lacks(Need::Input, error) = self else { return false };
        error.message.contains("EOFError") || error.message.contains("No line found")
    }

    /// Whether `queens` has stopped it at a limit.
    pub fn is_stopped(&self) -> bool {
        matches!(
            self,
            Self::OutOfTime | Self::OutOfMemory | Self::PrintedTooMuch | Self::WroteTooMuch
        )
    }

    pub fn line(&self) -> Option<SourceLine> {
        match self {
            Self::Crashed(error) | Self::Lacks(_, error) => error.line,
            _ => None,
        }
    }

    /// `None` if it finished.
    pub fn describe(&self) -> Option<Message> {
        Some(match self {
            Self::Finished => return None,
            &Self::ErrorExit(code) => msg!(run_error_exit, code),
            Self::Crashed(Error { line, message }) => match *line {
                Some(line) => msg!(run_crashed_on_line, line, text = printable(message)),
                None => msg!(run_crashed, text = printable(message)),
            },
            Self::Lacks(need, Error { message, .. }) => {
                let text = printable(message);
                match need {
                    Need::Input => msg!(run_needs_input, text),
                    Need::Display => msg!(run_needs_display, text),
                    Need::Module => msg!(run_needs_module, text),
                    Need::File => msg!(run_needs_file, text),
                    Need::Signature => msg!(run_cannot_call, text),
                }
            }
            Self::OutOfTime => msg!(run_never_ends),
            Self::OutOfMemory => msg!(run_needs_more_memory, limit = MOST_MEMORY_GIB),
            Self::PrintedTooMuch => msg!(run_prints_too_much, limit = MOST_OUTPUT_MIB),
            Self::WroteTooMuch => msg!(run_writes_too_much, limit = MOST_FILE_MIB),
            Self::NotStarted(reason) => msg!(run_not_started, text = printable(reason)),
        })
    }
}

fn has_void_main(source: &SourceFile) -> bool {
    let words = source.lines.iter().flat_map(|line| line.split([' ', '(']));
    let mut pairs = words.filter(|word| !word.is_empty()).tuple_windows();
    matches!(source.language, Language::C | Language::Cpp)
        && pairs.any(|pair| matches!(pair, ("void", "main" | "_tmain")))
}

/// A traceback lists its calls, indented and with the innermost last, and then names the error.
fn python_error(stderr: &str, sources: &Sources) -> Option<Error> {
    let (_, traceback) = stderr.rsplit_once("Traceback (most recent call last):")?;
    let message = traceback.lines().find(|line| !line.is_empty() && !line.starts_with(' '))?;
    Some(Error { line: python_line(traceback, sources), message: message.to_owned() })
}

/// The last line of the program that Python's message names.
pub fn python_line(text: &str, sources: &Sources) -> Option<SourceLine> {
    text.lines().rev().find_map(|line| sources.line_in(line, "\", line "))
}

/// A stack trace names the error, and then lists its calls with the innermost first.
fn java_error(stderr: &str, sources: &Sources) -> Option<Error> {
    let (_, trace) = stderr.split_once("Exception in thread \"")?;
    let (_, trace) = trace.rsplit_once("Caused by: ").or(trace.split_once("\" "))?;
    let message = trace.lines().next()?.to_owned();
    Some(Error { line: sources.line_in(trace, ":"), message })
}

/// An exception that nothing caught, as GCC's library and clang's report it.
fn cpp_error(stderr: &str, line: Option<SourceLine>) -> Option<Error> {
    let (_, thrown) = stderr
        .split_once("terminate called after throwing an instance of ")
        .or(stderr.split_once("uncaught exception of type "))?;
    Some(Error { line, message: thrown.lines().next()?.trim_matches('\'').to_owned() })
}
