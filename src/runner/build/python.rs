//! How Python is run.

use std::ffi::OsStr;

use anyhow::Result;

use super::launcher::{Launcher, RUNTIME_FOLDER, Role};
use crate::runner::supervise::Plan;

const RUNTIME: &[(&str, &str)] = &[
    asset!("python", "recorder.py"),
    asset!("python", "queens_lines.py"),
    asset!("python", "queens_values.py"),
    asset!("python", "sitecustomize.py"),
    asset!("python", "queens_leetcode.py"),
];

impl Launcher<'_> {
    pub(super) fn python(&self, role: Role, code: &[u8]) -> Result<Plan> {
        let main = self.sources.main();
        self.write_runtime(RUNTIME)?;
        let runtime = self.workspace.join(RUNTIME_FOLDER);
        // A program may write beside its own file, which it finds by `__file__`.
        let file = if main.call.is_some() || self.has_own_folder(role) {
            self.write(self.folder(role).join(&main.file_name), code)?
        } else {
            std::path::absolute(&self.request.file)?
        };
        let own_path = std::env::var_os("PYTHONPATH").unwrap_or_default();
        let own_folders = std::env::split_paths(&own_path).filter(|it| !it.as_os_str().is_empty());
        let path = std::env::join_paths([runtime.clone()].into_iter().chain(own_folders))?;
        let mut run = self
            .tool
            .job(&role.to_string(), self.request.seconds)
            .with(["-B", "-u", "-X", "utf8"])
            .with((role == Role::Copy).then(|| runtime.join("recorder.py")))
            .with([&file])
            .with_variable("PYTHONPATH", path)
            .with_variable("QUEENS_MODULES", self.source_folder()?)
            .with_variable("PYTHONIOENCODING", "utf-8")
            .with_variable("PYTHON_COLORS", "0")
            // A set of strings then has the same order in both runs.
            .with_variable("PYTHONHASHSEED", "0");
        if role == Role::Copy {
            let helpers = self.sources.helpers().iter().map(|helper| helper.path.as_os_str());
            run =
                run.with_variable("QUEENS_HELPERS", Vec::from_iter(helpers).join(OsStr::new("\n")));
        }
        if main.call.is_some() {
            run = run.with_variable("QUEENS_LEETCODE", "1");
        }
        Ok(Plan { files: vec![(file, main.file_name.clone())], builds: Vec::new(), run })
    }
}
