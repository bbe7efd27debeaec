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
