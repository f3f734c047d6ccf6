//! Tests of `export` and `import`.

use super::*;

#[test]
fn saves_are_exported_and_imported_and_no_other_file_is_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/v2/export.json");
    std::fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    let answer = |command: &str, file: &str| -> Value {
        let mut program = Command::new(env!("CARGO_BIN_EXE_fleeting"));
        program
            .args([command, file, "--json"])
            .current_dir(&folder)
            .env("FLEETING_DATA_DIR", "saves");
        serde_json::from_slice(&program.output().unwrap().stdout).unwrap()
    };
    // On a new machine, `export` typed in place of `import` must not empty the backup.
    let backup = folder.path().join("backup.json");
    std::fs::copy(sample, &backup).unwrap();
    assert!(answer("export", "backup.json")["error"].as_str().unwrap().contains("holds 6 games"));
    assert_eq!(std::fs::read(&backup).unwrap(), std::fs::read(sample).unwrap());
    let brought = answer("import", sample);
    assert_eq!([&brought["games"], &brought["scores"]], [&json!(6), &json!(true)]);
    assert_eq!(answer("export", "backup.json"), json!({ "games": 6 }));
    for _ in 0..2 {
        assert_eq!(answer("export", "copy.json"), json!({ "games": 6 }));
        assert_eq!(answer("import", "copy.json"), json!({ "games": 0 }));
    }
    for (command, file) in [
        ("import", "notes.txt"),
        ("import", "missing"),
        ("import", "."),
        ("export", "notes.txt"),
        ("export", "no/folder"),
    ] {
        assert!(answer(command, file)["error"].is_string(), "{command} {file}");
    }
    assert_eq!(std::fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");
}

#[test]
fn exports_go_through_pipes_and_force_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |saves: &str, arguments: &[&str], input: Stdio| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_fleeting"));
        program.args(arguments).current_dir(&folder).env("FLEETING_DATA_DIR", saves).stdin(input);
        serde_json::from_slice::<Value>(&program.output().unwrap().stdout).unwrap()
    };
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/v2/export.json");
    let input = std::fs::File::open(sample).unwrap();
    assert_eq!(run("saves", &["import", "-", "--json"], input.into())["games"], 6);

    let expected: Value = serde_json::from_slice(&std::fs::read(sample).unwrap()).unwrap();
    let streams: &[&str] = if cfg!(unix) { &["-", "/dev/stdout"] } else { &["-"] };
    for stream in streams {
        let export = run("saves", &["export", stream], Stdio::null());
        assert_eq!(export["games"], expected["games"]);
    }

    std::fs::copy(sample, folder.path().join("backup.json")).unwrap();
    let forced = ["export", "backup.json", "--force", "--json"];
    std::fs::create_dir_all(folder.path().join("other/v2")).unwrap();
    std::fs::write(folder.path().join("other/v2/settings.json"), r#"{"version":2}"#).unwrap();
    assert_eq!(run("other", &forced, Stdio::null()), json!({ "games": 0 }));
}

#[test]
fn an_export_fails_if_it_found_nothing_or_left_something_out() {
    let folder = tempfile::tempdir().unwrap();
    let status = |arguments: [&str; 2]| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_fleeting"));
        program.args(arguments).current_dir(&folder).env("FLEETING_DATA_DIR", "saves");
        program.output().unwrap().status.code().unwrap()
    };
    let statuses = |file| [status(["export", file]), status(["export", "-"])];
    assert_eq!((statuses("none.json"), folder.path().join("none.json").exists()), ([1, 1], false));
    status(["import", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/v2/export.json")]);
    assert_eq!(statuses("whole.json"), [0, 0]);
    std::fs::write(folder.path().join("saves/v2/journey.json"), "{").unwrap();
    assert_eq!((statuses("part.json"), folder.path().join("part.json").exists()), ([1, 1], true));
    status(["import", "whole.json"]);
    assert_eq!(statuses("restored.json"), [0, 0]);
}
