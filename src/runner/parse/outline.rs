//! What a file gives to the other files of a program, and what it needs from them.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;
use tree_sitter::Node;

use super::statements::{declared_name, statements_of};
use super::syntax::{
    child_of_kind, children, children_in, descendants, is_in_class, name_of, parse, text,
};
use crate::runner::source::{Language, SourceFile};

static INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m-u)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)""#).expect("a valid pattern")
});

#[derive(Default)]
pub struct Outline {
    /// Whether it has a `main`, or in Python, a top level that does some work.
    pub can_start: bool,
    /// The classes of Java, or the globals and types of C. A function has `()` after its name.
    pub defined: HashSet<String>,
    /// The prototypes and `extern` variables of C, or the names in Java that may be classes.
    pub needed: HashSet<String>,
    /// What Java or Python imports, with `/` for each dot: `import lab.board` gives `lab/board`.
    pub imports: Vec<String>,
    /// Java's, in the same form.
    pub package: String,
}

/// An `#include` with quotes.
pub struct Include {
    pub name: String,
    /// Where that name is in the source.
    pub bytes: Range<usize>,
}

pub fn includes_of(source: &SourceFile, code: &[u8]) -> Vec<Include> {
    // GBK needs no --encoding in comments, and so not here. A wrong name only finds no file.
    let encoding = if source.is_decoded { source.encoding } else { encoding_rs::GBK };
    let mut includes = Vec::new();
    for found in INCLUDE.captures_iter(code).filter_map(|it| it.get(1)) {
        let name = encoding.decode(found.as_bytes()).0.into_owned();
        includes.push(Include { name, bytes: found.range() });
    }
    includes
}

impl Outline {
    pub fn of(source: &SourceFile) -> Self {
        let mut outline = Self::default();
        let Some(tree) = parse(source) else { return outline };
        let nodes = descendants(tree.root_node());
        // The word is enough, since a `main` with a mistake in it may not be parsed as a function.
        let is_main = |node: &Node| {
            node.kind() == "identifier"
                && ["main", "_tmain"].contains(&&*text(&source.bytes, *node))
        };
        outline.can_start = nodes.iter().any(is_main);
        match source.language {
            Language::C | Language::Cpp => outline.read_c(&source.bytes, tree.root_node()),
            Language::Java => outline.read_java(&source.bytes, &nodes),
            Language::Python => outline.read_python(source, &nodes),
        }
        outline
    }

    fn read_c(&mut self, source: &[u8], root: Node) {
        let mut waiting = vec![root];
        while let Some(node) = waiting.pop() {
            match node.kind() {
                // A method that is defined in its class is not for another file.
                "function_definition" if is_in_class(node) => {}
                "function_definition" => {
                    self.defined.insert(format!("{}()", declared_name(source, node)));
                    // Some programs have a prototype inside `main`. `vector<int> q(n);` looks like
                    // one, so only plain types count there.
                    for statement in children_in(node, "body").into_iter().flat_map(children) {
                        if child_of_kind(statement, "primitive_type").is_some() {
                            self.needed.extend(prototypes(source, statement));
                        }
                    }
                }
                "declaration" | "field_declaration" => {
                    self.needed.extend(prototypes(source, node));
                    let storage = child_of_kind(node, "storage_class_specifier");
                    let is_extern = storage.is_some_and(|it| text(source, it) == "extern");
                    for declarator in children_in(node, "declarator") {
                        if !is_function(declarator) && !is_in_class(node) {
                            let names =
                                if is_extern { &mut self.needed } else { &mut self.defined };
                            names.insert(declared_name(source, declarator).to_string());
                        }
                    }
                    waiting.extend(node.child_by_field_name("type"));
                }
                "class_specifier" | "struct_specifier" | "type_definition" => {
                    self.defined.insert(declared_name(source, node).to_string());
                    waiting.extend(children(node));
                }
                _ => waiting.extend(children(node)),
            }
        }
    }

    fn read_java(&mut self, source: &[u8], nodes: &[Node]) {
        let mut own_names = HashSet::new();
        for &node in nodes {
            let path = || Some(text(source, node.named_child(0)?).replace('.', "/"));
            match node.kind() {
                "package_declaration" => self.package = path().unwrap_or_default(),
                "import_declaration" => self.imports.extend(path()),
                "identifier" | "type_identifier" => _ = self.needed.insert(text(source, node)),
                "scoped_identifier" => {}
                "class_declaration"
                | "interface_declaration"
                | "enum_declaration"
                | "record_declaration" => self.defined.extend(name_of(source, node)),
                _ => own_names.extend(name_of(source, node)),
            }
        }
        // The array `b` is not the class in a file `b.java`.
        self.needed.retain(|name| !own_names.contains(name));
    }

    fn read_python(&mut self, source: &SourceFile, nodes: &[Node]) {
        let path = |name: Node| {
            let name = name.child_by_field_name("name").unwrap_or(name);
            text(&source.bytes, name).trim_start_matches('.').replace('.', "/")
        };
        for &node in nodes {
            if ["import_statement", "import_from_statement"].contains(&node.kind()) {
                // In `from lab import board`, either may be the module.
                let module = node.child_by_field_name("module_name").map(path).unwrap_or_default();
                for name in children_in(node, "name") {
                    self.imports.push(format!("{module}/{}", path(name)));
                }
                self.imports.push(module);
            }
        }
        let statements = statements_of(std::slice::from_ref(source));
        let mut top_level = statements.all.iter().filter(|it| &*it.function == "<module>");
        self.can_start = top_level.any(|statement| {
            statements.calls_a_function(statement) || statement.names.contains(&"print".into())
        });
    }
}

fn prototypes(source: &[u8], declaration: Node) -> Vec<String> {
    let functions =
        children_in(declaration, "declarator").into_iter().filter(|&it| is_function(it));
    functions.map(|it| format!("{}()", declared_name(source, it))).collect()
}

fn is_function(declarator: Node) -> bool {
    descendants(declarator).iter().any(|it| it.kind() == "function_declarator")
}
