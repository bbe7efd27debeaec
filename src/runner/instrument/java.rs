//! The methods, classes and declarations of Java.

use itertools::Itertools;
use tree_sitter::Node;

use super::editor::{Editor, Variable};
use super::statements::Dialect;
use crate::runner::parse::{child_of_kind, children, children_in, descendants, has_modifier};

const RECORDER: &str = "queens_recorder.Recorder";

pub struct Java;

impl Dialect for Java {
    const LINE: &'static str = "queens_recorder.Recorder.line";

    fn visit_own(&mut self, editor: &mut Editor, node: Node) -> bool {
        match node.kind() {
            "class_body" => self.visit_class(editor, node),
            "method_declaration" | "constructor_declaration" => self.visit_method(editor, node),
            "lambda_expression" => self.visit_lambda(editor, node),
            "local_variable_declaration" => {
                self.visit_children(editor, node);
                for declarator in children_in(node, "declarator") {
                    let Some(mut variable) = named(editor, declarator) else { continue };
                    if declarator.child_by_field_name("value").is_none() {
                        variable.report = None;
                    }
                    editor.declare([variable]);
                }
            }
            // A local may be read only once it has certainly been assigned.
            "expression_statement" => self.visit_children(editor, node),
            "assignment_expression" => {
                self.visit_children(editor, node);
                let is_local = |name: &String| editor.variables().iter().any(|it| it.name == *name);
                let assigned = editor.field_text(node, "left").filter(is_local).map(variable);
                editor.declare(assigned);
            }
            "enhanced_for_statement" => {
                self.visit_for_each(editor, node, Vec::from_iter(named(editor, node)))
            }
            _ => return false,
        }
        true
    }
}

impl Java {
    fn visit_class(&mut self, editor: &mut Editor, body: Node) {
        // Before Java 16, an inner class may have no static block.
        if let Some(class) = body.parent().filter(|class| class.kind() == "class_declaration")
            && let Some(name) = editor.field_text(class, "name")
            && (has_modifier(class, "static")
                || class.parent().is_some_and(|parent| parent.kind() == "program"))
        {
            editor.insert(
                body.start_byte() + 1,
                format!(" static {{ {RECORDER}.watch({name}.class); }}"),
            );
        }
        // A class may be inside a method, but its code runs in calls of its own.
        editor.with_scope(None, |editor| self.visit_children(editor, body));
    }

    fn visit_method(&mut self, editor: &mut Editor, node: Node) {
        let Some(body) = node.child_by_field_name("body") else { return };
        let Some(name) = editor.field_text(node, "name") else { return };
        let mut variables =
            Vec::from_iter((!has_modifier(node, "static")).then(|| variable("this".to_owned())));
        variables.extend(parameters(editor, node));
        self.visit_call(editor, &name, body, variables);
    }

    /// It may read only those outer variables that never change, so it reports those that it names.
    fn visit_lambda(&mut self, editor: &mut Editor, node: Node) {
        let Some(body) = node.child_by_field_name("body").filter(|body| body.kind() == "block")
        else {
            return;
        };
        let is_name = |node: &Node| {
            let is_member = node.prev_sibling().is_some_and(|before| before.kind() == ".");
            node.kind() == "identifier" && !is_member
        };
        let names = descendants(body).into_iter().filter(is_name).map(|name| editor.text(name));
        let (name, mut variables) = editor.lambda(node, &names.chain(["this".into()]).collect());
        variables.extend(parameters(editor, node));
        self.visit_call(editor, &name, body, variables);
    }

    /// Records a body as a call, which starts with these variables.
    fn visit_call(
        &mut self,
        editor: &mut Editor,
        name: &str,
        body: Node,
        variables: Vec<Variable>,
    ) {
        editor.with_scope(Some(variables), |editor| {
            // A constructor's call of another must come first.
            let first = child_of_kind(body, "explicit_constructor_invocation");
            let start = first.map_or(body.start_byte() + 1, |first| first.end_byte());
            let statements = children(body).into_iter().filter(|node| node.start_byte() >= start);
            editor.insert(start, format!(" {RECORDER}.enter(\"{name}\"); try {{"));
            editor.scoped(|editor| self.visit_sequence(editor, &statements.collect_vec()));
            let arguments = editor.arguments(children(body).pop().unwrap_or(body));
            editor.insert(
                body.end_byte() - 1,
                format!(" }} finally {{ {RECORDER}.leave({arguments}); }} "),
            );
        });
    }
}

fn variable(name: String) -> Variable {
    Variable { report: (name != "_").then(|| format!("\"{name}\", {name}")), name }
}

/// The variable that this node declares.
fn named(editor: &Editor, node: Node) -> Option<Variable> {
    let declarator = child_of_kind(node, "variable_declarator").unwrap_or(node);
    let name =
        if node.kind() == "identifier" { node } else { declarator.child_by_field_name("name")? };
    Some(variable(editor.text(name)))
}

/// A lambda's one parameter may have no parentheses.
fn parameters(editor: &Editor, function: Node) -> Vec<Variable> {
    let lists = children_in(function, "parameters").into_iter();
    let all = lists
        .flat_map(|list| if list.kind() == "identifier" { vec![list] } else { children(list) });
    all.filter_map(|parameter| named(editor, parameter)).collect()
}
