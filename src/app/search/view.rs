//! All that the Search view shows, as plain values.
//!
//! A [`SearchView`] turns a [`SearchState`] into squares, a sentence, a stack, arrays and a tree.
//! Whatever draws it decides nothing, so no two panes can disagree.

use super::caption::stop;
use super::snapshot::traced;
use super::{CodeView, StackView, TracedView, TreeView, Variables, ViewOptions, faulty_run, scene};
use crate::app::{Scene, Sentence, Tone};
use crate::program::{Interpreter, Outcome, Program, Safety, StatementKind};
use crate::timeline::{Counters, LastEvent, SearchState};

pub struct SearchView {
    /// Gives the panes their words and numbers.
    pub program: Program,
    pub last_event: LastEvent,
    pub scene: Scene,
    pub sentence: Sentence,
    /// The colour of the running line.
    pub tone: Tone,
    /// These three are `None` for a replay, whose program is not known.
    pub code: Option<CodeView>,
    pub stack: Option<StackView>,
    pub variables: Option<Variables>,
    /// The rest of a student's own program, if it was run here.
    pub traced: Option<TracedView>,
    /// The recursive listing, to stand beside an iterative one.
    pub recursive_twin: Option<CodeView>,
    /// These two say what comes next, so a class that is predicting does not get them.
    pub tree: Option<TreeView>,
    pub counters: Option<Counters>,
}

impl SearchView {
    pub fn new(state: &SearchState, options: ViewOptions) -> Self {
        let (interpreter, tone) = (state.interpreter.as_ref(), state.tone());
        let mut scene = scene::of(state, options);
        let mut sentence = stop::of(state);
        let mut variables = interpreter.map(|it| Variables::of(it, state.queens.len(), tone));
        if let Some(square) = options.pointer {
            sentence = stop::about(square, state);
            // Further on, `isSafe` would read entries that no standing queen has written.
            if let Some(interpreter) = interpreter
                && (state.program.safety == Safety::Flags
                    || square.column.offset() <= state.queens.len())
            {
                let tested = interpreter.after_testing(square);
                variables = Some(Variables::of(&tested, state.queens.len(), Tone::Pointer));
            }
        } else if !state.source.is_trusted() {
            faulty_run::annotate(&mut scene, state, !options.hides_attacks);
            sentence = faulty_run::sentence(state).unwrap_or(sentence);
        }
        let moment = traced::TracedLine::of(state);
        if options.pointer.is_none()
            && let Some(own) = moment.as_ref().and_then(|moment| moment.sentence(state))
        {
            sentence = own;
        }
        Self {
            traced: moment.as_ref().map(|moment| moment.view(tone)),
            program: state.program,
            last_event: state.last_event,
            scene: scene.shown(state.program),
            sentence,
            tone,
            code: interpreter
                .map(|it| CodeView::of(it, state.step_size, options.locale))
                .or(moment.as_ref().map(traced::TracedLine::code)),
            stack: interpreter
                .map(|it| StackView::of(it, state.step_size, tone))
                .or(moment.as_ref().map(|moment| moment.stack(tone))),
            variables,
            recursive_twin: interpreter
                .and_then(|it| CodeView::recursive_twin(it, state.step_size, options.locale)),
            tree: Some(TreeView::of(state)),
            counters: Some(state.counters.clone()),
        }
    }

    /// The view without anything that gives the next step away.
    pub fn redacted(mut state: SearchState, options: ViewOptions) -> Self {
        if let LastEvent::DeadEnd { queen } = state.last_event {
            state.last_event = LastEvent::Placed { queen };
        }
        Self { tree: None, counters: None, ..Self::new(&state, options) }
    }
}

impl SearchState {
    /// The colour of the line, the frame and the entries that took part.
    pub(super) fn tone(&self) -> Tone {
        use LastEvent::{Abandoned, Finished, Rejected, Removed, Solved};
        match (self.last_event, self.statement_between_stops()) {
            (Solved { .. }, _) if self.is_solved() => Tone::Solved,
            (Solved { .. }, _)
            | (Rejected { .. } | Removed { .. } | Finished { .. } | Abandoned { .. }, None)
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
