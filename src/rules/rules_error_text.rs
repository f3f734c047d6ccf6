//! What a player is told when a rule set is refused.

use std::ops::RangeInclusive;

use super::{Rules, RulesError, error_from_phrase};
use crate::text::{MessageId, Phrase, phrase};

impl RulesError {
    pub(crate) fn phrase(&self) -> Phrase {
        let within = |id, range: RangeInclusive<u8>| {
            phrase(id).count("least", *range.start()).count("most", *range.end())
        };
        match *self {
            Self::Unknown(ref name) => phrase(MessageId::ErrorRulesUnknown).with("name", name),
            Self::Size => within(MessageId::ErrorRulesSize, Rules::SIZES),
            Self::Line { size } => within(MessageId::ErrorRulesLine, Rules::line_range(size)),
            Self::Kept { size, line } => {
                within(MessageId::ErrorRulesKept, Rules::kept_range(size, line))
            }
            Self::MissingCell(ref text) => {
                phrase(MessageId::ErrorRulesMissingCell).with("text", text)
            }
            Self::TooFewCells { least } => {
                phrase(MessageId::ErrorRulesTooFewCells).count("least", least)
            }
            Self::NoLine { line } => phrase(MessageId::ErrorRulesNoLine).count("line", line),
            Self::KindWithoutCells(kind) => {
                phrase(MessageId::ErrorRulesKindWithoutCells).with("kind", kind.name())
            }
            Self::ListedTwice(cell) => phrase(MessageId::ErrorRulesListedTwice).with("cell", cell),
            Self::SpecialCellsNeedThree => phrase(MessageId::ErrorRulesNeedThree),
            Self::LanternOffLine(cell) => {
                phrase(MessageId::ErrorRulesLanternOffLine).with("cell", cell)
            }
            Self::LanternsShareLine => phrase(MessageId::ErrorRulesLanternsShareLine),
            Self::NoLineFor(side) => phrase(MessageId::ErrorRulesNoLineFor).with("side", side),
            Self::TooManyCells { most } => {
                phrase(MessageId::ErrorRulesTooManyCells).count("most", most)
            }
            Self::TooManyPositions => phrase(MessageId::ErrorRulesTooManyPositions),
        }
    }
}
error_from_phrase!(RulesError);
