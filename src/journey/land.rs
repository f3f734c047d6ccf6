//! The lands of the Journey, each of which brings one idea, and the path through them that
//! `assets/journey/lands.json` describes.

use std::sync::LazyLock;

use serde::Deserialize;
use strum::{EnumIter, IntoStaticStr};

use crate::text::{MessageId, Phrase, phrase};

/// `fleeting journey` numbers the lands in this order, so a new one goes last. [`Land::along_path`] has
/// their order on the map.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, EnumIter, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Land {
    Garden,
    Shore,
    Castle,
    Canyon,
    Forest,
    Summit,
    Amber,
    Bell,
    /// Ice and sand.
    Ice,
    Lanterns,
    Homes,
    /// Every kind of cell, mixed.
    Crossroads,
    Courtyard,
}

static PLACES: LazyLock<Vec<Place>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/journey/lands.json"))
        .unwrap_or_else(|error| panic!("assets/journey/lands.json: {error}"))
});

/// Where a land is on the map.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    land: Land,
    /// The land opens once `levels_needed` of any one of these have been finished. The first is the one
    /// before it on the map.
    pub after: Vec<Land>,
    pub levels_needed: usize,
    /// It branches off the path, and no other land waits for it.
    #[serde(default)]
    pub is_side_path: bool,
}

impl Land {
    /// The lands in their order on the map. A side path comes straight after the land that it leaves.
    pub fn along_path() -> impl DoubleEndedIterator<Item = Self> + Clone {
        PLACES.iter().map(|place| place.land)
    }

    pub fn place(self) -> &'static Place {
        PLACES.iter().find(|place| place.land == self).expect("a test finds every land's place")
    }

    /// The land's number, counted from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn title(self) -> Phrase {
        phrase(MessageId::LandName).with("land", <&str>::from(self))
    }

    /// The land's idea, in a sentence.
    pub fn idea(self) -> Phrase {
        phrase(MessageId::LandIdea).with("land", <&str>::from(self))
    }
}
