//! Describes a save by what it holds, because its file name means nothing to a player.

use super::{
    Document, JourneyProgress, Progress, rooms::Rooms, saves::LastGame, scores::Scores,
    settings::SavedSettings,
};
use crate::text::{MessageId, Phrase, phrase};

/// `path` is a name in the storage, such as `v2/progress-2.json`.
pub fn describe_save(path: &str) -> Phrase {
    let file_name = path.rsplit('/').next().unwrap_or(path);
    let stem = file_name.split(['-', '.']).next().unwrap_or(file_name);
    phrase(match stem {
        SavedSettings::NAME => MessageId::SaveSettings,
        Progress::NAME => MessageId::SaveProgress,
        JourneyProgress::NAME => MessageId::SaveJourney,
        Scores::NAME => MessageId::SaveScores,
        Rooms::NAME => MessageId::SaveRooms,
        LastGame::NAME => MessageId::SaveCurrent,
        _ => MessageId::SaveGame,
    })
}

#[test]
fn a_save_is_described_whatever_its_format_and_number() {
    for (path, contents) in [
        ("v2/progress.json", "your lessons and puzzles"),
        ("v2/settings-2.json", "your settings"),
        ("current.json", "your last game"),
        ("v2/games/0123456789ab.json", "some of your games"),
    ] {
        assert_eq!(crate::text::Language::English.translate(describe_save(path)), contents);
    }
}
