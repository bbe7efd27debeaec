//! The few warnings of GCC and clang that usually mean a bug.

use regex::Regex;

use crate::messages::Message;
use crate::recording::SourceLine;
use crate::runner::parse::before_comment;
use crate::runner::sources::Sources;
use crate::text::printable;

/// The program is compiled once more with these, and that build is never run. GCC must optimise to
/// find a counter with no first value, but optimising could change what a wrong program prints.
pub const OPTIONS: [&str; 6] =
    ["-DQUEENS_WANTS_WARNINGS", "-Wall", "-Wempty-body", "-Wshadow", "-Og", "-S"];
/// GCC would otherwise assume a value for such a counter, and say nothing.
pub const PRAGMA: &str = "#ifndef __clang__\n#pragma GCC optimize(\"no-tree-ccp\")\n#endif\n";

#[derive(Clone)]
pub struct Warning {
    pub line: SourceLine,
    pub text: Message,
    /// With such a variable, a program may be right only by luck.
    pub is_uninitialised: bool,
}

/// One line of the compiler's, as in `lab.c:7:9: warning: unused variable 'a' [-Wunused-variable]`.
struct Diagnostic<'a> {
    line: SourceLine,
    words: &'a str,
    /// The first that is quoted.
    name: Option<&'a str>,
    /// What follows `-W`. It is the same in every locale.
    option: &'a str,
    /// That of the compiler's next message, which is often a note on this one.
    next_line: Option<SourceLine>,
}

/// At most one for each line, in the order of the lines.
pub fn warnings_in(stderr: &str, sources: &Sources) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for diagnostic in diagnostics(stderr, sources) {
        if let Some(text) = sentence(&diagnostic, sources)
            && !sources.is_added(diagnostic.line)
        {
            let is_uninitialised = diagnostic.option.ends_with("uninitialized");
            warnings.push(Warning { line: diagnostic.line, text, is_uninitialised });
        }
    }
    warnings.sort_by_key(|warning| (warning.line, !warning.is_uninitialised));
    warnings.dedup_by_key(|warning| warning.line);
    warnings
}

fn diagnostics<'a>(stderr: &'a str, sources: &Sources) -> Vec<Diagnostic<'a>> {
    let pattern = r"(?m)^([^\n]+?:[0-9]+):(.*)\[-W([a-z-]+)=?\]\r?$";
    let Ok(pattern) = Regex::new(pattern) else { return Vec::new() };
    let mut diagnostics = Vec::new();
    for found in pattern.captures_iter(stderr) {
        let (_, [place, words, option]) = found.extract();
        let Some(line) = sources.line_in(place, ":") else { continue };
        let next_line = sources.line_in(&stderr[found.get_match().end()..], ":");
        let name = words.split(['\'', '‘', '’', '“', '”']).nth(1);
        diagnostics.push(Diagnostic { line, words, name, option, next_line });
    }
    diagnostics
}

/// `None` for a warning that is usually harmless.
fn sentence(diagnostic: &Diagnostic, sources: &Sources) -> Option<Message> {
    let line = diagnostic.line;
    let code = before_comment(sources.text_of(line)?);
    // One option may cover several things. `-Wparentheses` also dislikes `a && b || c`.
    let says = |words: [&str; 2]| words.iter().any(|word| diagnostic.words.contains(word));
    Some(match diagnostic.option {
        "parentheses" if says(["assignment", "赋值"]) => msg!(warning_assignment, line),
        "unused-value" | "unused-comparison" if code.contains("==") => {
            msg!(warning_comparison, line)
        }
        "unused-value" | "unused-comparison" => msg!(warning_no_effect, line),
        "empty-body" => msg!(warning_empty_body, line),
        // `if (found) return 0; return 1;` is on one line only to be short.
        "misleading-indentation" if diagnostic.next_line != Some(line) => {
            msg!(warning_indentation, line)
        }
        "return-type" if says(["non-void", "有返回值"]) => msg!(warning_no_return, line),
        // A parameter or a loop's variable often has the name of a global, and does no harm.
        "shadow" if code.contains('[') && !code.contains('(') => msg!(warning_shadow, line),
        "unused-but-set-variable" => {
            msg!(warning_never_read, line, name = printable(diagnostic.name?))
        }
        "uninitialized" | "maybe-uninitialized" | "sometimes-uninitialized" => {
            msg!(warning_uninitialised, line, name = printable(diagnostic.name?))
        }
        _ => return None,
    })
}
