//! `queens export`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Subcommand;

use super::moment::Moment;
use super::threads;
use crate::export;
use crate::index::Position;
use crate::puzzle::Size;
use crate::story::Facts;

const EXAMPLES: &str = "\
Examples:
  queens export board --step 5 -o dead-end.svg
  queens export solutions --unique -o families.svg
  queens export tree -n 4 -o tree.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, arg_required_else_help = false)]
pub struct Args {
    #[command(subcommand)]
    figure: Figure,

    /// Write to FILE instead of stdout
    #[arg(short, long, value_name = "FILE", global = true)]
    output: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Figure {
    /// The board at a step or a solution [default: solution 1]
    Board {
        #[command(flatten)]
        moment: Moment,

        /// Leave attacked squares unshaded
        #[arg(long)]
        no_attacks: bool,
    },
    /// A numbered sheet of solutions
    Solutions {
        /// Only the first member of each family
        #[arg(long)]
        unique: bool,
    },
    /// The whole search tree of a board up to 6×6
    Tree,
}

pub fn run(size: Size, args: &Args, out: &mut impl Write) -> Result<()> {
    let svg = match &args.figure {
        Figure::Board { moment, no_attacks } => {
            let index = threads::index(size)?;
            let position = moment.find(&index)?.or_else(|| index.at_solution(1));
            let position = position.unwrap_or_else(|| Position::start(size));
            export::board(&Facts::at(&position, Some(&index), false), index.steps(), !no_attacks)
        }
        Figure::Solutions { unique } => export::sheet(size, *unique)?,
        Figure::Tree => export::tree(size)?,
    };
    match &args.output {
        Some(path) => save(path, &svg).with_context(|| format!("cannot write {}", path.display())),
        None => Ok(out.write_all(svg.as_bytes())?),
    }
}

/// Writes beside an existing file and renames over it, so that a failure leaves it as it was.
fn save(path: &Path, text: &str) -> io::Result<()> {
    let Some(existing) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else {
        // A new file has nothing to lose, and a device or a pipe must not be replaced.
        return fs::write(path, text);
    };
    // A rename would get round the file's own permissions, so ask for those first.
    fs::OpenOptions::new().append(true).open(path)?;
    let path = fs::canonicalize(path)?;
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().set_permissions(existing.permissions())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
