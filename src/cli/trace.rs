//! `queens trace`

use std::io::Write;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::output::json_line;
use super::setup::Setup;
use super::worksheet::{self, Entry, Remark};
use crate::app::Conventions;
use crate::messages::Message;
use crate::program::{Bug, Code, Interpreter, Program};
use crate::puzzle::Pair;
use crate::strategy::{Stepper, Strategy};
use crate::timeline::{Move, next_move};

const EXAMPLES: &str = "  queens trace -n 4 --format table
  queens trace --strategy fewest-first --limit 20";

#[derive(clap::Args)]
#[command(after_help = msg!(usage_examples, example = EXAMPLES))]
pub struct Args {
    #[arg(long, value_name = "K", help = msg!(usage_line_limit))]
    limit: Option<usize>,

    #[arg(long, help = msg!(usage_tests))]
    tests: bool,

    #[arg(long, value_name = "NAME", default_value = "backtracking", help = msg!(usage_strategy))]
    strategy: Strategy,

    #[arg(long, value_name = "NAME", help = msg!(usage_bug))]
    bug: Option<Bug>,

    #[arg(long, default_value = "text", help = msg!(usage_step_format))]
    format: Format,

    #[command(flatten)]
    conventions: Conventions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    #[value(help = msg!(usage_text_format))]
    Text,
    #[value(help = msg!(usage_table_format))]
    Table,
    #[value(help = msg!(usage_json_format))]
    Json,
}

#[derive(Serialize)]
struct Record {
    /// A rejection carries the number of the step before it.
    step: u64,
    event: &'static str,
    row: usize,
    column: usize,
}

pub fn run(setup: Setup, args: &Args, out: &mut impl Write) -> Result<()> {
    let Setup { size, program, locale } = setup.with(args.conventions);
    let program = Program { bug: args.bug, ..program };
    program.check(size)?;
    let is_backtracking = args.strategy == Strategy::Backtracking;
    ensure!(program.bug.is_none() || is_backtracking, msg!(error_bug_needs_backtracking));
    let mut stepper = Stepper::new(size, args.strategy);
    let mut interpreter = Interpreter::new(Code::new(program, size).into());
    let moves: Box<dyn Iterator<Item = Move>> = match program.bug {
        Some(_) => Box::new(std::iter::from_fn(|| next_move(&mut interpreter))),
        None => Box::new(std::iter::from_fn(|| stepper.next_stop()).map(Move::from)),
    };
    let moves = moves.filter(|action| args.tests || !matches!(action, Move::Reject(_)));
    let entries = worksheet::entries(size, program, moves)
        .filter_map(|entry| Some((entry.action.verb()?, entry)));
    if args.format == Format::Table {
        writeln!(out, "{}", locale.text(msg!(table_trace_heading)))?;
    }
    for (event, Entry { step, depth, action, remark }) in
        entries.take(args.limit.unwrap_or(usize::MAX))
    {
        let pair @ Pair { row, column } = program.pair(action.square());
        match args.format {
            Format::Text => writeln!(out, "{event} {pair}")?,
            Format::Json => json_line(out, &Record { step, event, row, column })?,
            Format::Table => {
                let number = if action.is_step() { step.to_string() } else { String::new() };
                let action = locale.text(match action {
                    Move::Place(_) => msg!(table_place, pair),
                    Move::Remove(_) => msg!(table_remove, pair),
                    _ => msg!(table_reject, pair),
                });
                write!(out, "{number:>4}  {}{action}", "  ".repeat(depth))?;
                if let Some(remark) = remark {
                    write!(out, "  <- {}", locale.text(describe(remark)))?;
                }
                writeln!(out)?;
            }
        }
    }
    Ok(())
}

fn describe(remark: Remark) -> Message {
    match remark {
        Remark::Invalid => msg!(table_printed_invalid),
        Remark::DeadEnd => msg!(table_dead_end),
        Remark::Solution(solution) => msg!(table_solution, solution),
    }
}
