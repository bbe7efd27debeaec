//! Giving a tool's message the student's own names back.

use std::path::Path;

use itertools::Itertools;

use super::clashes::RENAMED_PREFIX;
use super::launcher::RUNTIME_FOLDER;
use super::refusal::linker_error;
use crate::runner::supervise::Plan;

/// `original/queens_source_0.cpp:7:` becomes `lab.cpp:7:`.
pub fn with_own_names(text: &str, plan: &Plan, workspace: &Path) -> String {
    let mut text = text.replace(RENAMED_PREFIX, "");
    let files = &plan.files;
    for (path, _) in files {
        let folder = path.parent().unwrap_or(path).display();
        let name = path.file_name().unwrap_or_default().display();
        // Each tool has its own way to write a path, even on Windows.
        for (start, separator) in ["./", ".\\", ""].into_iter().cartesian_product(['/', '\\']) {
            text = text.replace(&format!("{start}{folder}{separator}{name}"), &name.to_string());
        }
    }
    for (path, own_name) in files {
        text = text.replace(&*path.file_name().unwrap_or_default().to_string_lossy(), own_name);
    }
    // The other files of the workspace are ours, and would mean nothing to the student.
    let workspace = workspace.to_string_lossy();
    let lines = text.lines().map(|line| linker_error(line).unwrap_or(line));
    let own = lines.filter(|it| !it.contains(&*workspace) && !it.contains(RUNTIME_FOLDER));
    own.flat_map(|line| [line, "\n"]).collect()
}
