//! The app in a page: the same view models as `terminal`, written as HTML, and the same actions.
//!
//! Start with `layout.rs`. The script in `assets/page` calls a [`Page`] with the browser's events,
//! and puts its HTML on screen.

mod address;
mod arrays;
mod board;
mod body;
mod code;
mod compare;
mod context;
mod controls;
mod dialogs;
mod gallery;
mod instruction;
mod keys;
mod layout;
mod list;
mod panel;
mod panes;
mod practice;
mod search;
mod tab_state;
mod tree;
mod window;

#[cfg(test)]
mod tests;

use std::time::Duration;

#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::{
    Action, App, Capacity, Host, Key, Overlay, PracticeAction, PromptAction, Settings, ThemeName,
};
use crate::messages::{Locale, Message};
use crate::program::spelling;
use crate::timeline::Target;
use context::{Command, Context, Tab};
use list::Viewport;
use window::Window;

/// Each method that takes input or time says whether the page needs drawing again.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub struct Page {
    app: App,
    /// The language, theme and motion that the browser asks for.
    preferred: Settings,
    window: Window,
    viewport: Viewport,
    tab: Tab,
    /// Speech input types letters by accident, so their keys can be turned off.
    uses_letter_keys: bool,
    /// What each control of the last drawing does, by the number in its `data-command`.
    commands: Vec<Command>,
    last_clicked: Option<Command>,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[expect(missing_docs, reason = "it is not part of the API")]
impl Page {
    pub fn open(
        query: &str,
        fragment: &str,
        language: &str,
        is_light: bool,
        reduces_motion: bool,
    ) -> Self {
        let preferred = Settings {
            locale: Locale::of_tag(language),
            theme: theme_for(is_light),
            no_motion: reduces_motion,
            host: Host::Page,
            ..Settings::default()
        };
        Self {
            app: address::open(query, fragment, preferred),
            preferred,
            window: Window::default(),
            viewport: Viewport::default(),
            tab: Tab::Usual,
            uses_letter_keys: true,
            commands: Vec::new(),
            last_clicked: None,
        }
    }

    /// Follows a change of the browser's settings, unless the user has chosen otherwise.
    pub fn prefer(&mut self, is_light: bool, reduces_motion: bool) -> bool {
        let settings = &mut self.app.settings;
        if settings.theme == self.preferred.theme {
            settings.theme = theme_for(is_light);
        }
        if settings.no_motion == self.preferred.no_motion {
            settings.no_motion = reduces_motion;
        }
        self.preferred.theme = theme_for(is_light);
        self.preferred.no_motion = reduces_motion;
        true
    }

    pub fn fragment(&self) -> String {
        address::fragment(&self.app, self.preferred)
    }

    pub fn query_of_site(query: &str) -> String {
        address::query_of_site(query)
    }

    pub fn tab_state(&self) -> String {
        tab_state::write(&self.app, self.uses_letter_keys)
    }

    pub fn restore(&mut self, tab_state: &str) {
        tab_state::restore_boards(&mut self.app, tab_state);
        self.uses_letter_keys = tab_state::uses_letter_keys(tab_state);
    }

    pub fn title(&self) -> String {
        self.app.settings.locale.text(msg!(page_title))
    }

    pub fn language(&self) -> String {
        spelling(&self.app.settings.locale)
    }

    pub fn theme(&self) -> String {
        spelling(&self.app.settings.theme)
    }

    pub fn set_touch(&mut self, is_touch: bool) {
        self.app.settings.is_touch = is_touch;
    }

    /// The window's size, in `rem`.
    pub fn resize(&mut self, width: f64, height: f64) {
        self.window = Window::new(width, height);
    }

    pub fn draw(&mut self) -> String {
        let Self { ref app, window, viewport, tab, uses_letter_keys, .. } = *self;
        let keys = app.view_keys();
        let working_keys = app.keys();
        let commands = Default::default();
        let context =
            Context { app, window, viewport, tab, uses_letter_keys, keys, working_keys, commands };
        let html = layout::page(&context).into_string();
        self.commands = context.commands.into_inner();
        html
    }

    /// Says which rows of the long list are in sight, and how wide it is, in `rem`.
    pub fn scroll(&mut self, top: u32, rows: u32, width: u32) -> bool {
        let viewport = Viewport { top: top.into(), rows: rows.into(), width: width.into() };
        std::mem::replace(&mut self.viewport, viewport) != viewport
    }

    pub fn tick(&mut self, milliseconds: f64) -> bool {
        self.app.tick(Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default())
    }

    pub fn is_at_rest(&self) -> bool {
        self.app.until_next_tick().is_none()
    }

    pub fn press(&mut self, name: &str) -> bool {
        let Some(key) = keys::named(name) else { return false };
        if !self.uses_letter_keys && matches!(key, Key::Char(glyph) if glyph != ' ') {
            return false;
        }
        // The help is read with the arrow keys, and it hides what any other key would do.
        let is_in_help = matches!(self.app.overlay, Some(Overlay::Help { .. }));
        if is_in_help && ![Key::Escape, Key::Char('?')].contains(&key) {
            return false;
        }
        self.app.action_for(key).is_some_and(|action| self.act(action))
    }

    /// The second click of a double click may land on a control that the first has brought up.
    /// It acts only if it repeats a move by one.
    pub fn click(&mut self, command: usize, is_double: bool) -> bool {
        let Some(&command) = self.commands.get(command) else { return false };
        let is_same = self.last_clicked.replace(command) == Some(command);
        let is_repeatable = matches!(command, Command::Act(action) if action.is_repeatable());
        if is_double && !(is_same && is_repeatable) {
            return false;
        }
        match command {
            Command::Act(action) => return self.act(action),
            Command::ShowOnly(pane) => self.app.panes.choose(pane.as_slice()),
            Command::SetTab(tab) => self.tab = tab,
            Command::SetLocale(locale) => self.app.settings.locale = locale,
            Command::ToggleLetterKeys => self.uses_letter_keys ^= true,
        }
        true
    }

    /// The timeline has been dragged to `step`.
    pub fn seek(&mut self, step: u32) -> bool {
        self.act(Action::go_to(Target::Step(step.into())))
    }

    /// The field of a prompt now holds `text`.
    pub fn edit(&mut self, text: &str) -> bool {
        let Some(Overlay::Prompt(prompt)) = &self.app.overlay else { return false };
        for _ in 0..prompt.typed.chars().count() {
            self.act(Action::Prompt(PromptAction::Erase));
        }
        for glyph in text.chars() {
            self.act(Action::Prompt(PromptAction::Type(crate::text::narrow(glyph))));
        }
        true
    }

    /// A frame may not be allowed to use the clipboard, and a page may have no `address` that
    /// others can open. The user is then shown what to copy.
    pub fn report_copy(&mut self, address: Option<String>, is_copied: bool) -> bool {
        let difference = address::difference(&self.app);
        let outcome = match address {
            None => msg!(page_has_no_address, address = format!("#{}", self.fragment())),
            Some(address) if !is_copied => msg!(page_copy_by_hand, address),
            Some(_) => msg!(page_link_copied),
        };
        self.app.overlay = None;
        self.app.tell(Message::sentences(difference.into_iter().chain([outcome])));
        true
    }

    fn act(&mut self, action: Action) -> bool {
        if matches!(action, Action::Host(_)) {
            return false;
        }
        let capacity = Capacity {
            panes: search::shown_panes(&self.app, &self.app.search_view(), self.window),
            tiles: gallery::grid(&self.app, self.viewport),
            ..Capacity::default()
        };
        let view = self.app.view;
        self.app.update(action, &capacity);
        if self.app.view != view {
            self.tab = Tab::Usual;
        } else if action == Action::Practice(PracticeAction::ToggleCount) {
            // The count is in the first pane.
            self.tab = Tab::Open(0);
        }
        true
    }
}

fn theme_for(is_light: bool) -> ThemeName {
    if is_light { ThemeName::Light } else { ThemeName::Dark }
}
