//! How Python is run.

use std::path::PathBuf;

use super::Launcher;
use crate::marking::tracer::execution::Plan;

impl Launcher<'_> {
    pub(super) fn python(&self, name: &str, files: &[PathBuf]) -> Plan {
        let run = self
            .tool
            .job(name, self.request.seconds)
            .with(["-B", "-u", "-X", "utf8"])
            .with(files)
            .with_variable("PYTHONIOENCODING", "utf-8")
            .with_variable("PYTHON_COLORS", "0")
            // A set of strings then has the same order in both runs.
            .with_variable("PYTHONHASHSEED", "0");
        Plan { builds: Vec::new(), run }
    }
}
