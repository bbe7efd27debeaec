//! Making a copy of a C, C++ or Java program that reports its own lines and variables.
//!
//! The copy has a call before each statement and in each loop's condition. No newline is added, so
//! every line keeps its number.

mod c;
mod c_types;
mod cpp;
mod editor;
mod java;
mod statements;

use tree_sitter::Tree;

use super::source::{Language, SourceFile};
use super::syntax::parse;
use editor::Editor;
use statements::Dialect;

/// `None` if the source is not understood well enough.
pub fn of(source: &SourceFile) -> Option<Vec<u8>> {
    let tree = parse(source)?;
    match source.language {
        Language::C => edit(source, &tree, c::C::default()),
        Language::Cpp => edit(source, &tree, cpp::Cpp::new(&source.bytes, tree.root_node())),
        Language::Java => edit(source, &tree, java::Java),
        Language::Python => None,
    }
}

pub fn java_main_class(source: &SourceFile) -> String {
    let stem = source.file_name.trim_end_matches(".java");
    let class = parse(source).map(|tree| java::main_class(&source.bytes, tree.root_node(), stem));
    class.unwrap_or_else(|| stem.to_owned())
}

fn edit<D: Dialect>(source: &SourceFile, tree: &Tree, mut dialect: D) -> Option<Vec<u8>> {
    let mut editor = Editor::new(&source.bytes, D::LINE);
    dialect.visit(&mut editor, tree.root_node());
    editor.finish()
}
