//! `queens solutions`

use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;

use super::output::{json_line, tell};
use crate::index::Solutions;
use crate::puzzle::{Size, Solution};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  queens solutions --limit 1\n  queens solutions --unique --format coords"
)]
pub struct Args {
    /// Stop after K solutions
    #[arg(long, value_name = "K")]
    limit: Option<usize>,

    /// Only the first member of each family
    #[arg(long)]
    unique: bool,

    /// How to write each solution
    #[arg(long, default_value = "handout")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The coordinates, then the grid of Q and +
    Handout,
    /// The coordinates alone
    Coords,
    /// The row of each column's queen
    Rows,
    /// One object per line
    Json,
}

#[derive(Serialize)]
struct Record {
    n: u8,
    solution: u64,
    rows: Vec<u8>,
}

pub fn run(size: Size, args: &Args, out: &mut impl Write) -> io::Result<()> {
    if Solutions::new(size).next().is_none() {
        tell(&size.no_solution());
    }
    for (number, solution) in
        Solutions::numbered(size, args.unique).take(args.limit.unwrap_or(usize::MAX))
    {
        match args.format {
            Format::Handout => writeln!(
                out,
                "{}{solution}\n{}",
                if number == 1 { "" } else { "\n" },
                solution.board()
            )?,
            Format::Coords => writeln!(out, "{solution}")?,
            Format::Rows => write_rows(out, &solution)?,
            Format::Json => {
                let rows = solution.rows().iter().map(|row| row.number()).collect();
                json_line(out, &Record { n: size.n(), solution: number, rows })?;
            }
        }
    }
    Ok(())
}

fn write_rows(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    for (earlier, row) in solution.rows().iter().enumerate() {
        write!(out, "{}{row}", if earlier == 0 { "" } else { " " })?;
    }
    writeln!(out)
}
