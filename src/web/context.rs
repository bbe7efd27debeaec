//! What every part of the page shares while it is drawn: the app, and the record of its controls.

use std::borrow::Borrow;
use std::cell::RefCell;

use maud::{Markup, html};

use super::list::Viewport;
use super::window::Window;
use crate::app::{Action, App, Emphasis, Group, Pane, Phrase};
use crate::messages::{Locale, Message};

pub struct Context<'a> {
    pub app: &'a App,
    pub window: Window,
    pub viewport: Viewport,
    pub tab: Tab,
    pub uses_letter_keys: bool,
    /// The keys of the view.
    pub keys: Vec<Group>,
    /// The same, unless the menu is open.
    pub working_keys: Vec<Group>,
    pub commands: RefCell<Vec<Command>>,
}

/// Which pane is open, in a view whose panes take turns. Search keeps its own choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Usual,
    Open(usize),
    Closed,
}

/// What a control does: an action of the app, or one of the few things that no key does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Act(Action),
    ShowOnly(Option<Pane>),
    SetTab(Tab),
    SetLocale(Locale),
    ToggleLetterKeys,
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl<'a> Context<'a> {
    pub fn text(&self, message: impl Borrow<Message>) -> String {
        self.app.settings.locale.text(message)
    }

    pub fn phrase(&self, phrase: &Phrase) -> Markup {
        html! { span class=(emphasis_class(phrase.emphasis)) { (self.text(&phrase.text)) } }
    }

    pub fn shows_keys(&self) -> bool {
        self.uses_letter_keys && !self.app.settings.is_touch
    }

    /// The key of a button, after its word.
    pub fn key(&self, name: &str) -> Markup {
        html! { @if self.shows_keys() { " " kbd { (name) } } }
    }

    /// The number for a control's `data-command`, which a click sends back.
    pub fn command(&self, command: impl Into<Command>) -> usize {
        let mut commands = self.commands.borrow_mut();
        commands.push(command.into());
        commands.len() - 1
    }

    /// A titled box. It scrolls if `body` does not fit, so the keyboard must be able to reach it.
    pub fn pane(&self, title: Message, note: Option<String>, body: Markup) -> Markup {
        let title = self.text(title);
        self.frame(
            &title,
            note,
            html! { div.scrolls role="group" aria-label=(title) tabindex="0" { (body) } },
        )
    }

    /// A titled box for a body that does its own scrolling.
    pub fn frame(&self, title: &str, note: Option<String>, body: Markup) -> Markup {
        html! {
            section.pane data-key=(title) {
                div.title {
                    h2 { (title) }
                    @if let Some(note) = note { span.faint { (note) } }
                }
                (body)
            }
        }
    }
}

pub fn emphasis_class(emphasis: Emphasis) -> String {
    match emphasis {
        Emphasis::Plain => String::new(),
        Emphasis::Faint => "faint".to_owned(),
        Emphasis::Foreground(tone) => format!("foreground {tone}"),
        Emphasis::Highlight(tone) => format!("highlight {tone}"),
    }
}

/// A bar of a chart, `length` of the way across its track.
pub fn bar(length: f64, class: &str) -> Markup {
    html! {
        div class={ "bar " (class) } style={ "width:" (format!("{:.1}", 100.0 * length)) "%" } {}
    }
}
