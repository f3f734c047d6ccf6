//! The player's wins and losses against each opponent on the ladder, and against each friend.

use crate::{
    ai::Opponent,
    app::ui::{
        faces::{self, Mood},
        prelude::*,
    },
    store::{Ending, Tally},
};

const FACE_SIDE: f32 = 38.0;
const BAR_HEIGHT: f32 = 8.0;

pub fn ladder(ui: &mut Ui, view: &View) {
    let ladder = view.saves.ladder();
    let mut opponents = Opponent::ALL;
    opponents.sort();
    let columns = if ui.available_width() >= theme::scaled(ui, 240.0) { 4 } else { 2 };
    let places = widgets::grid(
        ui,
        opponents.len(),
        columns,
        FACE_SIDE + BAR_HEIGHT + theme::scaled(ui, 38.0),
    );
    for (opponent, (_, rect)) in opponents.into_iter().zip(places) {
        let count = |ending| ladder.count(opponent, ending);
        let tally = Tally {
            wins: ladder.wins(opponent),
            draws: count(Ending::Drew),
            losses: count(Ending::Lost),
        };
        // As in the set-up, an opponent is beaten only without help.
        let is_beaten = count(Ending::Won) > 0;
        let mood = match tally.losses {
            _ if is_beaten => Mood::Losing,
            0 => Mood::Resting,
            _ => Mood::Winning,
        };
        let face = square(rect.center_top() + vec2(0.0, FACE_SIDE / 2.0), FACE_SIDE);
        faces::still(ui, face, opponent, mood);
        if is_beaten {
            widgets::tick(ui, square(face.right_bottom() - vec2(0.0, 6.0), 16.0));
        }
        let text =
            rect.with_min_y(face.bottom() + 2.0).with_max_y(rect.bottom() - BAR_HEIGHT - 2.0);
        let (name_rect, score_rect) = text.split_top_bottom_at_fraction(0.45);
        let name = view.translate(opponent.phrase());
        describe(ui, view, rect, &name, tally);
        FittedText::regular(name, 12.0, view.palette.muted)
            .centre(ui, name_rect.expand2(vec2(GAP / 2.0, 0.0)));
        score(view, tally, 14.0).centre(ui, score_rect);
        bar(ui, rect.with_min_y(rect.bottom() - BAR_HEIGHT).shrink2(vec2(4.0, 0.0)), tally);
    }
}

pub fn friends(ui: &mut Ui, view: &View) {
    for record in view.saves.friends() {
        let (_, row) =
            ui.allocate_space(vec2(ui.available_width(), theme::button_height(ui) + 4.0));
        let face = square(row.left_center() + vec2(FACE_SIDE / 2.0, 0.0), FACE_SIDE);
        match record.friend {
            Some(friend) => faces::still(ui, face, friend.face, Mood::Resting),
            None => faces::plain(ui, face),
        }
        let name = view.translate(
            record.friend.map_or(phrase(MessageId::RecordOtherFriends), |it| it.phrase()),
        );
        describe(ui, view, row, &name, record.games);
        let rest = row.with_min_x(face.right() + 12.0).shrink2(vec2(0.0, 5.0));
        let (mut text, beneath) = rest.split_top_bottom_at_y(rest.bottom() - BAR_HEIGHT);
        text.max.x = score(view, record.games, 16.0).right(ui, text).left() - 12.0;
        let Tally { wins, losses, .. } = record.matches;
        if wins + losses > 0 {
            let matches = FittedText::regular(format!("{wins}–{losses}"), 13.0, view.palette.muted)
                .right(ui, text);
            let crown = square(matches.left_center() + vec2(-13.0, 9.0), 26.0);
            faces::crown(ui, crown);
            let spoken = phrase(MessageId::RecordMatches).with("wins", wins).with("losses", losses);
            widgets::name_for_screen_readers(ui, matches, &view.translate(spoken));
            text.max.x = crown.left() - 4.0;
        }
        FittedText::bold(name, 16.0, view.palette.text).left(ui, text);
        bar(ui, beneath, record.games);
    }
}

fn score(view: &View, tally: Tally, size: f32) -> FittedText {
    let colour = if tally == Tally::default() { view.palette.muted } else { view.palette.text };
    FittedText::bold(format!("{}–{}", tally.wins, tally.losses), size, colour)
}

fn describe(ui: &mut Ui, view: &View, rect: Rect, name: &str, tally: Tally) {
    let counts = phrase(MessageId::GamesRecord)
        .count("wins", tally.wins as usize)
        .count("draws", tally.draws as usize)
        .count("losses", tally.losses as usize);
    widgets::name_for_screen_readers(ui, rect, &format!("{name}: {}", view.translate(counts)));
}

/// The shares of wins, draws and losses, from left to right.
fn bar(ui: &Ui, rect: Rect, tally: Tally) {
    let palette = ui.palette();
    let parts =
        [(tally.wins, palette.win), (tally.draws, palette.muted), (tally.losses, palette.loss)];
    let total: f32 = parts.iter().map(|&(count, _)| count as f32).sum();
    if total == 0.0 {
        ui.painter().rect_filled(rect, BAR_HEIGHT / 2.0, palette.button);
    }
    let mut left = rect.left();
    for (count, colour) in parts.into_iter().filter(|&(count, _)| count > 0) {
        let right = left + rect.width() * count as f32 / total;
        let part = rect.with_min_x(left).with_max_x((right - 1.5).max(left + 2.0));
        ui.painter().rect_filled(part, BAR_HEIGHT / 2.0, colour);
        left = right;
    }
}
