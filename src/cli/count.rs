//! `queens count`

use std::io::Write;

use anyhow::{Context, Result};
use serde::Serialize;

use super::output::{Format, json_line, with_progress_bar};
use crate::index::Index;
use crate::puzzle::Size;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens count -n 16")]
pub struct Args {
    /// How many threads to use, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,

    /// Plain lines, or one JSON object
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Serialize)]
struct Record {
    n: u8,
    solutions: u64,
    placements: u64,
    tests: u64,
}

pub fn run(size: Size, args: &Args, out: &mut impl Write) -> Result<()> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build();
    let pool = pool.context("cannot start the threads; try a smaller --threads")?;
    let index = with_progress_bar(|progress| pool.install(|| Index::build_watched(size, progress)));
    let (solutions, placements, tests) = (index.solutions(), index.placements(), index.tests());
    match args.format {
        Format::Text => {
            writeln!(out, "solutions   {solutions}\nplacements  {placements}\ntests       {tests}")?
        }
        Format::Json => json_line(out, &Record { n: size.n(), solutions, placements, tests })?,
    }
    Ok(())
}
