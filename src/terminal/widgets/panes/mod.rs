//! The panes of the Search view. Each has one file, with a widget and all that the panel needs to
//! know about it.

mod arrays;
mod code;
mod code_rows;
mod levels;
mod output;
mod score;
mod solutions;
mod stack;
mod tree;
mod widget;

pub use code::width_to_ask_for;
pub use solutions::SolutionsPane;
pub use widget::{PaneData, PaneSize};

use crate::app::Pane;
use arrays::ArraysPane;
use code::CodePane;
use levels::LevelsPane;
use output::OutputPane;
use score::ScorePane;
use stack::StackPane;
use tree::TreePane;
use widget::PaneWidget;

/// `None` if the pane has nothing to show, as with the code of a printed trace.
pub fn widget<'a>(pane: Pane, data: PaneData<'a>) -> Option<Box<dyn PaneWidget + 'a>> {
    let PaneData { app, view, context } = data;
    let snapshot = view.snapshot.as_ref();
    let counters = view.counters.as_ref();
    let program = view.program;
    let n = app.size().len();
    Some(match pane {
        Pane::Code => Box::new(CodePane { data, code: &snapshot?.code }),
        Pane::Arrays => Box::new(ArraysPane { variables: &snapshot?.variables, n, context }),
        Pane::Stack => Box::new(StackPane { data, stack: &snapshot?.stack }),
        Pane::Tree => Box::new(TreePane { tree: view.tree.as_ref()?, n, program, context }),
        Pane::Levels => Box::new(LevelsPane { counters: counters?, program, context }),
        Pane::Solutions => Box::new(SolutionsPane { data, counters: counters? }),
        Pane::Output => Box::new(OutputPane { lines: snapshot?.output.as_ref()?, context }),
        Pane::Score if app.search.mode.is_predicting() => {
            Box::new(ScorePane { search: &app.search, context })
        }
        Pane::Score => return None,
    })
}
