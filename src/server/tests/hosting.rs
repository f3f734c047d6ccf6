//! What an operator relies on: the health check, backups, the metrics and the site's headers.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
};

use super::{bad_input::http_get, *};
use crate::{server::back_up, text::MessageId};

fn wait_for_health(server: &TestServer, status: &str) {
    let began = Instant::now();
    while !http_get(server, "/health").starts_with(&format!("HTTP/1.1 {status}")) {
        assert!(began.elapsed() < HANG_TIMEOUT, "the status never became {status}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn health_follows_the_disk_although_nobody_plays() {
    let server = TestServer::new();
    server.run_sql("PRAGMA query_only = ON");
    wait_for_health(&server, "503");
    server.run_sql("PRAGMA query_only = OFF");
    wait_for_health(&server, "200");
}

#[test]
fn a_database_that_is_in_use_newer_or_damaged_is_refused_and_left_alone() {
    let mut server = TestServer::new();
    let refusal = |server: &TestServer| Server::start(server.config()).err().unwrap().message_id();
    assert_eq!(refusal(&server), MessageId::ServeDatabaseInUse);
    server.run_sql("PRAGMA user_version = 2");
    server.stop();
    assert_eq!(refusal(&server), MessageId::ServeNewerDatabase);
    let file = server.config().data.join("rooms.sqlite");
    std::fs::write(&file, "not a database").unwrap();
    assert_eq!(refusal(&server), MessageId::ServeNoDatabase);
    assert_eq!(std::fs::read_to_string(file).unwrap(), "not a database");
}

#[test]
fn a_database_with_a_zeroed_page_is_refused_and_left_alone() {
    let mut server = TestServer::new();
    server.start_game(TERMS, "b2 a1");
    server.stop();
    let file = server.config().data.join("rooms.sqlite");
    let mut bytes = fs::read(&file).unwrap();
    bytes[4096..8192].fill(0);
    fs::write(&file, &bytes).unwrap();
    let refusal = Server::start(server.config()).err().unwrap();
    assert_eq!(refusal.message_id(), MessageId::ServeDamagedDatabase);
    assert!(fs::read(&file).unwrap() == bytes);
}

#[test]
fn a_backup_of_a_running_server_restores_its_games_as_they_were() {
    let mut server = TestServer::new();
    let (data, file) = (server.config().data, server.folder.path().join("backup.sqlite"));
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1");
    assert_eq!(back_up(&data, &file), Ok(1));
    x.play("c3");
    o.wait_for_record("b2 a1 c3");
    assert_eq!(back_up(&data, &file).unwrap_err().message_id(), MessageId::BackupExists);
    drop((x, o));

    server.stop();
    fs::remove_dir_all(&data).unwrap();
    let other = server.folder.path().join("other.sqlite");
    assert_eq!(back_up(&data, &other).unwrap_err().message_id(), MessageId::BackupNoDatabase);
    fs::create_dir(&data).unwrap();
    fs::copy(&file, data.join("rooms.sqlite")).unwrap();
    server.start();
    let mut x = server.connect(1, 1, None);
    x.wait_for_record("b2 a1");
    x.play("a3");
    x.wait_for_record("b2 a1 a3");
}

#[test]
fn the_metrics_count_rooms_players_and_refusals_and_are_not_on_the_public_address() {
    let mut server = TestServer::new();
    let _players = server.start_game(TERMS, "b2");
    let mut watcher = server.connect(1, 3, None);
    watcher.wait_until_connected();
    server.connect(2, 4, None).wait_until(|stranger| !stranger.refusals.is_empty());

    let address = server.server.as_ref().unwrap().metrics_address.unwrap();
    let (mut stream, mut text) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut text).unwrap();
    let values: Vec<&str> =
        text.lines().filter_map(|line| line.strip_prefix("fleeting_")).collect();
    let refusals = r#"refusals_total{reason="no_such_room"} 1"#;
    assert_eq!(
        values,
        ["healthy 1", "rooms 1", "games_under_way 1", "players 2", "watchers 1", refusals]
    );
    assert!(http_get(&server, "/metrics").starts_with("HTTP/1.1 404"));
}

#[test]
fn only_the_builds_folder_is_cached_for_good_and_any_site_may_frame_the_page() {
    let server = TestServer::new();
    let site = server.config().site.unwrap();
    for folder in ["2855865830", "licences"] {
        fs::create_dir(site.join(folder)).unwrap();
        fs::write(site.join(folder).join("main.js"), "").unwrap();
    }
    assert!(http_get(&server, "/2855865830/main.js").contains("max-age=31536000, immutable"));
    for path in ["/", "/licences/main.js", "/2855865830/missing.js", "/2855865830/../index.html"] {
        assert!(!http_get(&server, path).contains("immutable"), "{path}");
    }
    let page = http_get(&server, "/");
    assert!(
        page.contains("nosniff") && page.contains("no-referrer") && page.contains("object-src")
    );
    assert!(!page.contains("frame-ancestors") && !page.contains("x-frame-options"));
}
