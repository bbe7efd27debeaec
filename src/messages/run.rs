//! What the screen says as it steps through a student's own program.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Run {
    LineDone { line: u32 },
    LineHasChanged { line: u32, variables: String },
    SolutionsRecorded { count: u64 },
    NoSolutionRecorded,
    LastRecordedStep,
    LastRecordedLine,
    Progress,
    OutputPane,
    NothingPrinted,
}
