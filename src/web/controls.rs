//! The buttons. Each sends an action of the key table, which gives it its word and its key.

use clap::ValueEnum;
use maud::{Markup, html};

use super::context::{Command, Context};
use crate::app::Way::{Back, Forward};
use crate::app::{
    Action, AppAction, Binding, Direction, GalleryAction, Group, Jump, Mode, Pace, PlayControl,
    PracticeAction, PredictAction, Question, SearchAction, View,
};
use crate::messages::{Locale, Message};
use crate::program::spelling;
use crate::puzzle::Symmetry;
use crate::timeline::{StepSize, Target};

/// One key of the key table, as a button shows it.
struct Button<'a> {
    binding: &'a Binding,
    action: Action,
    key: &'a str,
    /// Its own word, where one row of the table has several buttons.
    word: Option<&'a Message>,
}

impl<'a> Button<'a> {
    fn find(groups: &'a [Group], action: Action) -> Option<Self> {
        for binding in groups.iter().flat_map(|group| &group.bindings) {
            for (at, (key, bound)) in binding.parts().into_iter().enumerate() {
                if bound == Some(action) {
                    let key = key.trim();
                    let word = binding.buttons.get(at);
                    return Some(Self { binding, action, key, word });
                }
            }
        }
        None
    }

    fn word(&self) -> &'a Message {
        self.word.unwrap_or(self.binding.word())
    }

    /// It shows its key only while that works, which most do not in the menu or in Inspect.
    fn draw(self, cx: &Context) -> Markup {
        let key = Button::find(&cx.working_keys, self.action).map(|working| working.key);
        html! {
            button.primary[is_primary(self.action)] aria-pressed=[self.binding.is_on]
                data-command=(cx.command(self.action)) {
                span { (cx.text(self.word())) } @if let Some(key) = key { (cx.key(key)) }
            }
        }
    }
}

/// A button with a short word. There is none for an action that this view lacks.
fn button(cx: &Context, action: Action) -> Markup {
    Button::find(&cx.keys, action).map(|button| button.draw(cx)).unwrap_or_default()
}

/// The bar keeps its buttons while a square is inspected, though their keys do not work then.
fn bar_button(cx: &Context, action: Action) -> Markup {
    if let Some(button) = Button::find(&cx.keys, action) {
        return button.draw(cx);
    }
    Button::find(&cx.app.stepping_keys(), action).map(|button| button.draw(cx)).unwrap_or_default()
}

/// The main buttons of the view, after those that play. With no bug, Predict has as many as Search,
/// so that none moves.
fn bar_actions(cx: &Context) -> Vec<Action> {
    let mode = cx.app.search.mode;
    let close = Action::App(AppAction::Close);
    let predict = Action::Search(SearchAction::StartPredicting);
    let of_bug = Vec::from_iter(bug_buttons(cx).iter().map(|button| button.action));
    // A small window leaves these to the menu.
    let if_wide = |actions: &[Action]| if cx.window.is_wide() { actions.to_vec() } else { vec![] };
    match cx.app.view {
        View::Search if mode.is_predicting() => {
            use PredictAction::{Answer, Backtrack, ResetScore, Reveal, StepBack};
            let mut actions = Vec::from([StepBack, Answer, Backtrack, Reveal].map(Action::predict));
            actions.extend(if_wide(&[
                Action::App(AppAction::ToggleAttacks),
                Action::predict(ResetScore),
            ]));
            actions.push(close);
            actions
        }
        // Where the header has no room for the buttons of a bug, they take the place of others.
        View::Search if !cx.window.is_extra_wide() && !of_bug.is_empty() => {
            [of_bug, if_wide(&[predict])].concat()
        }
        View::Search => {
            let mut actions = if_wide(&[StepSize::Tests, StepSize::Lines].map(Action::stop_at));
            actions.push(if matches!(mode, Mode::Inspect(_)) { close } else { predict });
            actions
        }
        View::Solutions => {
            use GalleryAction::{Move, Open, ToggleFamilies, Transform};
            let actions = [
                Move(Direction::Left),
                Move(Direction::Right),
                Transform(Symmetry::QuarterTurn),
                Transform(Symmetry::LeftRight),
                ToggleFamilies,
                Open,
            ];
            actions.map(Action::Gallery).into()
        }
        View::Practice => {
            use PracticeAction::{Clear, Hint, Open, ToggleCount, Undo};
            [Undo, Hint, ToggleCount, Clear, Open].map(Action::Practice).into()
        }
        View::Compare => {
            let mut actions = if_wide(&[Action::race(PlayControl::Edge(Back))]);
            actions.push(Action::race(PlayControl::Edge(Forward)));
            actions
        }
    }
}

/// Each view has one button that stands out.
fn is_primary(action: Action) -> bool {
    let primary = [
        Action::play(PlayControl::Toggle),
        Action::predict(PredictAction::Answer),
        Action::Gallery(GalleryAction::Move(Direction::Right)),
        Action::Practice(PracticeAction::Hint),
        Action::race(PlayControl::Toggle),
    ];
    primary.contains(&action)
}

/// How the view's controls of play are sent, if it has any.
fn player(cx: &Context) -> Option<fn(PlayControl) -> Action> {
    match cx.app.view {
        View::Search if !cx.app.search.mode.is_predicting() => Some(Action::play),
        View::Compare => Some(Action::race),
        _ => None,
    }
}

pub fn bar(cx: &Context) -> Markup {
    html! {
        div.buttons {
            @if let Some(to) = player(cx) { (playing(cx, to)) }
            @for action in bar_actions(cx) { (bar_button(cx, action)) }
        }
    }
}

fn playing(cx: &Context, to: fn(PlayControl) -> Action) -> Markup {
    let playback = cx.app.playback().unwrap_or(&cx.app.search.playback);
    let mut speeds = cx.app.speeds();
    if !speeds.contains(&playback.speed) {
        speeds.insert(speeds.partition_point(|&speed| speed < playback.speed), playback.speed);
    }
    html! {
        (bar_button(cx, to(PlayControl::Step(Back))))
        (bar_button(cx, to(PlayControl::Toggle)))
        (bar_button(cx, to(PlayControl::Step(Forward))))
        select aria-label=(cx.text(msg!(key_speed))) {
            @for speed in speeds {
                option selected[speed == playback.speed]
                    value=(cx.command(to(PlayControl::Pace(Pace::SetSpeed(speed))))) {
                    (cx.text(msg!(page_speed, speed = speed.to_string())))
                }
            }
        }
    }
}

/// The two keys of a program with a bug.
fn bug_buttons<'a>(cx: &'a Context) -> Vec<Button<'a>> {
    let actions = [Action::go_to(Target::FirstWrong), Action::App(AppAction::ToggleBug)];
    actions.into_iter().filter_map(|action| Button::find(&cx.keys, action)).collect()
}

pub fn bug(cx: &Context) -> Markup {
    html! { @for button in bug_buttons(cx) { (button.draw(cx)) } }
}

/// All else that any view can do, in the words of the help. The menu shows those whose keys work in
/// this one.
fn other_buttons<'a>(cx: &'a Context) -> Vec<Button<'a>> {
    use PlayControl::Edge;
    let keep_playing = PlayControl::Pace(Pace::TogglePauseOnSolutions);
    let actions = [
        Action::Search(SearchAction::StartPredicting),
        Action::stop_at(StepSize::Tests),
        Action::stop_at(StepSize::Lines),
        Action::App(AppAction::NextDiagonals),
        Action::jump(Jump::Solution(Back)),
        Action::jump(Jump::Solution(Forward)),
        Action::jump(Jump::DeadEnd(Back)),
        Action::jump(Jump::DeadEnd(Forward)),
        Action::go_to(Target::Over),
        Action::go_to(Target::Out),
        Action::play(Edge(Back)),
        Action::play(Edge(Forward)),
        Action::Gallery(GalleryAction::Edge(Back)),
        Action::Gallery(GalleryAction::Edge(Forward)),
        Action::race(Edge(Back)),
        Action::App(AppAction::Ask(Question::Solution)),
        Action::Search(SearchAction::Return),
        Action::Search(SearchAction::Inspect),
        Action::play(keep_playing),
        Action::predict(PredictAction::ResetScore),
        Action::App(AppAction::ToggleAttacks),
        Action::App(AppAction::NextTheme),
    ];
    let buttons = actions.into_iter().filter_map(|action| Button::find(&cx.keys, action));
    buttons.map(|it| Button { word: it.word.or(Some(&it.binding.help)), ..it }).collect()
}

pub fn others(cx: &Context) -> Markup {
    html! { @for button in other_buttons(cx) { (button.draw(cx)) } }
}

/// Each key of the view that has a button, with the words that lead to that button.
pub fn button_names(cx: &Context) -> Vec<(String, String)> {
    let playing = [PlayControl::Step(Back), PlayControl::Toggle, PlayControl::Step(Forward)];
    let mut in_bar = player(cx).map_or(Vec::new(), |to| playing.map(to).into());
    in_bar.extend(bar_actions(cx));
    let word = |button: &Button| {
        let mut word = cx.text(button.word());
        // The style sheet does the same on the button.
        if let Some(first) = word.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        word
    };
    let mut names = Vec::new();
    for button in in_bar.into_iter().filter_map(|action| Button::find(&cx.keys, action)) {
        names.push((button.key.to_owned(), word(&button)));
    }
    for button in bug_buttons(cx).into_iter().chain(other_buttons(cx)) {
        names.push((
            button.key.to_owned(),
            format!("{} › {}", cx.text(msg!(menu_title)), word(&button)),
        ));
    }
    names
}

/// Three buttons that a small window has in its menu.
pub fn everywhere(cx: &Context) -> Markup {
    let other = Forward.cycle(Locale::value_variants(), cx.app.settings.locale);
    html! {
        button lang=(spelling(&other)) data-command=(cx.command(Command::SetLocale(other))) {
            (other.text(msg!(language_name)))
        }
        button data-copies-link { span { (cx.text(msg!(page_copy_link))) } }
        (button(cx, Action::App(AppAction::Help)))
    }
}
