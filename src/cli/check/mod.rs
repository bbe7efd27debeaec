//! `queens check`

pub mod report;

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use encoding_rs::Encoding;
use serde_json::{Value, json};

use super::encoding::EncodingFlag;
use super::locales::Locales;
use super::output::{ignoring_broken_pipe, tell, verdict_name};
use super::table::{Format, Table};
use super::threads;
use crate::marking::Verdict;
use crate::marking::output::{Checked, Task, check};
use crate::messages::{Locale, Message};
use crate::program::{By, Origin};
use crate::puzzle::Size;
use crate::text::printable;
use report::{summary, write_in_full};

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
        let report = mark(path, args.input.encoding, task, locales.user);
        table.count(report.as_ref().map_or(Verdict::CannotTell, |report| report.verdict));
        ignoring_broken_pipe(write(&table, path, &report, task, args, locales))?;
    }
    if args.files.len() > 1 {
        table.write_total(locales.results)?;
    }
    Ok(table.worst())
}

fn mark(path: &Path, encoding: &'static Encoding, task: Task, locale: Locale) -> Result<Checked> {
    if path != Path::new("-") {
        return check(File::open(path)?, encoding, task).map(Checked::of);
    }
    if io::stdin().is_terminal() {
        tell(locale, msg!(error_how_to_paste));
    }
    check(io::stdin().lock(), encoding, task).map(Checked::of)
}

fn write(
    table: &Table,
    path: &Path,
    report: &Result<Checked>,
    task: Task,
    args: &Args,
    locales: Locales,
) -> io::Result<()> {
    let file = path.to_string_lossy();
    let name = if file == "-" { "stdin".to_owned() } else { printable(&file) };
    let read = report.as_ref().ok().filter(|report| !report.has_nothing_to_judge());
    // Finding a hint can mean going through every solution, so it waits until it is wanted.
    let hint = || report.as_ref().ok()?.hint();
    let why_nothing_was_read = || {
        let hint = hint().map(|hint| msg!(check_hint, hint));
        Message::clauses(reason(report).into_iter().chain(hint))
    };
    let locale = locales.results;
    let out = &mut io::stdout();
    if read.is_none() {
        tell(locales.user, Message::about(&name, why_nothing_was_read()));
    }
    let row = match (args.format, read) {
        (Format::Json | Format::Csv | Format::Excel, _) => {
            return table.write(&record(&file, report, task, locale));
        }
        (Format::Text, _) if args.files.len() == 1 => {
            return read.map_or(Ok(()), |report| write_in_full(report, locale, out));
        }
        (Format::Text, None) => Message::clauses([msg!(check_not_checked), why_nothing_was_read()]),
        (Format::Text, Some(read)) => match read.reason() {
            Some(reason) => {
                let hint = hint().map(|hint| msg!(check_likely_bug, hint));
                let cause = Message::sentences([reason].into_iter().chain(hint));
                msg!(check_row, what = summary(read), cause)
            }
            None => summary(read),
        },
    };
    writeln!(out, "{}", printable(&locale.text(Message::about(&name, row))))
}

/// The error that kept a file from being marked, or else why it does not pass.
fn reason(report: &Result<Checked>) -> Option<Message> {
    match report {
        Ok(report) => report.reason(),
        Err(error) => Some(Message::of_error(error)),
    }
}

/// Those that a flag adds come last, so that the others never move.
fn columns(task: Task) -> Vec<&'static str> {
    let added = [task.needs_total.then_some("total"), task.in_order.map(|_| "in_order")];
    COLUMNS.into_iter().chain(added.into_iter().flatten()).collect()
}

fn record(file: &str, report: &Result<Checked>, task: Task, locale: Locale) -> Value {
    let mut record = usual_fields(file, report, task, locale);
    let report = report.as_ref().ok();
    if task.needs_total {
        let printed = report.and_then(Checked::printed_total);
        record["total"] = json!(printed.and_then(|text| text.parse::<serde_json::Number>().ok()));
    }
    if task.in_order.is_some() {
        record["in_order"] = json!(report.and_then(Checked::is_in_order));
    }
    record
}

/// Every record has the counts, so that a marking script needs no special case.
fn usual_fields(file: &str, report: &Result<Checked>, task: Task, locale: Locale) -> Value {
    let text = |message: Message| locale.text(message);
    let reason = reason(report).map(text);
    let hint = report.as_ref().ok().and_then(Checked::hint).map(text);
    let (parsed, verdict) = match report {
        Ok(report) if !report.has_nothing_to_judge() => (&report.parsed, report.verdict),
        _ => {
            return json!({
                "file": file,
                "n": task.size.n(),
                "pass": false,
                "verdict": verdict_name(Verdict::CannotTell),
                "error": reason,
                "reason": reason,
                "likely_bug": hint,
                "boards": 0,
                "valid": 0,
                "distinct": 0,
                "missing": task.solutions,
            });
        }
    };
    let examples = parsed.examples.iter().map(|mistake| {
        json!({
            "line": mistake.line,
            "kind": <&str>::from(&mistake.fault),
            "reason": text(mistake.explain(parsed.task.size, Origin::One)),
        })
    });
    let ignored =
        parsed.ignored.first.iter().map(|(line, text)| json!({ "line": line, "text": text }));
    json!({
        "file": file,
        "n": task.size.n(),
        "pass": verdict == Verdict::Pass,
        "verdict": verdict_name(verdict),
        "reason": reason,
        "likely_bug": hint,
        "boards": parsed.boards,
        "valid": parsed.valid,
        "distinct": parsed.distinct(),
        "missing": parsed.missing(),
        "notations": parsed.notations,
        "counts_from": parsed.counts_from,
        "other_sizes": parsed.other_sizes.values().sum::<u64>(),
        "not_understood": parsed.doubts.count.max(parsed.first_doubt().is_some().into()),
        "mistakes": parsed.mistakes.values().sum::<u64>(),
        "examples": examples.collect::<Vec<_>>(),
        "ignored": ignored.collect::<Vec<_>>(),
    })
}
