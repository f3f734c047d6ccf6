//! Finds a visitor's address from the headers that a trusted proxy adds to a request.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, HeaderName, header::FORWARDED};
use ipnet::IpNet;
use strum::Display;

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");
const REAL_IP: HeaderName = HeaderName::from_static("x-real-ip");

#[derive(Clone, Default)]
pub struct Proxies {
    /// The proxies that the operator has named.
    pub named: Vec<IpNet>,
    /// The one header to read, if the operator has named it.
    pub header: Option<HeaderName>,
}

/// Why the server cannot tell apart the visitors of a proxy. Believing the proxy would let anyone
/// escape the limits by writing a header, and counting its visitors as one would let each of them lock
/// out the rest. The server does neither, and refuses the request.
#[derive(Clone, Copy, Debug, PartialEq, Display)]
pub enum UnknownProxy {
    #[strum(
        to_string = "a proxy at {0} was refused; if it is yours, name it or its range with --proxy"
    )]
    NotNamed(IpAddr),
    #[strum(
        to_string = "a proxy was refused, since it names the visitor in another header; see --proxy-header"
    )]
    OtherHeader,
}

/// Reads an IP address, or a range in CIDR notation.
pub fn parse_range(text: &str) -> Result<IpNet, &'static str> {
    let one_address = |_| text.parse().map(|ip: IpAddr| ip.to_canonical().into());
    text.parse()
        .or_else(one_address)
        .map_err(|_| "give an IP address, or a range such as 10.88.0.0/16")
}

impl Proxies {
    /// Whether a connection from `ip` comes from a proxy. One on loopback need not be named.
    pub fn trusts(&self, ip: IpAddr) -> bool {
        ip.is_loopback() || self.is_named(ip)
    }

    fn is_named(&self, ip: IpAddr) -> bool {
        self.named.iter().any(|range| range.contains(&ip))
    }

    /// The address under which to count a request that arrived from `peer`.
    ///
    /// A proxy sets one of the two usual headers, and may pass on whatever the visitor sent as the
    /// other. If the two disagree, there is no telling which is which, so neither is believed.
    pub fn visitor(&self, peer: IpAddr, headers: &HeaderMap) -> Result<IpAddr, UnknownProxy> {
        let usual = [FORWARDED_FOR, REAL_IP];
        let to_read = if self.header.is_some() { self.header.as_slice() } else { &usual };
        let is_sent = |name: &&HeaderName| headers.contains_key(*name);
        if !to_read.iter().chain(&usual).chain([&FORWARDED]).any(|name| is_sent(&name)) {
            return Ok(peer);
        }
        if !self.trusts(peer) {
            return Err(UnknownProxy::NotNamed(peer));
        }
        let mut claims = to_read.iter().filter(is_sent).map(|name| self.visitor_in(headers, name));
        let first = claims.next().ok_or(UnknownProxy::OtherHeader)?;
        Ok(first.filter(|_| claims.all(|other| other == first)).unwrap_or(peer))
    }

    /// Each proxy appends the address that it heard from. Reading from the end, the first address
    /// that is not a named proxy is therefore the visitor's, and anything before it is the visitor's
    /// own text. If there is none, the visitor is in the proxies' own range, and comes first.
    fn visitor_in(&self, headers: &HeaderMap, name: &HeaderName) -> Option<IpAddr> {
        let lines = headers.get_all(name).into_iter();
        let entries: Vec<_> =
            lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).map(parse).collect();
        let last_unnamed = entries.iter().rfind(|ip| ip.is_none_or(|ip| !self.is_named(ip)));
        *last_unnamed.or(entries.first())?
    }
}

/// Some proxies write the visitor's port too.
fn parse(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?.trim();
    let ip: IpAddr = text.parse().or_else(|_| text.parse().map(|it: SocketAddr| it.ip())).ok()?;
    Some(ip.to_canonical())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROXY: &str = "10.0.0.9";
    const VISITOR: &str = "192.0.2.7";

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    fn visitor(
        peer: &str,
        header: Option<HeaderName>,
        lines: &[(HeaderName, &str)],
    ) -> Result<IpAddr, UnknownProxy> {
        let headers = lines.iter().map(|(name, value)| (name.clone(), value.parse().unwrap()));
        let named = ["10.0.0.0/24", "fd00::/8", "::ffff:172.17.0.1"];
        let proxies =
            Proxies { named: named.map(|text| parse_range(text).unwrap()).into(), header };
        proxies.visitor(ip(peer), &headers.collect())
    }

    #[test]
    fn only_what_a_proxy_appended_is_believed() {
        for lines in [
            &[(FORWARDED_FOR, VISITOR)][..],
            &[(REAL_IP, VISITOR)],
            &[(FORWARDED_FOR, "192.0.2.7:4000"), (REAL_IP, "::ffff:192.0.2.7")],
            &[(FORWARDED_FOR, "198.51.100.1, nonsense,192.0.2.7")],
            &[(FORWARDED_FOR, "198.51.100.1"), (FORWARDED_FOR, "192.0.2.7, 10.0.0.2")],
        ] {
            for proxy in [PROXY, "fd12::1", "172.17.0.1", "127.0.0.1"] {
                assert_eq!(visitor(proxy, None, lines), Ok(ip(VISITOR)), "{proxy} {lines:?}");
            }
        }
        let forged = [(FORWARDED_FOR, VISITOR), (REAL_IP, "198.51.100.1")];
        for lines in [&forged[..], &[], &[(FORWARDED_FOR, "198.51.100.1, unknown")]] {
            assert_eq!(visitor(PROXY, None, lines), Ok(ip(PROXY)), "{lines:?}");
        }
        assert_eq!(visitor(PROXY, Some(FORWARDED_FOR), &forged), Ok(ip(VISITOR)));
    }

    #[test]
    fn the_operator_is_told_which_proxy_to_name() {
        assert_eq!(
            UnknownProxy::NotNamed(ip(PROXY)).to_string(),
            "a proxy at 10.0.0.9 was refused; if it is yours, name it or its range with --proxy"
        );
    }

    #[test]
    fn a_visitor_in_the_range_of_the_proxies_is_not_counted_as_the_proxy() {
        let lines = [(FORWARDED_FOR, "10.0.0.77, 10.0.0.2")];
        assert_eq!(visitor(PROXY, None, &lines), Ok(ip("10.0.0.77")));
    }

    #[test]
    fn a_proxy_that_was_not_named_is_neither_believed_nor_counted_as_one_visitor() {
        for stranger in ["10.0.1.9", "172.17.0.2", "198.51.100.1"] {
            assert_eq!(visitor(stranger, None, &[]), Ok(ip(stranger)));
            for name in [FORWARDED_FOR, REAL_IP, FORWARDED] {
                let refusal = Err(UnknownProxy::NotNamed(ip(stranger)));
                assert_eq!(visitor(stranger, None, &[(name, VISITOR)]), refusal);
            }
        }
        for (header, sent) in [(Some(REAL_IP), FORWARDED_FOR), (None, FORWARDED)] {
            assert_eq!(visitor(PROXY, header, &[(sent, VISITOR)]), Err(UnknownProxy::OtherHeader));
        }
    }
}
