//! The functions, classes and declarations of C++. The compiler works out each variable's type.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::c::{declare, has_word, replace_word, signature, visit_call};
use super::c_types::{Shape, declared};
use super::editor::{Editor, Variable};
use super::statements::Dialect;
use crate::runner::parse::{
    child_of_kind, children, children_in, descendants, is_in_class, parse, text,
};
use crate::runner::source::SourceFile;

pub struct Cpp {
    /// Every name that is used as a value anywhere in the program.
    values: HashSet<String>,
    /// For each class so far, the names of its static functions.
    classes: HashMap<String, HashSet<String>>,
}

impl Dialect for Cpp {
    const LINE: &'static str = "RECORDER_LINE";

    fn visit_own(&mut self, editor: &mut Editor, node: Node) -> bool {
        match node.kind() {
            "function_definition" if editor.scope.is_none() => self.visit_function(editor, node),
            "lambda_expression" => self.visit_lambda(editor, node),
            "class_specifier" | "struct_specifier" | "union_specifier" => {
                self.visit_class(editor, node)
            }
            "declaration" => {
                self.visit_children(editor, node);
                let parent = node.parent().map_or("", |parent| parent.kind());
                let is_variable =
                    !["template_declaration", "friend_declaration", "field_declaration_list"]
                        .contains(&parent);
                if is_variable {
                    let variables = self.variables(editor, node, |shape| shape);
                    declare(editor, node, variables);
                }
            }
            // It is the body of a function that was not recognised.
            "compound_statement" if editor.scope.is_none() => editor.give_up(),
            "for_range_loop" => {
                self.visit_for_each(editor, node, self.variables(editor, node, |shape| shape))
            }
            _ => return replace_word(editor, node),
        }
        true
    }
}

impl Cpp {
    pub fn new(files: &[SourceFile]) -> Self {
        let is_value = |node: &Node| ["identifier", "field_identifier"].contains(&node.kind());
        let mut values = HashSet::new();
        for file in files {
            let Some(tree) = parse(file) else { continue };
            let nodes = descendants(tree.root_node()).into_iter().filter(is_value);
            values.extend(nodes.map(|node| text(&file.bytes, node)));
        }
        Self { values, classes: HashMap::new() }
    }

    fn visit_function(&mut self, editor: &mut Editor, node: Node) {
        let Some(body) = node.child_by_field_name("body") else { return };
        // The compiler itself may run these.
        if has_word(editor, node, "constexpr") || has_word(editor, node, "consteval") {
            return;
        }
        let (full_name, parameters) = signature(editor, node);
        let (class, name) = full_name.rsplit_once("::").unwrap_or(("", &full_name));
        let class = class.split('<').next().unwrap_or(class).rsplit("::").next().unwrap_or(class);
        let has_this = match self.classes.get(class.trim()) {
            Some(statics) => !statics.contains(name.trim()),
            None => is_in_class(node) && !has_word(editor, node, "static"),
        };
        let report = Some("recorder_types::variable(\"this\", *this)".to_owned());
        let mut variables =
            Vec::from_iter(has_this.then(|| Variable { name: "this".into(), report }));
        variables.extend(self.parameters(editor, &parameters));
        visit_call(self, editor, name.trim(), body, variables);
    }

    /// Naming an outer variable captures it, so only those that it names anyway are reported.
    fn visit_lambda(&mut self, editor: &mut Editor, node: Node) {
        let (Some(captures), Some(body)) =
            (node.child_by_field_name("captures"), node.child_by_field_name("body"))
        else {
            return;
        };
        let names = |node: Node| -> HashSet<String> {
            let is_name = |node: &Node| ["identifier", "this"].contains(&node.kind());
            descendants(node).into_iter().filter(is_name).map(|name| editor.text(name)).collect()
        };
        let mut captured = names(captures);
        if child_of_kind(captures, "lambda_default_capture").is_some() {
            captured.extend(names(body));
            captured.insert("this".to_owned());
        }
        let (name, mut variables) = editor.lambda(node, &captured);
        variables.extend(self.parameters(editor, &signature(editor, node).1));
        visit_call(self, editor, &name, body, variables);
    }

    /// Gives the class a function that reports its fields, and those of its bases.
    fn visit_class(&mut self, editor: &mut Editor, node: Node) {
        let Some(body) = node.child_by_field_name("body") else { return };
        let mut statics = HashSet::new();
        let mut reports = String::new();
        for base in child_of_kind(node, "base_class_clause").map(children).unwrap_or_default() {
            if ["type_identifier", "template_type", "qualified_identifier"].contains(&base.kind()) {
                reports += &format!("recorder_types::base< {} >(this); ", editor.text(base));
            }
        }
        for mut member in children(body) {
            if member.kind() == "template_declaration" {
                member = children(member).pop().unwrap_or(member);
            }
            let is_static = has_word(editor, member, "static");
            // A constant that is given its value in the class has no address.
            let has_address = !is_static
                || !(has_word(editor, member, "const") || has_word(editor, member, "constexpr"));
            for (name, shape) in self.declarators(editor, member) {
                if let Shape::Function = shape {
                    statics.extend(is_static.then_some(name));
                } else if member.kind() == "field_declaration" && has_address {
                    reports += &format!("recorder_types::field(\"{name}\", this->{name}); ");
                }
            }
        }
        let name = editor.field_text(node, "name");
        self.classes.extend(name.clone().map(|name| (name, statics)));
        // A class may be inside a function, whose variables it cannot see.
        editor.with_scope(None, |editor| self.visit_children(editor, body));
        // Only one field of a union is alive, and a member with no name may have no functions.
        let declarator = node.parent().and_then(|parent| parent.child_by_field_name("declarator"));
        if node.kind() != "union_specifier" && (name.is_some() || declarator.is_some()) {
            editor.insert(
                body.end_byte() - 1,
                format!(" public: void recorder_fields() const {{ {reports}}} "),
            );
        }
    }

    fn parameters(&self, editor: &Editor, parameters: &[Node]) -> Vec<Variable> {
        parameters
            .iter()
            .flat_map(|&node| self.variables(editor, node, Shape::of_parameter))
            .collect()
    }

    fn variables(&self, editor: &Editor, node: Node, adjust: fn(Shape) -> Shape) -> Vec<Variable> {
        let mut variables = Vec::new();
        for (name, shape) in self.declarators(editor, node) {
            let report = match adjust(shape) {
                Shape::Function | Shape::Unknown => None,
                // A template cannot take an array whose length is a variable.
                array @ Shape::Array(_) => only_arrays(&array).report(&name),
                _ => Some(format!("recorder_types::variable(\"{name}\", {name})")),
            };
            variables.push(Variable { name, report });
        }
        variables
    }

    fn declarators(&self, editor: &Editor, declaration: Node) -> Vec<(String, Shape)> {
        let mut names = Vec::new();
        for declarator in children_in(declaration, "declarator") {
            let Some((name, shape)) = declared(editor, declarator, Shape::Value) else { continue };
            let shape = match shape {
                _ if declaration.kind() != "for_range_loop" && declaration.has_error() => {
                    Shape::Unknown
                }
                _ if declaration.kind() == "declaration"
                    && self.is_constructed(editor, declarator) =>
                {
                    Shape::Value
                }
                shape => shape,
            };
            // A structured binding declares several.
            let parts = if name.kind() == "structured_binding_declarator" {
                children(name)
            } else {
                vec![name]
            };
            for part in parts
                .into_iter()
                .filter(|it| ["identifier", "field_identifier"].contains(&it.kind()))
            {
                names.push((editor.text(part), shape.clone()));
            }
        }
        names
    }

    /// `vector<int> queens(n);` is parsed as a function, since `n` could be a type.
    fn is_constructed(&self, editor: &Editor, declarator: Node) -> bool {
        let parameters = declarator.child_by_field_name("parameters");
        let Some(first) = parameters.and_then(|list| list.named_child(0)) else { return false };
        let name = editor.text(first);
        self.values.contains(&name) && !self.classes.contains_key(&name)
    }
}

fn only_arrays(shape: &Shape) -> Shape {
    match shape {
        Shape::Array(element) => Shape::Array(only_arrays(element).into()),
        _ => Shape::Value,
    }
}
