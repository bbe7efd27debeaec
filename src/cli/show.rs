//! `queens` with no subcommand: the app.

use anyhow::Result;

use super::moment::Moment;
use super::output::with_progress_bar;
use super::threads;
use crate::app::{Action, App, Pane, Room, SearchAction, Settings, Speed, ThemeName, Transport};
use crate::index::Index;
use crate::program::{Bug, Language, Program};
use crate::puzzle::Size;
use crate::story::Playhead;
use crate::terminal;

#[derive(clap::Args, Default, PartialEq)]
pub struct Args {
    #[command(flatten)]
    moment: Moment,

    /// Start playing at once
    #[arg(long)]
    play: bool,

    /// The language of the code pane [default: cpp]
    #[arg(long)]
    language: Option<Language>,

    /// Run the program with a classic mistake in it
    #[arg(long, value_name = "NAME")]
    bug: Option<Bug>,

    #[command(flatten)]
    looks: Looks,
}

/// The flags that any way of opening the app takes.
#[derive(clap::Args, Default, PartialEq)]
pub struct Looks {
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
    pub no_mouse: bool,

    /// Colours [default: dark, or mono under NO_COLOR]
    #[arg(long)]
    theme: Option<ThemeName>,

    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

pub fn run(size: Size, program: Program, args: &Args) -> Result<()> {
    let app = terminal::hold_signals(|| threads::start().and_then(|()| app(size, program, args)))?;
    terminal::require()?;
    terminal::run(app, !args.looks.no_mouse)
}

pub fn app(size: Size, program: Program, args: &Args) -> Result<App> {
    let program = Program { language: args.language.unwrap_or_default(), bug: args.bug, ..program };
    program.check(size)?;
    // A number out of range is refused before the screen changes, so here the index comes first.
    let index = args
        .moment
        .is_given()
        .then(|| with_progress_bar(|progress| Index::build_watched(size, progress)));
    let playhead = match &index {
        Some(index) => args.moment.find(program, index)?,
        None => Playhead::start(size, program),
    };
    let mut app = args.looks.open(playhead, index);
    if args.play {
        app.update(Action::Search(SearchAction::Play(Transport::Toggle)), &Room::default());
    }
    Ok(app)
}

impl Looks {
    pub fn open(&self, playhead: Playhead, index: Option<Index>) -> App {
        let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let theme =
            self.theme.unwrap_or(if wants_no_colour { ThemeName::Mono } else { ThemeName::Dark });
        let settings =
            Settings { theme, ascii: self.ascii, is_still: self.no_motion, hides_attacks: false };
        // A student's search has no code to show, so its tree stands in.
        let usual = playhead.is_students().then_some(&[Pane::Tree, Pane::Solutions][..]);
        let mut app = App::new(playhead, index, settings);
        app.set_speed(self.speed.unwrap_or_default());
        if let Some(panes) = self.panes.as_deref().or(usual) {
            app.panes.choose(panes);
        }
        app
    }
}

fn parse_speed(text: &str) -> Result<Speed, String> {
    let range =
        || format!("the speed goes from {} to {} steps per second", Speed::SLOWEST, Speed::FASTEST);
    text.parse().ok().and_then(Speed::new).ok_or_else(range)
}
