//! The search tree, from left to right like the board.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::{Need, PaneWidget, Sources};
use crate::program::Program;
use crate::story::{self, Branch};
use crate::ui::theme::Theme;

/// Left of the first level: the heading of the levels, and the root.
const ROOT: usize = 4;
/// The longest note on a branch of the last level.
const NOTE: usize = 14;

pub struct Tree<'a> {
    tree: &'a story::Tree,
    n: usize,
    program: Program,
    theme: &'a Theme,
}

impl<'a> PaneWidget<'a> for Tree<'a> {
    fn new(Sources { moment, stage, .. }: Sources<'a>) -> Option<Self> {
        Some(Self {
            tree: moment.tree.as_ref()?,
            n: moment.scene.size.len(),
            program: moment.program,
            theme: stage.theme,
        })
    }

    fn least_width(&self) -> u16 {
        40
    }

    fn need(&self, _: u16) -> Need {
        let height = if self.tree.is_whole { 1 + leaves(&self.tree.forms[0]) } else { 12 };
        Need { width: 44, height, ease: height, grows: true }
    }

    fn note(&self) -> String {
        self.program.reword("each number is a row")
    }
}

impl<'a> Widget for Tree<'a> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // It leaves out as few of the first levels as it can, and then as little detail.
        let fitting = |skipped: usize, form: &'a [Branch]| {
            let open = (0..skipped).try_fold(form, |branches, _| {
                Some(&branches.iter().find(|branch| !branch.children.is_empty())?.children[..])
            });
            let lines = self.lines(
                skipped,
                open.filter(|open| leaves(open) < area.height)?,
                area.width.into(),
            );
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

impl<'a> Tree<'a> {
    fn lines(&self, skipped: usize, branches: &'a [Branch], width: usize) -> Vec<Line<'a>> {
        let tightest = 2 + self.n.to_string().len();
        let pitch = (width.saturating_sub(ROOT + NOTE) / self.n).clamp(tightest, 6);
        let levels = (self.program.number(skipped)..self.program.number(self.n))
            .take(width.saturating_sub(ROOT + 1) / pitch);
        let heading: String = levels.map(|level| format!("{level:<pitch$}")).collect();
        let mut lines = vec![Line::styled(
            format!(" {} {}", self.program.level().abbreviation(), heading.trim_end()),
            self.theme.keyword,
        )];
        lines.push(Line::from(Span::styled(
            if skipped == 0 { "   ─" } else { " … ─" },
            self.theme.rule,
        )));
        self.grow(branches, &" ".repeat(ROOT), pitch, &mut lines);
        lines
    }

    /// The first branch goes on with the last line. Each other starts a line with `stems`.
    fn grow(&self, branches: &'a [Branch], stems: &str, pitch: usize, lines: &mut Vec<Line<'a>>) {
        let rule = |text: String| Span::styled(text, self.theme.rule);
        for (at, branch) in branches.iter().enumerate() {
            let is_last = at + 1 == branches.len();
            if at > 0 {
                lines.push(Line::from(rule(stems.to_owned())));
            }
            let fork = [["├", "└"], ["┬", "─"]][usize::from(at == 0)][usize::from(is_last)];
            let label = self.theme.span(&branch.label);
            let after = match &branch.note {
                Some(note) => vec![Span::raw(" "), self.theme.span(note)],
                None if branch.children.is_empty() => Vec::new(),
                None => vec![rule("─".repeat(pitch.saturating_sub(1 + label.width())))],
            };
            lines.last_mut().into_iter().for_each(|line| {
                line.extend([rule(fork.to_owned()), label.clone()].into_iter().chain(after.clone()))
            });
            let stems = format!("{stems}{:pitch$}", if is_last { "" } else { "│" });
            self.grow(&branch.children, &stems, pitch, lines);
        }
    }
}

fn leaves(branches: &[Branch]) -> u16 {
    branches.iter().map(|branch| leaves(&branch.children).max(1)).sum()
}
