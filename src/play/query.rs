//! The parameters of a link, such as `?game=0123456789ab&you=o`.

use crate::rules::Side;

pub struct Query(Vec<(String, String)>);

impl Query {
    /// Reads what stands between the first `?` of `address` and any `#`.
    pub fn of(address: &str) -> Self {
        let (_, rest) = address.split_once('?').unwrap_or_default();
        let query = rest.split('#').next().unwrap_or_default();
        // A link that was copied out of HTML has `&amp;` for `&`, and some apps add a second `?`.
        let query = query.replace([';', '?'], "&");
        Self(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn side(&self, name: &str) -> Option<Side> {
        match self.get(name)? {
            "x" => Some(Side::X),
            "o" => Some(Side::O),
            _ => None,
        }
    }
}
