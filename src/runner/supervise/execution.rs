//! A program on its way from source to end: compiled if it needs that, and then run.

use std::path::PathBuf;

use anyhow::Result;

use super::job::{Exit, Job, JobResult};
use super::workspace::Workspace;
use crate::messages::Message;

pub struct Plan {
    /// The path by which the tools know each file, and the student's own name for it.
    pub files: Vec<(PathBuf, String)>,
    /// Ways to compile it. They are tried in order, until one works.
    pub builds: Vec<Build>,
    pub run: Job,
}

pub struct Build {
    pub job: Job,
    /// What it changes to make the program compile.
    pub note: Option<Message>,
    /// Asks the compiler for its warnings. It runs beside the program, if this build has worked.
    pub warnings: Option<Job>,
}

pub struct Execution {
    pub plan: Plan,
    /// The number of the build that is being tried, or that was tried last.
    build: usize,
    pub stage: Stage,
}

pub enum Stage {
    Building,
    /// With the end of the last build that was tried.
    NotBuilt(Exit),
    Running,
    Ended(JobResult),
}

impl Execution {
    pub fn start(plan: Plan, workspace: &mut Workspace) -> Result<Self> {
        workspace.start(plan.builds.first().map_or(&plan.run, |build| &build.job))?;
        let stage = if plan.builds.is_empty() { Stage::Running } else { Stage::Building };
        Ok(Self { plan, build: 0, stage })
    }

    /// Goes on to the next job, if the current one has ended.
    pub fn advance(&mut self, workspace: &mut Workspace) -> Result<()> {
        match self.stage {
            Stage::Building => {
                let build = &self.plan.builds[self.build].job;
                let Some(JobResult { exit, .. }) = workspace.outcome(build)? else { return Ok(()) };
                match (exit, self.plan.builds.get(self.build + 1)) {
                    (Exit::Code(0), _) => {
                        workspace.start(&self.plan.run)?;
                        if let Some(warnings) = self.warnings_job() {
                            workspace.start(warnings)?;
                        }
                        self.stage = Stage::Running;
                    }
                    (Exit::Code(_), Some(next)) => {
                        workspace.start(&next.job)?;
                        self.build += 1;
                    }
                    (exit, _) => self.stage = Stage::NotBuilt(exit),
                }
            }
            Stage::Running => {
                if let Some(warnings) = self.warnings_job()
                    && workspace.outcome(warnings)?.is_none()
                {
                    return Ok(());
                }
                if let Some(outcome) = workspace.outcome(&self.plan.run)? {
                    self.stage = Stage::Ended(outcome);
                }
            }
            Stage::NotBuilt(..) | Stage::Ended(_) => {}
        }
        Ok(())
    }

    pub fn build_note(&self) -> Option<Message> {
        self.plan.builds.get(self.build)?.note.clone()
    }

    pub fn warnings_job(&self) -> Option<&Job> {
        self.plan.builds.get(self.build)?.warnings.as_ref()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::NotBuilt(..) | Stage::Ended(_))
    }

    pub fn outcome(&self) -> Option<&JobResult> {
        if let Stage::Ended(outcome) = &self.stage { Some(outcome) } else { None }
    }
}
