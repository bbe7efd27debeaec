//! `queens listing`

use std::io::{self, Write};

use super::conventions::Conventions;
use crate::program::{Language, Listing, Program};
use crate::puzzle::Size;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  queens listing --language python\n  queens listing --by rows --from 0 --safety scan --trace"
)]
pub struct Args {
    /// The language to write it in
    #[arg(long, default_value = "cpp")]
    language: Language,

    /// Make it print its steps, in place of its solutions
    #[arg(long)]
    trace: bool,

    #[command(flatten)]
    conventions: Conventions,
}

pub fn run(size: Size, program: Program, args: &Args, out: &mut impl Write) -> io::Result<()> {
    let program = Program { language: args.language, ..args.conventions.over(program) };
    Listing::new(program, size, args.trace)
        .lines
        .iter()
        .try_for_each(|(code, _)| writeln!(out, "{code}"))
}
