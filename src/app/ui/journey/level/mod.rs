//! The panels of a level, whether it is on the map, a day's board or an extra one.

mod wording;

use bevy_egui::egui::{Id, Ui, vec2};
pub use wording::{card_text, title_and_caption};

use super::{chapters, today};
use crate::{
    app::{
        model::{
            Exercise, HintStep, LevelRequest, LevelSource, LevelTry, NavigationRequest, Phase,
            ShareRequest, StudyRequest,
        },
        theme,
        ui::{
            beside_board::{CoachCard, Panels},
            cards::Card,
            view::View,
            widgets::{self, Action, FittedText, Icon},
        },
    },
    journey::Stars,
    text::{MessageId, phrase},
};

/// The level's name and par, with its stars at the right. Those are the stars of this try once it has
/// reached the goal, and until then the best so far.
pub fn header(ui: &mut Ui, view: &View, exercise: &Exercise, level_try: &LevelTry) {
    let rect = ui.max_rect().shrink2(vec2(4.0, 0.0));
    let stars_width = (0.3 * rect.width()).min(104.0);
    let (text, stars_rect) = rect.split_left_right_at_x(rect.right() - stars_width);
    let (title, caption) = title_and_caption(view, exercise, level_try);
    let (title, caption) = (view.translate(title), view.translate(caption));
    let is_solved = exercise.phase == Phase::Solved;
    let stars = match level_try.source {
        _ if is_solved => level_try.stars(&exercise.game),
        LevelSource::Map(map_level) => view.saves.journey().stars.of(map_level),
        LevelSource::Daily { date, .. } => view.saves.journey().day(date).stars,
        LevelSource::Extra { .. } => Stars::NONE,
    };
    let spoken =
        phrase(MessageId::LevelWithStars).with("title", &title).count("stars", stars.count());
    widgets::name_for_screen_readers(ui, rect, &format!("{}. {caption}", view.translate(spoken)));

    let (title_rect, caption_rect) =
        widgets::title_and_subtitle(ui, text.with_max_x(text.right() - 6.0));
    FittedText::bold(title, 18.0, view.palette.selected).left(ui, title_rect);
    FittedText::regular(caption, 13.0, view.palette.muted).left(ui, caption_rect);
    let arrival = widgets::arrival(ui, Id::new("level stars"), is_solved, 1.5);
    let row = stars_rect.shrink2(vec2(0.0, (stars_rect.height() - stars_width / 3.0) / 2.0));
    widgets::stars(ui, row, stars, if is_solved { arrival } else { 1.0 });
}

pub fn panels(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Panels {
    let palette = &view.palette;
    let heading_colour = match exercise.phase {
        Phase::Solved => palette.win,
        Phase::Wrong(_) => palette.loss,
        Phase::Trying | Phase::Judging => palette.side(level_try.level.player()).text,
    };
    let mut sentences = card_text(view, exercise, level_try);
    let card = Card::panel((sentences.remove(0), heading_colour)).with(sentences, palette.text);

    let mut actions = vec![Action::new(MessageId::Map, NavigationRequest::Leave)];
    actions.extend(match exercise.phase {
        Phase::Trying | Phase::Judging => while_trying(exercise, level_try),
        Phase::Wrong(_) => vec![Action::new(MessageId::TryAgain, LevelRequest::Restart).primary()],
        Phase::Solved => after_goal(view, exercise, level_try),
    });
    if wording::has_midnight_passed(view, level_try) {
        actions = actions.into_iter().map(Action::giving_way).collect();
        actions.push(today::open().primary());
    }
    Panels { card, coach: CoachCard::Hidden, actions }
}

fn while_trying(exercise: &Exercise, level_try: &LevelTry) -> Vec<Action> {
    let restart = Action::new(MessageId::StartAgain, LevelRequest::Restart).icon(Icon::Restart);
    let hint = match level_try.hint_step {
        HintStep::Hidden => MessageId::Hint,
        HintStep::Line => MessageId::HintShowCell,
        HintStep::Cell => MessageId::ShowAnswer,
    };
    let has_begun = exercise.game != level_try.level.start || level_try.had_help;
    vec![restart.enabled(has_begun), Action::new(hint, LevelRequest::Hint)]
}

fn after_goal(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Action> {
    let mut again = Action::new(MessageId::TryAgain, LevelRequest::Restart);
    if level_try.stars(&exercise.game) == Stars::THREE || level_try.chapter().is_none() {
        again = again.icon(Icon::Restart);
    }
    match level_try.source {
        LevelSource::Map(_) => {
            vec![again, Action::new(MessageId::LevelGoOn, StudyRequest::Next).primary()]
        }
        LevelSource::Daily { .. } => {
            let share = Action::new(MessageId::Share, ShareRequest::Share).primary();
            vec![again, today::more_boards(view), share]
        }
        LevelSource::Extra { .. } => {
            vec![again, Action::new(MessageId::AnotherBoard, StudyRequest::Next).primary()]
        }
    }
}

/// The level's chapter, as it is on the map, if there is space for it beneath the card.
pub fn overview(ui: &mut Ui, view: &View, level_try: &LevelTry) {
    const MIN_WIDTH: f32 = 280.0;
    /// The panel keeps to the bottom and leaves the card this much room, so it stays where it is as the
    /// card's text changes.
    const CARD_HEIGHT: f32 = 140.0;
    let Some(chapter) = level_try.chapter() else { return };
    let (panel, area) = (chapters::of_levels(view, chapter), ui.max_rect());
    let height = panel.height(ui, view);
    if area.width() >= MIN_WIDTH && area.height() >= height + theme::scaled(ui, CARD_HEIGHT) {
        widgets::within(ui, "chapter", area.with_min_y(area.bottom() - height), |ui| {
            panel.show(ui, view)
        });
    }
}
