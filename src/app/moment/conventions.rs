//! The flags that say which program is being taught.

use crate::program::{By, Origin, Program, Safety};

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
#[command(next_help_heading = msg!(usage_program_options).as_help())]
pub struct Conventions {
    #[arg(long, help = msg!(usage_by))]
    pub by: Option<By>,

    #[arg(long, help = msg!(usage_from))]
    pub from: Option<Origin>,

    #[arg(long, help = msg!(usage_safety))]
    pub safety: Option<Safety>,

    #[arg(long, help = msg!(usage_first))]
    pub first: bool,

    #[arg(long, help = msg!(usage_iterative))]
    pub iterative: bool,
}

impl Conventions {
    /// `base`, with whatever these flags change. They may stand before a subcommand and after it.
    pub fn over(self, base: Program) -> Program {
        Program {
            by: self.by.unwrap_or(base.by),
            from: self.from.unwrap_or(base.from),
            safety: self.safety.unwrap_or(base.safety),
            first: self.first || base.first,
            iterative: self.iterative || base.iterative,
            ..base
        }
    }
}
