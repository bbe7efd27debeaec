//! The buttons. Each sends an action of the key table, and shows the key that does the same.

use clap::ValueEnum;
use maud::{Markup, html};

use super::context::{Command, Context};
use crate::app::Way::{Back, Forward};
use crate::app::{
    Action, AppAction, CompareAction, Direction, GalleryAction, Jump, Mode, PlayControl,
    PracticeAction, Question, QuizAction, SearchAction, View, Way,
};
use crate::messages::{Locale, Message, msg};
use crate::program::spelling;
use crate::puzzle::Symmetry;
use crate::timeline::{StepSize, Target};

pub struct Button {
    label: Message,
    action: Action,
    /// For a button that switches something on and off.
    is_on: Option<bool>,
    class: &'static str,
}

pub fn button(label: Message, action: Action) -> Button {
    Button { label, action, is_on: None, class: "" }
}

impl Button {
    fn switch(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub fn primary(self) -> Self {
        Self { class: "primary", ..self }
    }

    /// A small window leaves it to the menu.
    pub fn wide_only(self) -> Self {
        Self { class: "wide-only", ..self }
    }

    pub fn draw(&self, cx: &Context) -> Markup {
        html! {
            button class=(self.class) aria-pressed=[self.is_on] data-command=(cx.command(self.action)) {
                span { (cx.text(&self.label)) } " " kbd { (cx.key_for(self.action).unwrap_or_default()) }
            }
        }
    }

    /// For a button that comes and goes with its key.
    pub fn draw_if_bound(&self, cx: &Context) -> Markup {
        html! { @if cx.key_for(self.action).is_some() { (self.draw(cx)) } }
    }
}

/// The main buttons of the view. Predict has as many as Search, so that none moves.
pub fn bar(cx: &Context) -> Markup {
    let app = cx.app;
    let draw = |buttons: &[Button]| html! { @for button in buttons { (button.draw(cx)) } };
    let buttons = match app.view {
        View::Search if app.search.mode.is_predicting() => draw(&predict(cx)),
        View::Search => html! { (playing(cx, search_play)) (draw(&search(cx))) },
        View::Solutions => draw(&gallery(cx)),
        View::Practice => draw(&practice()),
        View::Compare => html! {
            (playing(cx, race_play))
            (button(msg!(page_restart), race_play(PlayControl::Edge(Back))).wide_only().draw(cx))
            (button(msg!(key_finish), race_play(PlayControl::Edge(Forward))).draw(cx))
        },
    };
    html! { div.buttons { (buttons) } }
}

fn playing(cx: &Context, to: fn(PlayControl) -> Action) -> Markup {
    let playback = cx.app.playback().unwrap_or(&cx.app.search.playback);
    let play: Message = if playback.is_playing() { msg!(page_pause) } else { msg!(key_play) };
    let mut speeds = cx.app.speeds();
    if !speeds.contains(&playback.speed) {
        speeds.insert(speeds.partition_point(|&speed| speed < playback.speed), playback.speed);
    }
    html! {
        (button(msg!(page_back), to(PlayControl::Step(Back))).draw(cx))
        (button(play, to(PlayControl::Toggle)).primary().draw(cx))
        (button(msg!(page_forward), to(PlayControl::Step(Forward))).draw(cx))
        select aria-label=(cx.text(msg!(key_speed))) {
            @for speed in speeds {
                option selected[speed == playback.speed] value=(cx.command(to(PlayControl::SetSpeed(speed)))) {
                    (cx.text(msg!(page_speed, speed = speed.to_string())))
                }
            }
        }
    }
}

fn search(cx: &Context) -> [Button; 3] {
    [
        stop_at(cx, msg!(key_tests), StepSize::Tests).wide_only(),
        stop_at(cx, msg!(key_lines), StepSize::Lines).wide_only(),
        match cx.app.search.mode {
            Mode::Inspect(_) => button(msg!(key_stop), Action::App(AppAction::Close)),
            _ => button(msg!(key_predict), Action::Search(SearchAction::Predict)),
        },
    ]
}

fn predict(cx: &Context) -> [Button; 7] {
    let is_revealed = matches!(cx.app.search.mode, Mode::Reveal(_));
    let answer = if is_revealed { msg!(key_continue) } else { msg!(key_answer) };
    [
        button(msg!(page_back), quiz(QuizAction::StepBack)),
        button(answer, quiz(QuizAction::Answer)).primary(),
        button(msg!(key_backtrack), quiz(QuizAction::Backtrack)),
        button(msg!(key_reveal), quiz(QuizAction::Reveal)),
        attacks(cx, msg!(page_attacks)).wide_only(),
        button(msg!(page_reset_score), quiz(QuizAction::ResetScore)).wide_only(),
        button(msg!(key_stop), Action::App(AppAction::Close)),
    ]
}

fn gallery(cx: &Context) -> [Button; 6] {
    use GalleryAction::{Move, Open, ToggleFamilies, Transform};
    let to = Action::Gallery;
    [
        button(msg!(page_previous_board), to(Move(Direction::Left))),
        button(msg!(page_next_board), to(Move(Direction::Right))).primary(),
        button(msg!(key_rotate), to(Transform(Symmetry::QuarterTurn))),
        button(msg!(key_mirror), to(Transform(Symmetry::LeftRight))),
        button(msg!(key_families), to(ToggleFamilies)).switch(cx.app.gallery.is_folded),
        button(msg!(key_open), to(Open)),
    ]
}

fn practice() -> [Button; 5] {
    let to = Action::Practice;
    [
        button(msg!(key_undo), to(PracticeAction::Undo)),
        button(msg!(key_hint), to(PracticeAction::Hint)).primary(),
        button(msg!(key_count), to(PracticeAction::ToggleCount)),
        button(msg!(key_clear), to(PracticeAction::Clear)),
        button(msg!(key_open), to(PracticeAction::Open)),
    ]
}

/// The two keys of a program with a bug.
pub fn bug(cx: &Context) -> [Button; 2] {
    let toggle = if cx.app.program().bug.is_some() { msg!(key_fix_bug) } else { msg!(key_add_bug) };
    [
        button(msg!(key_wrong_step), jump(Jump::To(Target::FirstWrong))),
        button(toggle, Action::App(AppAction::ToggleBug)),
    ]
}

/// All else that any view can do. The menu shows those whose keys work in this one.
pub fn others(cx: &Context) -> Vec<Button> {
    use PlayControl::{Edge, TogglePauseOnSolutions};
    let passes = cx.app.playback().is_some_and(|playback| playback.passes_solutions);
    let mut buttons = Vec::from(bug(cx));
    buttons.extend([
        stop_at(cx, msg!(help_tests), StepSize::Tests),
        stop_at(cx, msg!(help_lines), StepSize::Lines),
        button(msg!(page_previous_solution), jump(Jump::Solution(Back))),
        button(msg!(page_next_solution), jump(Jump::Solution(Forward))),
        button(msg!(page_previous_dead_end), jump(Jump::DeadEnd(Back))),
        button(msg!(page_next_dead_end), jump(Jump::DeadEnd(Forward))),
        button(msg!(help_step_over), jump(Jump::To(Target::Over))),
        button(msg!(help_step_out), jump(Jump::To(Target::Out))),
        button(msg!(page_to_start), search_play(Edge(Back))),
        button(msg!(page_to_end), search_play(Edge(Forward))),
        button(msg!(page_to_start), Action::Gallery(GalleryAction::Edge(Back))),
        button(msg!(page_to_end), Action::Gallery(GalleryAction::Edge(Forward))),
        button(msg!(help_restart_in_page), race_play(Edge(Back))),
        button(msg!(help_go_to_solution), Action::App(AppAction::Ask(Question::Solution))),
        button(msg!(help_go_back), Action::Search(SearchAction::Return)),
        button(msg!(help_inspect), Action::Search(SearchAction::Inspect)),
        button(msg!(help_keep_playing), search_play(TogglePauseOnSolutions)).switch(passes),
        button(msg!(help_keep_playing), race_play(TogglePauseOnSolutions)).switch(passes),
        button(msg!(help_reset_score), quiz(QuizAction::ResetScore)),
        attacks(cx, msg!(help_attacks)),
        button(msg!(help_theme), Action::App(AppAction::NextTheme)),
    ]);
    buttons
}

fn stop_at(cx: &Context, label: Message, step_size: StepSize) -> Button {
    let action = Action::Search(SearchAction::ToggleStepSize(step_size));
    button(label, action).switch(cx.app.search.step_size == step_size)
}

fn attacks(cx: &Context, label: Message) -> Button {
    button(label, Action::App(AppAction::ToggleAttacks)).switch(!cx.app.settings.hides_attacks)
}

fn search_play(control: PlayControl) -> Action {
    Action::Search(SearchAction::Play(control))
}

fn race_play(control: PlayControl) -> Action {
    Action::Compare(CompareAction::Play(control))
}

fn jump(jump: Jump) -> Action {
    Action::Search(SearchAction::Jump(jump))
}

fn quiz(action: QuizAction) -> Action {
    Action::Search(SearchAction::Quiz(action))
}

/// Three buttons that a small window has in its menu.
pub fn everywhere(cx: &Context) -> Markup {
    let other = Way::Forward.cycle(Locale::value_variants(), cx.app.settings.locale);
    html! {
        button lang=(spelling(&other)) data-command=(cx.command(Command::SetLocale(other))) { (other.text(msg!(language_name))) }
        button data-copies-link { span { (cx.text(msg!(page_copy_link))) } }
        (button(msg!(key_help), Action::App(AppAction::Help)).draw(cx))
    }
}
