//! `queens listing`

use std::io::Write;

use anyhow::Result;

use super::setup::Setup;
use crate::app::Conventions;
use crate::program::{Bug, Language, Program, listing};

const EXAMPLES: &str = "  queens listing --language python
  queens listing --by rows --from 0 --safety scan --trace";

#[derive(clap::Args)]
#[command(after_help = msg!(usage_examples, example = EXAMPLES))]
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

pub fn run(setup: Setup, args: &Args, out: &mut impl Write) -> Result<()> {
    let Setup { size, program, locale } = setup.with(args.conventions);
    let program = Program { language: args.language, bug: args.bug, ..program };
    program.check(size)?;
    Ok(writeln!(out, "{}", listing(program, size, args.trace, locale))?)
}
