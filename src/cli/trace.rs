//! `queens trace`

use std::io::{self, Write};

use clap::builder::PossibleValue;
use serde::Serialize;

use super::conventions::Conventions;
use super::output::json_line;
use crate::program::{Pair, Program};
use crate::puzzle::Size;
use crate::story::Move;
use crate::story::worksheet::{self, Entry, Remark};
use crate::strategy::{Runner, Strategy};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  queens trace -n 4 --format table\n  queens trace --strategy fewest-first --limit 20"
)]
pub struct Args {
    /// Stop after K lines
    #[arg(long, value_name = "K")]
    limit: Option<usize>,

    /// Also print each square that is rejected
    #[arg(long)]
    tests: bool,

    /// Which search to run
    #[arg(long, value_name = "NAME", default_value = "backtracking")]
    strategy: Strategy,

    /// How to write each step
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    conventions: Conventions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Plain lines
    Text,
    /// Numbered and indented, with solutions and dead ends marked
    Table,
    /// One object per line
    Json,
}

impl clap::ValueEnum for Strategy {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.rule()))
    }
}

#[derive(Serialize)]
struct Record {
    /// A rejection carries the number of the step before it.
    step: u64,
    event: &'static str,
    row: usize,
    column: usize,
}

pub fn run(size: Size, program: Program, args: &Args, out: &mut impl Write) -> io::Result<()> {
    let program = args.conventions.over(program);
    let mut runner = Runner::new(size, args.strategy);
    let moves = std::iter::from_fn(|| runner.next_stop()).map(Move::from);
    let entries =
        worksheet::entries(size, program, moves.filter(|action| args.tests || action.is_step()));
    if args.format == Format::Table {
        writeln!(out, "step  action")?;
    }
    for Entry { step, depth, action, remark } in entries.take(args.limit.unwrap_or(usize::MAX)) {
        let (event, pair @ Pair { row, column }) = (action.verb(), program.pair(action.square()));
        match args.format {
            Format::Text => writeln!(out, "{event} {pair}")?,
            Format::Json => json_line(out, &Record { step, event, row, column })?,
            Format::Table => {
                let number = if action.is_step() { step.to_string() } else { String::new() };
                let remark = match remark {
                    None => String::new(),
                    Some(Remark::DeadEnd) => "  <- dead end".to_owned(),
                    Some(Remark::Solution(number)) => format!("  <- solution {number}"),
                };
                writeln!(out, "{number:>4}  {}{event} {pair}{remark}", "  ".repeat(depth))?;
            }
        }
    }
    Ok(())
}
