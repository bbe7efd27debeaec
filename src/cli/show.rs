//! `queens` with no subcommand: the app.

use anyhow::Result;

use super::moment::Moment;
use super::output::with_progress_bar;
use crate::app::{Action, App, Job, Language, Settings, Speed, ThemeName};
use crate::index::{Index, Position};
use crate::puzzle::Size;
use crate::terminal;

#[derive(clap::Args, Default, PartialEq)]
pub struct Args {
    #[command(flatten)]
    moment: Moment,

    /// Start playing at once
    #[arg(long)]
    play: bool,

    /// How fast to play, from 0.5 up [default: 2]
    #[arg(long, value_name = "STEPS_PER_SECOND", value_parser = parse_speed, allow_negative_numbers = true)]
    speed: Option<Speed>,

    /// Colours [default: dark, or mono under NO_COLOR]
    #[arg(long)]
    theme: Option<ThemeName>,

    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,

    /// The language of the code pane [default: cpp]
    #[arg(long)]
    language: Option<Language>,
}

pub fn run(size: Size, args: &Args) -> Result<()> {
    let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let settings = Settings {
        theme: args.theme.unwrap_or(if wants_no_colour {
            ThemeName::Mono
        } else {
            ThemeName::Dark
        }),
        ascii: args.ascii,
        language: args.language.unwrap_or_default(),
        ..Settings::default()
    };
    // A number out of range is refused before the screen changes, so here the index comes first.
    let mut app = if args.moment.is_given() {
        let index = with_progress_bar(|progress| Index::build_watched(size, progress));
        let position = args.moment.find(&index)?.unwrap_or_else(|| Position::start(size));
        App::at(position, Job::done(index), settings)
    } else {
        App::new(size, settings)
    };
    terminal::require()?;
    app.playback.speed = args.speed.unwrap_or_default();
    if args.play {
        app.update(Action::TogglePlay);
    }
    terminal::run(app)
}

fn parse_speed(text: &str) -> Result<Speed, String> {
    let range =
        || format!("the speed goes from {} to {} steps per second", Speed::SLOWEST, Speed::FASTEST);
    text.parse().ok().and_then(Speed::new).ok_or_else(range)
}
