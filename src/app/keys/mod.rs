//! Keys and what they do. Dispatch, the footer and the help all read the one table.

mod binding;
mod table;

pub use binding::{Binding, Footer, Group, Key};

use super::{Action, App, AppAction, Host, Overlay, PromptAction};
use crate::text::cells::is_wide;

impl Key {
    /// Whether this key quits, whatever the app is doing.
    pub fn quits(self) -> bool {
        table::QUITTING.contains(&self)
    }
}

impl Group {
    /// A page does not quit, repaint or select, and Tab, Ctrl and F5 belong to the browser.
    fn remove_browser_keys(&mut self) {
        self.bindings.retain(|binding| {
            binding.keys.iter().any(|(_, action)| !matches!(action, Action::Host(_)))
        });
        for Binding { label, help, help_in_page, keys, .. } in &mut self.bindings {
            if keys.iter().any(|&(key, _)| key == Key::Tab) {
                *label = table::NEXT_VIEW.to_string();
            }
            keys.retain(|(key, _)| {
                !matches!(key, Key::Control(_) | Key::F5 | Key::Tab | Key::BackTab)
            });
            if let Some(shorter) = help_in_page.take() {
                *help = shorter;
            }
        }
    }
}

impl App {
    /// The keys that work just now, the core ones first.
    pub fn keys(&self) -> Vec<Group> {
        self.keys_of(table::groups(self, matches!(self.overlay, Some(Overlay::Menu(_)))))
    }

    /// The keys of the view, even while the menu lies over it.
    pub fn view_keys(&self) -> Vec<Group> {
        self.keys_of(table::groups(self, false))
    }

    /// The keys that step through the search, even while the arrows move a pointer.
    pub fn stepping_keys(&self) -> Vec<Group> {
        vec![table::watch(self), table::detail(self)]
    }

    fn keys_of(&self, mut groups: Vec<Group>) -> Vec<Group> {
        if self.settings.host == Host::Page {
            groups.iter_mut().for_each(Group::remove_browser_keys);
        }
        groups
    }

    pub fn action_for(&self, key: Key) -> Option<Action> {
        let lookup = |groups: Vec<Group>| {
            let mut keys = groups
                .into_iter()
                .flat_map(|group| group.bindings)
                .flat_map(|binding| binding.keys);
            keys.find(|&(bound, _)| bound == key).map(|(_, action)| action)
        };
        match (&self.overlay, key) {
            (Some(Overlay::Prompt(_)), Key::Backspace) => Some(Action::Prompt(PromptAction::Erase)),
            (Some(Overlay::Prompt(_)), Key::Enter) => Some(Action::Prompt(PromptAction::Confirm)),
            // Any other character is typed too, so that `1.2` is refused, and not read as 12.
            (Some(Overlay::Prompt(_)), _) => lookup(vec![table::everywhere(), table::screen(self)])
                .or(match key {
                    Key::Char(glyph) if !glyph.is_control() => {
                        Some(Action::Prompt(PromptAction::Type(glyph)))
                    }
                    _ => None,
                }),
            // No key types a wide character. An input method makes one out of several letters.
            (_, Key::Char(glyph)) if is_wide(&glyph.to_string()) => {
                Some(Action::App(AppAction::ExplainInputMethod))
            }
            // A key that the help lists acts at once. Any other key closes the help.
            (Some(Overlay::Help { .. }), _) => {
                lookup(self.keys()).or(Some(Action::App(AppAction::Close)))
            }
            (Some(Overlay::Menu(_)) | None, _) => lookup(self.keys()),
        }
    }
}
