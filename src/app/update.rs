//! Carrying out an action. The app does what concerns every view, and hands the rest to one.

use clap::ValueEnum;
use itertools::Itertools;

use super::board::Scene;
use super::search::{Mode, Pane};
use super::{
    Action, ActionResult, App, AppAction, Capacity, Jump, Overlay, PracticeAction, Prompt,
    Question, SearchAction, Setting, ThemeName, View, Way,
};
use crate::messages::Message;
use crate::program::{Language, Program};
use crate::puzzle::Solution;
use crate::timeline::{Source, StepSize, Target};

impl App {
    pub fn update(&mut self, action: Action, capacity: &Capacity) {
        if action.is_one_move() && !self.settings.no_motion {
            self.motion.start(self.scenes());
        } else {
            self.motion.stop();
        }
        self.notice = None;
        let program = self.program();
        let result = match (self.overlay.take(), action) {
            (Some(Overlay::Prompt(prompt)), Action::Prompt(action)) => {
                self.update_prompt(prompt, action)
            }
            (Some(Overlay::Menu(selected)), Action::Menu(action)) => {
                self.update_menu(selected, action)
            }
            (Some(Overlay::Help { page }), Action::App(AppAction::Help)) => {
                self.overlay =
                    (page + 1 < capacity.help_pages).then_some(Overlay::Help { page: page + 1 });
                ActionResult::Done
            }
            (Some(_), Action::App(AppAction::Close)) => ActionResult::Done,
            _ => self.apply(action, capacity),
        };
        self.handle_result(result, action, capacity);
        // These actions are about the code, so they open its pane.
        let needs_code = match action {
            Action::Search(SearchAction::ToggleStepSize(_)) => {
                self.search.step_size == StepSize::Lines
            }
            Action::Search(SearchAction::Jump(Jump::To(Target::FirstWrong))) => {
                self.program().bug.is_some() || self.search.shown_remark().is_some()
            }
            Action::App(AppAction::ToggleIterative) => true,
            _ => false,
        };
        // Another program may have more solutions, which must not push its code out of sight.
        let keeps_code = self.program() != program && capacity.panes.contains(&Pane::Code);
        if needs_code || keeps_code {
            self.panes.show(Pane::Code, &self.open_panes(capacity));
        }
        self.retry_waiting();
    }

    pub(super) fn apply(&mut self, action: Action, capacity: &Capacity) -> ActionResult {
        let index = self.index.get();
        let program = self.program();
        match action.on_solvers_board(program) {
            // A click can come before the frame that shows a smaller board.
            Action::Search(SearchAction::Pick(square))
            | Action::Practice(PracticeAction::Toggle(Some(square)))
                if !self.size().squares().contains(&square) =>
            {
                ActionResult::Done
            }
            Action::Host(_) | Action::Prompt(_) | Action::Menu(_) => ActionResult::Done,
            Action::App(action) => self.update_app(action, capacity),
            Action::Search(action) => self.search.update(action, index, capacity),
            Action::Gallery(action) => self.gallery.update(action, index, program, capacity.tiles),
            Action::Practice(action) => self.practice.update(action),
            Action::Compare(action) => self.compare.update(action),
        }
    }

    pub(super) fn handle_result(
        &mut self,
        result: ActionResult,
        action: Action,
        capacity: &Capacity,
    ) {
        let view_of = std::mem::discriminant::<Action>;
        match result {
            ActionResult::Done => {}
            ActionResult::Moved => {
                self.waiting.retain(|(waiting, _)| view_of(waiting) != view_of(&action))
            }
            ActionResult::Notice(text) => self.tell(text),
            ActionResult::Then(next) => self.update(next, capacity),
            ActionResult::Waiting => self.waiting.push((action, capacity.clone())),
            ActionResult::Open(queens) => {
                match self.index.get().map(|index| self.search.open(&queens, index)) {
                    None => self.waiting.push((action, capacity.clone())),
                    Some(Ok(())) => self.show(View::Search),
                    Some(Err(reason)) => self.tell(reason),
                }
            }
        }
    }

    fn update_app(&mut self, action: AppAction, capacity: &Capacity) -> ActionResult {
        let program = self.program();
        let settings = &mut self.settings;
        match action {
            AppAction::Show(view) => self.show(view),
            AppAction::CycleView(way) => self.show(way.cycle(&View::ALL, self.view)),
            AppAction::Resize(way) => {
                return self.resize(self.size().n().saturating_add_signed(way.sign()));
            }
            AppAction::NextTheme => {
                settings.theme = Way::Forward.cycle(ThemeName::value_variants(), settings.theme)
            }
            AppAction::NextLanguage => {
                let language = Way::Forward.cycle(Language::value_variants(), program.language);
                return self.reprogram(Program { language, ..program });
            }
            AppAction::ToggleAttacks => settings.hides_attacks ^= true,
            AppAction::NextDiagonals => {
                if let Some(explanation) = self.search.next_diagonals() {
                    self.announce(explanation);
                }
                if self.search.shows_flag_indices() {
                    self.panes.show(Pane::Arrays, &self.open_panes(capacity));
                }
            }
            AppAction::TogglePane(Pane::Code | Pane::Arrays | Pane::Stack)
                if matches!(self.search.playhead.source, Source::Printed { .. }) =>
            {
                return ActionResult::Notice(msg!(notice_no_code_in_replay));
            }
            AppAction::TogglePane(pane @ (Pane::Tree | Pane::Levels | Pane::Solutions))
                if self.search.mode.is_predicting() =>
            {
                return ActionResult::Notice(msg!(notice_pane_shows_answer, name = pane.name()));
            }
            AppAction::TogglePane(pane) => self.panes.toggle(pane, &self.open_panes(capacity)),
            AppAction::ToggleBoardAlone => {
                if self.panes.toggle_board_alone() {
                    return ActionResult::Notice(msg!(notice_board_alone));
                }
            }
            AppAction::ToggleBug => {
                let bug = if program.bug.is_some() { None } else { self.last_bug };
                return self.reprogram(Program { bug, ..program });
            }
            AppAction::ToggleIterative => {
                return self.reprogram(Program { iterative: !program.iterative, ..program });
            }
            AppAction::ExplainInputMethod => {
                return ActionResult::Notice(msg!(notice_input_method_is_on));
            }
            AppAction::Menu => self.open(Overlay::Menu(Setting::Language)),
            AppAction::Help => self.open(Overlay::Help { page: 0 }),
            AppAction::Ask(Question::Solution)
                if self.answers(Question::Solution).is_some_and(|answers| answers.is_empty()) =>
            {
                return ActionResult::Notice(match self.view {
                    View::Search => self.search.playhead.why_no_solution(),
                    _ => msg!(caption_no_solution, size = self.size()),
                });
            }
            AppAction::Ask(question) => self.open(Overlay::Prompt(Prompt::new(question))),
            // A clicker sends F5 and Esc in turn, so Esc must leave play as it is.
            AppAction::Close if self.view == View::Search => {
                self.search.mode = Mode::Watch;
                self.search.picked_diagonal = None;
            }
            AppAction::Close => {}
        }
        ActionResult::Done
    }

    /// The panes on screen. Predict hides the solutions, but they must come back after it.
    fn open_panes(&self, capacity: &Capacity) -> Vec<Pane> {
        let is_predicting = self.search.mode.is_predicting();
        let mut panes = self.wanted_panes(true);
        panes.retain(|pane| {
            capacity.panes.contains(pane) || (is_predicting && *pane == Pane::Solutions)
        });
        panes
    }

    fn show(&mut self, view: View) {
        self.pause();
        self.view = view;
    }

    fn open(&mut self, overlay: Overlay) {
        self.pause();
        self.overlay = Some(overlay);
    }

    /// Retries the waiting actions straight after collecting results, so that none can be left
    /// waiting for one that has arrived.
    pub(super) fn retry_waiting(&mut self) {
        self.update_jobs();
        let waiting = std::mem::take(&mut self.waiting);
        for (action, capacity) in &waiting {
            let result = self.apply(*action, capacity);
            self.handle_result(result, *action, capacity);
        }
        if self.waiting.len() < waiting.len() {
            self.update_jobs();
        }
        let Some(index) = self.index.get() else { return };
        let on_board = Solution::of(self.size(), &self.search.playhead.queens());
        if on_board != self.followed
            && let Some(solution) = on_board
        {
            self.gallery.select(index.number_of(&solution));
        }
        self.followed = on_board;
    }

    /// The boards of the current view on which queens move.
    pub fn scenes(&self) -> Vec<Scene> {
        match self.view {
            View::Search => vec![self.search_view().scene],
            View::Solutions => Vec::new(),
            View::Practice => vec![self.practice_view().scene],
            View::Compare => self.compare_view(Message::exact).lanes.map(|lane| lane.scene).into(),
        }
    }
}
