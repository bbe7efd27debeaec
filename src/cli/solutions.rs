//! `queens solutions`

use std::io::{self, Write};

use anyhow::Result;
use clap::ValueEnum;
use rayon::prelude::*;
use serde::Serialize;

use super::output::{json_line, tell};
use super::setup::Setup;
use super::threads;
use crate::app::Conventions;
use crate::index::{Solutions, first_members};
use crate::messages::Locale;
use crate::program::Program;
use crate::puzzle::{MAX_N, Size, Solution, Square};

/// Below this size, one thread finds every family in a few milliseconds.
const THREADS_FROM: u8 = 12;

const EXAMPLES: &str = "  queens solutions --limit 1
  queens solutions --unique --format coords";

#[derive(clap::Args)]
#[command(after_help = msg!(usage_examples, example = EXAMPLES))]
pub struct Args {
    #[arg(long, value_name = "K", help = msg!(usage_solution_limit))]
    limit: Option<usize>,

    #[arg(long, help = msg!(usage_unique))]
    unique: bool,

    #[arg(long, default_value = "handout", help = msg!(usage_solution_format))]
    format: Format,

    #[command(flatten)]
    conventions: Conventions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(help = msg!(usage_handout_format))]
    Handout,
    #[value(help = msg!(usage_coords_format))]
    Coords,
    #[value(help = msg!(usage_rows_format))]
    Rows,
    #[value(help = msg!(usage_list_format))]
    List,
    #[value(help = msg!(usage_json_format))]
    Json,
}

#[derive(Serialize)]
struct Record {
    n: u8,
    solution: Option<u64>,
    rows: Vec<usize>,
}

/// Writes solutions in one format.
struct Writer {
    program: Program,
    format: Format,
    /// Each square's pair and each line's number, as text. Formatting them afresh for millions of
    /// solutions takes longer than the search.
    pairs: [[String; MAX_N]; MAX_N],
    numbers: [String; MAX_N],
}

pub fn run(setup: Setup, args: &Args, locale: Locale, out: &mut impl Write) -> Result<()> {
    let Setup { size, program, .. } = setup.with(args.conventions);
    if Solutions::new(size).next().is_none() {
        tell(locale, msg!(caption_no_solution, size));
    }
    let writer = Writer::new(size, program, args.format);
    let limit = args.limit.unwrap_or(usize::MAX).min(if program.first { 1 } else { usize::MAX });
    if args.unique && size.n() >= THREADS_FROM {
        return write_families(size, &writer, limit, out);
    }
    for (number, solution) in Solutions::numbered(size, args.unique).take(limit) {
        writer.write(out, number == 1, Some(number), &solution)?;
    }
    Ok(())
}

/// Writing a board takes about as long as finding it, so the threads do both.
fn write_families(size: Size, writer: &Writer, limit: usize, out: &mut impl Write) -> Result<()> {
    threads::start()?;
    let mut batches = first_members(size, matches!(writer.format, Format::Json));
    // They are kept from batch to batch, which saves asking the system for memory each time.
    let mut texts: Vec<Vec<u8>> = vec![Vec::new(); rayon::current_num_threads()];
    let mut written = 0;
    while written < limit
        && let Some(mut batch) = batches.next()
    {
        batch.truncate(limit - written);
        let share = batch.len().div_ceil(texts.len()).max(1);
        batch.par_chunks(share).zip(&mut texts).enumerate().try_for_each(
            |(part, (chunk, text))| {
                for (at, (number, solution)) in chunk.iter().enumerate() {
                    writer.write(text, (written, part, at) == (0, 0, 0), *number, solution)?;
                }
                io::Result::Ok(())
            },
        )?;
        for text in &mut texts {
            out.write_all(text)?;
            text.clear();
        }
        written += batch.len();
    }
    Ok(())
}

impl Writer {
    fn new(size: Size, program: Program, format: Format) -> Self {
        let mut pairs: [[String; MAX_N]; MAX_N] = Default::default();
        for square in size.squares() {
            pairs[square.row.offset()][square.column.offset()] = program.pair(square).to_string();
        }
        let numbers = std::array::from_fn(|offset| program.number(offset).to_string());
        Self { program, format, pairs, numbers }
    }

    /// Only JSON needs the solution's `number`.
    fn write(
        &self,
        out: &mut impl Write,
        is_first: bool,
        number: Option<u64>,
        solution: &Solution,
    ) -> io::Result<()> {
        let program = self.program;
        let size = solution.size();
        let board = program.shown_board(size, solution.queens());
        let pairs =
            solution.queens().map(|queen| &self.pairs[queen.row.offset()][queen.column.offset()]);
        let row_of = |queen: Square| &self.numbers[queen.row.offset()];
        match self.format {
            Format::Handout => {
                out.write_all(if is_first { b"" } else { b"\n" })?;
                write_spaced(out, pairs)?;
                writeln!(out, "{board}")
            }
            Format::Coords => write_spaced(out, pairs),
            Format::Rows => write_spaced(out, board.queens().map(row_of)),
            Format::List => write_spaced(out, solution.queens().map(row_of)),
            Format::Json => {
                let rows = board.queens().map(|queen| program.number(queen.row.offset())).collect();
                json_line(out, &Record { n: size.n(), solution: number, rows })
            }
        }
    }
}

fn write_spaced<'a>(
    out: &mut impl Write,
    items: impl Iterator<Item = &'a String>,
) -> io::Result<()> {
    for (earlier, item) in items.enumerate() {
        if earlier > 0 {
            out.write_all(b" ")?;
        }
        out.write_all(item.as_bytes())?;
    }
    out.write_all(b"\n")
}
