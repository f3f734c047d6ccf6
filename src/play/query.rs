//! The parameters of a link, such as `?game=0123456789ab&you=o`.

use crate::rules::Side;

pub struct Query(Vec<Parameter>);

struct Parameter {
    name: String,
    value: String,
    lower_case_value: String,
}

impl Query {
    /// Reads what stands between the first `?` of `address` and any `#`.
    pub fn of(address: &str) -> Self {
        let (_, rest) = address.split_once('?').unwrap_or_default();
        let query = rest.split('#').next().unwrap_or_default();
        // A link that was copied out of HTML has `&amp;` for `&`, and some apps add a second `?`.
        let query = query.replace([';', '?'], "&");
        let parameters = form_urlencoded::parse(query.as_bytes()).map(|(name, value)| Parameter {
            name: name.to_ascii_lowercase(),
            lower_case_value: value.to_ascii_lowercase(),
            value: value.into(),
        });
        Self(parameters.collect())
    }

    fn find(&self, name: &str) -> Option<&Parameter> {
        self.0.iter().find(|parameter| parameter.name == name)
    }

    /// A value in lower case.
    pub fn get(&self, name: &str) -> Option<&str> {
        Some(&self.find(name)?.lower_case_value)
    }

    /// A value as it was written.
    pub(super) fn text(&self, name: &str) -> Option<&str> {
        Some(&self.find(name)?.value)
    }

    pub(super) fn side(&self, name: &str) -> Option<Side> {
        match self.get(name)? {
            "x" => Some(Side::X),
            "o" => Some(Side::O),
            _ => None,
        }
    }
}
