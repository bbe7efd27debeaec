//! The flags that say how the app looks.

use crate::app::search::Pane;
use crate::app::{App, Settings, Speed, ThemeName};
use crate::index::Index;
use crate::messages::BadFlag;
use crate::program::Diagonals;
use crate::timeline::{Playhead, Source};

/// The flags that any way of opening the app takes.
#[derive(clap::Args, Default, PartialEq)]
pub struct DisplayFlags {
    #[arg(
        long,
        value_name = "STEPS_PER_SECOND",
        value_parser = parse_speed,
        allow_negative_numbers = true,
        help = msg!(usage_speed)
    )]
    pub speed: Option<Speed>,

    #[arg(
        long,
        value_name = "PANE,...",
        value_delimiter = ',',
        num_args = 0..=1,
        ignore_case = true,
        help = msg!(usage_panes)
    )]
    pub panes: Option<Vec<Pane>>,

    #[arg(long, help = msg!(usage_no_attacks))]
    pub no_attacks: bool,

    #[arg(long, help = msg!(usage_diagonals))]
    pub diagonals: Option<Diagonals>,

    #[arg(long, help = msg!(usage_no_motion))]
    pub no_motion: bool,

    #[arg(long, help = msg!(usage_no_mouse))]
    pub no_mouse: bool,

    #[arg(long, help = msg!(usage_theme))]
    pub theme: Option<ThemeName>,

    #[arg(long, help = msg!(usage_ascii))]
    pub ascii: bool,
}

impl DisplayFlags {
    /// `preferred` is what the system or the browser asks for, where the flags are silent.
    pub fn open(&self, playhead: Playhead, index: Option<Index>, preferred: Settings) -> App {
        let settings = Settings {
            theme: self.theme.unwrap_or(preferred.theme),
            ascii: self.ascii,
            no_motion: self.no_motion || preferred.no_motion,
            hides_attacks: self.no_attacks,
            ..preferred
        };
        let mut app = App::new(playhead, index, settings);
        app.set_speed(self.speed.unwrap_or_default());
        app.search.diagonals = self.diagonals;
        match (&self.panes, &app.search.playhead.source) {
            (Some(panes), _) => app.panes.choose(panes),
            // A printed trace has no code to show.
            (None, Source::Printed { .. }) => app.panes.choose(&[Pane::Tree, Pane::Solutions]),
            (None, Source::BuiltIn(_) | Source::Traced(_)) => {}
        }
        app
    }
}

fn parse_speed(text: &str) -> Result<Speed, BadFlag> {
    let least = Speed::SLOWEST.to_string();
    let most = Speed::FASTEST.to_string();
    let speed = text.parse().ok().and_then(Speed::new);
    speed.ok_or(BadFlag::anywhere(msg!(error_speed_range, least, most)))
}
