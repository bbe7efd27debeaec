//! The handout's four arrays, and the safety test spelled out with its numbers.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::app::Language;
use crate::app::queries::{Arrays, Entry};
use crate::numbers::digits;
use crate::puzzle::{Column, Square};
use crate::search::{Event, Solver, Stop};
use crate::ui::canvas::{Canvas, Pen, split_left, split_top};
use crate::ui::theme::Theme;

const NAME_WIDTH: u16 = 8;

/// The entries that the last stop read or wrote, or that the pointer asks about.
struct Focus {
    entries: [Entry; 3],
    /// `None` for an entry that `&&` never reached.
    marks: [Option<Style>; 3],
    /// The element of `LineNum` that was written.
    column: Option<(Column, Style)>,
    /// The test's result, or `None` for a removal, which makes no test.
    is_safe: Option<bool>,
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    solver: &Solver,
    pointer: Option<Square>,
    language: Language,
) {
    let theme = canvas.theme;
    let focus = Focus::of(solver, pointer, theme);
    let below = canvas.heading(area, "Arrays");
    let (test, tables) =
        if below.height > 6 { split_top(below, 1) } else { (split_left(area, 10).1, below) };
    if let Some(focus) = &focus {
        focus.spell_out(&mut canvas.pen(test, 0), language, theme);
    }

    let arrays = &solver.arrays();
    let n = arrays.size.len();
    let table = Table { arrays, focus: focus.as_ref(), theme };
    let (rows, diagonals) = (1..n + 1, 0..2 * n - 1);
    let tight = |index: usize| digits(index as u64) + 1;
    let cell_width = [|_| 3, tight].into_iter().find(|width: &fn(usize) -> u16| {
        NAME_WIDTH + diagonals.clone().map(width).sum::<u16>() <= area.width
    });
    if let Some(cell_width) = cell_width {
        let row_width = if n < 10 { cell_width } else { |_| 3 };
        table.indices(&mut canvas.pen(tables, 0), rows.clone(), row_width);
        table.line_num(&mut canvas.pen(tables, 1), rows.clone(), row_width);
        table.flags(&mut canvas.pen(tables, 2), 'a', rows, row_width);
        table.indices(&mut canvas.pen(tables, 3), diagonals.clone(), cell_width);
        table.flags(&mut canvas.pen(tables, 4), 'b', diagonals.clone(), cell_width);
        table.flags(&mut canvas.pen(tables, 5), 'c', diagonals, cell_width);
        return;
    }

    // A large board in a narrow pane: `LineNum` scrolls, and the flags share a ruler.
    let fitting = usize::from(area.width.saturating_sub(NAME_WIDTH) / 3).min(n);
    let end = (solver.stack().len() + 1).clamp(fitting, n) + 1;
    table.indices(&mut canvas.pen(tables, 0), end - fitting..end, |_| 3);
    table.line_num(&mut canvas.pen(tables, 1), end - fitting..end, |_| 3);
    let ruler: String = diagonals.clone().step_by(5).map(|index| format!("{index:<5}")).collect();
    canvas.pen(tables, 2).skip(NAME_WIDTH).put(&ruler, theme.faint);
    for (row, array, indices) in [(3, 'a', rows), (4, 'b', diagonals.clone()), (5, 'c', diagonals)]
    {
        table.flags(&mut canvas.pen(tables, row), array, indices, |index| {
            if index == 1 && array == 'a' { 2 } else { 1 }
        });
    }
}

impl Focus {
    fn of(solver: &Solver, pointer: Option<Square>, theme: &Theme) -> Option<Self> {
        let stop = solver.last_stop();
        let square = pointer.or(stop.map(Stop::square))?;
        let entries = solver.arrays().entries(square);
        let written = |style: Style, is_safe: Option<bool>| Self {
            entries,
            marks: [Some(style); 3],
            column: Some((square.column, style)),
            is_safe,
        };
        Some(match stop.filter(|_| pointer.is_none()).and_then(Stop::event) {
            Some(Event::Place(_)) => written(theme.place, Some(true)),
            Some(Event::Remove(_)) => written(theme.remove, None),
            None => {
                let failing = entries.iter().position(|entry| !entry.is_free);
                let marks = std::array::from_fn(|at| {
                    let is_read = pointer.is_some() || failing.is_none_or(|failing| at <= failing);
                    is_read.then_some(if entries[at].is_free {
                        theme.good.underlined()
                    } else {
                        theme.failure
                    })
                });
                Self { entries, marks, column: None, is_safe: Some(failing.is_none()) }
            }
        })
    }

    fn spell_out(&self, pen: &mut Pen, language: Language, theme: &Theme) {
        let (and, [no, yes]) = match language {
            Language::Python => (" and ", ["False", "True"]),
            Language::Cpp | Language::Java => (" && ", ["false", "true"]),
        };
        let (between, ending) = match self.is_safe {
            Some(is_safe) => (and, format!(": {} ", if is_safe { yes } else { no })),
            None => (" = ", format!(" = {yes} ")),
        };
        for (at, (entry, mark)) in self.entries.iter().zip(self.marks).enumerate() {
            pen.put(if at == 0 { " " } else { between }, theme.text)
                .put(&entry.to_string(), mark.unwrap_or(theme.faint));
        }
        pen.put(&ending, theme.text);
    }
}

struct Table<'a> {
    arrays: &'a Arrays,
    focus: Option<&'a Focus>,
    theme: &'a Theme,
}

impl Table<'_> {
    fn indices(&self, pen: &mut Pen, indices: Range<usize>, width: impl Fn(usize) -> u16) {
        self.row(pen, "", indices, width, |index| (index.to_string(), self.theme.faint));
    }

    fn line_num(&self, pen: &mut Pen, indices: Range<usize>, width: impl Fn(usize) -> u16) {
        self.row(pen, "LineNum", indices, width, |i| {
            let mark = self
                .focus
                .and_then(|focus| focus.column)
                .filter(|(column, _)| column.offset() + 1 == i);
            let text =
                self.arrays.line_num[i].map_or_else(|| "·".to_owned(), |row| row.to_string());
            (text, mark.map_or(self.theme.text, |(_, style)| style))
        });
    }

    fn flags(
        &self,
        pen: &mut Pen,
        array: char,
        indices: Range<usize>,
        width: impl Fn(usize) -> u16,
    ) {
        let (name, flags): (&str, &[bool]) = match array {
            'a' => ("a  row", &self.arrays.a),
            'b' => ("b  /", &self.arrays.b),
            _ => ("c  \\", &self.arrays.c),
        };
        self.row(pen, name, indices, width, |index| {
            let mut marked =
                self.focus.into_iter().flat_map(|focus| focus.entries.iter().zip(focus.marks));
            let mark = marked
                .find(|(entry, _)| (entry.array, entry.index) == (array, index))
                .and_then(|(_, mark)| mark);
            let (text, plain) =
                if flags[index] { ("T", self.theme.text) } else { ("F", self.theme.bad) };
            (text.to_owned(), mark.unwrap_or(plain))
        });
    }

    fn row(
        &self,
        pen: &mut Pen,
        name: &str,
        indices: Range<usize>,
        width: impl Fn(usize) -> u16,
        cell: impl Fn(usize) -> (String, Style),
    ) {
        pen.put(&format!(" {name:0$}", usize::from(NAME_WIDTH - 1)), self.theme.text);
        for index in indices {
            let (text, style) = cell(index);
            pen.skip(width(index).saturating_sub(crate::ui::canvas::width(&text)))
                .put(&text, style);
        }
    }
}
