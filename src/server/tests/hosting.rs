//! What an operator relies on: the health check, the metrics and the site's headers.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
};

use super::{bad_input::http_get, *};
use crate::server::listener::CONTENT_SECURITY_POLICY;

pub fn wait_for_health(server: &TestServer, status: &str) {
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
fn the_metrics_count_rooms_players_and_refusals_and_are_not_on_the_public_address() {
    let mut server = TestServer::new();
    let _players = server.start_game(TERMS, "b2");
    let mut watcher = server.connect(1, 3, None);
    watcher.wait_until_connected();
    server.connect(2, 4, None).wait_until(|stranger| !stranger.refusals.is_empty());

    let address = server.server.as_ref().unwrap().metrics_address.unwrap();
    let (mut stream, mut text) = (TcpStream::connect(address).unwrap(), String::new());
    stream.set_read_timeout(Some(HANG_TIMEOUT)).unwrap();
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
    assert!(page.contains("nosniff") && page.contains("no-referrer"));
    assert!(!page.contains("frame-ancestors") && !page.contains("x-frame-options"));
}

#[test]
fn the_header_and_the_page_carry_the_same_policy_for_scripts() {
    assert!(CONTENT_SECURITY_POLICY.starts_with("script-src 'self' "));
    let header = format!("content-security-policy: {CONTENT_SECURITY_POLICY}\r\n");
    assert!(http_get(&TestServer::new(), "/").contains(&header));
    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/web/index.html")).unwrap();
    assert!(page.contains(&format!("content=\"{CONTENT_SECURITY_POLICY}\"")));
}
