//! `queens listing`

use std::io::Write;

use anyhow::Result;

use crate::app::Conventions;
use crate::messages::Locale;
use crate::program::{Bug, Language, Program, listing};
use crate::puzzle::Size;

#[derive(clap::Args)]
#[command(
    after_help = msg!(usage_examples, example = "  queens listing --language python\n  queens listing --by rows --from 0 --safety scan --trace")
)]
pub struct Args {
    #[arg(long, default_value = "cpp", help = msg!(usage_listing_language))]
    language: Language,

    #[arg(long, value_name = "NAME", help = msg!(usage_bug))]
    bug: Option<Bug>,

    #[arg(long, help = msg!(usage_prints_steps))]
    trace: bool,

    #[command(flatten)]
    conventions: Conventions,
}

pub fn run(
    size: Size,
    program: Program,
    args: &Args,
    locale: Locale,
    out: &mut impl Write,
) -> Result<()> {
    let program =
        Program { language: args.language, bug: args.bug, ..args.conventions.over(program) };
    program.check(size)?;
    Ok(writeln!(out, "{}", listing(program, size, args.trace, locale))?)
}
