//! A place in a student's program, which may have several files.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FileId {
    /// The file that starts the program. Messages do not name it.
    #[default]
    Main,
    /// With its name, which is safe to print.
    Helper(&'static str),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceLine {
    pub file: FileId,
    /// Counted from 1, so 0 is no line.
    pub number: u32,
}

impl FileId {
    pub fn name(self) -> Option<&'static str> {
        if let Self::Helper(name) = self { Some(name) } else { None }
    }

    pub fn line(self, number: u32) -> SourceLine {
        SourceLine { file: self, number }
    }
}
