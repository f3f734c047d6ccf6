//! Tests of the server's data: who can read it, what happens when it is damaged, and backups.

use std::{
    fs::{self, File},
    io::{Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{hosting::wait_for_health, *};
use crate::{
    server::{back_up, restore},
    text::MessageId,
};

const PAGE_BYTES: u64 = 4096;

impl TestServer {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn database(&self) -> PathBuf {
        self.path("data/rooms.sqlite")
    }

    fn refusal_to_start(&self) -> MessageId {
        Server::start(self.config()).err().unwrap().message_id()
    }

    /// A stopped server with one game, all of which is in the database's own file.
    fn stopped_after(moves: &str) -> Self {
        let mut server = Self::new();
        server.start_game(TERMS, moves);
        server.stop();
        server
    }
}

fn cut(file: &Path, bytes: u64) {
    let file = File::options().write(true).open(file).unwrap();
    file.set_len(file.metadata().unwrap().len() - bytes).unwrap();
}

fn zero_page(file: &Path, page: u64) {
    let mut file = File::options().write(true).open(file).unwrap();
    file.seek(SeekFrom::Start(page * PAGE_BYTES)).unwrap();
    file.write_all(&[0; PAGE_BYTES as usize]).unwrap();
    // A file's clock is coarse, and could show the same time as for the server's last write.
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

/// Cutting off ten bytes spoils only the text of a room, which SQLite's own check does not read.
const DAMAGES: [fn(&Path); 4] = [
    |file| cut(file, 1000),
    |file| cut(file, 10),
    |file| zero_page(file, 0),
    |file| zero_page(file, 1),
];

#[test]
fn a_database_that_is_in_use_or_newer_is_refused() {
    let mut server = TestServer::new();
    assert_eq!(server.refusal_to_start(), MessageId::ServeDatabaseInUse);
    server.run_sql("PRAGMA user_version = 2");
    server.stop();
    assert_eq!(server.refusal_to_start(), MessageId::ServeNewerDatabase);
}

#[test]
fn a_damaged_database_is_not_served_backed_up_or_restored_and_is_left_alone() {
    for damage in DAMAGES {
        let server = TestServer::stopped_after("b2 a1");
        // In a new copy the room is at the very end, since no earlier version of it was ever there.
        let (data, backup) = (server.path("data"), server.path("backup.sqlite"));
        restore(&server.database(), &data).unwrap();
        damage(&server.database());
        let bytes = fs::read(server.database()).unwrap();
        assert_eq!(server.refusal_to_start(), MessageId::ServeDamagedDatabase);
        assert_eq!(back_up(&data, &backup).unwrap_err().message_id(), MessageId::BackupDamaged);
        let refusal = restore(&server.database(), &server.path("other")).unwrap_err();
        assert_eq!(refusal.message_id(), MessageId::RestoreNotABackup);
        assert!(!backup.exists() && fs::read(server.database()).unwrap() == bytes);
    }
}

#[cfg(unix)]
#[test]
fn a_running_server_whose_files_are_spoiled_acknowledges_no_move_and_is_unhealthy() {
    let losses: [fn(&Path); 4] = [
        |file| fs::remove_file(file).unwrap(),
        |file| fs::remove_file(file.with_extension("sqlite-wal")).unwrap(),
        |file| fs::remove_dir_all(file.parent().unwrap()).unwrap(),
        |file| {
            fs::copy(file, file.with_extension("copy")).unwrap();
            fs::rename(file.with_extension("copy"), file).unwrap();
        },
    ];
    for spoil in DAMAGES.into_iter().chain(losses) {
        let mut server = TestServer::stopped_after("b2 a1");
        server.start();
        let mut x = server.connect(1, 1, None);
        x.wait_for_record("b2 a1");
        spoil(&server.database());
        x.play("c3");
        x.wait_until(|x| x.refusals == [Refusal::CannotStore]);
        x.wait_for_record("b2 a1");
        wait_for_health(&server, "503");
    }
}

#[test]
fn a_server_goes_on_after_another_program_has_changed_its_database_without_harm() {
    let mut server = TestServer::new();
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1");
    let other = rusqlite::Connection::open(server.database()).unwrap();
    other
        .execute_batch("DELETE FROM rooms WHERE code = 2; PRAGMA wal_checkpoint(TRUNCATE)")
        .unwrap();
    x.play("c3");
    o.wait_for_record("b2 a1 c3");
    wait_for_health(&server, "200");
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_the_files_whatever_was_there_before() {
    use std::os::unix::fs::PermissionsExt;

    let mut crashed = TestServer::new();
    crashed.start_game(TERMS, "b2 a1");
    let names = ["rooms.sqlite", "rooms.sqlite-wal", "rooms.sqlite-shm", "server.lock"];
    for left_behind in [&names[..0], &names] {
        let mut server = TestServer::new();
        server.stop();
        let data = server.path("data");
        fs::remove_dir_all(&data).unwrap();
        fs::create_dir(&data).unwrap();
        for name in left_behind {
            fs::copy(crashed.path("data").join(name), data.join(name)).unwrap();
            fs::set_permissions(data.join(name), PermissionsExt::from_mode(0o666)).unwrap();
        }
        server.start();
        for name in names {
            let mode = fs::metadata(data.join(name)).unwrap().permissions().mode();
            assert_eq!(mode & 0o777, 0o600, "{name}");
        }
    }
}

#[test]
fn no_data_is_put_inside_a_site() {
    let server = TestServer::new();
    fs::write(server.path("site/worker.js"), "").unwrap();
    let mut folders = vec!["site", "site/data/rooms", "missing/../site/data"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(server.path("site"), server.path("link")).unwrap();
        folders.push("link/data");
    }
    for folder in folders.into_iter().map(|name| server.path(name)) {
        let refusals = [
            Server::start(Config { data: folder.clone(), ..server.config() }).err().unwrap(),
            back_up(&server.path("data"), &folder.join("backup.sqlite")).unwrap_err(),
            restore(&server.database(), &folder).unwrap_err(),
        ];
        assert_eq!(refusals.map(|refusal| refusal.message_id()), [MessageId::ServeDataInSite; 3]);
    }
    assert_eq!(fs::read_dir(server.path("site")).unwrap().count(), 2);
    Server::start(Config { data: server.path("site-data"), ..server.config() }).unwrap();
}

#[test]
fn a_backup_of_a_running_server_restores_its_games_as_they_were_and_can_be_undone() {
    let mut server = TestServer::new();
    let (data, file) = (server.path("data"), server.path("backup.sqlite"));
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1");
    server.connect(2, 3, Some(TERMS)).wait_until_connected();
    assert_eq!(back_up(&data, &file), Ok(2));
    x.play("c3");
    o.wait_for_record("b2 a1 c3");
    drop((x, o));
    assert_eq!(back_up(&data, &file).unwrap_err().message_id(), MessageId::BackupExists);
    let no_database = back_up(&server.path("site"), &server.path("other.sqlite")).unwrap_err();
    assert_eq!(no_database.message_id(), MessageId::BackupNoDatabase);
    assert_eq!(restore(&file, &data).unwrap_err().message_id(), MessageId::RestoreInUse);

    server.stop();
    let expire = "UPDATE rooms SET expires_at = 1 WHERE code = 2";
    rusqlite::Connection::open(&file).unwrap().execute(expire, []).unwrap();
    let restored = restore(&file, &data).unwrap();
    assert_eq!((restored.rooms, restored.expired), (1, 1));
    server.start();
    let mut x = server.connect(1, 1, None);
    x.wait_for_record("b2 a1");
    x.play("a3");
    x.wait_for_record("b2 a1 a3");

    server.stop();
    restore(&restored.replaced.unwrap().join("rooms.sqlite"), &data).unwrap();
    server.start();
    server.connect(1, 1, None).wait_for_record("b2 a1 c3");
}

#[test]
fn a_file_that_is_no_backup_replaces_nothing() {
    let mut server = TestServer::stopped_after("b2 a1");
    let (data, file) = (server.path("data"), server.path("notes"));
    assert_eq!(restore(&file, &data).unwrap_err().message_id(), MessageId::RestoreFailed);
    for text in ["", "not a database"] {
        fs::write(&file, text).unwrap();
        assert_eq!(restore(&file, &data).unwrap_err().message_id(), MessageId::RestoreNotABackup);
    }
    server.start();
    server.connect(1, 1, None).wait_for_record("b2 a1");
}
