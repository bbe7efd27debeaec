//! The buttons. Each sends an action of the key table, and shows the key that does the same.

use clap::ValueEnum;
use maud::{Markup, html};

use super::context::{Command, Context};
use crate::app::Way::{Back, Forward};
use crate::app::{
    Action, AppAction, CompareAction, Direction, GalleryAction, Jump, Mode, PlayControl,
    PracticeAction, Question, QuizAction, SearchAction, View, Way,
};
use crate::messages::{KeyHelp, KeyWord, Locale, Message, Web};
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

pub fn button(label: impl Into<Message>, action: Action) -> Button {
    Button { label: label.into(), action, is_on: None, class: "" }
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
            (button(Web::Restart, race_play(PlayControl::Edge(Back))).wide_only().draw(cx))
            (button(KeyWord::Finish, race_play(PlayControl::Edge(Forward))).draw(cx))
        },
    };
    html! { div.buttons { (buttons) } }
}

fn playing(cx: &Context, to: fn(PlayControl) -> Action) -> Markup {
    let playback = cx.app.playback().unwrap_or(&cx.app.search.playback);
    let play: Message =
        if playback.is_playing() { Web::Pause.into() } else { KeyWord::Play.into() };
    let mut speeds = cx.app.speeds();
    if !speeds.contains(&playback.speed) {
        speeds.insert(speeds.partition_point(|&speed| speed < playback.speed), playback.speed);
    }
    html! {
        (button(Web::Back, to(PlayControl::Step(Back))).draw(cx))
        (button(play, to(PlayControl::Toggle)).primary().draw(cx))
        (button(Web::Forward, to(PlayControl::Step(Forward))).draw(cx))
        select aria-label=(cx.text(KeyWord::Speed)) {
            @for speed in speeds {
                option selected[speed == playback.speed] value=(cx.command(to(PlayControl::SetSpeed(speed)))) {
                    (cx.text(Web::Speed { speed: speed.to_string() }))
                }
            }
        }
    }
}

fn search(cx: &Context) -> [Button; 3] {
    [
        stop_at(cx, KeyWord::Tests, StepSize::Tests).wide_only(),
        stop_at(cx, KeyWord::Lines, StepSize::Lines).wide_only(),
        match cx.app.search.mode {
            Mode::Inspect(_) => button(KeyWord::Stop, Action::App(AppAction::Close)),
            _ => button(KeyWord::Predict, Action::Search(SearchAction::Predict)),
        },
    ]
}

fn predict(cx: &Context) -> [Button; 7] {
    let is_revealed = matches!(cx.app.search.mode, Mode::Reveal(_));
    let answer = if is_revealed { KeyWord::Continue } else { KeyWord::Answer };
    [
        button(Web::Back, quiz(QuizAction::StepBack)),
        button(answer, quiz(QuizAction::Answer)).primary(),
        button(KeyWord::Backtrack, quiz(QuizAction::Backtrack)),
        button(KeyWord::Reveal, quiz(QuizAction::Reveal)),
        attacks(cx, Web::Attacks).wide_only(),
        button(Web::ResetScore, quiz(QuizAction::ResetScore)).wide_only(),
        button(KeyWord::Stop, Action::App(AppAction::Close)),
    ]
}

fn gallery(cx: &Context) -> [Button; 6] {
    use GalleryAction::{Move, Open, ToggleFamilies, Transform};
    let to = Action::Gallery;
    [
        button(Web::PreviousBoard, to(Move(Direction::Left))),
        button(Web::NextBoard, to(Move(Direction::Right))).primary(),
        button(KeyWord::Rotate, to(Transform(Symmetry::QuarterTurn))),
        button(KeyWord::Mirror, to(Transform(Symmetry::LeftRight))),
        button(KeyWord::Families, to(ToggleFamilies)).switch(cx.app.gallery.is_folded),
        button(KeyWord::Open, to(Open)),
    ]
}

fn practice() -> [Button; 5] {
    let to = Action::Practice;
    [
        button(KeyWord::Undo, to(PracticeAction::Undo)),
        button(KeyWord::Hint, to(PracticeAction::Hint)).primary(),
        button(KeyWord::Count, to(PracticeAction::ToggleCount)),
        button(KeyWord::Clear, to(PracticeAction::Clear)),
        button(KeyWord::Open, to(PracticeAction::Open)),
    ]
}

/// The two keys of a program with a bug.
pub fn bug(cx: &Context) -> [Button; 2] {
    let toggle = if cx.app.program().bug.is_some() { KeyWord::FixBug } else { KeyWord::AddBug };
    [
        button(KeyWord::WrongStep, jump(Jump::To(Target::FirstWrong))),
        button(toggle, Action::App(AppAction::ToggleBug)),
    ]
}

/// All else that any view can do. The menu shows those whose keys work in this one.
pub fn others(cx: &Context) -> Vec<Button> {
    use PlayControl::{Edge, TogglePauseOnSolutions};
    let passes = cx.app.playback().is_some_and(|playback| playback.passes_solutions);
    let mut buttons = Vec::from(bug(cx));
    buttons.extend([
        stop_at(cx, KeyHelp::Tests, StepSize::Tests),
        stop_at(cx, KeyHelp::Lines, StepSize::Lines),
        button(Web::PreviousSolution, jump(Jump::Solution(Back))),
        button(Web::NextSolution, jump(Jump::Solution(Forward))),
        button(Web::PreviousDeadEnd, jump(Jump::DeadEnd(Back))),
        button(Web::NextDeadEnd, jump(Jump::DeadEnd(Forward))),
        button(KeyHelp::StepOver, jump(Jump::To(Target::Over))),
        button(KeyHelp::StepOut, jump(Jump::To(Target::Out))),
        button(Web::ToStart, search_play(Edge(Back))),
        button(Web::ToEnd, search_play(Edge(Forward))),
        button(Web::ToStart, Action::Gallery(GalleryAction::Edge(Back))),
        button(Web::ToEnd, Action::Gallery(GalleryAction::Edge(Forward))),
        button(KeyHelp::RestartInPage, race_play(Edge(Back))),
        button(KeyHelp::GoToSolution, Action::App(AppAction::Ask(Question::Solution))),
        button(KeyHelp::GoBack, Action::Search(SearchAction::Return)),
        button(KeyHelp::Inspect, Action::Search(SearchAction::Inspect)),
        button(KeyHelp::KeepPlaying, search_play(TogglePauseOnSolutions)).switch(passes),
        button(KeyHelp::KeepPlaying, race_play(TogglePauseOnSolutions)).switch(passes),
        button(KeyHelp::ResetScore, quiz(QuizAction::ResetScore)),
        attacks(cx, KeyHelp::Attacks),
        button(KeyHelp::Theme, Action::App(AppAction::NextTheme)),
    ]);
    buttons
}

fn stop_at(cx: &Context, label: impl Into<Message>, step_size: StepSize) -> Button {
    let action = Action::Search(SearchAction::ToggleStepSize(step_size));
    button(label, action).switch(cx.app.search.step_size == step_size)
}

fn attacks(cx: &Context, label: impl Into<Message>) -> Button {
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
        button lang=(spelling(&other)) data-command=(cx.command(Command::SetLocale(other))) { (other.name()) }
        button data-copies-link { span { (cx.text(Web::CopyLink)) } }
        (button(KeyWord::Help, Action::App(AppAction::Help)).draw(cx))
    }
}
