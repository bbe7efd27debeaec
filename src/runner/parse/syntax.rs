//! A program's syntax tree, and ways to look through it.

use tree_sitter::{Node, Parser, Tree};

use crate::runner::source::{Language, SourceFile};

const LONGEST_PATH: usize = 300;
/// A walk through the tree is recursive, and a deeper one could overflow the stack.
pub const MOST_NESTING: usize = 300;

pub fn parse(source: &SourceFile) -> Option<Tree> {
    let grammar = match source.language {
        Language::C => tree_sitter_c::LANGUAGE,
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Python => tree_sitter_python::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).ok()?;
    parser.parse(&source.bytes, None)
}

/// On one line, so that it can be inserted.
pub fn text(source: &[u8], node: Node) -> String {
    String::from_utf8_lossy(&source[node.byte_range()]).replace(['\r', '\n'], " ")
}

/// A line of C, C++ or Java, as far as its first comment.
pub fn before_comment(code: &str) -> &str {
    code.split("//").flat_map(|part| part.split("/*")).next().unwrap_or_default()
}

/// The line and the column by which a record names the statement that starts with this node.
pub fn position(source: &[u8], node: Node) -> (u32, u32) {
    let start = node.start_position();
    let before = &source[node.start_byte().saturating_sub(start.column)..node.start_byte()];
    let column = if before.trim_ascii_end().is_empty() { 0 } else { start.column };
    (start.row as u32 + 1, column as u32)
}

pub fn children(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).filter(|child| !child.kind().ends_with("comment")).collect()
}

pub fn children_in<'a>(node: Node<'a>, field: &str) -> Vec<Node<'a>> {
    node.children_by_field_name(field, &mut node.walk()).collect()
}

pub fn child_of_kind<'a>(node: Node<'a>, kind: &str) -> Option<Node<'a>> {
    children(node).into_iter().find(|child| child.kind() == kind)
}

/// From the root down to the node's parent. A path that is too long for any real program is cut.
pub fn path_to<'a>(root: Node<'a>, node: Node<'a>) -> Vec<Node<'a>> {
    let path = std::iter::successors(Some(root), |above| above.child_with_descendant(node));
    path.take_while(|&above| above != node).take(LONGEST_PATH).collect()
}

/// With the node itself, in no particular order.
pub fn descendants(node: Node) -> Vec<Node> {
    let mut nodes = vec![node];
    let mut next = 0;
    while let Some(&node) = nodes.get(next) {
        nodes.extend(children(node));
        next += 1;
    }
    nodes
}

/// Of a class, or of a function in Java or Python.
pub fn name_of(source: &[u8], node: Node) -> Option<String> {
    Some(text(source, node.child_by_field_name("name")?))
}

/// Each needs its own name, since the board is looked for by function.
pub fn lambda_name(lambda: Node) -> String {
    format!("lambda {}", lambda.start_position().row + 1)
}

/// Whether a Java declaration has a word such as `static`.
pub fn has_modifier(declaration: Node, word: &str) -> bool {
    child_of_kind(declaration, "modifiers").and_then(|all| child_of_kind(all, word)).is_some()
}

/// Of a member in C++.
pub fn is_in_class(member: Node) -> bool {
    let mut parent = member.parent();
    if parent.is_some_and(|parent| parent.kind() == "template_declaration") {
        parent = parent.and_then(|parent| parent.parent());
    }
    parent.is_some_and(|parent| parent.kind() == "field_declaration_list")
}
