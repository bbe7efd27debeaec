//! The code map of `docs/architecture.md`, held against the imports of the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path below the crate, as in `["app", "keys"]`.
type Module = Vec<String>;

const ITEMS: [&str; 7] = ["struct", "enum", "fn", "const", "static", "type", "trait"];

/// The text of each module, without its comments and its tests.
fn read_modules(folder: &Path, parent: &[String], modules: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if ["tests", "testing", "lib", "main"].contains(&name.as_str()) {
            continue;
        }
        let module = if name == "mod" { parent.to_vec() } else { [parent, &[name]].concat() };
        if path.is_dir() {
            read_modules(&path, &module, modules);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("mod tests {").next().unwrap().lines();
            let code: Vec<&str> = code.map(|line| line.split("//").next().unwrap()).collect();
            modules.insert(module, code.join("\n"));
        }
    }
}

fn modules() -> BTreeMap<Module, String> {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    modules
}

/// The modules of the code map, from its top row to its bottom one.
fn layers() -> Vec<&'static str> {
    let (_, map) = include_str!("../docs/architecture.md").split_once("## Code map").unwrap();
    let rows = map.split("\n## ").next().unwrap().lines().filter_map(|row| row.strip_prefix("| `"));
    rows.map(|row| row.split('`').next().unwrap()).collect()
}

/// The top-level modules that `code` names.
fn imported_layers(code: &str) -> BTreeSet<&str> {
    code.split("crate::").skip(1).filter_map(|path| words(path).next()).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|glyph: char| !glyph.is_alphanumeric() && glyph != '_')
        .filter(|word| !word.is_empty())
}

/// The names of the items at the top level of a file.
fn defined_in(code: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for line in code.lines().filter(|line| !line.starts_with(' ') && !line.starts_with("impl")) {
        let mut rest = words(line).skip_while(|word| !ITEMS.contains(word));
        names.extend(rest.find(|word| !ITEMS.contains(word)));
    }
    names
}

/// The files that define what `module` imports. An import through a folder's `pub use` counts for
/// the file that has the item.
fn imported_files<'a>(module: &Module, all: &'a BTreeMap<Module, String>) -> BTreeSet<&'a Module> {
    let mut files = BTreeSet::new();
    for import in all[module].split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap()) {
        let mut folder = module.clone();
        let mut names = Vec::new();
        for word in words(import) {
            let inner = [&folder[..], &[word.to_owned()]].concat();
            match word {
                "crate" => folder.clear(),
                "super" => _ = folder.pop(),
                _ if all.contains_key(&inner) && import.contains(&format!("{word}::")) => {
                    folder = inner
                }
                _ if all.contains_key(&inner) => {
                    files.extend(all.get_key_value(&inner).map(|it| it.0))
                }
                _ => names.push(word),
            }
        }
        for name in names.into_iter().filter(|_| folder != *module) {
            let inside =
                all.iter().filter(|(file, _)| file.starts_with(&folder) && *file != module);
            let defining = inside.filter(|(_, code)| defined_in(code).contains(name));
            files.extend(defining.map(|(file, _)| file).min_by_key(|file| file.len()));
        }
    }
    files
}

/// The types that have an `impl` block in this code, as `App` has in `impl App {`.
fn implemented_in(code: &str) -> BTreeSet<&str> {
    let blocks = code.lines().filter(|line| line.starts_with("impl") && !line.contains(" for "));
    blocks
        .filter_map(|line| words(line).find(|word| word.starts_with(char::is_uppercase)))
        .collect()
}

fn functions_in(code: &str) -> BTreeSet<&str> {
    code.split("fn ").skip(1).filter_map(|rest| words(rest).next()).collect()
}

/// The files whose methods `module` calls on `self`. Such a call needs no import.
fn called_files<'a>(module: &Module, all: &'a BTreeMap<Module, String>) -> BTreeSet<&'a Module> {
    let types = implemented_in(&all[module]);
    let own_functions = functions_in(&all[module]);
    let code = all[module].replace([' ', '\n'], "");
    let is_called = |name: &&str| code.contains(&format!("self.{name}("));
    let mut files = BTreeSet::new();
    for (file, other) in all.iter().filter(|(file, _)| file[0] == module[0]) {
        if !types.is_disjoint(&implemented_in(other))
            && functions_in(other).difference(&own_functions).any(is_called)
        {
            files.insert(file);
        }
    }
    files
}

#[test]
fn the_map_has_every_top_level_module() {
    let in_source: BTreeSet<String> = modules().into_keys().map(|path| path[0].clone()).collect();
    assert_eq!(in_source, layers().into_iter().map(str::to_owned).collect());
}

#[test]
fn imports_point_down_the_map() {
    let layers = layers();
    let row_of = |name: &str| {
        let row = layers.iter().position(|&layer| layer == name);
        row.unwrap_or_else(|| panic!("the map has no module named {name:?}"))
    };
    let mut imports = 0;
    for (module, code) in modules() {
        for imported in imported_layers(&code) {
            assert!(row_of(imported) >= row_of(&module[0]), "{module:?} imports {imported}");
            imports += 1;
        }
    }
    assert!(imports > 300, "only {imports} imports were found");
}

#[test]
fn running_and_recording_know_nothing_of_boards() {
    let allowed = BTreeSet::from(["runner", "recording", "messages", "text"]);
    for (module, code) in modules() {
        if module[0] == "runner" || module[0] == "recording" {
            assert!(imported_layers(&code).is_subset(&allowed), "{module:?}");
        }
    }
}

#[test]
fn no_files_depend_on_each_other_in_a_circle() {
    let modules = modules();
    let stepping = ["timeline", "stepping"].map(str::to_owned).to_vec();
    assert!(called_files(&stepping, &modules).iter().any(|file| file[1] == "interpreted_lines"));
    let needs = |module| &imported_files(module, &modules) | &called_files(module, &modules);
    let mut left: BTreeMap<&Module, BTreeSet<&Module>> =
        modules.keys().map(|module| (module, needs(module))).collect();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 1000);
    // A file that imports none of the others, or that none imports, is in no circle.
    while let Some(&free) = left.keys().find(|file| {
        left[*file].iter().all(|other| !left.contains_key(other))
            || left.values().all(|imports| !imports.contains(*file))
    }) {
        left.remove(free);
    }
    assert_eq!(Vec::from_iter(left.keys().map(|file| file.join("/"))), [""; 0]);
}
