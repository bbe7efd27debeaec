//! Which rows of a listing a pane shows, and how a student's long lines are broken to fit it.

use std::ops::Range;

use itertools::Itertools;

use crate::app::{CodeLine, CodeView};
use crate::text::cells::{width, wrap};

impl CodeView {
    /// The number of lines, without the closing braces at the end.
    pub fn len(&self) -> usize {
        self.end_before(self.lines.len())
    }

    /// One line in twenty may be wider, so that a long comment does not shrink the board.
    pub fn usual_width(&self) -> u16 {
        let widths = self.lines.iter().map(|line| width(&line.text).min(100) as u16);
        widths.sorted().rev().nth(self.lines.len() / 20).unwrap_or(0)
    }

    /// The same code with no line wider than `cells`. Where many are, every indent is halved too.
    pub fn wrapped(&self, cells: usize) -> Self {
        let is_narrow = usize::from(self.usual_width()) > cells;
        let gutter = self.lines.len().to_string().len() + 1;
        let mut lines = Vec::new();
        let mut starts = Vec::new();
        for line in &self.lines {
            starts.push(lines.len());
            let (number, indented) = line.text.split_at_checked(gutter).unwrap_or((&line.text, ""));
            let code = indented.trim_start_matches(' ');
            let indent = indented.len() - code.len();
            let indent = if is_narrow { indent.div_ceil(2) } else { indent }.min(cells / 2);
            // The rest of a comment must not look like code.
            let sign = ["//", "#"].into_iter().find(|sign| code.starts_with(sign)).unwrap_or("");
            let room = cells.saturating_sub(gutter + indent);
            let first = format!("{number}{:indent$}", "");
            let later = format!("{:gutter$}{:indent$}{sign:2}", "", "");
            let rows = if width(code) <= room {
                vec![code.to_owned()]
            } else {
                wrap(code, room.saturating_sub(2).max(2), 0)
            };
            for (index, row) in rows.into_iter().enumerate() {
                let text = format!("{}{row}", if index == 0 { &first } else { &later });
                lines.push(CodeLine { text, ..line.clone() });
            }
        }
        let row_of = |line: usize| starts.get(line).copied().unwrap_or(lines.len());
        let function = self.function.as_ref().map(|it| row_of(it.start)..row_of(it.end));
        Self { lines, note: self.note.clone(), function }
    }

    /// The first line to show where there is room for `height` of them. It shows the start of the
    /// running function, or else its end, so that the text seldom moves.
    pub fn top(&self, height: usize, needs_bug_line: bool) -> usize {
        let lines = &self.lines;
        let is_blank = |line: &CodeLine| line.text.is_empty();
        let last =
            lines.iter().rposition(|line| line.is_running).unwrap_or(self.len().saturating_sub(1));
        let first = lines.iter().position(|line| line.is_running).unwrap_or(last);
        let start = lines[..first].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
        let next = lines[last..].iter().position(is_blank).map_or(lines.len(), |at| last + at);
        let Range { start, end } = self.function.clone().unwrap_or(start..self.end_before(next));
        let broken = lines.iter().position(|line| line.is_broken).unwrap_or(last);
        let mut sight = if needs_bug_line { broken..broken + 1 } else { first..last + 1 };
        // The running lines, a bug's line and the line below are all kept in sight, if they can be.
        for line in [first, last, broken, last + 1] {
            let wider = sight.start.min(line)..sight.end.max(line + 1).min(end);
            if wider.len() <= height {
                sight = wider;
            }
        }
        let top = if self.len() <= height {
            0
        } else if sight.end <= start + height {
            start
        } else if end <= sight.start + height {
            end.saturating_sub(height)
        } else {
            (sight.start + sight.end).saturating_sub(height) / 2
        };
        top.min(lines.len().saturating_sub(height))
    }

    fn end_before(&self, at: usize) -> usize {
        self.lines[..at].iter().rposition(|line| line.text.trim() != "}").map_or(0, |last| last + 1)
    }
}
