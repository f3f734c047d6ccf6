//! The rule of a board in one sentence. Boards that differ only in their shape have the same one.

use crate::{
    rules::Rules,
    text::{MessageId, Phrase, phrase},
};

pub fn rules_summary(rules: Rules) -> Phrase {
    if let Some(side) = rules.head_start() {
        return phrase(MessageId::SummaryHeadStart).with("side", side).with("other", !side);
    }
    match rules {
        Rules::VANISHING => phrase(MessageId::SummaryVanishing),
        Rules::LAST_CHANCE => phrase(MessageId::SummaryLastChance),
        Rules::CLASSIC => phrase(MessageId::SummaryClassic),
        _ if rules.has_special_cells() => phrase(MessageId::SummarySpecialCells),
        _ => phrase(if rules.is_shaped() {
            MessageId::SummaryShape
        } else {
            MessageId::SummaryLarger
        })
        .count("line", rules.line())
        .count("kept", rules.kept().unwrap_or(0)),
    }
}
