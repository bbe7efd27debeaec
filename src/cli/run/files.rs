//! Finding the programs among what a class has handed in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::messages::Message;
use crate::runner::Language;
use crate::text::printable;

/// Files and folders that an editor makes. They have the endings of programs, or hold some that do.
const MADE_BY_EDITORS: [&str; 6] =
    ["stdafx.cpp", "pch.cpp", "module-info.java", "package-info.java", "__init__.py", "CMakeFiles"];

#[derive(Default)]
pub struct Files {
    /// With any path that cannot be opened, so that its row can say why.
    pub programs: Vec<PathBuf>,
    /// How many other files there are, by their ending.
    others: BTreeMap<String, usize>,
}

impl Files {
    /// Each folder is searched to any depth, in the order of its names.
    pub fn find(paths: &[PathBuf]) -> Self {
        let mut files = Self::default();
        for root in paths {
            for entry in WalkDir::new(root).sort_by_file_name() {
                match entry {
                    Ok(entry)
                        if entry.file_type().is_dir() || (entry.depth() == 0 && root.is_dir()) => {}
                    Ok(entry) => files.add(root, entry.into_path()),
                    Err(error) => files.programs.push(error.path().unwrap_or(root).to_owned()),
                }
            }
        }
        files
    }

    fn add(&mut self, root: &Path, path: PathBuf) {
        let is_generated =
            path.ancestors().take_while(|&part| part != root).any(is_hidden_or_generated);
        if Language::of(&path).is_some() && !is_generated && path.is_file() {
            self.programs.push(path);
        } else {
            let ending = path.extension().map(|ending| format!(".{}", ending.to_string_lossy()));
            *self.others.entry(ending.unwrap_or_default().to_lowercase()).or_default() += 1;
        }
    }

    /// `None` if every file is a program.
    pub fn describe_others(&self) -> Option<Message> {
        let count: usize = self.others.values().sum();
        let kinds = self.others.iter().map(|(ending, &count)| match ending.as_str() {
            "" => msg!(check_with_no_ending, count),
            _ => msg!(check_with_ending, count, text = printable(ending)),
        });
        (count > 0).then(|| msg!(check_not_programs, count, text = Message::list(kinds)))
    }
}

fn is_hidden_or_generated(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // The folders beside this file hold Python's own programs.
    let is_pythons = path.is_dir() && path.with_file_name("pyvenv.cfg").exists();
    name.starts_with('.') || MADE_BY_EDITORS.contains(&&*name) || is_pythons
}
