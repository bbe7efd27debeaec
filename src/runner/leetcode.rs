//! LeetCode's form: a function that returns its answer, and that nothing in the file calls.
//! A file whose `main` does work of its own is an ordinary program.
//!
//! A call is added at the end of the file. The site's imports, and the code that prints what the
//! call returns, are in `assets/tracers`.

use tree_sitter::Node;

use super::parse::{
    child_of_kind, descendants, has_modifier, name_of, parse, path_to, statements_of, text,
};
use super::source::{AddedCall, Language, SourceFile};

pub const JAVA_MAIN_CLASS: &str = "QueensMain";
/// What the call has returned is printed after this line.
const HEADING: &[u8] = b"The function has returned:";
const SOLVE: &str = "solveNQueens";
const TOTAL: &str = "totalNQueens";
/// No real file has the two names this often, and each takes time to look at.
const MOST_MENTIONS: usize = 100;
const JAVA_IMPORTS: &str =
    " import java.util.*; import java.util.function.*; import java.util.stream.*; ";

const DEFINITIONS: [&str; 2] = ["function_definition", "method_declaration"];
const CALLS: [&str; 3] = ["call", "call_expression", "method_invocation"];
const CLASSES: [&str; 4] =
    ["class_definition", "class_declaration", "class_specifier", "struct_specifier"];

/// Leaves a file of any other form as it is.
pub fn add_call(source: &mut SourceFile, n: u8) {
    let Some(tree) = parse(source) else { return };
    let Some(name) = uncalled_function(source, tree.root_node()) else { return };
    if has_working_main(source) {
        return;
    }
    let function = text(&source.bytes, name);
    let returns_boards = function == SOLVE;
    let owner = owner(source, &path_to(tree.root_node(), name));
    let pointers = if has_pointers(source, name) { ", &count, &heights" } else { "" };
    let call = format!("{owner}{function}({n}{pointers})");
    let kind = if returns_boards { "boards" } else { "total" };
    let code = match source.language {
        Language::Python => format!("queens_print_{kind}({call})"),
        Language::C if returns_boards => format!(
            "#undef main
int main(void) {{
    int count, *heights;
    char ***boards = {call};
    queens_print_boards(boards, count, heights);
}}"
        ),
        Language::C | Language::Cpp => {
            format!("#undef main\nint main(void) {{\n    queens_print_{kind}({call});\n}}")
        }
        Language::Java => {
            // They go on a line that is there already, so that every line keeps its number.
            let package = child_of_kind(tree.root_node(), "package_declaration");
            let at = package.map_or(0, |package| package.end_byte());
            source.bytes.splice(at..at, JAVA_IMPORTS.bytes());
            let print = if returns_boards { "printBoards" } else { "printTotal" };
            format!(
                "class {JAVA_MAIN_CLASS} {{
    public static void main(String[] words) throws Exception {{
        queens_recorder.LeetCode.{print}({call});
    }}
}}"
            )
        }
    };
    source.call = Some(AddedCall { text: call, returns_boards, own_lines: source.lines.len() });
    source.append(&code);
}

/// The output without what the function has printed itself. Its lines keep their numbers.
pub fn only_returned(output: &[u8]) -> Vec<u8> {
    let start = output.windows(HEADING.len()).rposition(|text| text == HEADING);
    let (before, returned) = output.split_at(start.map_or(output.len(), |at| at + HEADING.len()));
    before.iter().filter(|&&byte| byte == b'\n').chain(returned).copied().collect()
}

/// Whether `main`, or Python's top level, has a loop or calls one of the file's functions.
fn has_working_main(source: &SourceFile) -> bool {
    let statements = statements_of(std::slice::from_ref(source));
    let is_main = |function: &str| match source.language {
        Language::Python => function == "<module>",
        _ => function.ends_with("main"),
    };
    let mut in_main = statements.all.iter().filter(|it| is_main(&it.function));
    in_main.any(|it| it.is_loop() || statements.calls_a_function(it))
}

/// Its name, in its definition. Of several, it is the first that returns boards.
fn uncalled_function<'a>(source: &SourceFile, root: Node<'a>) -> Option<Node<'a>> {
    let is_name = |node: &Node| {
        node.kind().ends_with("identifier")
            && [SOLVE, TOTAL].map(str::as_bytes).contains(&&source.bytes[node.byte_range()])
    };
    let mut defined = Vec::new();
    let mut bodies = Vec::new();
    let mut calls = Vec::new();
    for name in descendants(root).into_iter().filter(is_name).take(MOST_MENTIONS) {
        let around = path_to(root, name);
        let definition = around.iter().rfind(|node| DEFINITIONS.contains(&node.kind()));
        match definition.and_then(|definition| definition.child_by_field_name("body")) {
            Some(body) if name.end_byte() < body.start_byte() => {
                bodies.push(body.byte_range());
                defined.extend(takes_only_the_size(source, name, &around).then_some(name));
            }
            _ if around.iter().any(|node| CALLS.contains(&node.kind())) => calls.push(name),
            _ => {}
        }
    }
    // The two may call themselves, or one another.
    let is_inside = |call: &Node| bodies.iter().any(|body| body.contains(&call.start_byte()));
    let first = defined.into_iter().min_by_key(|&it| (text(&source.bytes, it), it.start_byte()));
    first.filter(|_| calls.iter().all(is_inside))
}

/// Other programs use the same names for functions with other parameters.
fn takes_only_the_size(source: &SourceFile, name: Node, around: &[Node]) -> bool {
    let list = around.iter().rev().find_map(|node| node.child_by_field_name("parameters"));
    let list = list.map(|list| text(&source.bytes, list)).unwrap_or_default();
    let parameters = list.split([',', '(', ')']).map(str::trim);
    let needed = parameters.filter(|it| !["", "self", "cls"].contains(it) && !it.contains('='));
    needed.count() == if has_pointers(source, name) { 3 } else { 1 }
}

/// In C, the function that returns boards takes two pointers too, for their number and their sizes.
fn has_pointers(source: &SourceFile, name: Node) -> bool {
    source.language == Language::C && text(&source.bytes, name) == SOLVE
}

/// The code that comes before the function's name in a call, as in `Solution().`.
fn owner(source: &SourceFile, around: &[Node]) -> String {
    let is_scope = |it: &Node| CLASSES.contains(&it.kind()) || it.kind() == "namespace_definition";
    let mut object = String::new();
    let mut path = String::new();
    for scope in around.iter().copied().filter(is_scope) {
        let Some(own) = name_of(&source.bytes, scope) else { continue };
        object = match source.language {
            _ if scope.kind() == "namespace_definition" => format!("{path}{own}::"),
            // An inner class is made by an object of the class around it.
            Language::Java if !has_modifier(scope, "static") => format!("{object}new {own}()."),
            Language::Java => format!("new {path}{own}()."),
            _ => format!("{path}{own}()."),
        };
        path += &own;
        path += if source.language == Language::Cpp { "::" } else { "." };
    }
    // C++ may define it outside its class, as in `Solution::totalNQueens`.
    match around.last().and_then(|parent| parent.child_by_field_name("scope")) {
        Some(class) => format!("{path}{}().", text(&source.bytes, class)),
        None => object,
    }
}
