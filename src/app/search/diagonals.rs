//! Showing why one index stands for a whole diagonal.

use super::{ArrayRow, SearchView};
use crate::app::board::Label;
use crate::app::{Emphasis, Sentence, Tone};
use crate::messages::Message;
use crate::program::{Bug, Diagonals, Element, Numbering};
use crate::timeline::{LastEvent, Playhead, SearchState};

/// What the key says when it turns the numbers on: what they are, and why that works.
pub fn explanation(numbering: &Numbering, playhead: &Playhead) -> Sentence {
    let why = match numbering.diagonals {
        Diagonals::Rising => msg!(diagonals_why_rising),
        Diagonals::Falling if playhead.program().has(Bug::AbsDiagonal) => msg!(diagonals_why_abs),
        Diagonals::Falling => msg!(diagonals_why_falling),
    };
    Tone::Pointer.says(msg!(tag_diagonals), numbering.meaning()).and(why)
}

impl SearchView {
    /// `picked` is the index of an element that the user has clicked.
    pub(super) fn number_diagonals(
        &mut self,
        numbering: &Numbering,
        state: &SearchState,
        picked: Option<usize>,
    ) {
        if let Some(index) = picked
            && let Some(flag) = self.flags(numbering).and_then(|row| row.cells.get_mut(index))
        {
            flag.emphasis = Emphasis::Highlight(Tone::Pointer);
            self.sentence = about_element(index, numbering, state);
            self.speaks_of_bug_line = false;
        } else if !self.detail_is_about_mistake(state) {
            let square = self.scene.cursor.or(self.scene.focus);
            let example = square.map(|square| numbering.example(self.program.shown(square)));
            let detail = Message::sentences([numbering.meaning()].into_iter().chain(example));
            self.sentence.detail = Some(detail);
        }

        let highlights = self.highlights(numbering);
        for square in state.size.squares() {
            let number = numbering.number(square);
            let highlight = highlights.iter().find(|(it, _)| *it == number).map(|&(_, tone)| tone);
            self.scene.set_label(self.program.shown(square), Label { number, highlight });
        }
    }

    /// The formula takes the place of a remark, but not of what is said about a mistake.
    fn detail_is_about_mistake(&self, state: &SearchState) -> bool {
        let has_begun = state.last_event != LastEvent::Start || state.cause_here().is_some();
        self.sentence.detail.is_some() && !state.source.is_trusted() && has_begun
    }

    /// The numbers that stand out. They are read off the Arrays pane, so the two cannot disagree.
    fn highlights(&mut self, numbering: &Numbering) -> Vec<(i32, Tone)> {
        let mut highlights = Vec::new();
        if let Some(flags) = self.flags(numbering) {
            for (index, flag) in (0..).zip(&flags.cells) {
                if let Emphasis::Highlight(tone) = flag.emphasis {
                    highlights.push((index, tone));
                }
            }
            return highlights;
        }
        // With no flags, an attack is what makes one diagonal matter.
        for &[queen, target] in &self.scene.attacks {
            if queen.line_to(target) == numbering.diagonals.array().line() {
                highlights.push((numbering.number(self.program.shown(queen)), Tone::Failure));
            }
        }
        highlights
    }

    fn flags(&mut self, numbering: &Numbering) -> Option<&mut ArrayRow> {
        let tables = &mut self.snapshot.as_mut()?.variables.tables;
        let mut rows = tables.iter_mut().flat_map(|table| &mut table.arrays);
        rows.find(|row| row.diagonals == Some(numbering.diagonals))
    }
}

fn about_element(index: usize, numbering: &Numbering, state: &SearchState) -> Sentence {
    let program = state.program;
    let element = program.element_name(Element { array: numbering.diagonals.array(), index });
    let text = msg!(diagonals_element, element, formula = numbering.formula(), index);
    let is_there = |queen: &_| numbering.number(*queen) == index as i32;
    let detail = match state.queens.iter().copied().find(is_there) {
        Some(queen) => msg!(diagonals_has_queen, pair = program.pair(queen)),
        None => msg!(diagonals_has_no_queen),
    };
    Tone::Pointer.says(msg!(tag_inspect), text).and(detail)
}
