//! `queens check`

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use encoding_rs::Encoding;
use serde_json::{Value, json};

use super::output::{Format, json_line, printable, tell};
use super::{Status, parse_encoding, threads};
use crate::check::{Verdict, check, read_limited};
use crate::puzzle::Size;

const EXAMPLES: &str = "\
Examples:
  ./a.out | queens check
  queens check --all class/*.txt
  queens check -n 6 --encoding gbk out.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What the programs printed; - is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// Require every solution, not just one
    #[arg(long)]
    all: bool,

    /// The encoding of files that have no byte order mark
    #[arg(long, value_name = "LABEL", default_value = "utf-8", value_parser = parse_encoding)]
    encoding: &'static Encoding,

    /// A report, or one JSON object per file
    #[arg(long, default_value = "text")]
    format: Format,
}

pub fn run(size: Size, args: &Args, out: &mut impl Write) -> Result<Status> {
    let solutions = threads::index(size)?.solutions();
    let mut worst = Status::Success;
    for path in &args.files {
        let verdict = load(path).and_then(|bytes| check(&bytes, args.encoding, size, solutions));
        worst = worst.max(match &verdict {
            Ok(verdict) if verdict.passes(args.all) => Status::Success,
            Ok(_) => Status::Mistakes,
            Err(_) => Status::Error,
        });
        // A reader that has stopped listening must not turn a failure into exit 0.
        match write(out, path, &verdict, size, solutions, args).and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
            _ => {}
        }
    }
    Ok(worst)
}

fn load(path: &Path) -> Result<Vec<u8>> {
    if path != Path::new("-") {
        return read_limited(File::open(path)?);
    }
    if io::stdin().is_terminal() {
        tell("paste the program's output, then press Ctrl-D (Ctrl-Z and Enter on Windows)");
    }
    read_limited(io::stdin().lock())
}

fn write(
    out: &mut impl Write,
    path: &Path,
    verdict: &Result<Verdict>,
    size: Size,
    solutions: u64,
    args: &Args,
) -> io::Result<()> {
    let file = path.to_string_lossy();
    let name = if file == "-" { "stdin".to_owned() } else { printable(&file) };
    if let Err(error) = verdict {
        tell(&format!("{name}: {error:#}"));
    }
    match (args.format, verdict) {
        (Format::Json, _) => json_line(out, &record(&file, verdict, size, solutions, args.all)),
        (Format::Text, Ok(verdict)) if args.files.len() == 1 => {
            verdict.write_in_full(args.all, out)
        }
        (Format::Text, Ok(verdict)) => writeln!(out, "{name}: {}", verdict.summary(args.all)),
        (Format::Text, Err(_)) if args.files.len() == 1 => Ok(()),
        (Format::Text, Err(_)) => writeln!(out, "{name}: ERROR: not checked"),
    }
}

/// Every record has the counts, so that a marking script needs no special case.
fn record(
    file: &str,
    verdict: &Result<Verdict>,
    size: Size,
    solutions: u64,
    needs_all: bool,
) -> Value {
    let verdict = match verdict {
        Ok(verdict) => verdict,
        Err(error) => {
            return json!({
                "file": file, "n": size.n(), "pass": false, "error": format!("{error:#}"),
                "boards": 0, "valid": 0, "distinct": 0, "missing": solutions,
            });
        }
    };
    let examples = verdict.examples.iter().map(|mistake| {
        json!({ "line": mistake.line, "kind": mistake.fault.kind().name(), "reason": verdict.reason(mistake) })
    });
    json!({
        "file": file, "n": size.n(), "pass": verdict.passes(needs_all),
        "boards": verdict.boards, "valid": verdict.valid, "distinct": verdict.distinct, "missing": verdict.missing,
        "notations": verdict.notations(),
        "counts_from": verdict.reading.counts_from_zero.map(|zero| u8::from(!zero)),
        "other_sizes": verdict.reading.other_sizes.values().sum::<u64>(),
        "not_understood": verdict.reading.unread.len(),
        "mistakes": verdict.mistakes.values().sum::<u64>(),
        "examples": examples.collect::<Vec<_>>(),
        "likely_bug": verdict.likely_bug(),
    })
}
