//! The flags that say which moment the app opens on: the view, and what is going on in it.

use super::display::DisplayFlags;
use super::position::PositionFlags;
use crate::app::{
    Action, App, AppAction, Capacity, CompareAction, GalleryAction, Pane, PlayControl,
    SearchAction, Side, View,
};
use crate::index::Index;
use crate::messages::{BadFlag, msg};
use crate::program::{Program, not_a_square};
use crate::puzzle::Size;
use crate::strategy::Strategy;
use crate::timeline::{Playhead, StepSize};

#[derive(clap::Args, Default, PartialEq)]
pub struct MomentFlags {
    #[arg(long, ignore_case = true, help = msg!(usage_view))]
    view: Option<View>,

    #[command(flatten)]
    position: PositionFlags,

    #[arg(long, value_name = "WHERE", help = msg!(usage_stop_at))]
    stop_at: Option<StepSize>,

    #[arg(long, value_name = "K", requires = "stop_at", conflicts_with = "predict", help = msg!(usage_advance))]
    advance: Option<u16>,

    #[arg(long, conflicts_with = "play", help = msg!(usage_predict))]
    predict: bool,

    #[arg(long, value_name = "SQUARE", conflicts_with_all = ["predict", "play"], help = msg!(usage_inspect))]
    inspect: Option<String>,

    #[arg(long, help = msg!(usage_families))]
    families: bool,

    #[arg(long, value_name = "LEFT,RIGHT", value_delimiter = ',', help = msg!(usage_strategies))]
    strategies: Option<Vec<Strategy>>,

    #[arg(long, help = msg!(usage_play))]
    play: bool,

    #[arg(long, help = msg!(usage_no_pauses))]
    no_pauses: bool,
}

impl MomentFlags {
    pub fn open(
        &self,
        size: Size,
        program: Program,
        display: &DisplayFlags,
        build_index: impl FnOnce(Size) -> Index,
    ) -> Result<App, BadFlag> {
        let (view, step_size) =
            (self.view.unwrap_or(View::Search), self.stop_at.unwrap_or_default());
        let practice_queens = match view {
            View::Practice => self.position.read_queens(size, program)?,
            _ => None,
        };
        // A number out of range is refused before the screen changes, so here the index comes first.
        let index =
            (self.position.is_given() && practice_queens.is_none()).then(|| build_index(size));
        let race_step = if view == View::Compare { self.position.step.as_ref() } else { None };
        let (mut playhead, mut selected) = (Playhead::start(size, program), None);
        if let Some(index) = &index {
            if view == View::Solutions && self.position.solution.is_some() {
                // The gallery has every solution, even those that this program does not reach.
                selected = self.position.find(Program::default(), index)?.solution_number();
                playhead = self.position.find(program, index).unwrap_or(playhead);
            } else if race_step.is_none() {
                playhead = self.position.find(program, index)?;
            }
        }
        for count in 0..self.advance.unwrap_or(0) {
            if !playhead.forward(step_size) {
                return Err(BadFlag::out_of_range(msg!(error_advances_too_far, count), 0, count));
            }
        }

        let mut app = display.open(playhead, index);
        app.search.step_size = step_size;
        if let Some(queens) = practice_queens {
            app.practice.change_to(queens);
        }
        if step_size == StepSize::Lines && app.panes.chosen().is_none() {
            app.panes.choose(&[Pane::Code, Pane::Solutions]);
        }
        for action in self.actions(&app, view, selected)? {
            app.update(action, &Capacity::default());
        }
        if let (Some(step), Some(index)) = (race_step, app.index.share()) {
            let step = step
                .parse()
                .map_err(|_| BadFlag::anywhere(msg!(error_whole_number)).about("--step"))?;
            app.compare.seek(step, &index).map_err(|bad| bad.about("--step"))?;
        }
        Ok(app)
    }

    /// What a user would press to get the rest of the way.
    fn actions(
        &self,
        app: &App,
        view: View,
        selected: Option<u64>,
    ) -> Result<Vec<Action>, BadFlag> {
        let mut actions = vec![Action::App(AppAction::Show(view))];
        if let Some(number) = selected {
            actions.push(Action::Gallery(GalleryAction::Select(number)));
        }
        if let Some(strategies) = &self.strategies {
            if strategies.len() != 2 {
                return Err(BadFlag::conflict(msg!(error_two_strategies)));
            }
            for (side, &strategy) in [Side::Left, Side::Right].into_iter().zip(strategies) {
                actions.push(Action::Compare(CompareAction::SetStrategy(side, strategy)));
            }
        }
        if self.predict {
            actions.push(Action::Search(SearchAction::Predict));
        }
        if let Some(pair) = &self.inspect {
            let squares = app.program().read_pairs(app.size(), pair);
            let [square] = squares.map_err(|bad| bad.about("--inspect"))?[..] else {
                return Err(not_a_square(pair).about("--inspect"));
            };
            actions.push(Action::Search(SearchAction::Pick(app.program().shown(square))));
        }
        if self.families {
            actions.push(Action::Gallery(GalleryAction::ToggleFamilies));
        }
        if self.no_pauses {
            actions.push(Action::Search(SearchAction::Play(PlayControl::TogglePauseOnSolutions)));
            actions.push(Action::Compare(CompareAction::Play(PlayControl::TogglePauseOnSolutions)));
        }
        if self.play {
            actions.push(match view {
                View::Search => Action::Search(SearchAction::Play(PlayControl::Toggle)),
                View::Compare => Action::Compare(CompareAction::Play(PlayControl::Toggle)),
                View::Solutions | View::Practice => {
                    return Err(BadFlag::conflict(msg!(error_nothing_to_play)));
                }
            });
        }
        Ok(actions)
    }
}
