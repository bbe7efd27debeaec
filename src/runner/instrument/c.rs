//! The functions and declarations of C, and what C++ shares of them.

use std::collections::HashMap;

use itertools::Itertools;
use tree_sitter::Node;

use super::c_types::{Shape, declared};
use super::editor::{Editor, Variable};
use super::statements::Dialect;
use crate::runner::parse::{child_of_kind, children, children_in};

const ALLOCATORS: [&str; 4] = ["malloc", "calloc", "realloc", "free"];

#[derive(Default)]
pub struct C {
    /// What each `typedef` and `#define` stands for, and each tag, as in `struct Piece`.
    types: HashMap<String, Shape>,
}

impl Dialect for C {
    const LINE: &'static str = "RECORDER_LINE";

    fn visit_own(&mut self, editor: &mut Editor, node: Node) -> bool {
        match node.kind() {
            "function_definition" if editor.scope.is_none() => self.visit_function(editor, node),
            "declaration" => {
                self.visit_children(editor, node);
                let variables = self.variables(editor, node, |shape| shape);
                declare(editor, node, variables);
            }
            // A function with no return type is parsed as a call, and then a block.
            "compound_statement" if editor.scope.is_none() => {
                let heading = node.prev_sibling().map(|heading| editor.text(heading));
                match heading.unwrap_or_default().replace(' ', "").strip_suffix("()") {
                    Some(name) => visit_call(self, editor, name, node, Vec::new()),
                    None => editor.give_up(),
                }
            }
            "type_definition" => {
                let names = self.declarators(editor, node, 0);
                self.types.extend(names);
            }
            "struct_specifier" => _ = self.shape_of(editor, node, 0),
            // It may name a type, as in `#define ll long long`.
            "preproc_def" => {
                self.types.extend(editor.field_text(node, "name").map(|name| (name, Shape::Value)))
            }
            _ => return replace_word(editor, node),
        }
        true
    }
}

impl C {
    fn visit_function(&mut self, editor: &mut Editor, node: Node) {
        let Some(body) = node.child_by_field_name("body") else { return };
        let (name, parameters) = signature(editor, node);
        // Before 1989, parameters were declared between the parentheses and the body.
        let old_style = children(node).into_iter().filter(|child| child.kind() == "declaration");
        let mut variables = Vec::new();
        for parameter in parameters.into_iter().chain(old_style) {
            self.visit_children(editor, parameter);
            variables.extend(self.variables(editor, parameter, Shape::of_parameter));
        }
        visit_call(self, editor, &name, body, variables);
    }

    fn variables(
        &mut self,
        editor: &Editor,
        node: Node,
        adjust: fn(Shape) -> Shape,
    ) -> Vec<Variable> {
        let variable =
            |(name, shape): (String, Shape)| Variable { report: adjust(shape).report(&name), name };
        self.declarators(editor, node, 0).into_iter().map(variable).collect()
    }

    /// `depth` counts the structures that the declaration is in.
    fn declarators(
        &mut self,
        editor: &Editor,
        declaration: Node,
        depth: usize,
    ) -> Vec<(String, Shape)> {
        let base = match declaration.child_by_field_name("type") {
            // A bit field has no address.
            _ if child_of_kind(declaration, "bitfield_clause").is_some() => Shape::Unknown,
            Some(kind) if !declaration.has_error() => self.shape_of(editor, kind, depth),
            _ => Shape::Unknown,
        };
        let declarators = children_in(declaration, "declarator").into_iter();
        let declared = declarators.filter_map(|node| declared(editor, node, base.clone()));
        declared.map(|(name, shape)| (editor.text(name), shape)).collect()
    }

    fn shape_of(&mut self, editor: &Editor, kind: Node, depth: usize) -> Shape {
        let named = |name: &str| self.types.get(name).cloned().unwrap_or(Shape::Unknown);
        match kind.kind() {
            "primitive_type" if editor.text(kind) == "void" => Shape::Unknown,
            "primitive_type" | "sized_type_specifier" | "enum_specifier" => Shape::Value,
            "type_identifier" => named(&editor.text(kind)),
            "struct_specifier" if depth < 4 => {
                let tag = editor.field_text(kind, "name").map(|name| format!("struct {name}"));
                let Some(body) = kind.child_by_field_name("body") else {
                    return tag.map_or(Shape::Unknown, |tag| named(&tag));
                };
                let mut fields = Vec::new();
                for field in
                    children(body).into_iter().filter(|it| it.kind() == "field_declaration")
                {
                    fields.extend(self.declarators(editor, field, depth + 1));
                }
                let shape = Shape::Structure(fields.into());
                self.types.extend(tag.map(|tag| (tag, shape.clone())));
                shape
            }
            _ => Shape::Unknown,
        }
    }
}

/// A function's name, and the declarations of its parameters.
pub fn signature<'a>(editor: &Editor, function: Node<'a>) -> (String, Vec<Node<'a>>) {
    let mut node = function;
    let mut parameters = Vec::new();
    loop {
        if let Some(list) = node.child_by_field_name("parameters") {
            parameters = children(list);
        }
        let reference = children(node).pop().filter(|_| node.kind() == "reference_declarator");
        match node.child_by_field_name("declarator").or(reference) {
            Some(inner) => node = inner,
            None => return (editor.text(node), parameters),
        }
    }
}

/// Records a function's body as a call, which starts with these variables.
pub fn visit_call(
    dialect: &mut impl Dialect,
    editor: &mut Editor,
    name: &str,
    body: Node,
    variables: Vec<Variable>,
) {
    if body.kind() != "compound_statement" {
        return editor.give_up();
    }
    editor.with_scope(Some(variables), |editor| {
        let name = name.replace(['"', '\\'], "");
        editor.insert(body.start_byte() + 1, format!(" RECORDER_CALL(\"{name}\")"));
        dialect.visit_sequence(editor, &children(body));
        // What its last statement has changed would otherwise be lost.
        let brace = children(body).pop().unwrap_or(body);
        editor.insert(body.end_byte() - 1, format!(" {}; ", editor.line(brace)));
    });
}

/// Brings locals into scope. Globals get a function that reports them at every line.
pub fn declare(editor: &mut Editor, declaration: Node, mut variables: Vec<Variable>) {
    // It may not be defined anywhere.
    if has_word(editor, declaration, "extern") {
        variables.iter_mut().for_each(|variable| variable.report = None);
    }
    let reports = variables.iter().filter_map(|variable| variable.report.as_deref()).join(", ");
    if editor.scope.is_none() && !reports.is_empty() {
        let end = declaration.end_byte();
        let id = editor.line_offset as usize + end;
        editor.insert(end, format!(" RECORDER_GLOBALS({id}, {reports})"));
    }
    editor.declare(variables);
}

/// Whether a declaration has a word such as `static` or `const`.
pub fn has_word(editor: &Editor, declaration: Node, word: &str) -> bool {
    let is_word =
        |child: &Node| child.byte_range().len() == word.len() && editor.text(*child) == word;
    children(declaration).iter().any(is_word)
}

/// Says whether this node is a word that the copy must not have.
pub fn replace_word(editor: &mut Editor, node: Node) -> bool {
    match node.kind() {
        // A variable in a register has no address.
        "register" => editor.replace(node.byte_range(), ""),
        // The recorder follows a pointer only into memory whose size it knows.
        "identifier" | "qualified_identifier" => {
            let text = editor.text(node);
            let name = text.trim_start_matches("std::");
            if ALLOCATORS.contains(&name) && is_allocation(node, name) {
                editor.replace(node.byte_range(), format!("recorder_{name}"));
            }
        }
        _ => return false,
    }
    true
}

/// A program may have a test of its own that is named `free`. Its result is then used.
fn is_allocation(function: Node, name: &str) -> bool {
    let Some(call) = function.parent().filter(|parent| parent.kind() == "call_expression") else {
        return false;
    };
    let is_statement = call.parent().is_some_and(|parent| parent.kind() == "expression_statement");
    let arguments =
        call.child_by_field_name("arguments").map_or(0, |list| list.named_child_count());
    name != "free" || (is_statement && arguments == 1)
}
