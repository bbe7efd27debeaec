//! Turning a program's syntax tree into the statements that its records name.

use std::collections::HashMap;

use itertools::Itertools;
use tree_sitter::Node;

use super::expressions::Expressions;
use super::syntax::{
    MOST_NESTING, child_of_kind, children, descendants, lambda_name, parse, position, text,
};
use crate::recording::{Expression, FileId, Kind, Name, SourceLine, Statement, Statements};
use crate::runner::source::{Language, SourceFile};

const FUNCTIONS: [&str; 4] =
    ["function_definition", "method_declaration", "constructor_declaration", "lambda_expression"];

struct Parser<'a> {
    file: FileId,
    source: &'a [u8],
    expressions: Expressions<'a>,
    statements: Statements,
}

/// Of all the files of one program.
pub fn statements_of(files: &[SourceFile]) -> Statements {
    let is_python = files.iter().any(|file| file.language == Language::Python);
    let mut statements = Statements { is_python, ..Statements::default() };
    let trees = files.iter().filter_map(|file| Some((file, parse(file)?))).collect_vec();
    let mut macros = HashMap::new();
    for (file, tree) in &trees {
        let bytes = &file.bytes;
        for node in descendants(tree.root_node()) {
            match node.kind() {
                "pointer_declarator" => _ = statements.pointers.insert(declared_name(bytes, node)),
                "preproc_def" | "preproc_function_def" => {
                    let number = node.child_by_field_name("value").map(|value| text(bytes, value));
                    let number = number.and_then(|it| it.split("//").next()?.trim().parse().ok());
                    // It is not known which of two definitions counts.
                    let entry = macros.entry(declared_name(bytes, node));
                    entry.and_modify(|known| *known = None).or_insert(number);
                }
                _ => {}
            }
        }
    }
    for (file, tree) in &trees {
        let source = &file.bytes;
        let expressions = Expressions { source, macros: macros.clone() };
        let mut parser = Parser { file: file.id, source, expressions, statements };
        parser.visit(tree.root_node(), &"<module>".into(), 0);
        statements = parser.statements;
    }
    statements
}

impl Parser<'_> {
    fn visit(&mut self, node: Node, function: &Name, nesting: usize) {
        if nesting == MOST_NESTING {
            return;
        }
        let function = match node.kind() {
            "lambda_expression" => lambda_name(node).into(),
            kind if FUNCTIONS.contains(&kind) => declared_name(self.source, node),
            _ => function.clone(),
        };
        if FUNCTIONS.contains(&node.kind()) {
            let name = node.child_by_field_name("name").unwrap_or(node);
            self.statements.functions.insert(function.clone(), self.position(name).0);
        }
        let id = kind_of(node).map(|kind| self.add(node, kind, &function));
        let body = node.child_by_field_name("consequence").or(node.child_by_field_name("body"));
        for child in children(node) {
            let first = self.statements.all.len();
            self.visit(child, &function, nesting + 1);
            // In Python, a body on its heading's line has no record that would show that it ran.
            let is_seen = !self.statements.is_python || position(self.source, child).1 == 0;
            if let Some(id) = id.filter(|_| Some(child) == body && is_seen) {
                self.statements.all[id].body = first..self.statements.all.len();
            }
        }
    }

    fn position(&self, node: Node) -> (SourceLine, u32) {
        let (number, column) = position(self.source, node);
        (self.file.line(number), column)
    }

    /// Gives its id. Python records whole lines, so a record means the first statement of its line.
    fn add(&mut self, node: Node, kind: Kind, function: &Name) -> usize {
        let field = |name: &str| node.child_by_field_name(name);
        let (heading, expression, targets) = match kind {
            Kind::If | Kind::While => {
                let condition = field("condition").unwrap_or(node);
                (condition, self.expressions.of(condition), Vec::new())
            }
            Kind::For => {
                let mut targets = Vec::new();
                if let Some(update) = field("update") {
                    self.expressions.assignment(update, &mut targets);
                } else if let Some(variable) =
                    field("left").or(field("declarator")).or(field("name"))
                {
                    targets = self.expressions.targets(variable);
                }
                let heading = field("condition").or(field("right")).or(field("value"));
                (heading.unwrap_or(node), Expression::Unknown, targets)
            }
            _ => {
                let mut targets = Vec::new();
                (node, self.expressions.assignment(node, &mut targets), targets)
            }
        };
        let mut parts = descendants(heading);
        let library_methods = parts.iter().filter_map(|&it| library_method(it)).collect_vec();
        parts.retain(|part| !library_methods.contains(part));
        let names = parts.into_iter().filter_map(|it| self.expressions.name(it));
        let start = child_of_kind(node, "while").unwrap_or(node);
        let id = self.statements.all.len();
        let (line, column) = self.position(start);
        let function = function.clone();
        let names = names.unique().collect();
        let statement = Statement { id, function, kind, expression, targets, names, body: id..id };
        self.statements.all.push(statement);
        if self.statements.is_python {
            for number in line.number..=heading.end_position().row as u32 + 1 {
                self.statements.ids.entry((self.file.line(number), 0)).or_insert(id);
            }
        } else {
            self.statements.ids.insert((line, column), id);
            // A statement with a label is recorded there.
            if let Some(label) = node.parent().filter(|it| it.kind() == "labeled_statement") {
                self.statements.ids.insert(self.position(label), id);
            }
        }
        id
    }
}

fn kind_of(node: Node) -> Option<Kind> {
    Some(match node.kind() {
        "if_statement" | "elif_clause" => Kind::If,
        "while_statement" | "do_statement" => Kind::While,
        "for_statement" | "for_range_loop" | "enhanced_for_statement" => Kind::For,
        "return_statement" => Kind::Return,
        "break_statement" => Kind::Break,
        "continue_statement" => Kind::Continue,
        "expression_statement" | "declaration" | "local_variable_declaration" => Kind::Simple,
        "delete_statement" | "pass_statement" => Kind::Simple,
        _ => return None,
    })
}

/// The `print` of Java's `System.out.print(x)`. A student's own `print` does not call itself there.
fn library_method(call: Node) -> Option<Node> {
    call.child_by_field_name("object").filter(|object| object.kind() == "field_access")?;
    call.child_by_field_name("name")
}

/// Of a function, a macro or a variable, without its class.
pub fn declared_name(source: &[u8], mut node: Node) -> Name {
    loop {
        let referred = node.named_child(0).filter(|_| node.kind() == "reference_declarator");
        let inner = node.child_by_field_name("declarator").or(node.child_by_field_name("name"));
        match inner.or(referred) {
            Some(inner) => node = inner,
            None => return text(source, node).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use serde_json::json;

    use super::*;
    use crate::recording::Access;
    use crate::runner::stream::Stream;

    /// What the last statement of this code writes and reads, and its value.
    fn evaluated(language: Language, code: &str) -> String {
        let text = match language {
            Language::Python => code.to_owned(),
            Language::Java => format!("class A {{ void f() {{ {code} }} }}"),
            _ => format!("#define N 3\n#define AT(x) 0\nint *p;\nvoid f() {{ {code} }}"),
        };
        let source = SourceFile::new(Path::new("f"), language, text.as_bytes(), encoding_rs::UTF_8);
        let statements = statements_of(&[source.unwrap()]);
        let locals = json!({
            "i": 1,
            "j": 2,
            "a": [true, false, true],
            "this.g": [[0, 1, 0], [0, 0, 0]],
            "p": [5, 6, 7],
            "map": [[7, 1]],
            "long": vec![0; 20],
            "rows": [".Q."],
        });
        let mut stream = Stream::default();
        let record = json!({"line": 1, "depth": 1, "printed": 0, "call": "f", "locals": locals});
        stream.take_line(record.to_string().as_bytes());
        let [state, _] = stream.log.around(0);
        let statement = statements.all.iter().rfind(|it| it.kind != Kind::Break).unwrap();
        let evaluation = statements.evaluate(statement, &state);
        let name = |it: &Access| format!("{}{}", it.location, it.outside.map_or("", |_| "!"));
        let names = |accesses: &[Access]| accesses.iter().map(name).join(" ");
        let value = evaluation.value.and_then(|value| value.number());
        format!("{} <- {}: {value:?}", names(&evaluation.writes), names(&evaluation.reads))
    }

    #[test]
    fn a_test_reads_only_as_far_as_the_program_would() {
        for language in [Language::C, Language::Cpp, Language::Java] {
            let code = "if (a[i-1] && !a[j] && a[9]) break;";
            assert_eq!(evaluated(language, code), " <- a[0] a[2]: Some(0)");
            let code = "while (g[0][i] == 1 || a[9]) break;";
            assert_eq!(evaluated(language, code), " <- g[0][1]: Some(1)");
            assert_eq!(evaluated(language, "return i < j ? a[i] : a[9];"), " <- i j a[1]: Some(0)");
            assert_eq!(evaluated(language, "if (safe(i) && a[9]) break;"), " <- i: None");
            assert_eq!(evaluated(language, "a[i] = a[j] = false;"), "a[1] a[2] <- : Some(0)");
        }
        let code = "if 0 <= i < j and abs(i - j) not in p and rows[0][i] == 'Q': break";
        assert_eq!(evaluated(Language::Python, code), " <- i i j i j p rows[0][1]: Some(1)");
        assert_eq!(
            evaluated(Language::Python, "return a[9] if i > j else len(a)"),
            " <- i j a: Some(3)"
        );
    }

    #[test]
    fn an_index_is_outside_only_where_that_is_certain() {
        let cpp = |code: &str| evaluated(Language::Cpp, code);
        assert_eq!(cpp("a[N] = a[i-j];"), "a[3]! <- a[-1]!: None");
        assert_eq!(cpp("return g[j][0] + p[3] + a[-i];"), " <- g[2]! p[3]! a[-1]!: None");
        for code in
            ["p[-1]", "map[7]", "&a[3]", "sizeof a[3]", "AT(a[3])", "a[++j]", "i - j < N && a[i-j]"]
        {
            assert!(!cpp(&format!("return {code};")).contains('!'), "{code}");
        }
        assert_eq!(cpp("j--, a[j+1] = 1;"), "j <- : None");
        assert_eq!(
            evaluated(Language::Python, "x = a[-1] + long[25] + long[-1]"),
            " <- a[2] long[25]: None"
        );
    }
}
