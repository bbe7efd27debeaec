//! `queens` with no subcommand: the app.

use anyhow::Result;

use super::moment::Moment;
use super::output::with_progress_bar;
use super::threads;
use crate::app::{
    Action, App, Job, Pane, Room, SearchAction, Settings, Speed, ThemeName, Transport,
};
use crate::index::{Index, Position};
use crate::program::Language;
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

    /// The panes to open with, such as code,arrays
    #[arg(long, value_name = "PANE,...", value_delimiter = ',', ignore_case = true)]
    panes: Option<Vec<Pane>>,

    /// Show each step at once, with no sliding
    #[arg(long)]
    no_motion: bool,

    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    no_mouse: bool,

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
    let app = terminal::hold_signals(|| threads::start().and_then(|()| app(size, args)))?;
    terminal::require()?;
    terminal::run(app, !args.no_mouse)
}

pub fn app(size: Size, args: &Args) -> Result<App> {
    let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let settings = Settings {
        theme: args.theme.unwrap_or(if wants_no_colour {
            ThemeName::Mono
        } else {
            ThemeName::Dark
        }),
        ascii: args.ascii,
        language: args.language.unwrap_or_default(),
        is_still: args.no_motion,
        hides_attacks: false,
    };
    // A number out of range is refused before the screen changes, so here the index comes first.
    let mut app = if args.moment.is_given() {
        let index = with_progress_bar(|progress| Index::build_watched(size, progress));
        let position = args.moment.find(&index)?.unwrap_or_else(|| Position::start(size));
        App::at(position, Job::done(index), settings)
    } else {
        App::new(size, settings)
    };
    app.set_speed(args.speed.unwrap_or_default());
    if let Some(panes) = &args.panes {
        app.panes.choose(panes);
    }
    if args.play {
        app.update(Action::Search(SearchAction::Play(Transport::Toggle)), &Room::default());
    }
    Ok(app)
}

fn parse_speed(text: &str) -> Result<Speed, String> {
    let range =
        || format!("the speed goes from {} to {} steps per second", Speed::SLOWEST, Speed::FASTEST);
    text.parse().ok().and_then(Speed::new).ok_or_else(range)
}
