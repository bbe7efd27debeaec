//! All that the Search view shows, as plain values.
//!
//! A [`SearchView`] turns a [`SearchState`] into squares, a sentence, a stack, arrays and a tree.
//! Every pane draws from this one value, so no two of them can disagree.

use super::caption::{self, stop};
use super::snapshot::CodeView;
use super::snapshot::arrays::Variables;
use super::{Snapshot, TreeView, faulty_run, scene};
use crate::app::board::Scene;
use crate::app::{Sentence, Settings, Tone};
use crate::messages::Locale;
use crate::program::{Interpreter, Outcome, Program, Safety, StatementKind};
use crate::puzzle::Square;
use crate::timeline::{Counters, LastEvent, Remark, SearchState, Source};

pub struct SearchView {
    pub(super) source: Source,
    /// Gives the panes their words and numbers.
    pub program: Program,
    pub last_event: LastEvent,
    pub scene: Scene,
    pub sentence: Sentence,
    /// Whether the sentence says "the marked line", of the line that a bug has changed.
    pub speaks_of_bug_line: bool,
    /// The colour of the running line.
    pub tone: Tone,
    /// `None` for a printed trace, whose program is not known.
    pub snapshot: Option<Snapshot>,
    /// These two say what comes next, so a class that is predicting does not get them.
    pub tree: Option<TreeView>,
    pub counters: Option<Counters>,
}

impl SearchView {
    /// `pointer` is a square to explain, in place of what has just happened.
    pub fn new(state: &SearchState, settings: Settings, pointer: Option<Square>) -> Self {
        let mut scene = scene::of(state, settings.hides_attacks, pointer);
        let tone = state.tone();
        let mut snapshot = Snapshot::of(state, tone, settings.locale);
        if let Some(square) = pointer {
            // Further on, `isSafe` would read entries that no standing queen has written.
            let can_test = state.program.safety == Safety::Flags
                || square.column.offset() <= state.queens.len();
            if can_test
                && let (Some(interpreter), Some(snapshot)) = (&state.interpreter, &mut snapshot)
            {
                let tested = interpreter.after_testing(square);
                snapshot.variables = Variables::of(&tested, state.queens.len(), Tone::Pointer);
            }
        } else if !state.source.is_trusted() {
            faulty_run::annotate(&mut scene, state, !settings.hides_attacks);
        }
        Self {
            source: state.source.clone(),
            program: state.program,
            last_event: state.last_event,
            scene: scene.shown(state.program),
            sentence: pointer.map_or_else(|| sentence(state), |at| stop::about(at, state)),
            speaks_of_bug_line: pointer.is_none()
                && state.program.bug.is_some()
                && state.wrong_step_here().is_some(),
            tone,
            snapshot,
            tree: Some(TreeView::of(state)),
            counters: Some(state.counters.clone()),
        }
    }

    /// With the code out of sight, the sentence cannot point to a line, so it describes the bug.
    pub fn into_sentence(self, shows_code: bool) -> Sentence {
        match self.program.bug {
            Some(bug) if self.speaks_of_bug_line && !shows_code => self.sentence.and(bug.summary()),
            _ => self.sentence,
        }
    }

    pub(super) fn show_remark(&mut self, remark: &Remark, locale: Locale) {
        let Some(line) = remark.line() else {
            self.sentence = Tone::Neutral.says(msg!(tag_note), remark.text());
            return;
        };
        self.sentence = Tone::Pointer.says(msg!(tag_warning), remark.text());
        self.tone = Tone::Pointer;
        if let (Some(snapshot), Source::Traced(traced)) = (&mut self.snapshot, &self.source) {
            snapshot.code = CodeView::of_file(traced, line, locale);
        }
    }

    /// The view without anything that gives the next step away.
    pub fn redacted(state: &mut SearchState, settings: Settings) -> Self {
        if let LastEvent::DeadEnd(queen) = state.last_event {
            state.last_event = LastEvent::Placed(queen);
        }
        let view = Self::new(state, settings, None);
        Self { speaks_of_bug_line: false, tree: None, counters: None, ..view }
    }
}

/// The most particular sentence that there is for what has just happened.
fn sentence(state: &SearchState) -> Sentence {
    let particular = match &state.source {
        #[cfg(not(target_family = "wasm"))]
        Source::Traced(traced) => caption::traced::of(traced, state),
        source if source.is_trusted() => None,
        _ => faulty_run::sentence(state),
    };
    particular.unwrap_or_else(|| stop::of(state))
}

impl SearchState {
    /// The colour of the line, the frame and the entries that took part.
    pub(super) fn tone(&self) -> Tone {
        use LastEvent::{Abandoned, Finished, Rejected, Removed, Solved};
        match (self.last_event, self.statement_between_stops()) {
            _ if self.cause_here().is_some() => Tone::Failure,
            (Solved { .. }, _) if self.is_solved() => Tone::Solved,
            _ if self.is_between_stops && self.interpreter.is_none() => Tone::Now,
            (Solved { .. }, _)
            | (Rejected { .. } | Removed(_) | Finished(_) | Abandoned(_), None)
            | (
                _,
                Some(
                    (StatementKind::Loop, Outcome::False)
                    | (StatementKind::GiveUp | StatementKind::Pop, _),
                ),
            ) => Tone::Failure,
            _ if self.interpreter.as_ref().is_some_and(Interpreter::has_found_attacker) => {
                Tone::Failure
            }
            _ => Tone::Now,
        }
    }
}
