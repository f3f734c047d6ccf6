//! The folders of `app` import one way, in the order in which `app/mod.rs` lists them.

use std::{fs, path::Path};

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
