//! The flags that open the app, on a command line or in a page's address.

use super::open::MomentFlags;
use super::{Conventions, DisplayFlags};
use crate::app::{App, Host};
use crate::index::Index;
use crate::messages::{BadFlag, msg};
use crate::program::{Bug, Language, Program};
use crate::puzzle::Size;

#[derive(clap::Args)]
pub struct Launch {
    #[arg(short = 'n', value_name = "N", global = true, value_parser = parse_size, allow_negative_numbers = true, help = msg!(usage_size))]
    pub size: Option<Size>,

    #[command(flatten)]
    pub app_flags: AppFlags,

    #[command(flatten)]
    pub conventions: Conventions,
}

/// The flags that no subcommand takes before its name.
#[derive(clap::Args, Default, PartialEq)]
pub struct AppFlags {
    #[command(flatten)]
    moment: MomentFlags,

    #[arg(long, help = msg!(usage_code_language))]
    language: Option<Language>,

    #[arg(long, value_name = "NAME", help = msg!(usage_bug))]
    bug: Option<Bug>,

    #[command(flatten)]
    pub display: DisplayFlags,
}

impl Launch {
    pub fn open(&self, build_index: impl FnOnce(Size) -> Index) -> Result<App, BadFlag> {
        let Self { size, app_flags: AppFlags { moment, language, bug, display }, conventions } =
            self;
        let program = Program {
            language: language.unwrap_or_default(),
            bug: *bug,
            ..conventions.over(Program::default())
        };
        let size = size.unwrap_or_default();
        program.check(size)?;
        moment.open(size, program, display, build_index)
    }
}

fn parse_size(text: &str) -> Result<Size, BadFlag> {
    text.parse().ok().and_then(Size::new).ok_or_else(bad_size)
}

pub fn bad_size() -> BadFlag {
    BadFlag::out_of_range(msg!(error_size_range), 1, Host::Page.largest_n())
}
