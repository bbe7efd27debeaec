//! The changes to a source file, and the variables that are in scope where they are made.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;
use tree_sitter::Node;

use crate::runner::parse::{MOST_NESTING, lambda_name, position, text};

/// Of a function with more, only the innermost are reported.
const MOST_VARIABLES: usize = 64;
/// A compiler would be very slow over more.
const MOST_ADDED_BYTES: usize = 8 << 20;

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    /// The code that reports it. Without that, it only hides an outer variable of its name.
    pub report: Option<String>,
}

#[derive(Default)]
pub struct Editor<'a> {
    source: &'a [u8],
    /// What the stream adds to the number of each line of this file.
    pub line_offset: u32,
    /// The function that records a line.
    line_function: &'static str,
    edits: Vec<(Range<usize>, String)>,
    added_bytes: usize,
    /// From the outermost. It is `None` outside a function.
    pub scope: Option<Vec<Variable>>,
    nesting: usize,
    has_given_up: bool,
}

impl<'a> Editor<'a> {
    pub fn new(source: &'a [u8], line_offset: u32, line_function: &'static str) -> Self {
        Self { source, line_offset, line_function, ..Self::default() }
    }

    pub fn text(&self, node: Node) -> String {
        text(self.source, node)
    }

    pub fn field_text(&self, node: Node, field: &str) -> Option<String> {
        Some(self.text(node.child_by_field_name(field)?))
    }

    /// Texts at one place come in the order of their insertion.
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        let text = text.into();
        self.added_bytes += text.len();
        self.has_given_up |= self.added_bytes > MOST_ADDED_BYTES;
        if !self.has_given_up {
            self.edits.push((range, text));
        }
    }

    pub fn give_up(&mut self) {
        self.has_given_up = true;
    }

    /// Goes one node deeper, unless that is too deep.
    pub fn nested(&mut self, visit: impl FnOnce(&mut Self)) {
        self.has_given_up |= self.nesting == MOST_NESTING;
        if !self.has_given_up {
            self.nesting += 1;
            visit(self);
            self.nesting -= 1;
        }
    }

    /// What is declared meanwhile goes out of scope afterwards.
    pub fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let count = self.variables().len();
        visit(self);
        if let Some(scope) = &mut self.scope {
            scope.truncate(count);
        }
    }

    /// A function's or a class's body sees only this scope, and not the one around it.
    pub fn with_scope(&mut self, scope: Option<Vec<Variable>>, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.scope, scope);
        visit(self);
        self.scope = outer;
    }

    pub fn declare(&mut self, variables: impl IntoIterator<Item = Variable>) {
        if let Some(scope) = &mut self.scope {
            scope.extend(variables);
        }
    }

    pub fn variables(&self) -> &[Variable] {
        self.scope.as_deref().unwrap_or_default()
    }

    /// The name under which a lambda is recorded, and the outer variables that it reports.
    pub fn lambda(&self, node: Node, visible: &HashSet<String>) -> (String, Vec<Variable>) {
        let outer = self.variables().iter().filter(|variable| visible.contains(&variable.name));
        (lambda_name(node), outer.cloned().collect())
    }

    /// The arguments that give this node's position and the variables in scope.
    pub fn arguments(&self, node: Node) -> String {
        let innermost = self.variables().iter().rev().unique_by(|variable| &variable.name);
        let reports = innermost.take(MOST_VARIABLES).filter_map(|it| it.report.as_deref());
        let (line, column) = position(self.source, node);
        let mut arguments = format!("{}, {column}", self.line_offset + line);
        for report in reports.collect_vec().into_iter().rev() {
            arguments += ", ";
            arguments += report;
        }
        arguments
    }

    /// An expression that records this node's line, and is always true.
    pub fn line(&self, node: Node) -> String {
        format!("{}({})", self.line_function, self.arguments(node))
    }

    pub fn finish(mut self) -> Option<Vec<u8>> {
        if self.has_given_up {
            return None;
        }
        self.edits.sort_by_key(|(range, _)| range.start);
        let mut copy = Vec::new();
        let mut done = 0;
        for (range, text) in self.edits {
            copy.extend(self.source.get(done..range.start)?);
            copy.extend(text.bytes());
            done = range.end;
        }
        copy.extend(self.source.get(done..)?);
        Some(copy)
    }
}
