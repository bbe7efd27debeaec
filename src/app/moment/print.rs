//! The moment that the app is at, and the flags that would open it there.

use itertools::Itertools;

use super::{Conventions, DisplayFlags, Moment};
use crate::app::search::Mode;
use crate::app::{App, Compare, Settings, Speed, View};
use crate::program::{By, Language, Origin, Safety, spelling};
use crate::puzzle::{Pair, Size, Square};
use crate::timeline::StepSize;

/// One flag, as in `step=20`. The value of a switch is empty.
#[derive(Clone, PartialEq, Eq)]
pub struct Flag {
    pub name: String,
    pub value: String,
}

impl Flag {
    /// `-n`, or `--step`.
    pub fn with_dashes(&self) -> String {
        format!("{}{}", if self.name == "n" { "-" } else { "--" }, self.name)
    }
}

/// A flag is given only if it changes something.
fn unless<T: PartialEq>(usual: T, value: T) -> Option<T> {
    (value != usual).then_some(value)
}

impl Moment {
    /// Only the size, the program and the step of the search.
    pub fn of_program(app: &App) -> Self {
        let program = app.program();
        let mut moment = Self {
            size: unless(Size::default(), app.size()),
            language: unless(Language::default(), program.language),
            bug: program.bug,
            conventions: Conventions {
                by: unless(By::default(), program.by),
                from: unless(Origin::default(), program.from),
                safety: unless(Safety::default(), program.safety),
                first: program.first,
                iterative: program.iterative,
            },
            ..Self::default()
        };
        moment.set_step(app.search.playhead.step().into());
        moment
    }

    /// It leaves out what is `preferred`, so that each reader gets their own language and theme.
    pub fn of(app: &App, preferred: Settings) -> Self {
        let settings = app.settings;
        let playback = app.playback().unwrap_or(&app.search.playback);
        let mut moment = Self {
            locale: unless(preferred.locale, settings.locale),
            view: unless(View::Search, app.view),
            position: Default::default(),
            no_pauses: app.search.playback.passes_solutions,
            display: DisplayFlags {
                speed: unless(Speed::default(), playback.speed),
                panes: app.panes.chosen().map(Vec::from),
                no_attacks: settings.hides_attacks,
                diagonals: app.search.diagonals,
                no_motion: settings.no_motion && !preferred.no_motion,
                theme: unless(preferred.theme, settings.theme),
                ..DisplayFlags::default()
            },
            ..Self::of_program(app)
        };
        match app.view {
            View::Search => moment.add_search(app),
            View::Solutions => {
                moment.position.solution = unless(1, app.gallery.selected).map(|it| it.to_string());
                moment.families = app.gallery.is_folded;
            }
            View::Practice => {
                moment.position.queens = unless(String::new(), pairs(app, &app.practice.queens))
            }
            View::Compare => {
                let strategies = app.compare.strategies();
                moment.strategies = unless(Compare::USUAL_STRATEGIES, strategies).map(Vec::from);
                moment.set_step(app.compare.seekable_step());
            }
        }
        moment
    }

    fn add_search(&mut self, app: &App) {
        let playhead = &app.search.playhead;
        let mode = app.search.mode;
        // An answer on show is linked as its question.
        self.set_step(
            playhead.step().saturating_sub(matches!(mode, Mode::Reveal(_)).into()).into(),
        );
        self.stop_at = unless(StepSize::Steps, app.search.step_size);
        self.advance = unless(0, playhead.stops_since_step(app.search.step_size));
        self.inspect = mode.pointer().map(|square| pairs(app, &[square]));
        self.predict = mode.is_predicting();
    }

    fn set_step(&mut self, step: u128) {
        self.position.step = unless(0, step).map(|step| step.to_string());
    }

    /// As they follow `queens` on a command line, each after a space.
    pub fn arguments(&self) -> String {
        let written =
            |flag: &Flag| format!(" {} {}", flag.with_dashes(), flag.value).trim_end().to_owned();
        self.flags().iter().map(written).collect()
    }

    /// Those that a moment of the app can have.
    pub fn flags(&self) -> Vec<Flag> {
        let Self { conventions, position, display, .. } = self;
        let switch = |is_on: bool| is_on.then(String::new);
        let all = [
            ("n", self.size.map(|size| size.n().to_string())),
            ("by", conventions.by.as_ref().map(spelling)),
            ("from", conventions.from.as_ref().map(spelling)),
            ("safety", conventions.safety.as_ref().map(spelling)),
            ("first", switch(conventions.first)),
            ("iterative", switch(conventions.iterative)),
            ("language", self.language.as_ref().map(spelling)),
            ("bug", self.bug.as_ref().map(spelling)),
            ("view", self.view.as_ref().map(spelling)),
            ("strategies", self.strategies.as_ref().map(|all| all.iter().map(spelling).join(","))),
            ("step", position.step.clone()),
            ("solution", position.solution.clone()),
            ("queens", position.queens.clone()),
            ("stop-at", self.stop_at.as_ref().map(spelling)),
            ("advance", self.advance.map(|stops| stops.to_string())),
            ("inspect", self.inspect.clone()),
            ("predict", switch(self.predict)),
            ("families", switch(self.families)),
            ("speed", display.speed.map(|speed| speed.to_string())),
            ("no-pauses", switch(self.no_pauses)),
            ("no-attacks", switch(display.no_attacks)),
            ("diagonals", display.diagonals.as_ref().map(spelling)),
            ("no-motion", switch(display.no_motion)),
            ("theme", display.theme.as_ref().map(spelling)),
            ("locale", self.locale.as_ref().map(spelling)),
            ("panes", display.panes.as_ref().map(|all| all.iter().map(spelling).join(","))),
        ];
        all.into_iter()
            .filter_map(|(name, value)| Some(Flag { name: name.into(), value: value? }))
            .collect()
    }
}

/// As in `1,1;3,2`, which needs no escapes in an address.
fn pairs(app: &App, squares: &[Square]) -> String {
    let pairs = squares.iter().map(|&square| app.program().pair(square));
    pairs.map(|Pair { row, column }| format!("{row},{column}")).join(";")
}
