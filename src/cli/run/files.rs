//! Sorting what a class has handed in into rows, and files that are left out.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::runner::{Language, Sources, canonical};

/// Files and folders that an editor makes. They have the endings of programs, or hold some that do.
const MADE_BY_EDITORS: [&str; 8] = [
    "stdafx.cpp",
    "pch.cpp",
    "module-info.java",
    "package-info.java",
    "__init__.py",
    "CMakeFiles",
    "__MACOSX",
    "__pycache__",
];
/// With no program in it, a folder of such a name is a compiler's, and not a student's.
const BUILD_FOLDERS: [&str; 9] =
    ["bin", "obj", "out", "build", "target", "Debug", "Release", "x64", "cmake-build-debug"];
const ARCHIVES: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Or a path that cannot be opened, so that its row can say why.
    Program,
    Archive,
    /// It gets a row only if it is a student's, and has no program.
    Folder,
    /// A part of a program that starts in another file.
    Helper,
    LeftOut,
}

#[derive(Clone)]
pub struct Entry {
    pub path: PathBuf,
    pub kind: Kind,
}

pub struct Files {
    pub rows: Vec<Entry>,
    pub left_out: Vec<PathBuf>,
}

impl Files {
    /// Each folder is searched to any depth, in the order of its names.
    pub fn find(roots: &[PathBuf], encoding: &'static Encoding) -> Self {
        let mut entries = roots.iter().flat_map(|root| entries_in(root)).collect_vec();
        let helpers = helpers_among(&entries, encoding);
        for entry in &mut entries {
            if canonical(&entry.path).is_ok_and(|path| helpers.contains(&path)) {
                entry.kind = Kind::Helper;
            }
        }
        let mut files = Self { rows: Vec::new(), left_out: Vec::new() };
        for entry in &entries {
            match entry.kind {
                Kind::Program | Kind::Archive => files.rows.push(entry.clone()),
                Kind::Folder if is_student_with_no_program(&entry.path, roots, &entries) => {
                    files.rows.push(entry.clone());
                }
                Kind::LeftOut => files.left_out.push(entry.path.clone()),
                Kind::Folder | Kind::Helper => {}
            }
        }
        files
    }

    /// As in a student's own folder.
    pub fn only_program(&self) -> Option<&PathBuf> {
        let entry = self.rows.iter().filter(|it| it.kind != Kind::Folder).exactly_one().ok()?;
        (entry.kind == Kind::Program).then_some(&entry.path)
    }
}

/// A folder that is left out is one entry, however much is in it.
fn entries_in(root: &Path) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut walk = WalkDir::new(root).sort_by_file_name().into_iter();
    while let Some(found) = walk.next() {
        match found {
            Ok(found) => {
                let kind = kind_of(&found);
                if kind == Kind::LeftOut && found.file_type().is_dir() {
                    walk.skip_current_dir();
                }
                entries.push(Entry { path: found.into_path(), kind });
            }
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                entries.push(Entry { path, kind: Kind::Program });
            }
        }
    }
    entries
}

fn kind_of(found: &DirEntry) -> Kind {
    let path = found.path();
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    if found.depth() > 0 && is_hidden_or_generated(path) {
        Kind::LeftOut
    } else if found.file_type().is_dir() || (found.depth() == 0 && path.is_dir()) {
        Kind::Folder
    } else if Language::of(path).is_some() && path.is_file() {
        Kind::Program
    } else if ARCHIVES.iter().any(|archive| ending == *archive) && !is_unpacked(path) {
        Kind::Archive
    } else {
        Kind::LeftOut
    }
}

fn is_hidden_or_generated(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // The folders beside this file hold Python's own programs.
    let is_pythons = path.is_dir() && path.with_file_name("pyvenv.cfg").exists();
    let has_program = || entries_in(path).iter().any(|entry| entry.kind == Kind::Program);
    let is_compilers = BUILD_FOLDERS.contains(&&*name) && !has_program();
    name.starts_with('.') || MADE_BY_EDITORS.contains(&&*name) || is_pythons || is_compilers
}

/// Whether `lab.zip` or `lab.tar.gz` has a folder `lab` beside it.
fn is_unpacked(archive: &Path) -> bool {
    let stem = archive.with_extension("");
    stem.is_dir() || (stem.extension().is_some_and(|it| it == "tar") && is_unpacked(&stem))
}

/// A file that can start by itself keeps its row, even if another uses it. So do two that use only
/// each other, or their student would have no row.
fn helpers_among(entries: &[Entry], encoding: &'static Encoding) -> HashSet<PathBuf> {
    let paths = entries.iter().filter(|it| it.kind == Kind::Program).map(|it| &it.path);
    let programs = paths.filter_map(|path| Sources::read(path, encoding).ok()).collect_vec();
    let mut helpers = HashSet::new();
    for program in &programs {
        for helper in program.helpers() {
            let by_itself = programs.iter().find(|it| it.main().path == helper.path);
            let uses_program =
                |it: &Sources| it.helpers().iter().any(|it| it.path == program.main().path);
            let keeps_row =
                |it: &Sources| it.can_start() || (uses_program(it) && !program.can_start());
            if !by_itself.is_some_and(keeps_row) {
                helpers.insert(helper.path.clone());
            }
        }
    }
    helpers
}

/// The students' folders are those that were named, or those in the one that was named. Deeper down,
/// a folder is a student's if two others beside it have programs.
fn is_student_with_no_program(folder: &Path, roots: &[PathBuf], entries: &[Entry]) -> bool {
    let has_work = |entry: &Entry| !matches!(entry.kind, Kind::Folder | Kind::LeftOut);
    if entries.iter().any(|entry| has_work(entry) && entry.path.starts_with(folder)) {
        return false;
    }
    let parent = folder.parent().unwrap_or(folder);
    let is_named = match roots {
        [root] => parent == root && folder != root,
        _ => roots.iter().any(|root| root == folder),
    };
    let programs = entries.iter().filter(|entry| entry.kind == Kind::Program);
    let below = programs.filter_map(|entry| entry.path.parent()?.strip_prefix(parent).ok());
    is_named || below.filter_map(|path| path.components().next()).unique().count() >= 2
}
