//! Reads the address on which to listen, from a flag or from the window's environment.

use std::{
    ffi::OsStr,
    net::{Ipv4Addr, SocketAddr},
};

use crate::text::{MessageId, Phrase, phrase};

const DEFAULT_PORT: u16 = 8417;

/// Reads an IP address, a port or both. A port alone is on loopback.
pub fn parse(text: &str) -> Result<SocketAddr, Phrase> {
    // `localhost` is the only name accepted, because looking up any other would contact a DNS server.
    let numeric = match text.strip_prefix("localhost") {
        Some(port) if port.is_empty() || port.starts_with(':') => format!("127.0.0.1{port}"),
        _ => text.to_owned(),
    };
    let port_alone = || Some((Ipv4Addr::LOCALHOST, numeric.parse().ok()?).into());
    let host_alone = || Some(SocketAddr::new(numeric.parse().ok()?, DEFAULT_PORT));
    let host_and_port = numeric.parse().ok();
    host_and_port.or_else(port_alone).or_else(host_alone).ok_or(phrase(MessageId::ServeBadAddress))
}

/// Where the window listens, given the value of `FLEETING_LISTEN`. Only if the variable is not set at
/// all is that the whole network.
pub fn of_window(variable: Option<&OsStr>) -> Result<SocketAddr, Phrase> {
    let Some(text) = variable.map(OsStr::to_string_lossy) else {
        return Ok((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into());
    };
    parse(&text).map_err(|reason| {
        phrase(MessageId::HostBadAddress).with("text", &text).nest("reason", reason)
    })
}

#[test]
fn the_window_listens_where_it_is_told_or_not_at_all() {
    let address = |text: &str| of_window(Some(text.as_ref())).map(|address| address.to_string());
    for (text, expected) in [
        ("127.0.0.1", "127.0.0.1:8417"),
        ("localhost", "127.0.0.1:8417"),
        ("localhost:9000", "127.0.0.1:9000"),
        ("9000", "127.0.0.1:9000"),
        ("::1", "[::1]:8417"),
        ("[::]:9000", "[::]:9000"),
        ("0.0.0.0:0", "0.0.0.0:0"),
    ] {
        assert_eq!(address(text).as_deref(), Ok(expected));
    }
    for text in ["", " ", "laptop:9000", "localhost1", "127.0.0.1:", "70000", "http://127.0.0.1/"] {
        assert_eq!(address(text).unwrap_err().message_id(), MessageId::HostBadAddress, "{text}");
    }
    assert_eq!(of_window(None).unwrap().to_string(), "0.0.0.0:8417");
}
