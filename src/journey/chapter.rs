//! The chapters of shaped boards. Each brings one idea.

use serde::Deserialize;
use strum::{EnumIter, IntoEnumIterator};

use crate::text::{MessageId, Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum Chapter {
    Garden,
    Shore,
    Castle,
    Canyon,
    Forest,
    Summit,
}

impl Chapter {
    /// The chapter's number, counted from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn previous(self) -> Option<Self> {
        Self::iter().rfind(|&chapter| chapter < self)
    }

    pub fn next(self) -> Option<Self> {
        Self::iter().find(|&chapter| chapter > self)
    }

    pub fn title(self) -> Phrase {
        phrase(match self {
            Self::Garden => MessageId::ChapterGarden,
            Self::Shore => MessageId::ChapterShore,
            Self::Castle => MessageId::ChapterCastle,
            Self::Canyon => MessageId::ChapterCanyon,
            Self::Forest => MessageId::ChapterForest,
            Self::Summit => MessageId::ChapterSummit,
        })
    }

    /// The chapter's idea, in a sentence.
    pub fn idea(self) -> Phrase {
        phrase(match self {
            Self::Garden => MessageId::ChapterGardenIdea,
            Self::Shore => MessageId::ChapterShoreIdea,
            Self::Castle => MessageId::ChapterCastleIdea,
            Self::Canyon => MessageId::ChapterCanyonIdea,
            Self::Forest => MessageId::ChapterForestIdea,
            Self::Summit => MessageId::ChapterSummitIdea,
        })
    }
}
