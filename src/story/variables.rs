//! The program's arrays, and the statement that has just used them.

use super::{Emphasis, Facts, Happening, Phrase, Telling, Tone};
use crate::puzzle::{Line, Square};

/// The handout's flags, in the order that its test reads them.
const FLAGS: [(&str, Line); 3] = [("a", Line::Row), ("b", Line::Rising), ("c", Line::Falling)];

pub struct Variables {
    /// With its numbers filled in, as in `a[1] = b[0] = c[7] = false`.
    pub statement: Vec<Phrase>,
    pub tables: Vec<Table>,
}

/// Arrays that share their indices.
pub struct Table {
    pub first_index: usize,
    /// The most characters that a cell can hold.
    pub cell_width: usize,
    pub arrays: Vec<(String, Vec<Phrase>)>,
}

/// One element of `a`, `b` or `c`.
struct Entry {
    name: String,
    index: usize,
    is_free: bool,
}

fn entries(facts: &Facts, square: Square) -> [Entry; 3] {
    let (arrays, indices) = (&facts.arrays, facts.arrays.indices(square));
    let flags: [&[bool]; 3] = [&arrays.a, &arrays.b, &arrays.c];
    std::array::from_fn(|at| Entry {
        name: format!("{}[{}]", FLAGS[at].0, indices[at]),
        index: indices[at],
        is_free: flags[at][indices[at]],
    })
}

/// The element that stands for `line` through `square`, as in `c[7]`.
pub fn entry(facts: &Facts, square: Square, line: Line) -> String {
    let mut named = entries(facts, square).into_iter().zip(FLAGS);
    named.find(|(_, flag)| flag.1 == line).map(|(entry, _)| entry.name).unwrap_or_default()
}

/// As in `a[2]=T b[2]=T c[7]=F.`
pub fn readings(facts: &Facts, square: Square) -> String {
    entries(facts, square)
        .map(|entry| format!("{}={}", entry.name, letter(entry.is_free)))
        .join(" ")
        + "."
}

fn letter(flag: bool) -> char {
    if flag { 'T' } else { 'F' }
}

impl Variables {
    pub fn of(facts: &Facts, telling: Telling) -> Self {
        let (n, arrays, language) = (facts.size.len(), &facts.arrays, telling.language);
        let cell = |&is_free: &bool| {
            if is_free { Emphasis::Faint } else { Emphasis::Plain }.on(letter(is_free))
        };
        let mut flags: [Vec<Phrase>; 3] =
            [&arrays.a[..=n], &arrays.b[..2 * n - 1], &arrays.c[..2 * n - 1]]
                .map(|flags| flags.iter().map(cell).collect());
        let mut line_num: Vec<Phrase> = (0..n)
            .map(|i| {
                facts
                    .queens
                    .get(i)
                    .map_or(Emphasis::Faint.on('·'), |queen| Emphasis::Plain.on(queen.row))
            })
            .collect();

        let mut statement = Vec::new();
        if let Some(square) = telling.pointer.or(facts.happening.square()) {
            let entries = entries(facts, square);
            let is_test =
                telling.pointer.is_some() || matches!(facts.happening, Happening::Rejected { .. });
            let is_safe = entries.iter().all(|entry| entry.is_free);
            let mut is_reached = true;
            for (entry, cells) in entries.iter().zip(&mut flags) {
                let emphasis = match (is_test, entry.is_free) {
                    (true, _) if !is_reached => Emphasis::Faint,
                    (true, true) => Emphasis::Tag(Tone::Neutral),
                    (true, false) => Emphasis::Tag(Tone::Failure),
                    (false, _) => Emphasis::Tag(facts.happening.tone()),
                };
                if emphasis != Emphasis::Faint {
                    cells[entry.index].emphasis = emphasis;
                }
                is_reached &= entry.is_free;
                statement.extend([
                    emphasis.on(&entry.name),
                    Emphasis::Plain.on(if is_test { language.and() } else { " = " }),
                ]);
            }
            statement.pop();
            let verb = if is_test { "is" } else { "=" };
            statement.push(Emphasis::Plain.on(format!(" {verb} {}", language.truth(is_safe))));
            if !is_test && !is_safe {
                line_num[square.column.offset()].emphasis = Emphasis::Tag(facts.happening.tone());
            }
        }

        let [mut a, b, c] = flags;
        a.remove(0);
        let tables = vec![
            Table {
                first_index: 1,
                cell_width: n.to_string().len(),
                arrays: vec![("LineNum".to_owned(), line_num), ("a row".to_owned(), a)],
            },
            Table {
                first_index: 0,
                cell_width: 1,
                arrays: vec![("b /".to_owned(), b), ("c \\".to_owned(), c)],
            },
        ];
        Self { statement, tables }
    }
}
