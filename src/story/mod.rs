//! One moment of a search, worked out once and ready to show.
//!
//! [`Facts`] say what a search has come to. A [`Moment`] tells that as squares, a sentence, frames,
//! variables and a tree. Whatever draws a moment decides nothing, so no two panes can disagree.

mod facts;
mod frames;
mod indexed;
mod motion;
mod narration;
mod scene;
mod text;
mod tree;
mod variables;

pub use facts::{Facts, Happening, Tally};
pub use frames::Frame;
pub use motion::Flight;
pub use narration::attack;
pub use scene::{Ground, Mark, Piece, Scene, Tile};
pub use text::{Emphasis, Phrase, Sentence, Tone};
pub use tree::{Branch, Tree};
pub use variables::{Table, Variables};

use crate::program::{Language, Role};
use crate::puzzle::Square;

pub struct Moment {
    pub happening: Happening,
    pub scene: Scene,
    pub sentence: Sentence,
    /// The lines of the listing that have just run.
    pub running: Role,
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
    pub language: Language,
    pub hides_attacks: bool,
    /// A square to explain, in place of what has just happened.
    pub pointer: Option<Square>,
}

impl Moment {
    pub fn new(facts: &Facts, telling: Telling) -> Self {
        Self {
            happening: facts.happening,
            scene: scene::of(facts, telling),
            sentence: match telling.pointer {
                Some(square) => narration::about(square, facts),
                None => narration::of(facts),
            },
            running: match facts.happening {
                Happening::Start => Role::Enter,
                Happening::Rejected { .. } => Role::Test,
                Happening::Placed { .. } | Happening::DeadEnd { .. } => Role::Choose,
                Happening::Solved { .. } => Role::Print,
                Happening::Removed { .. } | Happening::Finished { .. } => Role::Undo,
            },
            frames: frames::of(facts),
            variables: Variables::of(facts, telling),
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
