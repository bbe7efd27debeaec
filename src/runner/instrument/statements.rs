//! Where lines are recorded. C, C++ and Java have the same blocks, branches and loops.

use tree_sitter::Node;

use super::editor::{Editor, Variable};
use crate::runner::parse::{child_of_kind, children, children_in};

/// Nodes whose children run one after another.
const SEQUENCES: [&str; 9] = [
    "compound_statement",
    "block",
    "constructor_body",
    "case_statement",
    "switch_block_statement_group",
    "preproc_if",
    "preproc_ifdef",
    "preproc_elif",
    "preproc_else",
];
/// Statements that are recorded before they run. A `while` is recorded in its condition.
const STEPS: [&str; 18] = [
    "expression_statement",
    "declaration",
    "local_variable_declaration",
    "if_statement",
    "for_statement",
    "for_range_loop",
    "enhanced_for_statement",
    "switch_statement",
    "switch_expression",
    "labeled_statement",
    "return_statement",
    "break_statement",
    "continue_statement",
    "goto_statement",
    "throw_statement",
    "yield_statement",
    "assert_statement",
    "synchronized_statement",
];

pub trait Dialect: Sized {
    /// The function that records a line.
    const LINE: &'static str;

    /// Handles the language's own functions, classes and declarations, and says whether this node
    /// was one.
    fn visit_own(&mut self, editor: &mut Editor, node: Node) -> bool;

    fn visit(&mut self, editor: &mut Editor, node: Node) {
        editor.nested(|editor| {
            if node.is_error() {
                // A whole function may be hidden in it.
                if editor.text(node).contains('{') {
                    editor.give_up();
                }
            } else if !self.visit_own(editor, node) {
                editor.scoped(|editor| self.visit_common(editor, node));
            }
        });
    }

    fn visit_children(&mut self, editor: &mut Editor, node: Node) {
        for child in children(node) {
            self.visit(editor, child);
        }
    }

    fn visit_common(&mut self, editor: &mut Editor, node: Node) {
        match node.kind() {
            _ if editor.scope.is_none() => self.visit_children(editor, node),
            kind if SEQUENCES.contains(&kind) => self.visit_sequence(editor, &children(node)),
            "if_statement" => self.visit_if(editor, node),
            "while_statement" | "do_statement" => self.visit_while(editor, node),
            "for_statement" => self.visit_for(editor, node),
            _ => self.visit_children(editor, node),
        }
    }

    fn visit_sequence(&mut self, editor: &mut Editor, nodes: &[Node]) {
        let mut follows_macro = false;
        for &node in nodes {
            if STEPS.contains(&node.kind()) && !follows_macro {
                let line = editor.line(node);
                editor.insert(node.start_byte(), format!(" {line}; "));
            }
            self.visit(editor, node);
            follows_macro = is_unfinished(node);
        }
    }

    /// The body of a branch or a loop. With a `heading`, that is recorded as the body starts.
    fn visit_body(&mut self, editor: &mut Editor, body: Node, heading: Option<Node>) {
        if is_unfinished(body) {
            return self.visit(editor, body);
        }
        let line = heading.map(|heading| editor.line(heading) + "; ").unwrap_or_default();
        editor.insert(body.start_byte(), format!("{{ {line}"));
        editor.scoped(|editor| self.visit_sequence(editor, &[body]));
        editor.insert(body.end_byte(), " }");
    }

    fn visit_if(&mut self, editor: &mut Editor, node: Node) {
        for condition in children_in(node, "condition") {
            editor.scoped(|editor| self.visit(editor, condition));
        }
        for branch in [children_in(node, "consequence"), children_in(node, "alternative")].concat()
        {
            // In C, the word `else` is a part of its branch.
            let body = if branch.kind() == "else_clause" { children(branch).pop() } else { None };
            self.visit_body(editor, body.unwrap_or(branch), None);
        }
    }

    fn visit_while(&mut self, editor: &mut Editor, node: Node) {
        let (Some(condition), Some(body)) =
            (node.child_by_field_name("condition"), node.child_by_field_name("body"))
        else {
            return;
        };
        let heading = child_of_kind(node, "while").unwrap_or(node);
        // Java must still see that `while (true)` never ends, and a declaration is no expression.
        let is_left_alone = editor.text(condition).replace(' ', "") == "(true)"
            || child_of_kind(condition, "declaration").is_some()
            || condition.has_error();
        if !is_left_alone {
            editor.insert(condition.start_byte() + 1, format!("{} && (", editor.line(heading)));
            editor.scoped(|editor| self.visit(editor, condition));
            editor.insert(condition.end_byte() - 1, ")");
        }
        self.visit_body(editor, body, is_left_alone.then_some(heading));
    }

    fn visit_for_each(&mut self, editor: &mut Editor, node: Node, variables: Vec<Variable>) {
        let Some(body) = node.child_by_field_name("body") else { return };
        editor.scoped(|editor| {
            editor.declare(variables);
            self.visit_body(editor, body, Some(node));
        });
    }

    /// Its line is recorded again before each update.
    fn visit_for(&mut self, editor: &mut Editor, node: Node) {
        for start in [children_in(node, "initializer"), children_in(node, "init")].concat() {
            self.visit(editor, start);
        }
        let line = editor.line(node);
        match (node.child_by_field_name("update"), child_of_kind(node, ")")) {
            (Some(update), _) => editor.insert(update.start_byte(), line + ", "),
            (None, Some(end)) => editor.insert(end.start_byte(), line),
            (None, None) => {}
        }
        for body in children_in(node, "body") {
            self.visit_body(editor, body, None);
        }
    }
}

/// A macro such as `rep(i, n)` looks like a statement that lacks its semicolon. Nothing may come
/// between it and the statement that it repeats.
fn is_unfinished(mut node: Node) -> bool {
    while let Some(last) = children(node).pop().filter(|_| !node.is_error()) {
        node = last;
    }
    node.is_missing() || node.is_error()
}
