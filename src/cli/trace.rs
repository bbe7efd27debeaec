//! `queens trace`

use std::io::{self, Write};

use clap::builder::PossibleValue;
use serde::Serialize;

use super::output::{Format, json_line};
use crate::puzzle::Size;
use crate::strategy::{Runner, Strategy};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  queens trace -n 4 --tests\n  queens trace --strategy fewest-first --limit 20"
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

    /// Plain lines, or one JSON object per line
    #[arg(long, default_value = "text")]
    format: Format,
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
    row: u8,
    column: u8,
}

pub fn run(size: Size, args: &Args, out: &mut impl Write) -> io::Result<()> {
    let mut runner = Runner::new(size, args.strategy);
    let stops = std::iter::from_fn(|| runner.next_stop())
        .filter(|stop| args.tests || stop.event().is_some());
    let mut step = 0;
    for stop in stops.take(args.limit.unwrap_or(usize::MAX)) {
        step += u64::from(stop.event().is_some());
        let (row, column) = (stop.square().row.number(), stop.square().column.number());
        match args.format {
            Format::Text => writeln!(out, "{stop}")?,
            Format::Json => json_line(out, &Record { step, event: stop.verb(), row, column })?,
        }
    }
    Ok(())
}
