//! Finding the other files of a program, which are its helpers.
//!
//! A folder may hold the programs of a whole class. So a file is a helper only if the program asks
//! for it: by an `#include`, an import, the name of a class, or a prototype with no definition.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use encoding_rs::Encoding;
use itertools::Itertools;

use super::parse::{Outline, includes_of};
use super::source::{Language, SourceFile};
use crate::messages::Message;

/// Where a header is looked for, from the folder of the file that includes it.
const HEADER_FOLDERS: [&str; 3] = ["", "include/", "../include/"];

/// Gives `main` and then its helpers. Its path must be canonical, and theirs then are too.
pub fn with_helpers(main: SourceFile, encoding: &'static Encoding) -> Result<Vec<SourceFile>> {
    let language = main.language;
    let mut finder = Finder { language, encoding, files: vec![main], outlines: Vec::new() };
    while let Some(file) = finder.files.get(finder.outlines.len()) {
        finder.outlines.push(Outline::of(file));
        match language {
            Language::C | Language::Cpp => finder.add_headers_or_definitions()?,
            Language::Java => finder.add_classes(),
            Language::Python => finder.add_modules(),
        }
    }
    Ok(finder.files)
}

/// `None` for a header of the system's.
pub fn find_header(includer: &SourceFile, name: &str) -> Option<PathBuf> {
    HEADER_FOLDERS
        .iter()
        .find_map(|it| find_as_windows_does(includer.folder(), &[it, name].concat()))
}

struct Finder {
    language: Language,
    encoding: &'static Encoding,
    files: Vec<SourceFile>,
    /// Of the files that have been looked at. Each `add_` function is about the last of those.
    outlines: Vec<Outline>,
}

impl Finder {
    fn add_headers_or_definitions(&mut self) -> Result<()> {
        let file = &self.files[self.outlines.len() - 1];
        let includes = includes_of(file, &file.bytes);
        for path in includes.iter().filter_map(|it| find_header(file, &it.name)).collect_vec() {
            if !self.has(&path) {
                let about =
                    |error| Message::about(&path.to_string_lossy(), Message::of_error(&error));
                self.files.push(self.read(&path).map_err(about)?);
            }
        }
        // Only the last header shows all that is declared.
        if self.outlines.len() == self.files.len() {
            self.add_definitions();
        }
        Ok(())
    }

    /// If two files define a missing name, neither is taken, since that would be a guess.
    fn add_definitions(&mut self) {
        let missing = self.missing_names();
        if missing.is_empty() {
            return;
        }
        let folders = self.files.iter().map(SourceFile::folder).unique();
        let is_c = |path: &PathBuf| matches!(Language::of(path), Some(Language::C | Language::Cpp));
        let paths = folders.flat_map(files_in).filter(|path| is_c(path) && !self.has(path));
        let others = paths.filter_map(|path| self.read(&path).ok());
        let mut others = others.map(|file| (Outline::of(&file), file)).collect_vec();
        others.retain(|(outline, _)| !outline.can_start);
        let only_file_with = |name: &String| {
            others
                .iter()
                .positions(|(outline, _)| outline.defined.contains(name))
                .exactly_one()
                .ok()
        };
        let wanted: HashSet<usize> = missing.iter().filter_map(only_file_with).collect();
        for (index, (_, file)) in others.into_iter().enumerate() {
            if wanted.contains(&index) {
                self.files.push(file);
            }
        }
    }

    /// As `javac` does, it looks for the class `Board` in a file `Board.java`.
    fn add_classes(&mut self) {
        let folder = self.files[self.outlines.len() - 1].folder();
        let outline = &self.outlines[self.outlines.len() - 1];
        let depth = Path::new(&outline.package).components().count();
        let root = folder.ancestors().nth(depth).unwrap_or(folder);
        let mut folders = vec![folder.to_owned()];
        // An import ends with a package, a class, or a member of a class.
        for import in &outline.imports {
            let packages = Path::new(import).ancestors().take(3);
            folders.extend(packages.filter(|it| *it != Path::new("")).map(|it| root.join(it)));
        }
        let missing = self.missing_names();
        for path in folders.iter().unique().flat_map(|folder| files_in(folder)) {
            let class = path.file_stem().unwrap_or_default().to_string_lossy();
            if Language::of(&path) == Some(Language::Java)
                && missing.contains(&*class)
                && !self.has(&path)
                && let Ok(file) = self.read(&path)
                && Outline::of(&file).defined.contains(&*class)
            {
                self.files.push(file);
            }
        }
    }

    fn add_modules(&mut self) {
        let last = self.outlines.len() - 1;
        let mut paths = Vec::new();
        for folder in [self.files[0].folder(), self.files[last].folder()] {
            for import in &self.outlines[last].imports {
                let module = folder.join(import.trim_start_matches('/'));
                if module != folder {
                    paths.extend([module.with_extension("py"), module.join("__init__.py")]);
                }
            }
        }
        for path in paths {
            if !self.has(&path) && path.is_file() {
                // Python finds a module that cannot be read here, and it is only not recorded.
                self.files.extend(self.read(&path));
            }
        }
    }

    fn missing_names(&self) -> HashSet<String> {
        let is_defined = |name: &String| self.outlines.iter().any(|it| it.defined.contains(name));
        let needed = self.outlines.iter().flat_map(|outline| &outline.needed);
        needed.filter(|name| !is_defined(name)).cloned().collect()
    }

    fn has(&self, path: &Path) -> bool {
        self.files.iter().any(|file| file.path == path)
    }

    fn read(&self, path: &Path) -> Result<SourceFile> {
        SourceFile::read(path, self.language, self.encoding)
    }
}

/// In the order of their names.
fn entries_of(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).sorted().collect()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    entries_of(folder).into_iter().filter(|path| path.is_file()).collect()
}

/// With either slash, and whatever the capitals are.
fn find_as_windows_does(folder: &Path, name: &str) -> Option<PathBuf> {
    let mut path = folder.to_owned();
    for part in name.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = path.pop(),
            _ => {
                let is_alike =
                    |it: &PathBuf| it.file_name().is_some_and(|it| it.eq_ignore_ascii_case(part));
                let alike = entries_of(&path).into_iter().filter(is_alike);
                path = alike.max_by_key(|it| it.ends_with(part))?;
            }
        }
    }
    path.is_file().then_some(path)
}
