//! Opens a level that somebody has made, once the engine has solved it.

use super::levels;
use crate::{
    ai::Value,
    app::model::{
        level::LevelSource, requests::context::RequestContext, stage::Activity,
        study_location::StudyLocation,
    },
    journey::{Level, MadeLevelError},
    rules::{Cell, Game},
    text::{MessageId, phrase},
};

pub fn open_solved(context: &mut RequestContext, start: Game, values: &[(Cell, Value)]) {
    let Activity::Loading(StudyLocation::Made { level, is_own }) = context.stage.activity() else {
        return;
    };
    if level.start != start {
        return;
    }
    let source = LevelSource::Made { level: level.clone(), is_own: *is_own };
    match Level::found_at(start, values) {
        Ok(level) => levels::open(context, source, level),
        Err(error) => {
            context.go_to(Activity::Map);
            refuse(context, error);
        }
    }
}

pub fn refuse(context: &mut RequestContext, error: MadeLevelError) {
    context.interface.alert(phrase(MessageId::MadeRefused).nest("reason", error.phrase()));
}
