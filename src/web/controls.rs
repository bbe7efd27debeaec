//! The buttons. Each sends an action of the key table, which gives it its word and its key.

use clap::ValueEnum;
use maud::{Markup, html};

use super::context::{Command, Context};
use crate::app::Way::{Back, Forward};
use crate::app::{
    Action, AppAction, Binding, Direction, GalleryAction, Group, Jump, Mode, Pace, PlayControl,
    PracticeAction, Question, QuizAction, SearchAction, View,
};
use crate::messages::{Locale, Message};
use crate::program::spelling;
use crate::puzzle::Symmetry;
use crate::timeline::{StepSize, Target};

const PRIMARY: &str = "primary";
/// A small window leaves such a button to the menu.
const WIDE_ONLY: &str = "wide-only";

/// The row of the key table that has `action`, and the place and name of its key.
fn find(groups: &[Group], action: Action) -> Option<(&Binding, usize, &str)> {
    for binding in groups.iter().flat_map(|group| &group.bindings) {
        for (at, (name, bound)) in binding.parts().into_iter().enumerate() {
            if bound == Some(action) {
                return Some((binding, at, name.trim()));
            }
        }
    }
    None
}

/// A button with a short word. There is none for an action that this view lacks.
pub fn button(cx: &Context, action: Action, class: &str) -> Markup {
    let Some((binding, at, key)) = find(&cx.keys, action) else { return html! {} };
    let word = binding.buttons.get(at).unwrap_or(binding.word());
    draw(cx, action, word, key, binding.is_on, class)
}

/// The same with the words of the help, for the menu.
fn long_button(cx: &Context, action: Action) -> Markup {
    let Some((binding, at, key)) = find(&cx.keys, action) else { return html! {} };
    draw(cx, action, binding.buttons.get(at).unwrap_or(&binding.help), key, binding.is_on, "")
}

/// The bar keeps its buttons while a square is inspected, though their keys do not work then.
fn bar_button(cx: &Context, action: Action, class: &str) -> Markup {
    if find(&cx.keys, action).is_none()
        && let Some((binding, at, _)) = find(&cx.app.stepping_keys(), action)
    {
        return draw(
            cx,
            action,
            binding.buttons.get(at).unwrap_or(binding.word()),
            "",
            binding.is_on,
            class,
        );
    }
    button(cx, action, class)
}

pub fn draw(
    cx: &Context,
    action: Action,
    word: &Message,
    key: &str,
    is_on: Option<bool>,
    class: &str,
) -> Markup {
    html! {
        button class=(class) aria-pressed=[is_on] data-command=(cx.command(action)) {
            span { (cx.text(word)) } " " kbd { (key) }
        }
    }
}

/// The main buttons of the view. Predict has as many as Search, so that none moves.
pub fn bar(cx: &Context) -> Markup {
    let (gallery, practice, close) =
        (Action::Gallery, Action::Practice, Action::App(AppAction::Close));
    let mode = cx.app.search.mode;
    let buttons = match cx.app.view {
        View::Search if mode.is_predicting() => vec![
            (Action::quiz(QuizAction::StepBack), ""),
            (Action::quiz(QuizAction::Answer), PRIMARY),
            (Action::quiz(QuizAction::Backtrack), ""),
            (Action::quiz(QuizAction::Reveal), ""),
            (Action::App(AppAction::ToggleAttacks), WIDE_ONLY),
            (Action::quiz(QuizAction::ResetScore), WIDE_ONLY),
            (close, ""),
        ],
        View::Search => vec![
            (Action::stop_at(StepSize::Tests), WIDE_ONLY),
            (Action::stop_at(StepSize::Lines), WIDE_ONLY),
            (
                if matches!(mode, Mode::Inspect(_)) {
                    close
                } else {
                    Action::Search(SearchAction::Predict)
                },
                "",
            ),
        ],
        View::Solutions => vec![
            (gallery(GalleryAction::Move(Direction::Left)), ""),
            (gallery(GalleryAction::Move(Direction::Right)), PRIMARY),
            (gallery(GalleryAction::Transform(Symmetry::QuarterTurn)), ""),
            (gallery(GalleryAction::Transform(Symmetry::LeftRight)), ""),
            (gallery(GalleryAction::ToggleFamilies), ""),
            (gallery(GalleryAction::Open), ""),
        ],
        View::Practice => vec![
            (practice(PracticeAction::Undo), ""),
            (practice(PracticeAction::Hint), PRIMARY),
            (practice(PracticeAction::ToggleCount), ""),
            (practice(PracticeAction::Clear), ""),
            (practice(PracticeAction::Open), ""),
        ],
        View::Compare => vec![
            (Action::race(PlayControl::Edge(Back)), WIDE_ONLY),
            (Action::race(PlayControl::Edge(Forward)), ""),
        ],
    };
    html! {
        div.buttons {
            @if cx.app.view == View::Search && !mode.is_predicting() { (playing(cx, Action::play)) }
            @if cx.app.view == View::Compare { (playing(cx, Action::race)) }
            @for (action, class) in buttons { (bar_button(cx, action, class)) }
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
        (bar_button(cx, to(PlayControl::Step(Back)), ""))
        (bar_button(cx, to(PlayControl::Toggle), PRIMARY))
        (bar_button(cx, to(PlayControl::Step(Forward)), ""))
        select aria-label=(cx.text(msg!(key_speed))) {
            @for speed in speeds {
                option selected[speed == playback.speed] value=(cx.command(to(PlayControl::Pace(Pace::SetSpeed(speed))))) {
                    (cx.text(msg!(page_speed, speed = speed.to_string())))
                }
            }
        }
    }
}

/// The two keys of a program with a bug.
pub fn bug(cx: &Context) -> Markup {
    html! {
        (button(cx, Action::go_to(Target::FirstWrong), ""))
        (button(cx, Action::App(AppAction::ToggleBug), ""))
    }
}

/// All else that any view can do. The menu shows those whose keys work in this one.
pub fn others(cx: &Context) -> Markup {
    use PlayControl::Edge;
    let keep_playing = PlayControl::Pace(Pace::TogglePauseOnSolutions);
    let actions = [
        Action::stop_at(StepSize::Tests),
        Action::stop_at(StepSize::Lines),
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
        Action::race(keep_playing),
        Action::quiz(QuizAction::ResetScore),
        Action::App(AppAction::ToggleAttacks),
        Action::App(AppAction::NextTheme),
    ];
    html! { (bug(cx)) @for action in actions { (long_button(cx, action)) } }
}

/// Three buttons that a small window has in its menu.
pub fn everywhere(cx: &Context) -> Markup {
    let other = Forward.cycle(Locale::value_variants(), cx.app.settings.locale);
    html! {
        button lang=(spelling(&other)) data-command=(cx.command(Command::SetLocale(other))) {
            (other.text(msg!(language_name)))
        }
        button data-copies-link { span { (cx.text(msg!(page_copy_link))) } }
        (button(cx, Action::App(AppAction::Help), ""))
    }
}
