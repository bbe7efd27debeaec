//! Reading what the copy of a program writes: one JSON object to a line.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Deserialize;
use serde_json::Value as Json;
use serde_json::value::RawValue;

use super::parse::statements_of;
use super::source::SourceFile;
use crate::recording::{FileId, Log, Name, Record, SourceLine, Value};

/// A recording stops at whichever of these comes first. Neither depends on the computer's speed.
pub const MOST_LINES: usize = 1_000_000;
pub const MOST_BYTES: usize = 256 << 20;

/// A stream counts the lines of the first helper from this number, and so on: 2,000,007 is line 7 of
/// the second.
pub const LINES_PER_FILE: u32 = 1_000_000;

const MOST_PARSED_VALUES: usize = 1000;

/// The last object of a stream.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(tag = "end", rename_all = "kebab-case")]
pub enum StreamEnd {
    Finished,
    Crashed {
        line: Option<u32>,
    },
    /// The program had more to do. With a line, its calls were nested too deep there.
    Cut {
        line: Option<u32>,
    },
}

#[derive(Deserialize)]
struct State<'a> {
    line: u32,
    #[serde(default)]
    column: u32,
    depth: u16,
    printed: u64,
    call: Option<String>,
    /// Whether the program has just read some of its input. Only the first time counts.
    #[serde(default)]
    read: bool,
    /// Whether the program has tried to read past the end of its input.
    #[serde(default)]
    eof: bool,
    #[serde(default, borrow)]
    locals: Variables<'a>,
    #[serde(default, borrow)]
    globals: Variables<'a>,
}

type Variables<'a> = BTreeMap<&'a str, &'a RawValue>;

#[derive(Default)]
pub struct Stream {
    pub log: Log,
    pub end: Option<StreamEnd>,
    /// The first record after the program has read any of its input.
    pub input_read_at: Option<usize>,
    /// The first record after it has tried to read past the end of its input.
    pub input_ended_at: Option<usize>,
    files: Vec<FileId>,
    bytes: usize,
    /// A search passes the same few names and rows about, so each is stored once.
    names: HashSet<Name>,
    lists: HashSet<Value>,
    /// Each call reports its whole board again, and looking that up is faster than parsing it.
    parsed: HashMap<Box<str>, Value>,
}

impl Stream {
    pub fn new(files: &[SourceFile]) -> Self {
        let ids = files.iter().map(|file| file.id).collect();
        Self { log: Log::new(statements_of(files)), files: ids, ..Self::default() }
    }

    pub fn take_line(&mut self, line: &[u8]) {
        if self.end.is_some() {
            return;
        }
        self.bytes += line.len();
        // The strings of C are bytes, in any encoding.
        let line = &String::from_utf8_lossy(line);
        match serde_json::from_str::<State>(line) {
            Ok(state) if self.bytes <= MOST_BYTES && self.log.len() < MOST_LINES => {
                self.take_state(state)
            }
            // After a line that cannot be read, no state is to be trusted either.
            _ => {
                self.end = Some(serde_json::from_str(line).unwrap_or(StreamEnd::Cut { line: None }))
            }
        }
    }

    /// Whether it holds every line that the copy ran.
    pub fn is_whole(&self) -> bool {
        matches!(self.end, Some(StreamEnd::Finished | StreamEnd::Crashed { .. }))
    }

    /// Where the copy crashed, or where it kept calling itself.
    pub fn crash_line(&self) -> Option<SourceLine> {
        match self.end? {
            StreamEnd::Finished => None,
            StreamEnd::Crashed { line } | StreamEnd::Cut { line } => Some(self.source_line(line?)),
        }
    }

    fn source_line(&self, number: u32) -> SourceLine {
        let file = self.files.get((number / LINES_PER_FILE) as usize).copied();
        file.unwrap_or_default().line(number % LINES_PER_FILE)
    }

    fn take_state(&mut self, state: State) {
        if state.read {
            self.input_read_at.get_or_insert(self.log.len());
        }
        if state.eof {
            self.input_ended_at.get_or_insert(self.log.len());
        }
        let record = Record {
            line: self.source_line(state.line),
            column: state.column,
            depth: usize::from(state.depth).max(1),
            call: state.call.map(|name| self.name(&name)),
            locals: self.variables(state.locals),
            globals: self.variables(state.globals),
            printed: state.printed.try_into().unwrap_or(u32::MAX),
        };
        self.log.push(record);
    }

    fn variables(&mut self, variables: Variables) -> Box<[(Name, Value)]> {
        variables
            .into_iter()
            .map(|(name, json)| (self.name(name), self.parse(json.get())))
            .collect()
    }

    fn parse(&mut self, json: &str) -> Value {
        if let Ok(number) = json.parse() {
            return Value::Int(number);
        }
        if let Some(value) = self.parsed.get(json) {
            return value.clone();
        }
        let value = self.value(serde_json::from_str(json).unwrap_or_default());
        if self.parsed.len() == MOST_PARSED_VALUES {
            self.parsed.clear();
        }
        self.parsed.insert(json.into(), value.clone());
        value
    }

    fn name(&mut self, name: &str) -> Name {
        self.names.get(name).cloned().unwrap_or_else(|| {
            let name = Name::from(name);
            self.names.insert(name.clone());
            name
        })
    }

    fn value(&mut self, json: Json) -> Value {
        match json {
            Json::Null | Json::Object(_) => Value::Null,
            Json::Bool(truth) => Value::Bool(truth),
            Json::Number(number) => number.as_i64().map_or(Value::Null, Value::Int),
            Json::String(text) => Value::Text(self.name(&text)),
            Json::Array(entries) => {
                let list =
                    Value::List(entries.into_iter().map(|entry| self.value(entry)).collect());
                self.lists.get(&list).cloned().unwrap_or_else(|| {
                    self.lists.insert(list.clone());
                    list
                })
            }
        }
    }
}
