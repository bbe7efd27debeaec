//! Opening the app on a moment.

use super::Moment;
use super::flags::bad_size;
use crate::app::search::{Mode, Pane};
use crate::app::{ActionResult, App, Settings, Side, View};
use crate::index::Index;
use crate::messages::BadFlag;
use crate::program::{Program, not_a_square};
use crate::puzzle::{Size, Square};
use crate::timeline::{Playhead, StepSize};

impl Moment {
    /// `preferred` is what the system or the browser asks for, where the flags are silent.
    pub fn open(
        &self,
        preferred: Settings,
        build_index: impl FnOnce(Size) -> Index,
    ) -> Result<App, BadFlag> {
        let size = self.size.unwrap_or_default();
        let view = self.view.unwrap_or(View::Search);
        let language = self.language.unwrap_or_default();
        let program =
            Program { language, bug: self.bug, ..self.conventions.over(Program::default()) };
        if size.n() > preferred.host.largest_n() {
            return Err(bad_size());
        }
        program.check(size)?;
        let practice_queens = match view {
            View::Practice => self.position.read_queens(size, program)?,
            _ => None,
        };
        // A number out of range is refused before the screen changes, so here the index comes
        // first.
        let index =
            (self.position.is_given() && practice_queens.is_none()).then(|| build_index(size));
        let (mut playhead, selected) = match &index {
            Some(index) => self.find(view, program, index)?,
            None => (Playhead::start(size, program), None),
        };
        let step_size = self.stop_at.unwrap_or_default();
        for count in 0..self.advance.unwrap_or(0) {
            if !playhead.forward(step_size) {
                return Err(BadFlag::out_of_range(msg!(error_advances_too_far, count), 0, count));
            }
        }

        let locale = self.locale.unwrap_or(preferred.locale);
        let mut app = self.display.open(playhead, index, Settings { locale, ..preferred });
        app.view = view;
        app.search.step_size = step_size;
        app.gallery.is_folded = self.families;
        if self.display.panes.is_none() {
            open_needed_panes(&mut app);
        }
        if let Some(queens) = practice_queens {
            app.set_practice_queens(size, &queens);
        }
        app.retry_waiting();
        if let Some(solution) = selected {
            app.gallery.select(solution);
        }
        self.set_race(&mut app)?;
        self.set_search(&mut app)?;
        Ok(app)
    }

    /// Where the search stands, and the solution that the gallery selects.
    fn find(
        &self,
        view: View,
        program: Program,
        index: &Index,
    ) -> Result<(Playhead, Option<u64>), BadFlag> {
        let position = &self.position;
        let start = || Playhead::start(index.size(), program);
        Ok(match view {
            // The gallery has every solution, even those that this program does not reach.
            View::Solutions if position.solution.is_some() => {
                let selected = position.find(Program::default(), index)?.solution_number();
                (position.find(program, index).unwrap_or_else(|_| start()), selected)
            }
            // Here the step is that of the race.
            View::Compare if position.step.is_some() => (start(), None),
            _ => (position.find(program, index)?, None),
        })
    }

    fn set_race(&self, app: &mut App) -> Result<(), BadFlag> {
        match self.strategies.as_deref() {
            None => {}
            Some(&[left, right]) => {
                app.compare.choose(Side::Left, left);
                app.compare.choose(Side::Right, right);
            }
            Some(_) => return Err(BadFlag::conflict(msg!(error_two_strategies))),
        }
        if app.view == View::Compare && self.play {
            app.compare.playback.play();
        }
        if let (View::Compare, Some(step), Some(index)) =
            (app.view, &self.position.step, app.index.get())
        {
            let step = step.parse().map_err(|_| BadFlag::anywhere(msg!(error_whole_number)));
            step.and_then(|step| app.compare.seek(step, index))
                .map_err(|bad| bad.about("--step"))?;
        }
        Ok(())
    }

    fn set_search(&self, app: &mut App) -> Result<(), BadFlag> {
        if self.predict
            && let ActionResult::Notice(why_not) = app.search.predict()
        {
            app.tell(why_not);
        }
        if let Some(pair) = &self.inspect {
            let square = read_square(app, pair).map_err(|bad| bad.about("--inspect"))?;
            app.search.mode = Mode::Point(square);
        }
        app.search.playback.passes_solutions = self.no_pauses;
        match app.view {
            View::Search if self.play => app.search.start_playing(),
            View::Solutions | View::Practice if self.play => {
                return Err(BadFlag::conflict(msg!(error_nothing_to_play)));
            }
            _ => {}
        }
        Ok(())
    }
}

/// A flag that is about a pane opens it, as its key does.
fn open_needed_panes(app: &mut App) {
    if app.search.shows_flag_indices() {
        app.panes.show(Pane::Arrays, &[Pane::Solutions]);
    }
    if app.search.step_size == StepSize::Lines {
        app.panes.show(Pane::Code, &[Pane::Solutions]);
    }
}

fn read_square(app: &App, pair: &str) -> Result<Square, BadFlag> {
    match app.program().read_pairs(app.size(), pair)?[..] {
        [square] => Ok(square),
        _ => Err(not_a_square(pair)),
    }
}
