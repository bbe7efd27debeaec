//! Carrying out an action. The app does what concerns every view, and hands the rest to one.

use clap::ValueEnum;

use super::{
    Action, App, AppAction, Gallery, GalleryAction, Jump, Mode, Outcome, Overlay, Pane, Practice,
    Prompt, PromptAction, Question, Room, SearchAction, Setting, ThemeName, View, Way, build_index,
};
use crate::program::{Language, Listing, Program};
use crate::puzzle::Size;
use crate::story::{Grain, Target};
use crate::text::capital;

impl App {
    pub fn update(&mut self, action: Action, room: &Room) {
        if action.is_one_move() && !self.settings.is_still {
            self.motion.start(self.scenes());
        } else {
            self.motion.stop();
        }
        self.notice = None;
        let outcome = match (self.overlay.take(), action) {
            (Some(Overlay::Prompt(prompt)), Action::Prompt(action)) => {
                self.update_prompt(prompt, action, room)
            }
            (Some(Overlay::Menu(selected)), Action::Menu(action)) => {
                self.update_menu(selected, action)
            }
            (Some(Overlay::Help { page }), Action::App(AppAction::Help)) => {
                self.overlay =
                    (page + 1 < room.help_pages).then_some(Overlay::Help { page: page + 1 });
                Outcome::Done
            }
            (Some(_), Action::App(AppAction::Close)) => Outcome::Done,
            _ => self.apply(action, room),
        };
        self.conclude(outcome, action, room);
        // These two speak of the code, so they bring it into sight.
        let needs_code = match action {
            Action::Search(SearchAction::ToggleGrain(_)) => self.search.grain == Grain::Lines,
            Action::Search(SearchAction::Jump(Jump::To(Target::FirstWrong))) => {
                self.program().bug.is_some()
            }
            _ => false,
        };
        if needs_code && !room.panes.contains(&Pane::Code) {
            self.panes.toggle(Pane::Code, &room.panes);
        }
        self.catch_up();
    }

    pub(super) fn apply(&mut self, action: Action, room: &Room) -> Outcome {
        let (index, program) = (self.index.get(), self.program());
        match action.on_solvers_board(program) {
            Action::Host(_) | Action::Prompt(_) | Action::Menu(_) => Outcome::Done,
            Action::App(action) => self.update_app(action, room),
            Action::Search(action) => self.search.update(action, index, room),
            Action::Gallery(action) => self.gallery.update(action, index, program, room.tiles),
            Action::Practice(action) => self.practice.update(action),
            Action::Compare(action) => self.compare.update(action),
        }
    }

    pub(super) fn conclude(&mut self, outcome: Outcome, action: Action, room: &Room) {
        let view_of = std::mem::discriminant::<Action>;
        match outcome {
            Outcome::Done => {}
            Outcome::Moved => {
                self.waiting.retain(|(waiting, _)| view_of(waiting) != view_of(&action))
            }
            Outcome::Notice(text) => self.tell(text),
            Outcome::Waiting => self.waiting.push((action, room.clone())),
            Outcome::Open(queens) => {
                match self.index.get().map(|index| self.search.open(&queens, index)) {
                    None => self.waiting.push((action, room.clone())),
                    Some(Ok(())) => self.show(View::Search),
                    Some(Err(reason)) => self.tell(capital(format!("{reason}."))),
                }
            }
        }
    }

    fn update_prompt(&mut self, mut prompt: Prompt, action: PromptAction, room: &Room) -> Outcome {
        match (action, prompt.typed.parse()) {
            (PromptAction::Digit(digit), _) => prompt.type_digit(digit),
            (PromptAction::Erase, _) => _ = prompt.typed.pop(),
            (PromptAction::Confirm, Err(_)) => return Outcome::Done,
            (PromptAction::Confirm, Ok(number)) => {
                // A range that is still being counted is checked when the jump is made.
                if self.answers(prompt.question).is_none_or(|answers| answers.contains(&number)) {
                    return self.answer(prompt.question, number, room);
                }
                prompt = Prompt { refused: Some(number), ..Prompt::new(prompt.question) };
            }
        }
        self.overlay = Some(Overlay::Prompt(prompt));
        Outcome::Done
    }

    fn answer(&mut self, question: Question, number: u64, room: &Room) -> Outcome {
        let action = match (question, self.view) {
            (Question::Size, _) => return self.resize(number as u8),
            (Question::Step, _) => {
                Action::Search(SearchAction::Jump(Jump::To(Target::Step(number))))
            }
            (Question::Solution, View::Solutions) => Action::Gallery(GalleryAction::Select(number)),
            (Question::Solution, _) => {
                Action::Search(SearchAction::Jump(Jump::To(Target::Solution(number))))
            }
        };
        self.update(action, room);
        Outcome::Done
    }

    fn update_app(&mut self, action: AppAction, room: &Room) -> Outcome {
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
            AppAction::TogglePane(Pane::Code | Pane::Arrays | Pane::Stack)
                if self.search.playhead.is_students() =>
            {
                return Outcome::notice(
                    "That pane would show our program, and this search is another's.",
                );
            }
            AppAction::TogglePane(pane) => self.panes.toggle(pane, &room.panes),
            AppAction::ToggleBoardAlone => {
                if self.panes.toggle_board_alone() {
                    return Outcome::notice("The board stands alone. 0 brings the panes back.");
                }
            }
            AppAction::ToggleBug => {
                return self.reprogram(Program {
                    bug: self.last_bug.filter(|_| program.bug.is_none()),
                    ..program
                });
            }
            AppAction::Menu => self.open(Overlay::Menu(Setting::Language)),
            AppAction::Help => self.open(Overlay::Help { page: 0 }),
            AppAction::Ask(Question::Solution)
                if self.index.get().is_some_and(|index| index.solutions() == 0) =>
            {
                return Outcome::Notice(self.size().no_solution());
            }
            AppAction::Ask(question) => self.open(Overlay::Prompt(Prompt::new(question))),
            // A clicker sends F5 and Esc in turn, so Esc must leave play as it is.
            AppAction::Close if self.view == View::Search => self.search.mode = Mode::Watch,
            AppAction::Close => {}
        }
        Outcome::Done
    }

    fn pause(&mut self) {
        self.search.playback.pause();
        self.compare.playback.pause();
    }

    fn show(&mut self, view: View) {
        self.pause();
        self.view = view;
    }

    fn open(&mut self, overlay: Overlay) {
        self.pause();
        self.overlay = Some(overlay);
    }

    /// Every view starts afresh, and dropping the old ones cancels their jobs. What took the user
    /// work is put by, in case they come back to this size.
    fn resize(&mut self, n: u8) -> Outcome {
        let largest = self.settings.host.largest_n();
        let (old, Some(size)) = (self.size(), Size::new(n).filter(|_| n <= largest)) else {
            return Outcome::Notice(format!("Boards go from 1×1 to {largest}×{largest}."));
        };
        if size == old {
            return Outcome::Done;
        }
        if self.search.playhead.is_students() {
            return Outcome::notice("A replay keeps its size. For another, run it again with -n.");
        } else if let Err(reason) = self.program().check(size) {
            return Outcome::Notice(capital(format!("{reason}. r mends it.")));
        }
        let (left_at, practice) = self.put_by.remove(&size).unzip();
        let mut left =
            std::mem::replace(&mut self.practice, practice.unwrap_or_else(|| Practice::new(size)));
        left.tend_jobs(false);
        let is_worth_saying = self.view == View::Practice && !left.queens.is_empty();
        self.put_by.insert(old, (self.search.playhead.clone(), left));

        self.pause();
        self.waiting.clear();
        self.index = build_index(size);
        self.listing = Listing::solve(self.program(), size);
        self.search.resize(size, left_at);
        self.gallery = Gallery::new();
        self.compare.resize(size);
        if is_worth_saying {
            return Outcome::Notice(format!(
                "Your {old} board is kept, for when you come back to that size."
            ));
        }
        Outcome::Done
    }
}
