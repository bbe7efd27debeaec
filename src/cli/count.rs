//! `queens count`

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::output::{Format, json_line, with_progress_bar};
use crate::index::Index;
use crate::messages::{BadFlag, Locale};
use crate::puzzle::Size;

#[derive(clap::Args)]
#[command(after_help = msg!(usage_examples, example = "  queens count -n 16"))]
pub struct Args {
    #[arg(long, value_name = "T", value_parser = parse_threads, help = msg!(usage_threads))]
    threads: Option<u16>,

    #[arg(long, default_value = "text", help = msg!(usage_text_or_json))]
    format: Format,
}

#[derive(Serialize)]
struct Record {
    n: u8,
    solutions: u64,
    placements: u64,
    tests: u64,
}

pub fn run(size: Size, args: &Args, locale: Locale, out: &mut impl Write) -> Result<()> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|error| msg!(error_cannot_start_threads, text = error.to_string()))?;
    let index = with_progress_bar(|progress| pool.install(|| Index::build_watched(size, progress)));
    let solutions = index.solutions();
    let placements = index.placements();
    let tests = index.tests();
    match args.format {
        Format::Text => {
            writeln!(out, "{}", locale.text(msg!(table_totals, solutions, placements, tests)))?
        }
        Format::Json => json_line(out, &Record { n: size.n(), solutions, placements, tests })?,
    }
    Ok(())
}

fn parse_threads(text: &str) -> Result<u16, BadFlag> {
    text.parse()
        .ok()
        .filter(|count| (1..=256).contains(count))
        .ok_or(BadFlag::anywhere(msg!(error_thread_range)))
}
