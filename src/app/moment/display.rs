//! The flags that say how the app looks.

use crate::app::{App, Pane, Settings, Speed, ThemeName};
use crate::index::Index;
use crate::messages::{BadFlag, msg};
use crate::timeline::{Playhead, Source};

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
