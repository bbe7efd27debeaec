//! One moment of a search, worked out once and ready to show.
//!
//! A [`Playhead`] moves along a run, and its [`Facts`] say what the search has come to.
//! A [`Moment`] tells that as squares, a sentence, frames,
//! variables and a tree. Whatever draws a moment decides nothing, so no two panes can disagree.

mod astray;
mod beats;
mod facts;
mod frames;
mod judge;
mod motion;
mod narration;
mod playhead;
mod scene;
mod text;
mod tree;
mod variables;
pub mod worksheet;

pub use beats::Act;
pub use facts::{Facts, Happening, Tally};
pub use frames::Frame;
pub use judge::{Fault, Finding, Habits, Judge};
pub use motion::Flight;
pub use playhead::{Grain, Move, Playhead, Target, broken_moves};
pub use scene::{Ground, Mark, Piece, Scene, Tile};
pub use text::{Emphasis, Phrase, Sentence, Tone};
pub use tree::{Branch, Tree};
pub use variables::{Table, Variables};

use crate::program::{Program, Role};
use crate::puzzle::Square;

pub struct Moment {
    /// Gives the panes their words and numbers.
    pub program: Program,
    /// Whether a student wrote the program, so that our listing and variables are not its own.
    pub is_students: bool,
    pub happening: Happening,
    pub scene: Scene,
    pub sentence: Sentence,
    /// The lines of the listing that have just run, their colour, and one that has been skipped.
    pub running: Vec<Role>,
    pub tone: Tone,
    pub skipped: Option<Role>,
    /// The calls that have not returned, the first call first.
    pub frames: Vec<Frame>,
    pub variables: Variables,
    /// These two say what comes next, so a class that is predicting does not get them.
    pub tree: Option<Tree>,
    pub tally: Option<Tally>,
}

/// How to tell a moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Telling {
    pub hides_attacks: bool,
    /// A square to explain, in place of what has just happened.
    pub pointer: Option<Square>,
}

impl Moment {
    pub fn new(facts: &Facts, telling: Telling) -> Self {
        let is_placing =
            facts.grain != Grain::Lines && matches!(facts.beat.act, Act::Record | Act::Mark);
        Self {
            program: facts.program,
            is_students: facts.is_students,
            happening: facts.happening,
            scene: scene::of(facts, telling).shown(facts.program),
            sentence: telling
                .pointer
                .map_or_else(|| narration::of(facts), |square| narration::about(square, facts)),
            running: if is_placing {
                vec![Role::Record, Role::Mark, Role::Call]
            } else {
                Vec::from_iter(facts.beat.act.role(facts.program))
            },
            tone: facts.tone(),
            skipped: (facts.beat.act == Act::PassUp).then_some(Role::Undo),
            frames: frames::of(facts),
            variables: Variables::of(facts, telling.pointer),
            tree: Some(Tree::of(facts)),
            tally: Some(facts.tally.clone()),
        }
    }

    /// The moment without anything that gives the next step away.
    pub fn redacted(mut facts: Facts, telling: Telling) -> Self {
        if let Happening::DeadEnd { queen } = facts.happening {
            facts.happening = Happening::Placed { queen };
        }
        Self { tree: None, tally: None, ..Self::new(&facts, telling) }
    }
}
