//! The flags that open the app, on a command line or in a page's address.

mod conventions;
mod errors;
mod moment;
mod position;

pub use conventions::Conventions;
pub use errors::describe;
pub use position::PositionFlags;

use crate::app::{App, Host, Pane, Settings, Speed, ThemeName};
use crate::index::Index;
use crate::messages::{BadFlag, msg};
use crate::program::{Bug, Language, Program};
use crate::puzzle::Size;
use crate::timeline::{Playhead, Source};
use moment::MomentFlags;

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

/// The flags that any way of opening the app takes.
#[derive(clap::Args, Default, PartialEq)]
pub struct DisplayFlags {
    #[arg(long, value_name = "STEPS_PER_SECOND", value_parser = parse_speed, allow_negative_numbers = true, help = msg!(usage_speed))]
    speed: Option<Speed>,

    #[arg(long, value_name = "PANE,...", value_delimiter = ',', num_args = 0..=1, ignore_case = true, help = msg!(usage_panes))]
    panes: Option<Vec<Pane>>,

    #[arg(long, help = msg!(usage_no_attacks))]
    no_attacks: bool,

    #[arg(long, help = msg!(usage_no_motion))]
    no_motion: bool,

    #[arg(long, help = msg!(usage_no_mouse))]
    pub no_mouse: bool,

    #[arg(long, help = msg!(usage_theme))]
    theme: Option<ThemeName>,

    #[arg(long, help = msg!(usage_ascii))]
    ascii: bool,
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

impl DisplayFlags {
    pub fn open(&self, playhead: Playhead, index: Option<Index>) -> App {
        let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let theme =
            self.theme.unwrap_or(if wants_no_colour { ThemeName::Mono } else { ThemeName::Dark });
        let settings = Settings {
            theme,
            ascii: self.ascii,
            no_motion: self.no_motion,
            hides_attacks: self.no_attacks,
            ..Settings::default()
        };
        let usual: Option<&[Pane]> = match playhead.source {
            Source::BuiltIn(_) => None,
            Source::Traced(_) => {
                Some(&[Pane::Code, Pane::Solutions, Pane::Stack, Pane::Arrays, Pane::Output])
            }
            Source::Printed { .. } => Some(&[Pane::Tree, Pane::Solutions]),
        };
        let mut app = App::new(playhead, index, settings);
        app.set_speed(self.speed.unwrap_or_default());
        if let Some(panes) = self.panes.as_deref().or(usual) {
            app.panes.choose(panes);
        }
        app
    }
}

fn parse_speed(text: &str) -> Result<Speed, BadFlag> {
    let (least, most) = (Speed::SLOWEST.to_string(), Speed::FASTEST.to_string());
    text.parse().ok().and_then(Speed::new).ok_or(BadFlag::anywhere(msg!(
        error_speed_range,
        least,
        most
    )))
}

fn parse_size(text: &str) -> Result<Size, BadFlag> {
    text.parse().ok().and_then(Size::new).ok_or_else(bad_size)
}

pub fn bad_size() -> BadFlag {
    BadFlag::out_of_range(msg!(error_size_range), 1, Host::Page.largest_n())
}
