//! The recording of a program, read without the help of `queens`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Map, Value};

use crate::lab::{Lab, Report};

/// Each stands in front of the real tool, and keeps a link to the stream before that is removed.
const TOOLS: [&str; 4] = ["python3", "gcc", "g++", "javac"];
const WRAPPER: &str = "#!/bin/sh\nln -f \"$TMPDIR/stream.jsonl\" \"${0%/*}/stream\" 2>/dev/null\n\
    PATH=${PATH#*:} exec \"${0##*/}\" \"$@\"\n";
/// A cause comes long before this, and a program that never ends would fill the memory.
const MOST_STATES: usize = 20_000;

/// The program just before a line runs.
#[derive(Clone, Default)]
pub struct State {
    pub calls: Vec<Call>,
    pub globals: Map<String, Value>,
}

#[derive(Clone, Default)]
pub struct Call {
    pub function: String,
    pub line: u64,
    pub locals: Map<String, Value>,
}

impl State {
    pub fn line(&self) -> u64 {
        self.calls.last().unwrap().line
    }

    /// Of a variable or an element, such as `grid[2][0]`.
    pub fn value(&self, location: &str) -> Option<&Value> {
        let mut parts = location.split('[');
        let name = parts.next()?;
        let mut value = self.calls.last()?.locals.get(name).or(self.globals.get(name))?;
        for index in parts {
            value = value.get(index.trim_end_matches(']').parse::<usize>().ok()?)?;
        }
        Some(value)
    }
}

pub fn report_and_states(lab: &Lab, flags: &str) -> (Report, Vec<State>) {
    let wrappers = tempfile::tempdir().unwrap();
    for tool in TOOLS {
        let path = wrappers.path().join(tool);
        fs::write(&path, WRAPPER).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", wrappers.path().display(), std::env::var("PATH").unwrap());
    let mut command = lab.command(&format!("--format json {flags}"));
    let output = command.env("PATH", path).env_remove("CC").env_remove("CXX").output().unwrap();
    // A change that does not compile has no report.
    let json = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let stream = fs::read_to_string(wrappers.path().join("stream")).unwrap();
    (Report { code: output.status.code().unwrap(), json }, states(&stream))
}

fn states(stream: &str) -> Vec<State> {
    let mut state = State::default();
    let mut states = Vec::new();
    for line in stream.lines().take(MOST_STATES) {
        let record: Value = serde_json::from_str(line).unwrap_or_default();
        let Some(depth) = record["depth"].as_u64() else { break };
        let changes = |scope: &str| record[scope].as_object().cloned().unwrap_or_default();
        state.calls.resize(depth as usize, Call::default());
        let call = state.calls.last_mut().unwrap();
        if let Some(function) = record["call"].as_str() {
            *call = Call { function: function.to_owned(), ..Call::default() };
        }
        call.line = record["line"].as_u64().unwrap();
        call.locals.extend(changes("locals"));
        state.globals.extend(changes("globals"));
        states.push(state.clone());
        // Calls that never end make each state larger than the last.
        if depth > 30 {
            break;
        }
    }
    states
}

/// The recorders skip a list that seems not to have changed. Each line here that names a number
/// puts it in the place that its comment gives.
#[test]
fn a_change_is_recorded_at_the_very_next_line() {
    let python = "import heapq
class Own:
    def append(self): pass
    def heappush(self): pass
def same(number):
    return number
def change(other):
    global count
    other[0] = 11  # 11 row[0]
    other += [12]  # 12 row[1]
    other.append(same(13))  # 13 row[2]
    heapq.heappush(other, 14)  # 14 row[3]
    count = same(15)  # 15 count
    local = same(16)  # 16 local
    grid[0][0] = 17  # 17 grid[0][0]
    own.field = 18  # 18 own.field
    pass
row, grid, count, own = [0], [[0]], 0, Own()
change(row)
count = same(19)  # 19 count
pass";
    let java = "import java.util.*;
class Lab {
    static int[][] grid = new int[2][2];
    static List<Integer> row = new LinkedList<>();
    public static void main(String[] words) {
        grid[1][0] = 11; // 11 grid[1][0]
        row.add(12); // 12 row[0]
        row.set(0, 13); // 13 row[0]
        grid[0] = new int[] {14}; // 14 grid[0][0]
    }
}";
    for (file, source, mark) in [("lab.py", python, "# "), ("Lab.java", java, "// ")] {
        let Some(lab) = Lab::new(file, source) else { continue };
        let (_, states) = report_and_states(&lab, "");
        for (line, text) in (1..).zip(source.lines()) {
            let Some((_, comment)) = text.split_once(mark) else { continue };
            let (number, location) = comment.split_once(' ').unwrap();
            let at = states.iter().position(|state| state.line() == line).unwrap();
            let next = states[at + 1..].iter().find(|it| it.calls.len() == states[at].calls.len());
            let value = next.unwrap().value(location).map(Value::to_string);
            assert_eq!(value.as_deref(), Some(number), "{text}");
        }
    }
}
