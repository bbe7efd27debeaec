//! `queens export`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Subcommand;

use super::figures::BoardFigure;
use super::save::save;
use super::setup::Setup;
use super::{figures, threads};
use crate::app::{Conventions, PositionFlags};
use crate::messages::Message;
use crate::program::Diagonals;
use crate::timeline::{StepSize, Target};

const EXAMPLES: &str = "  queens export board --step 5 -o dead-end.svg
  queens export board --queens \"(1,1) (3,2)\" -o question.svg
  queens export board --step 0 --diagonals rising -o diagonals.svg
  queens export solutions --unique -o families.svg
  queens export tree -n 4 -o tree.svg
  queens export tree -n 4 --pruned --blank -o worksheet.svg";

#[derive(clap::Args)]
#[command(after_help = msg!(usage_examples, example = EXAMPLES), arg_required_else_help = false)]
pub struct Args {
    #[command(subcommand)]
    figure: Figure,

    #[arg(short, long, value_name = "FILE", global = true, help = msg!(usage_output))]
    output: Option<PathBuf>,

    #[command(flatten)]
    conventions: Conventions,
}

#[derive(Subcommand)]
enum Figure {
    #[command(about = msg!(usage_export_board))]
    Board {
        #[command(flatten)]
        position: PositionFlags,

        #[arg(long, help = msg!(usage_no_attacks))]
        no_attacks: bool,

        #[arg(long, num_args = 0..=1, default_missing_value = "rising", help = msg!(usage_diagonals))]
        diagonals: Option<Diagonals>,

        #[command(flatten)]
        conventions: Conventions,
    },
    #[command(about = msg!(usage_export_solutions))]
    Solutions {
        #[arg(long, help = msg!(usage_unique))]
        unique: bool,

        #[command(flatten)]
        conventions: Conventions,
    },
    #[command(about = msg!(usage_export_tree))]
    Tree {
        #[arg(long, help = msg!(usage_blank))]
        blank: bool,

        #[arg(long, help = msg!(usage_pruned))]
        pruned: bool,

        #[command(flatten)]
        conventions: Conventions,
    },
}

pub fn run(setup: Setup, args: &Args, out: &mut impl Write) -> Result<()> {
    let (Figure::Board { conventions, .. }
    | Figure::Solutions { conventions, .. }
    | Figure::Tree { conventions, .. }) = &args.figure;
    let setup = setup.with(args.conventions).with(*conventions);
    let svg = match &args.figure {
        Figure::Board { position, no_attacks, diagonals, .. } => {
            board_at(position, setup)?.draw(setup, !no_attacks, *diagonals)
        }
        Figure::Solutions { unique, .. } => figures::sheet(setup, *unique)?,
        Figure::Tree { blank, pruned, .. } => figures::tree(setup, *blank, *pruned)?,
    };
    match args.output.as_deref().filter(|&path| path != Path::new("-")) {
        Some(path) => save(path, svg.as_bytes()).map_err(|error| {
            let name = path.display().to_string();
            let cause = Message::of_error(&error.into());
            msg!(error_cannot_write, name, cause).into()
        }),
        None => Ok(out.write_all(svg.as_bytes())?),
    }
}

fn board_at(position: &PositionFlags, setup: Setup) -> Result<BoardFigure> {
    let Setup { size, program, .. } = setup;
    if let Some(queens) = position.read_queens(size, program)? {
        return Ok(BoardFigure::of_queens(setup, queens));
    }
    let index = threads::index(size)?;
    let found = position.find(program, &index)?;
    let first = (!position.is_given())
        .then(|| found.seek(Target::Solution(1), Some(&index), StepSize::Steps));
    Ok(BoardFigure::of_search(&first.flatten().unwrap_or(found), &index))
}
