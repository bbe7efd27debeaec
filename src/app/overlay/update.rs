//! What the menu and the prompts do.

use strum::VariantArray;

use super::{Choices, MenuRow, Overlay, Prompt, Question, Setting};
use crate::app::{
    Action, ActionResult, App, Direction, GalleryAction, MenuAction, PromptAction, View, Way,
};
use crate::messages::Message;
use crate::timeline::Target;

impl App {
    pub fn choices(&self) -> Choices {
        Choices { program: self.program(), locale: self.settings.locale }
    }

    pub fn update_menu(&mut self, selected: Setting, action: MenuAction) -> ActionResult {
        let MenuRow { options, chosen, .. } = selected.row(self.choices());
        let rows = Setting::VARIANTS;
        let (setting, option) = match action {
            MenuAction::Move(Direction::Up) => (Way::Back.cycle(rows, selected), None),
            MenuAction::Move(Direction::Down) => (Way::Forward.cycle(rows, selected), None),
            MenuAction::Move(Direction::Left) => {
                (selected, Some((chosen + options.len() - 1) % options.len()))
            }
            MenuAction::Move(Direction::Right) => (selected, Some((chosen + 1) % options.len())),
            MenuAction::Choose(setting, option) => (setting, Some(option)),
        };
        self.overlay = Some(Overlay::Menu(setting));
        let options = setting.row(self.choices()).options;
        let Some(&(_, Choices { program, locale })) = option.and_then(|at| options.get(at)) else {
            return ActionResult::Done;
        };
        self.settings.locale = locale;
        if setting == Setting::Locale { ActionResult::Done } else { self.reprogram(program) }
    }

    /// What to type in answer to `question`.
    pub fn request(&self, question: Question) -> Message {
        match self.answers(question) {
            Some(range) => {
                msg!(prompt_type_number_between, least = *range.start(), most = *range.end())
            }
            None => msg!(prompt_type_number),
        }
    }

    pub fn update_prompt(&mut self, mut prompt: Prompt, action: PromptAction) -> ActionResult {
        let question = prompt.question;
        match (action, prompt.number()) {
            (PromptAction::Type(glyph), _) => prompt.push(glyph),
            (PromptAction::Erase, _) => _ = prompt.typed.pop(),
            (PromptAction::Confirm, _) if prompt.typed.trim().is_empty() => {
                return ActionResult::Done;
            }
            // A range that is still being counted is checked when the jump is made.
            (PromptAction::Confirm, Some(number))
                if self.answers(question).is_none_or(|answers| answers.contains(&number)) =>
            {
                return self.answer(question, number);
            }
            (PromptAction::Confirm, number) => {
                let text = prompt.typed.trim().to_owned();
                let refusal = Some(match number {
                    Some(_) => msg!(prompt_out_of_range, text),
                    None => msg!(prompt_not_whole_number, text),
                });
                prompt = Prompt { refusal, ..Prompt::new(question) };
            }
        }
        self.overlay = Some(Overlay::Prompt(prompt));
        ActionResult::Done
    }

    fn answer(&mut self, question: Question, number: u64) -> ActionResult {
        let action = match (question, self.view) {
            (Question::Size, _) => return self.resize(number as u8),
            (Question::Step, _) => Action::go_to(Target::Step(number)),
            (Question::Solution, View::Solutions) => Action::Gallery(GalleryAction::Select(number)),
            (Question::Solution, _) => Action::go_to(Target::Solution(number)),
        };
        ActionResult::Then(action)
    }
}
