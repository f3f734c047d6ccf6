//! The identifiers of live play: a server's address, a room's code, the invitation link that holds
//! both, and the secret that proves who owns a seat.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{
    play::Query,
    text::{MessageId, Phrase, phrase},
};

/// A room's code is eight digits, which can be read aloud in any language and typed on any keypad.
/// The client that creates a room chooses its code, so that even the first connection has the code in
/// its URL, where a proxy can route by it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct RoomCode(pub u32);

impl RoomCode {
    pub const DIGITS: usize = 8;

    #[cfg(feature = "live")]
    pub fn random() -> Self {
        Self((crate::play::random_bits() % 10_u128.pow(Self::DIGITS as u32)) as u32)
    }

    /// Reads a code as people pass it on: perhaps in groups, or with a sentence's punctuation after it.
    /// Returns `None` if the text is not meant as a code at all.
    pub fn from_typed(text: &str) -> Option<Result<Self, WrongCodeLength>> {
        let digits: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        let is_code = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_code.then(|| digits.parse().map_err(|_| WrongCodeLength(digits.len())))
    }

    /// Reads the `room` parameter of a link, if it has one. Whatever follows the digits is ignored,
    /// because chat apps take the rest of a sentence for part of a link.
    pub fn from_link(link: &str) -> Option<Result<Self, WrongCodeLength>> {
        let digits: String =
            Query::of(link).get("room")?.chars().take_while(char::is_ascii_digit).collect();
        Some(digits.parse().map_err(|_| WrongCodeLength(digits.len())))
    }

    /// The code in two groups of four digits, which is easier to read.
    pub fn grouped(self) -> String {
        format!("{:04} {:04}", self.0 / 10_000, self.0 % 10_000)
    }
}

/// How many digits a mistyped or cut-off code has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongCodeLength(pub usize);

impl WrongCodeLength {
    pub fn phrase(self) -> Phrase {
        phrase(MessageId::LiveWrongCodeLength).count("count", self.0)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:0digits$}", self.0, digits = Self::DIGITS)
    }
}

impl FromStr for RoomCode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_code = text.len() == Self::DIGITS && text.bytes().all(|byte| byte.is_ascii_digit());
        match text.parse() {
            Ok(code) if is_code => Ok(Self(code)),
            _ => Err("a room's code is eight digits"),
        }
    }
}

/// 128 random bits that a player generates for one room, and that prove who owns a seat. `Debug`
/// hides the value, so it appears only in JSON.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret(pub u128);

impl Secret {
    const HEX_DIGITS: usize = 32;

    #[cfg(feature = "live")]
    pub fn random() -> Self {
        Self(crate::play::random_bits())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        format!("{:0digits$x}", secret.0, digits = Secret::HEX_DIGITS)
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match u128::from_str_radix(&text, 16) {
            Ok(bits) if text.len() == Self::HEX_DIGITS => Ok(Self(bits)),
            _ => Err("a secret is 32 hexadecimal digits"),
        }
    }
}

/// An `http` or `https` address that ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct ServerAddress(String);

impl ServerAddress {
    const MAX_LENGTH: usize = 200;

    /// Whether this is a loopback address, which no other machine can reach.
    pub fn is_loopback(&self) -> bool {
        let (_, host) = self.0.split_once("://").unwrap_or_default();
        ["127.", "localhost:", "localhost/", "[::1]"].iter().any(|start| host.starts_with(start))
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl FromStr for ServerAddress {
    type Err = &'static str;

    /// If the text has no scheme, `localhost`, an IP address or a host with a port is taken to be
    /// HTTP, and any other host HTTPS.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_local =
            host.contains(':') || host == "localhost" || host.parse::<std::net::Ipv4Addr>().is_ok();
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "" if is_local => "http",
            "https" | "wss" | "" => "https",
            _ => return Err("an address begins with http:// or https://"),
        };
        let is_made_of = |part: &str, punctuation: &str| {
            part.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
        };
        if host.is_empty()
            || !is_made_of(host, ".-_:[]")
            || !is_made_of(path, "./-_~%")
            || text.len() > Self::MAX_LENGTH
        {
            return Err(
                "that is not a server's address, such as https://example.org/ or 192.168.1.5:8417",
            );
        }
        let path = path.strip_suffix("index.html").unwrap_or(path).trim_end_matches('/');
        let slash = if path.is_empty() { "" } else { "/" };
        Ok(Self(format!("{scheme}://{}/{path}{slash}", host.to_ascii_lowercase())))
    }
}

/// A room on a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub server: ServerAddress,
    pub room: RoomCode,
}

impl Invitation {
    pub fn socket_address(&self) -> String {
        format!("{}live/{}", self.server.0.replacen("http", "ws", 1), self.room)
    }

    /// The link to send to a friend. `site` is the address of the web version, if this server does
    /// not serve it.
    pub fn link(&self, site: Option<&ServerAddress>) -> String {
        match site.filter(|&site| *site != self.server) {
            Some(site) => {
                let server: String =
                    form_urlencoded::byte_serialize(self.server.0.as_bytes()).collect();
                format!("{site}?room={}&server={server}", self.room)
            }
            None => format!("{}?room={}", self.server, self.room),
        }
    }

    /// Finds the first invitation link in `text`, which may be a whole chat message.
    pub fn found_in(text: &str) -> Option<Self> {
        let is_separator = |c: char| !c.is_ascii_graphic() || "<>\"'()*`".contains(c);
        text.split(is_separator).find_map(|word| {
            let word = word.find("http").map_or(word, |start| &word[start..]);
            let link = word.trim_end_matches(['.', ',', '!', '?', ']']);
            let (site, _) = link.split_once('?')?;
            let query = Query::of(link);
            let server = query.get("server").unwrap_or(site).parse().ok()?;
            Some(Self { server, room: RoomCode::from_link(link)?.ok()? })
        })
    }
}
