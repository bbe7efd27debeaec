//! `queens check`

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use encoding_rs::Encoding;
use serde_json::{Value, json};

use super::encoding::EncodingFlag;
use super::locales::Locales;
use super::output::{ignoring_broken_pipe, tell};
use super::table::{Format, Table};
use super::threads;
use crate::marking::Verdict;
use crate::marking::output::{Marking, Task, check};
use crate::messages::{Locale, Message};
use crate::program::By;
use crate::puzzle::Size;
use crate::text::printable;

const EXAMPLES: &str = "  ./a.out | queens check
  queens check --all --format csv class/*.txt
  queens check --total --in-order --by rows --format excel class/*.txt
  queens check -n 6 --encoding gbk out.txt";

/// The fields of a record that a spreadsheet gets.
const COLUMNS: [&str; 8] =
    ["file", "verdict", "boards", "valid", "distinct", "missing", "reason", "likely_bug"];

#[derive(clap::Args)]
#[command(after_help = msg!(usage_examples, example = EXAMPLES))]
pub struct Args {
    #[arg(value_name = "FILE", default_value = "-", help = msg!(usage_output_files))]
    files: Vec<PathBuf>,

    #[arg(long, help = msg!(usage_all))]
    all: bool,

    #[arg(long, help = msg!(usage_total))]
    total: bool,

    #[arg(long, help = msg!(usage_in_order))]
    in_order: bool,

    #[arg(long, requires = "in_order", help = msg!(usage_order_by))]
    by: Option<By>,

    #[command(flatten)]
    input: EncodingFlag,

    #[arg(long, default_value = "text", help = msg!(usage_check_format))]
    format: Format,
}

pub fn run(size: Size, args: &Args, locales: Locales) -> Result<Verdict> {
    let task = Task {
        size,
        solutions: threads::index(size)?.solutions(),
        needs_all: args.all,
        needs_total: args.total,
        in_order: args.in_order.then(|| args.by.unwrap_or_default()),
    };
    let mut table = Table::start(args.format, columns(task))?;
    for path in &args.files {
        let marking = mark(path, args.input.encoding, task, locales.user);
        table.count(marking.as_ref().map_or(Verdict::CannotTell, Marking::verdict));
        ignoring_broken_pipe(write(&table, path, &marking, task, args, locales))?;
    }
    if args.files.len() > 1 {
        table.write_total(locales.results)?;
    }
    Ok(table.worst())
}

fn mark(path: &Path, encoding: &'static Encoding, task: Task, locale: Locale) -> Result<Marking> {
    if path != Path::new("-") {
        return check(File::open(path)?, encoding, task);
    }
    if io::stdin().is_terminal() {
        tell(locale, msg!(error_how_to_paste));
    }
    check(io::stdin().lock(), encoding, task)
}

fn write(
    table: &Table,
    path: &Path,
    marking: &Result<Marking>,
    task: Task,
    args: &Args,
    locales: Locales,
) -> io::Result<()> {
    let file = path.to_string_lossy();
    let name = if file == "-" { "stdin".to_owned() } else { printable(&file) };
    let read = marking.as_ref().ok().filter(|marking| !marking.is_unread());
    // Finding a hint can mean going through every solution, so it waits until it is wanted.
    let hint = || Some(msg!(check_hint, hint = marking.as_ref().ok()?.hint()?));
    let row = |clauses: Vec<Option<Message>>| {
        Message::about(&name, Message::clauses(clauses.into_iter().flatten()))
    };
    let (locale, out) = (locales.results, &mut io::stdout());
    if read.is_none() {
        tell(locales.user, row(vec![why(marking, Marking::reason), hint()]));
    }
    match args.format {
        Format::Json | Format::Csv | Format::Excel => {
            table.write(&record(&file, marking, task, locale))
        }
        Format::Text if args.files.len() == 1 => {
            read.map_or(Ok(()), |marking| marking.write_in_full(locale, out))
        }
        Format::Text => {
            let summary = read.map_or(msg!(check_not_checked), Marking::summary);
            let row = row(vec![Some(summary), why(marking, Marking::cause), hint()]);
            writeln!(out, "{}", printable(&locale.text(row)))
        }
    }
}

/// The error that kept a file from being marked, or else what `of_marking` says of it.
fn why(marking: &Result<Marking>, of_marking: fn(&Marking) -> Option<Message>) -> Option<Message> {
    match marking {
        Ok(marking) => of_marking(marking),
        Err(error) => Some(Message::of_error(error)),
    }
}

/// Those that a flag adds come last, so that the others never move.
fn columns(task: Task) -> Vec<&'static str> {
    let added = [task.needs_total.then_some("total"), task.in_order.map(|_| "in_order")];
    COLUMNS.into_iter().chain(added.into_iter().flatten()).collect()
}

fn record(file: &str, marking: &Result<Marking>, task: Task, locale: Locale) -> Value {
    let mut record = usual_fields(file, marking, task, locale);
    let marking = marking.as_ref().ok();
    if task.needs_total {
        let printed = marking.and_then(Marking::printed_total);
        record["total"] = json!(printed.and_then(|text| text.parse::<serde_json::Number>().ok()));
    }
    if task.in_order.is_some() {
        record["in_order"] = json!(marking.and_then(Marking::is_in_order));
    }
    record
}

/// Every record has the counts, so that a marking script needs no special case.
fn usual_fields(file: &str, marking: &Result<Marking>, task: Task, locale: Locale) -> Value {
    let text = |report: Message| locale.text(report);
    let marking = match marking {
        Ok(marking) if !marking.is_unread() => marking,
        _ => {
            let error = why(marking, Marking::reason).map(|why| locale.text(why));
            return json!({
                "file": file, "n": task.size.n(), "pass": false, "verdict": Verdict::CannotTell.name(),
                "error": error, "reason": error, "likely_bug": marking.as_ref().ok().and_then(Marking::hint).map(text),
                "boards": 0, "valid": 0, "distinct": 0, "missing": task.solutions,
            });
        }
    };
    let examples = marking.examples.iter().map(|mistake| {
        json!({ "line": mistake.line, "kind": <&str>::from(&mistake.fault), "reason": text(marking.explain(&mistake.fault)) })
    });
    let ignored =
        marking.ignored.first.iter().map(|(line, text)| json!({ "line": line, "text": text }));
    json!({
        "file": file, "n": task.size.n(), "pass": marking.verdict() == Verdict::Pass,
        "verdict": marking.verdict().name(), "reason": marking.reason().map(|reason| locale.text(reason)), "likely_bug": marking.hint().map(text),
        "boards": marking.boards, "valid": marking.valid, "distinct": marking.distinct(), "missing": marking.missing(),
        "notations": marking.notations, "counts_from": marking.counts_from,
        "other_sizes": marking.other_sizes.values().sum::<u64>(),
        "not_understood": marking.doubts.count.max(marking.first_doubt().is_some().into()),
        "mistakes": marking.mistakes.values().sum::<u64>(),
        "examples": examples.collect::<Vec<_>>(), "ignored": ignored.collect::<Vec<_>>(),
    })
}
