//! The marks of several files, with a row for each.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};
use serde_json::Value;

use super::output::{ignoring_broken_pipe, json_line};
use crate::marking::Verdict;
use crate::messages::Locale;
use crate::text::{narrow, printable};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
    Excel,
}

/// It writes to stdout, which is flushed at each line. So a row appears as soon as it is written.
pub struct Table {
    format: Format,
    /// The fields of a record that a spreadsheet gets.
    columns: Vec<&'static str>,
    /// How many files have each verdict.
    counts: [usize; 3],
    worst: Verdict,
}

impl Table {
    /// Writes the heading, if this format has one.
    pub fn start(format: Format, columns: Vec<&'static str>) -> io::Result<Self> {
        if format == Format::Excel {
            // Without this mark, Excel reads the file in the system's old encoding.
            ignoring_broken_pipe(io::stdout().write_all("\u{feff}".as_bytes()))?;
        }
        if matches!(format, Format::Csv | Format::Excel) {
            let heading = columns.iter().map(|&name| name.to_owned());
            ignoring_broken_pipe(csv_line(heading, format))?;
        }
        Ok(Self { format, columns, counts: [0; 3], worst: Verdict::Pass })
    }

    pub fn count(&mut self, verdict: Verdict) {
        self.counts[verdict as usize] += 1;
        self.worst = self.worst.max(verdict);
    }

    pub fn worst(&self) -> Verdict {
        self.worst
    }

    /// Writes a row in any format but text.
    pub fn write(&self, record: &Value) -> io::Result<()> {
        if self.format == Format::Json {
            return json_line(&mut io::stdout(), record);
        }
        let field = |name: &&str| match &record[name] {
            Value::String(text) => printable(text),
            Value::Null => String::new(),
            number => number.to_string(),
        };
        csv_line(self.columns.iter().map(field), self.format)
    }

    /// Only text has a total, since a script would take it for a row.
    pub fn write_total(&self, locale: Locale) -> io::Result<()> {
        if self.format != Format::Text {
            return Ok(());
        }
        let [passed, failed, unclear] = self.counts;
        let count = passed + failed + unclear;
        let total = msg!(check_class_total, count, passed, failed, unclear);
        ignoring_broken_pipe(writeln!(io::stdout(), "{}", locale.text(total)))
    }
}

fn csv_line(fields: impl Iterator<Item = String>, format: Format) -> io::Result<()> {
    // A spreadsheet would run these as formulas, and a Chinese one their full-width forms too. An
    // apostrophe tells it that they are text.
    let as_text = |field: String| {
        if field.trim_start().starts_with(|glyph| "=+-@".contains(narrow(glyph))) {
            format!("'{field}")
        } else {
            field
        }
    };
    // In some countries Excel splits at semicolons, and would find a formula inside a bare name.
    let quotes = if format == Format::Excel { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut line = WriterBuilder::new().quote_style(quotes).from_writer(Vec::new());
    line.write_record(fields.map(as_text))?;
    io::stdout().write_all(&line.into_inner().map_err(|error| error.into_error())?)
}
