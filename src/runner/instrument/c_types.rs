//! The shape of a C variable, from its declarator, and the code that reports a value of that shape.

use std::rc::Rc;

use itertools::Itertools;
use tree_sitter::Node;

use super::editor::Editor;
use crate::runner::parse::children;

/// The recorder shows no more than a list of lists, in an object in an object.
const MOST_LEVELS: usize = 4;
/// A structure of many structures would otherwise multiply the code.
const MOST_FIELDS: usize = 16;

#[derive(Clone)]
pub enum Shape {
    /// The compiler works out how to write it: a number in C, and any type in C++.
    Value,
    Array(Rc<Shape>),
    Pointer(Rc<Shape>),
    Structure(Rc<[(String, Shape)]>),
    Function,
    Unknown,
}

/// The name that a declarator declares, and its shape, given that of the type before it.
pub fn declared<'a>(
    editor: &Editor,
    mut node: Node<'a>,
    mut shape: Shape,
) -> Option<(Node<'a>, Shape)> {
    // Dropping a shape is recursive, so its depth is bounded.
    for _ in 0..4 * MOST_LEVELS {
        shape = match node.kind() {
            "array_declarator" => Shape::Array(shape.into()),
            "pointer_declarator" => Shape::Pointer(shape.into()),
            "function_declarator" => Shape::Function,
            "init_declarator" | "reference_declarator" | "parenthesized_declarator" => shape,
            _ => return (!editor.text(node).is_empty()).then_some((node, shape)),
        };
        let inner = || children(node).into_iter().rfind(Node::is_named);
        node = node.child_by_field_name("declarator").or_else(inner)?;
    }
    None
}

impl Shape {
    /// An array that is a parameter is really a pointer.
    pub fn of_parameter(self) -> Self {
        if let Self::Array(element) = self { Self::Pointer(element) } else { self }
    }

    /// The code that names this variable and writes its value.
    pub fn report(&self, name: &str) -> Option<String> {
        let address = if let Self::Array(_) = self { "" } else { "&" };
        let value = self.code(name, 0)?;
        Some(format!("recorder_variable(\"{name}\", {address}{name}, sizeof {name}), {value}"))
    }

    fn code(&self, value: &str, level: usize) -> Option<String> {
        match self {
            _ if level > MOST_LEVELS => None,
            Self::Value => Some(format!("RECORDER_VALUE({value})")),
            Self::Array(element) => {
                element.list(value, &format!("RECORDER_LENGTH({value})"), level)
            }
            Self::Pointer(element) => {
                let count = format!("RECORDER_COUNT({value})");
                let mut code = element.list(value, &count, level)?;
                if let Self::Structure(_) = **element {
                    let one = element.code(&format!("(*{value})"), level)?;
                    code = format!("{count} == 1 ? {one} : {code}");
                }
                Some(format!("({count} == 0 ? recorder_null() : {code})"))
            }
            Self::Structure(fields) => {
                let field = |(name, shape): &(String, Shape)| {
                    let code = shape.code(&format!("{value}.{name}"), level + 1)?;
                    Some(format!("recorder_field(\"{name}\"), {code}"))
                };
                let fields = fields.iter().take(MOST_FIELDS).filter_map(field).join(", ");
                (!fields.is_empty()).then(|| format!("RECORDER_OBJECT({fields})"))
            }
            Self::Function | Self::Unknown => None,
        }
    }

    /// The code for `count` elements of this shape.
    fn list(&self, list: &str, count: &str, level: usize) -> Option<String> {
        if let Self::Value = self {
            return Some(format!("RECORDER_ROW({list}, {count})"));
        }
        let index = format!("recorder_index_{level}");
        let element = self.code(&format!("{list}[{index}]"), level + 1)?;
        Some(format!("RECORDER_EACH({index}, {count}, {element})"))
    }
}
