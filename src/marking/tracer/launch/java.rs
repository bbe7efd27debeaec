//! How Java is compiled and run.

use std::path::PathBuf;

use anyhow::Result;

use super::{Launcher, TOOL_TIMEOUT_SECONDS};
use crate::marking::tracer::copy;
use crate::marking::tracer::execution::Plan;
use crate::marking::tracer::job::{Job, MOST_MEMORY_GIB};

impl Launcher<'_> {
    pub(super) fn java(&self, name: &str, files: &[PathBuf]) -> Result<Plan> {
        let classes = self.workspace.join(format!("{name}-classes"));
        let build = self
            .tool
            .job(&format!("{name}-build"), TOOL_TIMEOUT_SECONDS)
            // The first leaves no file behind, and the others make the compiler start sooner.
            .with(["-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"])
            .with(["-proc:none", "-encoding", "UTF-8"])
            .with_path("-sourcepath", &self.source_folder()?)
            .with_path("-cp", &classes)
            .with_path("-d", &classes)
            .with(files);
        let run = Job::new(name, &self.tool.java(), self.request.seconds)
            .with(["-XX:-UsePerfData", "-XX:+UseSerialGC", &format!("-Xmx{MOST_MEMORY_GIB}g")])
            .with(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"])
            .with_path("-cp", &classes)
            .with([copy::java_main_class(self.source)]);
        Ok(Plan { builds: vec![build], run })
    }
}
