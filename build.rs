//! Checks the files of `assets/locales` against each other, and declares their messages.
//!
//! Each message becomes a struct with a field for each of its arguments. `msg!` names that struct,
//! so the compiler refuses a wrong name or a missing argument, and warns of an unused message.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const FOLDER: &str = "assets/locales";

/// The arguments of each message, by its name.
type Messages<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut files = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some(code) = name.strip_suffix(".ftl") {
            let text = fs::read_to_string(format!("{FOLDER}/{name}")).context(name.clone())?;
            // Notepad may add a byte order mark.
            files.push((code.to_owned(), text.trim_start_matches('\u{feff}').to_owned()));
        }
    }
    // English comes first, because it is the default.
    files.sort_by_key(|(code, _)| (code != "en", code.clone()));

    let english = read(&files[0].1).context("in en.ftl")?;
    let mut rust = format!("pub const FILES: [(&str, &str); {}] = {files:?};\n", files.len());
    for (code, text) in &files {
        check(text, &english).context(format!("in {code}.ftl"))?;
    }
    for (name, arguments) in english {
        writeln!(rust, "#[expect(non_camel_case_types)] pub struct {name} {{")?;
        for argument in arguments {
            writeln!(rust, "    #[allow(dead_code)] pub {argument}: (),")?;
        }
        writeln!(rust, "}}")?;
    }
    Ok(fs::write(env::var("OUT_DIR")? + "/catalog.rs", rust)?)
}

/// A translation must have the same messages as the English, with the same arguments.
pub fn check(translation: &str, english: &Messages) -> Result<()> {
    let mut translated = read(translation)?;
    for (name, wanted) in english {
        let found = translated.remove(name).context(format!("{name} is missing"))?;
        ensure!(found == *wanted, "{name} must have the arguments {wanted:?}, but has {found:?}");
    }
    ensure!(translated.is_empty(), "en.ftl does not have {:?}", translated.keys());
    Ok(())
}

/// Refuses a file that is not Fluent, or that uses more of it than arguments and selectors.
pub fn read(text: &str) -> Result<Messages<'_>> {
    let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| {
        let before = &text.as_bytes()[..errors[0].pos.start.min(text.len())];
        anyhow!("line {}: {}", before.split(|&byte| byte == b'\n').count(), errors[0])
    })?;
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let name = message.id.name;
        let mut arguments = BTreeSet::new();
        let pattern = message.value.context(format!("{name} has no text"))?;
        add_arguments(&pattern, &mut arguments).context(name.to_owned())?;
        // A language may leave an argument out, but only on purpose.
        for line in message.comment.into_iter().flat_map(|comment| comment.content) {
            if let Some(names) = line.strip_prefix("Not needed:") {
                arguments.extend(names.split([' ', '$']).filter(|name| !name.is_empty()));
            }
        }
        ensure!(messages.insert(name, arguments).is_none(), "{name} is there twice");
    }
    Ok(messages)
}

fn add_arguments<'a>(pattern: &Pattern<&'a str>, arguments: &mut BTreeSet<&'a str>) -> Result<()> {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inside) | Expression::Select { selector: inside, .. }) = expression;
        match inside {
            InlineExpression::VariableReference { id } => _ = arguments.insert(id.name),
            InlineExpression::StringLiteral { .. } => {}
            _ => bail!("what stands in braces must be an argument, such as $count"),
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                add_arguments(&variant.value, arguments)?;
            }
        }
    }
    Ok(())
}
