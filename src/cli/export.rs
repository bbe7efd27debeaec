//! `queens export`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Subcommand;

use super::figures;
use super::save::save;
use super::threads;
use crate::launch::Conventions;
use crate::launch::PositionFlags;
use crate::messages::{Locale, Problem, Usage, boxed};
use crate::program::Program;
use crate::puzzle::Size;
use crate::timeline::{StepSize, Target};

const EXAMPLES: &str = "  queens export board --step 5 -o dead-end.svg
  queens export board --queens \"(1,1) (3,2)\" -o question.svg
  queens export solutions --unique -o families.svg
  queens export tree -n 4 -o tree.svg
  queens export tree -n 4 --pruned --blank -o worksheet.svg";

#[derive(clap::Args)]
#[command(after_help = Usage::Examples { example: EXAMPLES }, arg_required_else_help = false)]
pub struct Args {
    #[command(subcommand)]
    figure: Figure,

    #[arg(short, long, value_name = "FILE", global = true, help = Usage::Output)]
    output: Option<PathBuf>,

    #[command(flatten)]
    conventions: Conventions,
}

#[derive(Subcommand)]
enum Figure {
    #[command(about = Usage::ExportBoard)]
    Board {
        #[command(flatten)]
        position: PositionFlags,

        #[arg(long, help = Usage::NoAttacks)]
        no_attacks: bool,

        #[command(flatten)]
        conventions: Conventions,
    },
    #[command(about = Usage::ExportSolutions)]
    Solutions {
        #[arg(long, help = Usage::Unique)]
        unique: bool,

        #[command(flatten)]
        conventions: Conventions,
    },
    #[command(about = Usage::ExportTree)]
    Tree {
        #[arg(long, help = Usage::Blank)]
        blank: bool,

        #[arg(long, help = Usage::Pruned)]
        pruned: bool,

        #[command(flatten)]
        conventions: Conventions,
    },
}

pub fn run(
    size: Size,
    program: Program,
    args: &Args,
    locale: Locale,
    out: &mut impl Write,
) -> Result<()> {
    let (Figure::Board { conventions, .. }
    | Figure::Solutions { conventions, .. }
    | Figure::Tree { conventions, .. }) = &args.figure;
    let program = conventions.over(args.conventions.over(program));
    let svg = match &args.figure {
        Figure::Board { position, no_attacks, .. } if position.queens.is_some() => {
            let queens = position.read_queens(size, program)?.unwrap_or_default();
            figures::position(size, program, &queens, !no_attacks, locale)
        }
        Figure::Board { position, no_attacks, .. } => {
            let index = threads::index(size)?;
            let found = position.find(program, &index)?;
            let first = (!position.is_given())
                .then(|| found.seek(Target::Solution(1), Some(&index), StepSize::Steps));
            figures::board(&first.flatten().unwrap_or(found), &index, !no_attacks, locale)
        }
        Figure::Solutions { unique, .. } => figures::sheet(size, program, *unique, locale)?,
        Figure::Tree { blank, pruned: true, .. } => {
            figures::pruned_tree(size, program, *blank, locale)?
        }
        Figure::Tree { blank, .. } => figures::tree(size, program, *blank, locale)?,
    };
    match args.output.as_deref().filter(|&path| path != Path::new("-")) {
        Some(path) => save(path, svg.as_bytes()).map_err(|error| {
            let (name, cause) = (path.display().to_string(), boxed(Problem::of(&error.into())));
            Problem::CannotWrite { name, cause }.into()
        }),
        None => Ok(out.write_all(svg.as_bytes())?),
    }
}
