//! `queens compare`

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::output::{Format, json_line, with_progress_bar};
use crate::index::{Effort, Index};
use crate::numbers::grouped;
use crate::puzzle::Size;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens compare -n 10")]
pub struct Args {
    /// A table, or one JSON object per strategy
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Serialize)]
struct Record {
    strategy: &'static str,
    n: u8,
    placements_to_first: Option<u128>,
    placements: u128,
    solutions: u64,
}

pub fn run(size: Size, args: &Args, out: &mut impl Write) -> Result<()> {
    super::threads::start()?;
    let efforts = with_progress_bar(|progress| {
        Effort::of_all(&Index::build_watched(size, progress)?, progress)
    });
    if args.format == Format::Json {
        return Ok(efforts.iter().try_for_each(
            |&Effort { strategy, to_first, to_all, solutions }| {
                let strategy = strategy.name();
                json_line(
                    out,
                    &Record {
                        strategy,
                        n: size.n(),
                        placements_to_first: to_first,
                        placements: to_all,
                        solutions,
                    },
                )
            },
        )?);
    }

    let mut table = vec![
        ["strategy", "placements to first", "placements in all", "solutions"].map(str::to_owned),
    ];
    table.extend(efforts.iter().map(|effort| {
        let to_first = effort.to_first.map_or_else(|| "none".to_owned(), grouped);
        [
            effort.strategy.name().to_owned(),
            to_first,
            grouped(effort.to_all),
            grouped(effort.solutions),
        ]
    }));
    let [a, b, c, d] =
        std::array::from_fn(|column| table.iter().map(|row| row[column].len()).fold(0, usize::max));
    Ok(table.iter().try_for_each(|[name, first, all, solutions]| {
        writeln!(out, "{name:a$}  {first:>b$}  {all:>c$}  {solutions:>d$}")
    })?)
}
