//! The recursive `solve`, cut from a listing that really runs, with the running lines marked.

use ratatui::layout::Rect;

use crate::app::{Action, Language};
use crate::puzzle::Size;
use crate::search::{Event, Solver, Stop};
use crate::ui::canvas::{Canvas, split_top, width};

pub fn draw(canvas: &mut Canvas, area: Rect, solver: &Solver, language: Language) {
    let theme = canvas.theme;
    let (name, source) = match language {
        Language::Cpp => ("C++", include_str!("../../../assets/listings/queens.cpp")),
        Language::Python => ("Python", include_str!("../../../assets/listings/queens.py")),
        Language::Java => ("Java", include_str!("../../../assets/listings/Queens.java")),
    };
    let title = format!("Code · {name}");
    canvas.target(Rect { width: width(&title) + 2, ..split_top(area, 1).0 }, Action::NextLanguage);
    let area = canvas.heading(area, &title);

    // A running line is known by a piece of its text, which the three languages share.

    let (pieces, style): (&[&str], _) = match solver.last_stop() {
        None => (&["solve(int", "def "], theme.bar),
        Some(Stop::Reject(_)) => (&["if (a[j]", "if a[j]"], theme.failure),
        Some(Stop::Step(Event::Place(_))) if solver.is_full() => (&["else"], theme.solution),
        Some(Stop::Step(Event::Place(_))) => (&["LineNum[i] =", "= false", "= False"], theme.place),
        Some(Stop::Step(Event::Remove(_))) => (&["= true", "= True"], theme.remove),
    };
    for (row, line) in (0..).zip(solve(source, solver.size())) {
        let mut pen = canvas.pen(area, row);
        if pieces.iter().any(|piece| line.contains(piece)) {
            pen.put("►", style).put(&line, style).repeat(' ', u16::MAX, style);
        } else {
            pen.skip(1).put(&line, theme.text);
        }
    }
}

/// The lines of `solve`, which end at a blank one, with `N` worked out as on the handout.
fn solve(source: &str, size: Size) -> impl Iterator<Item = String> {
    let mut lines = source
        .lines()
        .skip_while(|line| !line.contains(" solve("))
        .take_while(|line| !line.is_empty())
        .peekable();
    let indent = lines.peek().map_or(0, |first| first.len() - first.trim_start().len());
    let n = size.n();
    lines.map(move |line| {
        let line = line[indent..]
            .replace("N-1", &(n - 1).to_string())
            .replace("N+1", &(n + 1).to_string());
        let words = line.split_inclusive(|glyph: char| !glyph.is_alphanumeric());
        let is_n =
            |word: &str| word.trim_end_matches(|glyph: char| !glyph.is_alphanumeric()) == "N";
        words
            .map(
                |word| if is_n(word) { word.replace('N', &n.to_string()) } else { word.to_owned() },
            )
            .collect()
    })
}
