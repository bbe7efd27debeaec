//! Telling a fault of this computer's tools from a fault of the student's program.

use std::fmt;
use std::fs;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;
use encoding_rs::UTF_8;

use super::build::{Launcher, Tool};
use super::request::Request;
use super::source::{Language, PerLanguage};
use super::sources::Sources;
use super::supervise::{Execution, Exit, Stage, Workspace};
use crate::messages::Message;

const PAUSE: Duration = Duration::from_millis(4);
const SECONDS: u32 = 60;

/// No program in this language can be run, however right it is.
#[derive(Clone, Debug)]
pub struct ToolFault {
    pub language: Language,
    pub reason: Message,
    /// What the tool said.
    pub text: String,
}

/// Runs a program that is known to be right, as a student's would be run. That is done only once.
pub fn test_tool(tool: &Tool, language: Language, has_own_folder: bool) -> Result<(), ToolFault> {
    static RESULTS: PerLanguage<OnceLock<Result<(), ToolFault>>> = [const { OnceLock::new() }; _];
    let test = || {
        tool.check().map_err(|reason| ToolFault::new(language, reason))?;
        match failure_of_right_program(tool, language, has_own_folder) {
            Ok(None) => Ok(()),
            Ok(Some(text)) => {
                let reason = msg!(error_tool_is_broken, name = tool.name());
                Err(ToolFault { language, reason, text })
            }
            Err(error) => Err(ToolFault::new(language, Message::of_error(&error))),
        }
    };
    RESULTS[language as usize].get_or_init(test).clone()
}

/// `None` if it has run.
fn failure_of_right_program(
    tool: &Tool,
    language: Language,
    has_own_folder: bool,
) -> Result<Option<String>> {
    let (name, code) = match language {
        Language::Python => ("test.py", "print(1)"),
        Language::C => ("test.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }"),
        Language::Cpp => ("test.cpp", "#include <iostream>\nint main() { std::cout << 1; }"),
        Language::Java => ("Test.java", "class Test { public static void main(String[] s) {} }"),
    };
    let mut workspace = Workspace::new("")?;
    let folder = workspace.folder().to_owned();
    let request = Request {
        file: folder.join(name),
        encoding: UTF_8,
        has_own_folder,
        input: String::new(),
        arguments: Vec::new(),
        n: 1,
        seconds: SECONDS,
    };
    fs::write(&request.file, code)?;
    let sources = Sources::read(&request.file, UTF_8)?;
    let launcher = Launcher { request: &request, sources: &sources, tool, workspace: &folder };
    let mut execution = Execution::start(launcher.original()?, &mut workspace)?;
    while !execution.is_over() {
        std::thread::sleep(PAUSE);
        execution.advance(&mut workspace)?;
    }
    let job = match &execution.stage {
        Stage::Ended(outcome) if outcome.exit == Exit::Code(0) => return Ok(None),
        Stage::NotBuilt(_) => &execution.plan.builds[0].job,
        _ => &execution.plan.run,
    };
    // Java says on stdout why it cannot start.
    let said = [workspace.stdout(job), workspace.stderr(job)].concat();
    Ok(Some(String::from_utf8_lossy(&said).into_owned()))
}

impl ToolFault {
    pub fn new(language: Language, reason: Message) -> Self {
        Self { language, reason, text: String::new() }
    }
}

impl std::error::Error for ToolFault {}

impl fmt::Display for ToolFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason.fmt(f)
    }
}
