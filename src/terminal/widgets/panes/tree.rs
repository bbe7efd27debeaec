//! The search tree, from left to right like the board.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::PaneSize;
use super::widget::PaneWidget;
use crate::app::{Branch, TreeView};
use crate::program::Program;
use crate::terminal::widgets::context::DrawContext;
use crate::text::cells::padding;

/// Left of the first level: the heading of the levels, and the root.
const ROOT: usize = 4;
/// The longest note on a branch of the last level.
const NOTE: usize = 14;

pub struct TreePane<'a> {
    pub tree: &'a TreeView,
    pub n: usize,
    pub program: Program,
    pub context: &'a DrawContext,
}

impl<'a> PaneWidget for TreePane<'a> {
    fn size_needed(&self, _: u16) -> PaneSize {
        let height = if self.tree.is_whole { 1 + Branch::leaves(&self.tree.forms[0]) } else { 12 };
        PaneSize { width: 44, grows: true, ..PaneSize::exactly(40, height.into()) }
    }

    fn render(&self, area: Rect, buf: &mut Buffer) {
        // It leaves out as few of the first levels as it can, and then as little detail.
        let fitting = |skipped: usize, form: &'a [Branch]| {
            let mut open = form;
            for _ in 0..skipped {
                open = &open.iter().find(|branch| !branch.children.is_empty())?.children;
            }
            let is_short = Branch::leaves(open) < area.height;
            let lines = is_short.then(|| self.lines(skipped, open, area.width.into()))?;
            lines.iter().all(|line| line.width() <= area.width.into()).then_some(lines)
        };
        let forms = &self.tree.forms;
        let skipped = (0..self.n)
            .find(|&skipped| forms.last().is_some_and(|form| fitting(skipped, form).is_some()));
        let lines = forms.iter().find_map(|form| fitting(skipped?, form));
        let lines = lines.or_else(|| Some(self.lines(0, forms.last()?, area.width.into())));
        Paragraph::new(lines.unwrap_or_default()).render(area, buf);
    }
}

impl<'a> TreePane<'a> {
    fn lines(&self, skipped: usize, branches: &'a [Branch], width: usize) -> Vec<Line<'a>> {
        let tightest = 2 + self.n.to_string().len();
        let spacing = (width.saturating_sub(ROOT + NOTE) / self.n).clamp(tightest, 6);
        let levels = (self.program.number(skipped)..self.program.number(self.n))
            .take(width.saturating_sub(ROOT + 1) / spacing);
        let heading: String = levels.map(|level| format!("{level:<spacing$}")).collect();
        let name = self.context.text(self.program.level_heading());
        let mut lines = vec![Line::styled(
            format!(" {name}{}{}", padding(&name, ROOT), heading.trim_end()),
            self.context.theme.keyword,
        )];
        lines.push(Line::from(Span::styled(
            if skipped == 0 { "   ─" } else { " … ─" },
            self.context.theme.border,
        )));
        self.add_branches(branches, &" ".repeat(ROOT), spacing, &mut lines);
        lines
    }

    /// The first branch goes on with the last line. Each other starts a line with `stems`.
    fn add_branches(
        &self,
        branches: &'a [Branch],
        stems: &str,
        spacing: usize,
        lines: &mut Vec<Line<'a>>,
    ) {
        let border = |text: String| Span::styled(text, self.context.theme.border);
        for (at, branch) in branches.iter().enumerate() {
            let is_last = at + 1 == branches.len();
            if at > 0 {
                lines.push(Line::from(border(stems.to_owned())));
            }
            let fork = [["├", "└"], ["┬", "─"]][usize::from(at == 0)][usize::from(is_last)];
            let label = self.context.span(&branch.label);
            let after = match &branch.note {
                Some(note) => {
                    let note = self.context.span(note);
                    let arrow = Span::styled(if branch.has_arrow { " ◄" } else { "" }, note.style);
                    vec![Span::raw(" "), note, arrow]
                }
                None if branch.children.is_empty() => Vec::new(),
                None => vec![border("─".repeat(spacing.saturating_sub(1 + label.width())))],
            };
            if let Some(line) = lines.last_mut() {
                line.extend([border(fork.to_owned()), label]);
                line.extend(after);
            }
            let stems = format!("{stems}{:spacing$}", if is_last { "" } else { "│" });
            self.add_branches(&branch.children, &stems, spacing, lines);
        }
    }
}
