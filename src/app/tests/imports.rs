//! Rules about which part of the source may use which.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// The source of each module that is not a test, by its path, such as `crate::app::ui::cards`.
fn modules() -> BTreeMap<String, String> {
    fn walk(file: &Path, module: &str) -> Vec<(String, String)> {
        let Ok(entries) = fs::read_dir(file) else {
            return vec![(module.into(), fs::read_to_string(file).unwrap())];
        };
        let child = |file: &Path| match file.file_stem().unwrap().to_str().unwrap() {
            "mod" | "lib" => walk(file, module),
            name if name.ends_with("tests") => Vec::new(),
            name => walk(file, &format!("{module}::{name}")),
        };
        entries.flat_map(|entry| child(&entry.unwrap().path())).collect()
    }
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate").into_iter().collect()
}

/// Turns `a::{b, c::{d, e}}` into `a::b`, `a::c::d` and `a::c::e`.
fn expand(tree: &str) -> Vec<String> {
    let (mut prefixes, mut paths) = (Vec::new(), Vec::new());
    for piece in format!("{tree},").split_inclusive(['{', '}', ',']) {
        let (text, mark) = piece.split_at(piece.len() - 1);
        let name = text.split_whitespace().next().unwrap_or_default();
        if mark == "{" {
            prefixes.push(name);
        } else if !name.is_empty() {
            paths.push((prefixes.concat() + name).replace("::self", ""));
        }
        if mark == "}" {
            prefixes.pop();
        }
    }
    paths
}

/// Each module, paired with the place where each thing that it imports from this crate is defined.
fn imports() -> Vec<(String, String)> {
    let (modules, mut imports) = (modules(), Vec::new());
    for (module, source) in &modules {
        let statements = source.split("\nuse ").skip(1).chain(source.split(" use ").skip(1));
        for path in statements.flat_map(|rest| expand(rest.split(';').next().unwrap())) {
            let (mut base, mut path) = (module.as_str(), path.as_str());
            while let Some(rest) = path.strip_prefix("super::") {
                (base, path) = (base.rsplit_once("::").unwrap().0, rest);
            }
            let is_absolute = path.starts_with("crate::");
            imports.push((
                module.clone(),
                if is_absolute { path.into() } else { format!("{base}::{path}") },
            ));
        }
    }
    let reexports: BTreeMap<String, String> = (imports.iter())
        .map(|(module, path)| {
            (format!("{module}::{}", path.rsplit("::").next().unwrap()), path.clone())
        })
        .collect();
    for (_, path) in &mut imports {
        while let Some(original) = reexports.get(path).filter(|&original| original != path) {
            path.clone_from(original);
        }
    }
    imports
}

/// Which child of `folder` imports from which other.
fn imports_within(folder: &str, imports: &[(String, String)]) -> BTreeSet<(String, String)> {
    let child = |path: &str| {
        Some(path.strip_prefix(folder)?.strip_prefix("::")?.split("::").next()?.to_owned())
    };
    let pairs = imports.iter().filter_map(|(from, to)| Some((child(from)?, child(to)?)));
    pairs.filter(|(from, to)| from != to).collect()
}

/// The folders of `app` import in one direction, in the order in which `app/mod.rs` lists them.
#[test]
fn no_folder_imports_from_one_above_it() {
    let listing = &modules()["crate::app"];
    let place = |folder: &str| listing.find(&format!("mod {folder};"));
    let pairs = imports_within("crate::app", &imports());
    assert!(pairs.contains(&("ui".into(), "model".into())));
    for (from, to) in pairs {
        assert!(place(&from) > place(&to), "{from} imports {to}");
    }
}

#[test]
fn no_folder_has_an_import_cycle() {
    let imports = imports();
    for folder in modules().keys() {
        let mut pairs = imports_within(folder, &imports);
        // An import of a module that imports nothing cannot be in a cycle.
        while let Some(pair) = pairs.iter().find(|(_, to)| pairs.iter().all(|(from, _)| from != to))
        {
            pairs.remove(&pair.clone());
        }
        assert_eq!(pairs, BTreeSet::new(), "{folder}");
    }
}

fn assert_never_mentioned(texts: &[&str], is_checked: impl Fn(&str) -> bool) {
    let checked: Vec<_> = modules().into_iter().filter(|(module, _)| is_checked(module)).collect();
    assert!(!checked.is_empty());
    for (module, source) in checked {
        assert!(texts.iter().all(|text| !source.contains(text)), "{module}");
    }
}

#[test]
fn no_other_module_uses_the_app() {
    assert_never_mentioned(&["app::"], |module| {
        module != "crate" && !module.starts_with("crate::app")
    });
}

#[test]
fn only_the_platform_tests_for_the_browser() {
    assert_never_mentioned(&["target_family", "target_arch"], |module| {
        module.starts_with("crate::app") && !module.starts_with("crate::app::platform")
    });
}

#[test]
fn input_and_panels_and_the_scene_reach_only_the_game_on_the_board() {
    assert_never_mentioned(&[".saved_game()", ".live_room()"], |module| {
        ["input", "ui", "board", "sound"]
            .iter()
            .any(|name| module.starts_with(&format!("crate::app::{name}")))
    });
}
