//! Carrying out an action: first the overlay has its say, then the whole app, then the view.

use clap::ValueEnum;

use super::compare::MOST_TICKS_A_SECOND;
use super::{
    Action, App, Gallery, Jump, Language, Mode, Outcome, Overlay, Practice, Prompt, Question,
    Search, Speed, ThemeName, View, Way, build_index,
};
use crate::index::{Index, Position};
use crate::puzzle::{Size, Solution};

/// Even a small board may be played as fast as a whole 8×8 search in a second.
const FAST_ON_ANY_BOARD: u64 = 5000;

impl App {
    pub fn update(&mut self, action: Action) {
        self.apply(action);
        self.catch_up();
    }

    pub(super) fn apply(&mut self, action: Action) {
        let outcome = match self.overlay.take() {
            Some(Overlay::Prompt(prompt)) => self.update_prompt(prompt, action),
            Some(Overlay::Help { page }) if action == Action::Help => {
                self.overlay =
                    (page + 1 < self.shown.help_pages).then_some(Overlay::Help { page: page + 1 });
                Outcome::Done
            }
            Some(Overlay::Help { .. }) if action == Action::Close => Outcome::Done,
            _ => self.update_app(action),
        };
        (self.notice, self.waiting) = match outcome {
            Outcome::Done => (None, None),
            Outcome::Notice(text) => (Some(text), None),
            Outcome::Waiting => {
                (Some("Still counting: this will happen in a moment.".to_owned()), Some(action))
            }
        };
    }

    fn update_prompt(&mut self, mut prompt: Prompt, action: Action) -> Outcome {
        let mut outcome = Outcome::Done;
        match (action, prompt.typed.parse(), self.answers(prompt.question)) {
            (Action::Digit(digit), ..) => prompt.type_digit(digit),
            (Action::Erase, ..) => _ = prompt.typed.pop(),
            (Action::Close, ..) | (Action::Confirm, Err(_), _) => return Outcome::Done,
            (Action::Confirm, _, None) => outcome = Outcome::Waiting,
            (Action::Confirm, Ok(number), Some(answers)) if answers.contains(&number) => {
                return match prompt.question {
                    Question::Step => self.update_app(Action::Jump(Jump::ToStep(number))),
                    Question::Solution => self.update_app(Action::Jump(Jump::ToSolution(number))),
                    Question::Size => self.resize(number as u8),
                };
            }
            (Action::Confirm, Ok(number), _) => {
                prompt = Prompt { refused: Some(number), ..Prompt::new(prompt.question) }
            }
            _ => return self.update_app(action),
        }
        self.overlay = Some(Overlay::Prompt(prompt));
        outcome
    }

    fn update_app(&mut self, action: Action) -> Outcome {
        let settings = &mut self.settings;
        match action {
            Action::Show(view) => self.show(view),
            Action::CycleView(way) => self.show(way.cycle(&View::ALL, self.view)),
            Action::Resize(way) => {
                return self.resize(self.size().n().saturating_add_signed(way.sign()));
            }
            Action::Help => self.open(Overlay::Help { page: 0 }),
            Action::Ask(Question::Solution)
                if self.index.get().is_some_and(|index| index.solutions() == 0) =>
            {
                return Outcome::Notice(self.size().no_solution());
            }
            Action::Ask(question) => self.open(Overlay::Prompt(Prompt::new(question))),
            Action::NextTheme => {
                settings.theme = Way::Forward.cycle(ThemeName::value_variants(), settings.theme)
            }
            Action::NextLanguage => {
                settings.language =
                    Way::Forward.cycle(Language::value_variants(), settings.language)
            }
            Action::ToggleShading => settings.hides_attacks ^= true,
            Action::ToggleTests => {
                settings.every_test ^= true;
                self.search.position.undo_rejections();
            }
            Action::TogglePane(pane) => self.panes.toggle(pane, &mut self.shown.panes),
            Action::ToggleBoardAlone => self.panes.toggle_board_alone(&mut self.shown.panes),
            Action::TogglePlay => self.toggle_play(),
            Action::Speed(way) => self.playback.change_speed(way, self.fastest()),
            Action::TogglePauseOnSolutions => self.playback.passes_solutions ^= true,
            Action::Scroll(way) if self.view == View::Search => {
                let top = self.search.list_top.unwrap_or(self.shown.list_top);
                self.search.list_top = Some(top.saturating_add_signed(way.sign().into()));
            }
            Action::OpenInSearch => return self.open_in_search(),
            Action::Quit | Action::Suspend | Action::Repaint => {}
            _ => return self.update_view(action),
        }
        Outcome::Done
    }

    fn update_view(&mut self, action: Action) -> Outcome {
        // A clicker sends F5 and Esc in turn, so Esc must leave play as it is.
        if action != Action::Close {
            self.playback.pause();
        }
        match self.view {
            View::Search => self.search.update(action, self.index.get(), self.settings.every_test),
            View::Solutions => {
                self.gallery.update(action, self.index.get(), self.shown.tiles_across.max(1))
            }
            View::Practice => {
                self.practice.update(action);
                Outcome::Done
            }
            View::Compare => self.compare.update(action),
        }
    }

    fn show(&mut self, view: View) {
        self.playback.pause();
        self.view = view;
        self.playback.limit_speed(self.fastest());
    }

    fn open(&mut self, overlay: Overlay) {
        self.playback.pause();
        self.overlay = Some(overlay);
    }

    fn toggle_play(&mut self) {
        if self.playback.is_playing() {
            return self.playback.pause();
        }
        let is_finished = match self.view {
            View::Compare => self.compare.is_finished(),
            _ => self.search.position.solver().is_finished(),
        };
        if is_finished {
            self.update_view(Action::Edge(Way::Back));
        }
        self.playback.play();
    }

    fn fastest(&self) -> Speed {
        let steps = match self.view {
            View::Compare => MOST_TICKS_A_SECOND,
            _ => self.index.get().map_or(u64::MAX, Index::steps),
        };
        Speed::covering(steps.max(FAST_ON_ANY_BOARD))
    }

    /// Starts every view afresh. Dropping the old ones cancels their jobs.
    fn resize(&mut self, n: u8) -> Outcome {
        let Some(size) = Size::new(n) else {
            return Outcome::notice("Boards go from 1×1 to 16×16.");
        };
        if size != self.size() {
            self.index = build_index(size);
            self.search = Search::new(Position::start(size));
            self.gallery = Gallery::new();
            self.practice = Practice::new(size);
            self.compare.resize(size);
            self.show(self.view);
        }
        Outcome::Done
    }

    fn open_in_search(&mut self) -> Outcome {
        let Some(index) = self.index.get() else { return Outcome::Waiting };
        let number = match (self.view, Solution::on(&self.practice.board())) {
            (View::Solutions, _) => self.gallery.selected,
            (_, Some(solution)) => index.number_of(&solution),
            (_, None) => {
                return Outcome::notice("Only a finished board can be opened in the search.");
            }
        };
        self.search.mode = Mode::Watch;
        let outcome =
            self.search.update(Action::Jump(Jump::ToSolution(number)), Some(index), false);
        if matches!(outcome, Outcome::Done) {
            self.show(View::Search);
        }
        outcome
    }
}
