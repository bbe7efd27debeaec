//! How Python is run.

use anyhow::Result;

use super::{Launcher, Role};
use crate::marking::tracer::execution::Plan;

const RUNTIME: &[(&str, &str)] = &[asset!("python", "recorder.py")];

impl Launcher<'_> {
    pub(super) fn python(&self, role: Role, _code: &[u8]) -> Result<Plan> {
        let runtime = self.write_runtime(RUNTIME)?;
        let file = std::path::absolute(&self.request.file)?;
        let run = self
            .tool
            .job(&role.to_string(), self.request.seconds)
            .with(["-B", "-u", "-X", "utf8"])
            .with((role == Role::Copy).then(|| runtime.join("recorder.py")))
            .with([&file])
            .with_variable("PYTHONIOENCODING", "utf-8")
            .with_variable("PYTHON_COLORS", "0")
            // A set of strings then has the same order in both runs.
            .with_variable("PYTHONHASHSEED", "0");
        Ok(Plan { file, builds: Vec::new(), run })
    }
}
