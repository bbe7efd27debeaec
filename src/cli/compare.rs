//! `queens compare`

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::output::{Format, json_line, with_progress_bar};
use crate::index::{Effort, Index};
use crate::messages::Locale;
use crate::puzzle::Size;
use crate::text::cells::{padding, width};
use crate::text::numbers::grouped;

#[derive(clap::Args)]
#[command(after_help = msg!(usage_examples, example = "  queens compare -n 10"))]
pub struct Args {
    #[arg(long, default_value = "text", help = msg!(usage_text_or_json))]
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

pub fn run(size: Size, args: &Args, locale: Locale, out: &mut impl Write) -> Result<()> {
    super::threads::start()?;
    let efforts = with_progress_bar(|progress| {
        Effort::of_all(&Index::build_watched(size, progress)?, progress)
    });
    if args.format == Format::Json {
        for Effort { strategy, to_first: placements_to_first, to_all, solutions } in efforts {
            let strategy = strategy.into();
            let n = size.n();
            let placements = to_all;
            json_line(out, &Record { strategy, n, placements_to_first, placements, solutions })?;
        }
        return Ok(());
    }

    let headings = [
        msg!(table_strategy_heading),
        msg!(table_to_first_heading),
        msg!(table_to_all_heading),
        msg!(table_solutions_heading),
    ];
    let mut table = vec![headings.map(|heading| locale.text(heading))];
    for effort in &efforts {
        let to_first = effort.to_first.map_or_else(|| locale.text(msg!(race_never)), grouped);
        let name = locale.text(effort.strategy.title());
        table.push([name, to_first, grouped(effort.to_all), grouped(effort.solutions)]);
    }
    let widest = |column: usize| table.iter().map(|row| width(&row[column])).fold(0, usize::max);
    for [name, figures @ ..] in &table {
        write!(out, "{name}{}", padding(name, widest(0)))?;
        for (column, figure) in (1..).zip(figures) {
            write!(out, "  {}{figure}", padding(figure, widest(column)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
