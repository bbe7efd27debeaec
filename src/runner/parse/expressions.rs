//! Turning an expression of C, C++, Java or Python into the form that they share.

use std::collections::HashMap;

use itertools::Itertools;
use tree_sitter::Node;

use super::syntax::{child_of_kind, children, children_in, text};
use crate::recording::Expression::*;
use crate::recording::{Expression, Name, Value};

/// Expressions are read and evaluated by recursion, so a longer one is left unknown.
const MOST_NODES: usize = 400;
/// The middle of a chain is read twice, so chains within chains would multiply the work.
const LONGEST_CHAIN: usize = 40;
/// Nodes that only wrap the last of their children.
const WRAPPERS: [&str; 7] = [
    "expression_statement",
    "return_statement",
    "parenthesized_expression",
    "condition_clause",
    "subscript_argument_list",
    "cast_expression",
    "keyword_argument",
];

pub struct Expressions<'a> {
    pub source: &'a [u8],
    /// Each of C's macros, and its value if that is a number.
    pub macros: HashMap<Name, Option<i64>>,
}

impl Expressions<'_> {
    pub fn of(&self, node: Node) -> Expression {
        if node.has_error() || node.descendant_count() > MOST_NODES {
            return Unknown;
        }
        let parts = named_children(node);
        let code = text(self.source, node);
        let operator = node.child_by_field_name("operator").map_or("", |it| it.kind());
        match (node.kind(), &parts[..]) {
            (kind, [.., last]) if WRAPPERS.contains(&kind) => self.of(*last),
            ("true" | "false", _) => truth(node.kind() == "true"),
            ("integer" | "number_literal" | "decimal_integer_literal", _) => {
                code.parse().map_or(Unknown, |number| Constant(Value::Int(number)))
            }
            // Python's f"{count} solutions", and its "%d of %d" % (count, total).
            ("string", _) if child_of_kind(node, "interpolation").is_some() => {
                let values = parts.iter().filter_map(|it| it.child_by_field_name("expression"));
                Call("format".into(), values.map(|it| self.of(it)).collect())
            }
            ("tuple" | "concatenated_string", parts) => {
                Call("tuple".into(), parts.iter().map(|&it| self.of(it)).collect())
            }
            ("string" | "string_literal" | "char_literal" | "character_literal", _) => {
                let inside =
                    code.strip_prefix(['"', '\'']).and_then(|it| it.strip_suffix(['"', '\'']));
                let plain = inside.filter(|inside| !inside.contains('\\'));
                Constant(plain.map_or(Value::Null, |plain| Value::Text(plain.into())))
            }
            ("subscript" | "subscript_expression" | "array_access", &[list, index]) => {
                Element(self.of(list).into(), self.of(index).into())
            }
            ("not_operator", &[operand]) => not(self.of(operand)),
            ("unary_expression" | "unary_operator", &[operand]) => match operator {
                "!" | "not" => not(self.of(operand)),
                "-" => binary("-", Constant(Value::Int(0)), self.of(operand)),
                _ => Unknown,
            },
            ("binary_expression" | "binary_operator" | "boolean_operator", &[left, right]) => {
                binary(operator, self.of(left), self.of(right))
            }
            // Python's `a < b < c` is `a < b and b < c`.
            ("comparison_operator", _)
                if parts.len() == 2 || node.descendant_count() < LONGEST_CHAIN =>
            {
                let pairs = parts.iter().tuple_windows().zip(children_in(node, "operators"));
                let compare = |((&left, &right), operator): ((&Node, &Node), Node)| {
                    binary(operator.kind(), self.of(left), self.of(right))
                };
                pairs.map(compare).reduce(|all, next| binary("&&", all, next)).unwrap_or(Unknown)
            }
            ("conditional_expression" | "ternary_expression", &[first, second, otherwise]) => {
                // Python puts the condition in the middle.
                let is_first = node.child_by_field_name("condition").is_some();
                let (condition, value) = if is_first { (first, second) } else { (second, first) };
                conditional(self.of(condition), self.of(value), self.of(otherwise))
            }
            ("call" | "call_expression" | "method_invocation", _) => self.call(node),
            ("field_access", &[list, _]) if code.ends_with(".length") => {
                Call("length".into(), vec![self.of(list)])
            }
            _ => match self.name(node) {
                Some(name) => match self.macros.get(&name) {
                    Some(number) => number.map_or(Unknown, |number| Constant(Value::Int(number))),
                    None => Variable(name),
                },
                None => Unknown,
            },
        }
    }

    /// Adds what a statement assigns to, and gives the value that it assigns.
    pub fn assignment(&self, node: Node, targets: &mut Vec<Expression>) -> Expression {
        let operator = node.child_by_field_name("operator").map_or("", |it| it.kind());
        let has = |token: &str| child_of_kind(node, token).is_some();
        match (node.kind(), &named_children(node)[..]) {
            _ if node.has_error() || node.descendant_count() > MOST_NODES => Unknown,
            ("expression_statement", &[only]) => self.assignment(only, targets),
            (
                "assignment" | "assignment_expression" | "augmented_assignment",
                &[left, .., right],
            )
            | ("init_declarator" | "variable_declarator", &[left, .., right]) => {
                targets.extend(self.targets(left));
                let value = self.assignment(right, targets);
                match operator.trim_end_matches('=') {
                    "" => value,
                    operator => binary(operator, self.of(left), value),
                }
            }
            ("update_expression", &[operand]) => {
                targets.push(self.of(operand));
                binary(if has("++") { "+" } else { "-" }, self.of(operand), Constant(Value::Int(1)))
            }
            ("declaration" | "local_variable_declaration", _) => {
                self.sequence(&children_in(node, "declarator"), targets)
            }
            ("comma_expression", parts) => self.sequence(parts, targets),
            _ => self.of(node),
        }
    }

    /// Several assignments in one statement. After `k++,` the recorded `k` is out of date, so no
    /// later index is known.
    fn sequence(&self, parts: &[Node], targets: &mut Vec<Expression>) -> Expression {
        if let &[only] = parts {
            return self.assignment(only, targets);
        }
        for &part in parts {
            let is_out_of_date = targets.iter().any(|target| !matches!(target, Element(..)));
            let mut later = Vec::new();
            self.assignment(part, &mut later);
            later.retain(|target| !is_out_of_date || matches!(target, Variable(_)));
            targets.extend(later);
        }
        Unknown
    }

    /// Python may assign to several at once.
    pub fn targets(&self, node: Node) -> Vec<Expression> {
        match node.kind() {
            "pattern_list" | "tuple_pattern" | "reference_declarator" => {
                named_children(node).into_iter().map(|part| self.of(part)).collect()
            }
            _ => vec![self.of(node)],
        }
    }

    /// A name as the recording has it, such as `cols` or `self.cols`.
    pub fn name(&self, node: Node) -> Option<Name> {
        let kinds = ["identifier", "attribute", "field_expression", "field_access"];
        let name = kinds.contains(&node.kind()).then(|| text(self.source, node))?;
        (!name.contains(['(', '['])).then(|| name.replace("->", ".").replace(' ', "").into())
    }

    fn call(&self, node: Node) -> Expression {
        let field = |name: &str| node.child_by_field_name(name);
        let callee = field("function").map(named_children).unwrap_or_default();
        let (object, name) = match callee[..] {
            [object, method] => (Some(object), Some(method)),
            _ => (field("object"), field("function").or(field("name"))),
        };
        let name = Name::from(name.map(|name| text(self.source, name)).unwrap_or_default());
        // A macro need not evaluate its arguments.
        if self.macros.contains_key(&name) {
            return Unknown;
        }
        let object = object.filter(|object| object.kind() != "namespace_identifier");
        let arguments = field("arguments").map(named_children).unwrap_or_default();
        Call(name, object.into_iter().chain(arguments).map(|it| self.of(it)).collect())
    }
}

fn named_children(node: Node) -> Vec<Node> {
    children(node).into_iter().filter(Node::is_named).collect()
}

fn binary(operator: &'static str, left: Expression, right: Expression) -> Expression {
    match operator {
        "&&" | "and" => conditional(left, right, truth(false)),
        "||" | "or" => conditional(left, truth(true), right),
        "not in" => not(binary("in", left, right)),
        _ => Binary(operator, left.into(), right.into()),
    }
}

fn not(operand: Expression) -> Expression {
    conditional(operand, truth(false), truth(true))
}

fn conditional(condition: Expression, if_true: Expression, if_false: Expression) -> Expression {
    Conditional(condition.into(), if_true.into(), if_false.into())
}

fn truth(truth: bool) -> Expression {
    Constant(Value::Bool(truth))
}
