//! Rules about which part of the source may use which.

use std::{collections::BTreeMap, fs, path::Path};

fn sources(path: &Path) -> Vec<(String, String)> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![(path.display().to_string(), fs::read_to_string(path).unwrap())],
    }
}

/// Every name in the paths that a file imports from this crate.
fn own_modules_named(source: &str) -> Vec<&str> {
    let statements = source.split("use ").skip(1).filter_map(|rest| rest.split(';').next());
    statements
        .filter(|statement| statement.starts_with("crate::") || statement.starts_with("super::"))
        .flat_map(|statement| statement.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .collect()
}

/// The folders of `app` import in one direction, in the order in which `app/mod.rs` lists them.
#[test]
fn no_folder_imports_from_one_above_it() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let listing = fs::read_to_string(app.join("mod.rs")).unwrap();
    let folders: Vec<&str> =
        listing.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert_eq!(folders.len(), fs::read_dir(&app).unwrap().count() - 1);
    for (level, folder) in folders.iter().enumerate() {
        let path = app.join(folder);
        for (file, source) in sources(&if path.is_dir() { path } else { path.with_extension("rs") })
        {
            let upward = own_modules_named(&source)
                .into_iter()
                .find(|name| folders[level + 1..].contains(name));
            assert_eq!(upward, None, "{file}");
        }
    }
}

#[test]
fn the_modules_in_these_folders_have_no_import_cycles() {
    for folder in ["app/model", "app/model/requests", "cli"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
        let mut modules = BTreeMap::new();
        for path in fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()) {
            let source: String = sources(&path).into_iter().map(|(_, source)| source).collect();
            modules.insert(path.file_stem().unwrap().to_str().unwrap().to_owned(), source);
        }
        modules.remove("mod");
        // Repeatedly remove any module that imports none of the remaining ones. Only modules in a
        // cycle, or that depend on one, are left.
        while let Some(name) = modules.keys().find(|&name| {
            let imported = sibling_modules_named(&modules[name], &folder);
            !imported.into_iter().any(|other| other != name && modules.contains_key(other))
        }) {
            modules.remove(&name.clone());
        }
        assert_eq!(Vec::from_iter(modules.keys()), Vec::<&String>::new(), "{}", folder.display());
    }
}

/// The names that `source` imports from `folder`, by way of `super` or of the folder's own name.
fn sibling_modules_named<'a>(source: &'a str, folder: &Path) -> Vec<&'a str> {
    let own_path = format!("{}::", folder.file_name().unwrap().display());
    let paths = source.split("super::").skip(1).chain(source.split(&own_path).skip(1));
    let first_names = |path: &'a str| match path.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap(),
        None => path.split([':', ';', ',']).next().unwrap(),
    };
    let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
    paths.flat_map(|path| first_names(path).split(is_separator)).collect()
}

#[test]
fn input_and_panels_and_the_scene_reach_only_the_game_on_the_board() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    for (file, source) in
        ["input", "ui", "board", "sound"].iter().flat_map(|name| sources(&app.join(name)))
    {
        assert!(!source.contains(".saved_game()") && !source.contains(".live_room()"), "{file}");
    }
}
