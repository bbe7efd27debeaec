//! The variables of a student's own program, with what its last line has read and written.

use itertools::Itertools;

use super::{ArrayRow, ArrayTable, Variables};
use crate::app::{Emphasis, Phrase, Tone};
use crate::recording::{Location, Name, TracedLine, Value, shortened, value_of};
use crate::text::cells::width;
use crate::text::printable;
use crate::timeline::{Blamed, Cause, Traced};

/// Lists whose cells are no wider than this share one row of indices.
const NARROW_CELL: usize = 2;
const LONGEST_CELL: usize = 16;

struct Variable<'a> {
    name: &'a Name,
    value: &'a Value,
    /// Before the line.
    old: Option<&'a Value>,
}

/// What stands out, and how.
struct Marks {
    /// Of two for one location, the first counts.
    locations: Vec<(Location, Tone)>,
    of_change: Tone,
}

impl Variables {
    /// The numbers share the first row. What the search never changes comes last.
    pub fn of_traced(
        traced: &Traced,
        line: &TracedLine,
        cause: Option<&Cause>,
        tone: Tone,
    ) -> Self {
        let mut all = Vec::new();
        for [before, after] in line.scopes() {
            all.extend(after.iter().map(|(name, value)| Variable {
                name,
                value,
                old: value_of(before, name),
            }));
        }
        // A local hides a global of its name.
        let mut all = all.into_iter().unique_by(|it| it.name).collect_vec();
        // A grid is tall, and the board shows the queens anyway.
        all.sort_by_key(|it| {
            let is_board = traced.board.as_deref() == Some(it.name);
            (!traced.changing.contains(it.name), is_grid(it.value), !is_board)
        });
        let marks = Marks::of(line, cause, tone);
        let mut statement = Vec::new();
        let mut tables = Vec::<ArrayTable>::new();
        let mut is_shared = false;
        for variable in all {
            let location = Location::whole(variable.name);
            if !matches!(variable.value, Value::List(_)) {
                let space = if statement.is_empty() { "" } else { " " };
                statement.push(Emphasis::Faint.verbatim(format!("{space}{location}=")));
                statement.push(marks.phrase(&location, variable.value, variable.old));
                continue;
            }
            let table = marks.table(&location, &variable);
            let can_share = table.cell_width <= NARROW_CELL && !is_grid(variable.value);
            match tables.last_mut() {
                Some(shared) if is_shared && can_share => {
                    shared.cell_width = shared.cell_width.max(table.cell_width);
                    shared.arrays.extend(table.arrays);
                }
                _ => tables.push(table),
            }
            is_shared = can_share;
        }
        Self { statement, tables, key: None, has_fixed_shape: false }
    }
}

impl Marks {
    fn of(line: &TracedLine, cause: Option<&Cause>, tone: Tone) -> Self {
        let blamed = cause.and_then(|cause| cause.element.clone());
        let mut locations = Vec::from_iter(blamed.clone().map(|it| (it, tone)));
        // Only what is blamed has the colour of a fault. An attack gets through by what was not
        // read.
        let is_let_through = matches!(cause.and_then(|it| it.square), Some(Blamed::Attacked(_)));
        let of_change = if blamed.is_some() || is_let_through { Tone::Neutral } else { tone };
        let elements = line.writes().into_iter().filter(|it| !it.location.indices.is_empty());
        locations.extend(elements.map(|write| (write.location, of_change)));
        // A test stops at the element that decides it.
        let reads = &line.evaluation.reads;
        let deciding = reads.iter().rfind(|it| !it.location.indices.is_empty());
        locations.extend(deciding.map(|read| (read.location.clone(), of_change)));
        locations.extend(reads.iter().map(|read| (read.location.clone(), Tone::Neutral)));
        Self { locations, of_change }
    }

    fn tone(&self, location: &Location) -> Option<Tone> {
        self.locations.iter().find(|(marked, _)| marked == location).map(|&(_, tone)| tone)
    }

    fn phrase(&self, location: &Location, value: &Value, old: Option<&Value>) -> Phrase {
        let tone = self.tone(location).or((old != Some(value)).then_some(self.of_change));
        tone.map_or(Emphasis::Plain, Emphasis::Highlight).verbatim(short(value))
    }

    fn table(&self, location: &Location, variable: &Variable) -> ArrayTable {
        let mut table = ArrayTable { first_index: 0, cell_width: 0, arrays: Vec::new() };
        let mut add_row = |location: Location, row: &Value, old: Option<&Value>| {
            let mut cells = Vec::new();
            for (index, value) in row.entries().iter().enumerate() {
                table.cell_width = table.cell_width.max(width(&short(value)));
                cells.push(self.phrase(&location.element(index), value, entry(old, index)));
            }
            let emphasis = self.tone(&location).map_or(Emphasis::Faint, Emphasis::Highlight);
            table.arrays.push(ArrayRow {
                name: emphasis.verbatim(location),
                cells,
                diagonals: None,
            });
        };
        if is_grid(variable.value) {
            for (index, row) in variable.value.entries().iter().enumerate() {
                add_row(location.element(index), row, entry(variable.old, index));
            }
        } else {
            add_row(location.clone(), variable.value, variable.old);
        }
        table
    }
}

/// A list of pairs or triples is not a grid, because it still fits on one row.
fn is_grid(value: &Value) -> bool {
    value.entries().iter().any(|row| row.entries().len() > 3)
}

fn entry(list: Option<&Value>, index: usize) -> Option<&Value> {
    list?.entries().get(index)
}

pub fn short(value: &Value) -> String {
    let text = match value {
        Value::Null => "-".to_owned(),
        Value::Bool(truth) => if *truth { "T" } else { "F" }.to_owned(),
        Value::Int(number) => return number.to_string(),
        Value::Text(text) => printable(text),
        Value::List(entries) => format!("({})", entries.iter().map(short).join(",")),
    };
    shortened(&text, LONGEST_CELL)
}
