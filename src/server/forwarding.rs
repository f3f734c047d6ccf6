//! Finds a visitor's address from the headers that a trusted proxy adds to a request.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, HeaderName};

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");
const REAL_IP: HeaderName = HeaderName::from_static("x-real-ip");

#[derive(Clone, Default)]
pub struct Proxies {
    /// The proxies that the operator has named.
    pub named: Vec<IpAddr>,
    /// The one header to read, if the operator has named it.
    pub header: Option<HeaderName>,
}

impl Proxies {
    /// Whether a connection from `ip` comes from a proxy. One on loopback need not be named.
    pub fn trusts(&self, ip: IpAddr) -> bool {
        ip.is_loopback() || self.named.contains(&ip)
    }

    /// Returns `None` if the headers do not say who the visitor is.
    ///
    /// A proxy sets one of the two usual headers, and may pass on whatever the visitor sent as the
    /// other. If the two disagree, there is no telling which is which, so neither is believed.
    pub fn visitor(&self, headers: &HeaderMap) -> Option<IpAddr> {
        if let Some(name) = &self.header {
            return self.last_untrusted(headers, name);
        }
        let sent = [FORWARDED_FOR, REAL_IP].into_iter().filter(|name| headers.contains_key(name));
        let mut claims = sent.map(|name| self.last_untrusted(headers, &name));
        let first = claims.next()?;
        if claims.all(|other| other == first) { first } else { None }
    }

    /// Each proxy appends the address that it heard from. Reading from the end, the first address
    /// that is not a named proxy is therefore the visitor's, and anything before it is the visitor's
    /// own text.
    fn last_untrusted(&self, headers: &HeaderMap, name: &HeaderName) -> Option<IpAddr> {
        let lines = headers.get_all(name).into_iter();
        let entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        entries.rev().map(parse).find(|ip| ip.is_none_or(|ip| !self.named.contains(&ip)))?
    }
}

/// Some proxies write the visitor's port too.
fn parse(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?.trim();
    let ip: IpAddr = text.parse().or_else(|_| text.parse().map(|it: SocketAddr| it.ip())).ok()?;
    Some(ip.to_canonical())
}

#[test]
fn only_what_a_proxy_appended_is_believed() {
    let visitor = |header: Option<HeaderName>, lines: &[(HeaderName, &str)]| {
        let headers = lines.iter().map(|(name, value)| (name.clone(), value.parse().unwrap()));
        let proxies = Proxies { named: vec![[10, 0, 0, 2].into()], header };
        proxies.visitor(&headers.collect()).map(|ip| ip.to_string())
    };
    let real = Some("192.0.2.7".to_owned());
    for lines in [
        &[(FORWARDED_FOR, "192.0.2.7")][..],
        &[(REAL_IP, "192.0.2.7")],
        &[(FORWARDED_FOR, "192.0.2.7:4000"), (REAL_IP, "::ffff:192.0.2.7")],
        &[(FORWARDED_FOR, "198.51.100.1, nonsense,192.0.2.7")],
        &[(FORWARDED_FOR, "198.51.100.1"), (FORWARDED_FOR, "192.0.2.7, 10.0.0.2")],
    ] {
        assert_eq!(visitor(None, lines), real, "{lines:?}");
    }
    let forged = [(FORWARDED_FOR, "192.0.2.7"), (REAL_IP, "198.51.100.1")];
    for lines in [&forged[..], &[], &[(FORWARDED_FOR, "198.51.100.1, unknown")]] {
        assert_eq!(visitor(None, lines), None, "{lines:?}");
    }
    assert_eq!(visitor(Some(FORWARDED_FOR), &forged), real);
}
