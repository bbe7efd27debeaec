//! Reading a program's source with tree-sitter.

mod expressions;
mod literals;
mod outline;
mod statements;
mod syntax;

pub use literals::literals_of;
pub use outline::{Outline, includes_of};
pub use statements::statements_of;
pub use syntax::{
    MOST_NESTING, before_comment, child_of_kind, children, children_in, descendants, has_modifier,
    is_in_class, lambda_name, name_of, parse, path_to, position, text,
};
