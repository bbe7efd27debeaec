//! Every flag that opens the app.

use super::{Conventions, DisplayFlags, PositionFlags};
use crate::app::{Host, View};
use crate::messages::{BadFlag, Locale};
use crate::program::{Bug, Language};
use crate::puzzle::Size;
use crate::strategy::Strategy;
use crate::text::numbers::side_of_square;
use crate::timeline::StepSize;

#[derive(clap::Args, Default, PartialEq)]
pub struct Moment {
    #[arg(long, global = true, ignore_case = true, help = msg!(usage_locale))]
    pub locale: Option<Locale>,
    #[arg(
        short = 'n',
        value_name = "N",
        global = true,
        value_parser = parse_size,
        allow_negative_numbers = true,
        help = msg!(usage_size)
    )]
    pub size: Option<Size>,
    #[arg(long, ignore_case = true, help = msg!(usage_view))]
    pub view: Option<View>,

    #[command(flatten)]
    pub position: PositionFlags,

    #[arg(long, value_name = "WHERE", help = msg!(usage_stop_at))]
    pub stop_at: Option<StepSize>,

    #[arg(
        long,
        value_name = "K",
        requires = "stop_at",
        conflicts_with = "predict",
        help = msg!(usage_advance)
    )]
    pub advance: Option<u16>,

    #[arg(long, conflicts_with = "play", help = msg!(usage_predict))]
    pub predict: bool,

    #[arg(
        long,
        value_name = "SQUARE",
        conflicts_with_all = ["predict", "play"],
        help = msg!(usage_inspect)
    )]
    pub inspect: Option<String>,

    #[arg(long, help = msg!(usage_families))]
    pub families: bool,

    #[arg(long, value_name = "LEFT,RIGHT", value_delimiter = ',', help = msg!(usage_strategies))]
    pub strategies: Option<Vec<Strategy>>,

    #[arg(long, help = msg!(usage_play))]
    pub play: bool,

    #[arg(long, help = msg!(usage_no_pauses))]
    pub no_pauses: bool,
    #[arg(long, help = msg!(usage_code_language))]
    pub language: Option<Language>,
    #[arg(long, value_name = "NAME", help = msg!(usage_bug))]
    pub bug: Option<Bug>,
    #[command(flatten)]
    pub display: DisplayFlags,
    #[command(flatten)]
    pub conventions: Conventions,
}

fn parse_size(text: &str) -> Result<Size, BadFlag> {
    side_of_square(text).parse().ok().and_then(Size::new).ok_or_else(bad_size)
}

pub fn bad_size() -> BadFlag {
    BadFlag::out_of_range(msg!(error_size_range), 1, Host::Page.largest_n())
}
