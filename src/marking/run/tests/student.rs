//! A model of a student's program. It writes the stream that a recorder would.

use serde_json::json;

use crate::marking::options::Options;
use crate::marking::run::judgement::{Judgement, judge};
use crate::puzzle::Size;
use crate::runner::{Ending, Language, Request, Run, SourceFile, Sources, Stream};
use crate::timeline::Playhead;

pub const PLACE_LINE: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Grid,
    GrowingList,
    /// Old entries stay in the list, and only `row` says which are in use.
    OverwrittenList,
    Pairs,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    NoDiagonals,
    LoopStartsLate,
}

/// Fills rows from 0, and prints each solution.
pub struct Student {
    pub n: usize,
    pub style: Style,
    pub bug: Option<Bug>,
    pub needs_all: bool,
    pub has_read_input: bool,
    /// The last line of its source.
    pub comment: &'static [u8],
    pub columns: Vec<usize>,
    pub stored: Vec<usize>,
    pub stream: Stream,
    pub written: Vec<String>,
    pub output: String,
    /// What its copy prints, if that differs.
    pub copy_output: Option<String>,
    /// `None` while it runs.
    pub ending: Option<Ending>,
}

impl Student {
    /// The same program, with only the start of its recording.
    pub fn ended_after(self, lines: usize, end: &str) -> Self {
        let mut stream = Stream::default();
        for line in self.written.iter().take(lines) {
            stream.take_line(line.as_bytes());
        }
        stream.take_line(json!({ "end": end }).to_string().as_bytes());
        Self { stream, ..self }
    }

    /// The same program, with only these lines of its output.
    pub fn keeping(self, is_kept: fn(&&str) -> bool) -> Self {
        Self { output: self.output.split_inclusive('\n').filter(is_kept).collect(), ..self }
    }

    pub fn run(n: usize, style: Style, bug: Option<Bug>) -> Self {
        let stream = Stream::default();
        let output = String::new();
        let mut student = Self {
            n,
            style,
            bug,
            needs_all: false,
            has_read_input: false,
            comment: b"",
            columns: Vec::new(),
            stored: vec![0; n],
            stream,
            written: Vec::new(),
            output,
            copy_output: None,
            ending: Some(Ending::Finished),
        };
        student.write(1);
        student.solve();
        student.stream.take_line(br#"{"end": "finished"}"#);
        student
    }

    fn solve(&mut self) {
        let row = self.columns.len();
        if row == self.n {
            self.output += &format!("{:?}\n", self.columns);
            return;
        }
        for column in usize::from(self.bug == Some(Bug::LoopStartsLate))..self.n {
            let attacks = |(other_row, &other): (usize, &usize)| {
                other == column
                    || (self.bug != Some(Bug::NoDiagonals)
                        && other.abs_diff(column) == row - other_row)
            };
            if !self.columns.iter().enumerate().any(attacks) {
                self.write(PLACE_LINE);
                self.columns.push(column);
                self.stored[row] = column;
                self.write(5);
                self.solve();
                self.write(6);
                self.columns.pop();
                self.write(2);
            }
        }
    }

    fn write(&mut self, line: u32) {
        let cells = |row: usize| {
            Vec::from_iter((0..self.n).map(|column| self.columns.get(row) == Some(&column)))
        };
        let board = match self.style {
            Style::Grid => json!(Vec::from_iter((0..self.n).map(cells))),
            Style::GrowingList => json!(self.columns),
            Style::OverwrittenList => json!(self.stored),
            Style::Pairs => json!(Vec::from_iter(self.columns.iter().enumerate())),
        };
        let used =
            Vec::from_iter((0..self.n).map(|column| u8::from(self.columns.contains(&column))));
        let globals = json!({"a": used, "board": board, "row": self.columns.len(), "n": self.n});
        let record =
            json!({"line": line, "depth": 1, "printed": self.output.len(), "globals": globals});
        self.stream.take_line(record.to_string().as_bytes());
        self.written.push(record.to_string());
    }

    /// An `n` of 0 leaves the size open.
    pub fn judged_as(&self, n: u8, board: Option<&str>) -> Judgement {
        self.after_judging(n, board, |_, judgement| judgement)
    }

    /// As the app gets it.
    pub fn shown_as(&self, n: u8, board: Option<&str>) -> Playhead {
        self.after_judging(n, board, crate::app::student::recorded)
    }

    pub fn shown(&self) -> Playhead {
        self.shown_as(self.n as u8, None)
    }

    fn after_judging<T>(&self, n: u8, board: Option<&str>, then: fn(Run, Judgement) -> T) -> T {
        let request = Request {
            file: "queens.py".into(),
            encoding: encoding_rs::UTF_8,
            has_own_folder: false,
            input: Size::new(n).unwrap_or_default().n().to_string(),
            arguments: Vec::new(),
            n,
            seconds: 1,
        };
        let options = Options {
            size: Size::new(n),
            needs_all: self.needs_all,
            board: board.map(str::to_owned),
            ..Options::default()
        };
        let text = [format!("n = {}\n", self.n).repeat(6).as_bytes(), self.comment].concat();
        let source =
            SourceFile::new(&request.file, Language::Python, &text, request.encoding).unwrap();
        let run = Run {
            request: &request,
            sources: &Sources { files: vec![source] },
            build_note: None,
            warnings: Vec::new(),
            ending: self.ending.clone(),
            output: self.output.clone().into(),
            has_read_input: self.has_read_input,
            stderr: String::new(),
            stream: &self.stream,
            copy_output: self.copy_output.as_ref().unwrap_or(&self.output).clone().into(),
        };
        let judgement = judge(&run, &options);
        then(run, judgement)
    }

    pub fn judged(&self) -> Judgement {
        self.judged_as(self.n as u8, None)
    }
}
