//! The numbers and strings that are typed in a program's source, outside its comments.

use itertools::Itertools;
use tree_sitter::Node;

use super::syntax::{before_comment, descendants, parse};
use crate::recording::SourceLine;
use crate::runner::source::SourceFile;

const NUMBERS: [&str; 3] = ["integer", "number_literal", "decimal_integer_literal"];
const STRINGS: [&str; 5] =
    ["string", "string_literal", "raw_string_literal", "char_literal", "character_literal"];
/// What a `#define` stands for. The parser leaves it as text.
const MACRO: &str = "preproc_arg";

pub struct Literal {
    pub line: SourceLine,
    /// As it is typed, so a string has its quotes.
    pub text: String,
    /// Whether it is in one list with the literal before it, as the 3 of `[1, 3]` is.
    pub continues_list: bool,
}

/// In the order of the source.
pub fn literals_of(source: &SourceFile) -> Vec<Literal> {
    let Some(tree) = parse(source) else { return Vec::new() };
    let nodes = descendants(tree.root_node()).into_iter().filter(is_literal);
    let mut literals = Vec::new();
    let mut last_parent = None;
    for node in nodes.sorted_by_key(Node::start_byte) {
        let (text, ..) = source.encoding.decode(&source.bytes[node.byte_range()]);
        let text = if node.kind() == MACRO { before_comment(&text) } else { &text };
        literals.push(Literal {
            line: source.id.line(node.start_position().row as u32 + 1),
            text: text.to_owned(),
            continues_list: node.parent() == last_parent,
        });
        last_parent = node.parent();
    }
    literals
}

fn is_literal(node: &Node) -> bool {
    // A string that is a whole statement is one of Python's comments.
    let is_statement = || node.parent().is_some_and(|it| it.kind() == "expression_statement");
    let kind = node.kind();
    NUMBERS.contains(&kind) || kind == MACRO || (STRINGS.contains(&kind) && !is_statement())
}
