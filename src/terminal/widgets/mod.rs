//! The screen, as ratatui widgets. They decide what fits, and `app` decides what is shown.
//!
//! Start with `layout.rs`. A front end owns a [`Ui`], and gives it frames and input.

mod ascii;
mod bars;
mod board;
mod caption;
mod compare;
mod context;
mod gallery;
mod help;
mod layout;
mod menu;
mod panes;
mod practice;
mod prompt;
mod scrollbar;
mod search;
mod theme;
mod wide;

#[cfg(test)]
pub use ascii::stand_in;

use ratatui::Frame;
use ratatui::layout::{Position, Rect};

use crate::app::{Action, App, HostAction, Key, Way};
use context::{ClickTargets, DrawContext, Slider};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Click(Position),
    /// A click that comes soon after another, in the same place.
    DoubleClick(Position),
    Drag(Position),
    Wheel(Position, Way),
}

/// What the user last saw: how large the window was, and what could be clicked in it.
#[derive(Default)]
pub struct Ui {
    area: Rect,
    targets: ClickTargets,
    /// The slider that the last click was on. A drag moves it, wherever the pointer strays.
    held: Option<Slider>,
}

impl Ui {
    pub fn draw(&mut self, app: &App, frame: &mut Frame) {
        let context = DrawContext::new(app.settings);
        layout::draw(app, &context, frame.area(), frame.buffer_mut());
        wide::remove_halves(frame.buffer_mut(), context.theme.text);
        if context.is_ascii {
            ascii::convert(frame.buffer_mut());
        }
        self.area = frame.area();
        self.targets = context.into_targets();
    }

    pub fn action_for(&mut self, app: &App, input: Input) -> Option<Action> {
        match input {
            Input::Click(at) | Input::DoubleClick(at) => self.held = self.targets.slider(at),
            // A key may change the screen, and with it what the slider stands for.
            Input::Key(_) => self.held = None,
            Input::Drag(_) | Input::Wheel(..) => {}
        }
        match input {
            Input::Key(key) => app.action_for(key),
            Input::Click(at) => self.target_at(at),
            Input::DoubleClick(at) => self.target_at(at).filter(|action| action.is_repeatable()),
            Input::Drag(at) => {
                let distance =
                    |cell: Position| cell.x.abs_diff(at.x).saturating_add(cell.y.abs_diff(at.y));
                Some(self.held.as_ref()?.iter().min_by_key(|&&(cell, _)| distance(cell))?.1)
            }
            Input::Wheel(at, way) => self.targets.wheel(at, way),
        }
    }

    /// What a click here would do.
    pub fn target_at(&self, at: Position) -> Option<Action> {
        self.targets.click(at)
    }

    /// Carries out `action` in the current layout, or returns it if only the front end can.
    pub fn act(&self, app: &mut App, action: Action) -> Option<HostAction> {
        if let Action::Host(action) = action {
            return Some(action);
        }
        let capacity = layout::capacity(app, &DrawContext::new(app.settings), self.area);
        app.update(action, &capacity);
        None
    }
}
