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

use super::parse::parse;
use super::source::{Language, SourceFile};
use super::sources::Sources;
use editor::Editor;
use statements::Dialect;

/// `None` if the source is not understood well enough.
pub fn of(sources: &Sources) -> Option<Vec<Vec<u8>>> {
    let helpers = sources.helpers().iter().map(|helper| helper.bytes.clone());
    Some([of_one(sources.main())?].into_iter().chain(helpers).collect())
}

fn of_one(source: &SourceFile) -> Option<Vec<u8>> {
    match source.language {
        Language::C => edit(source, &parse(source)?, c::C::default()),
        Language::Cpp => {
            let tree = parse(source)?;
            edit(source, &tree, cpp::Cpp::new(&source.bytes, tree.root_node()))
        }
        Language::Java => edit(source, &parse(source)?, java::Java),
        // Python can trace a program as it is.
        Language::Python => Some(source.bytes.clone()),
    }
}

fn edit<D: Dialect>(source: &SourceFile, tree: &Tree, mut dialect: D) -> Option<Vec<u8>> {
    let mut editor = Editor::new(&source.bytes, D::LINE);
    dialect.visit(&mut editor, tree.root_node());
    editor.finish()
}
