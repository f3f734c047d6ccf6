//! The opponents as a ladder. Each stands one step higher than the last, and the steps of those whom
//! the player has beaten without help are ticked.

use super::Page;
use crate::{
    ai::{Opponent, Table},
    app::ui::{
        faces::{self, Mood},
        prelude::*,
    },
    play::Seat,
    rules::{Rules, Side},
};

const LOWEST_STEP: f32 = 5.0;
const STEP_RISE: f32 = 3.8;
const MAX_FACE_SIDE: f32 = 52.0;

/// Shows the choice of the computer that plays `side`.
pub fn show(ui: &mut Ui, page: Page, side: Side, group: MessageId) {
    let Page { view, setup, .. } = page;
    let current = setup.lineup.fit_for(setup.rules);
    let opponents: Vec<Opponent> = Opponent::ladder(setup.rules).collect();
    // The rungs touch, so that all seven fit across most phones. Otherwise they take two rows.
    let fits_one_row = ui.available_width()
        >= opponents.len() as f32 * theme::scaled(ui, MIN_TOUCH_SIZE).max(MIN_TOUCH_SIZE);
    let columns = if fits_one_row { opponents.len() } else { opponents.len().div_ceil(2) };
    let width = ui.available_width() / columns as f32;
    let face_side = (width - 10.0).min(MAX_FACE_SIDE);
    let highest_step = LOWEST_STEP + STEP_RISE * (opponents.len() - 1) as f32;
    let size = vec2(width, face_side + highest_step + theme::scaled(ui, 13.0) + 20.0);
    let rows = opponents.len().div_ceil(columns);
    let (id, all) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * size.y));

    for (rank, opponent) in opponents.into_iter().enumerate() {
        let mut lineup = current;
        lineup.seats[lineup.seat_index(side)] = Seat::Computer(opponent);
        let is_beaten = lineup.has_person() && view.saves.has_beaten_unaided(opponent, setup.rules);
        let mut action = page
            .option(opponent.phrase(), Setup { lineup, ..setup })
            .quietly_chosen(lineup == current)
            .in_group(group);
        if is_beaten {
            action =
                action.spoken_as(phrase(MessageId::SetupBeaten).nest("name", opponent.phrase()));
        }
        let place = vec2((rank % columns) as f32, (rank / columns) as f32);
        let rect = Rect::from_min_size(all.min + place * size, size);
        let (picture, _) = widgets::picture_button(ui, view, id.with(rank), rect, &action);

        let step_top = picture.bottom() - LOWEST_STEP - STEP_RISE * rank as f32;
        let step = picture.shrink2(vec2(2.0, 0.0)).with_min_y(step_top).translate(vec2(0.0, -1.0));
        let step_colour = if is_beaten { view.palette.win } else { view.palette.selected };
        ui.painter().rect_filled(
            step,
            3.0,
            step_colour.gamma_multiply(if is_beaten { 0.45 } else { 0.22 }),
        );
        let face = square(step.center_top() - vec2(0.0, face_side / 2.0), face_side);
        faces::still(ui, face, opponent, if is_beaten { Mood::Losing } else { Mood::Resting });
        if is_beaten {
            widgets::tick(ui, square(face.right_bottom() - Vec2::splat(4.0), 16.0));
        }
    }
}

/// One true sentence on how this opponent goes wrong.
pub fn weakness(opponent: Opponent, rules: Rules) -> MessageId {
    let is_larger = !Table::exists_for(rules);
    match opponent {
        Opponent::Gentle => MessageId::AboutGentle,
        Opponent::Novice => MessageId::AboutNovice,
        Opponent::Casual if is_larger => MessageId::AboutCasualLarger,
        Opponent::Casual => MessageId::AboutCasual,
        Opponent::Club if is_larger => MessageId::AboutClubLarger,
        Opponent::Club => MessageId::AboutClub,
        Opponent::Veteran if is_larger => MessageId::AboutVeteranLarger,
        Opponent::Veteran => MessageId::AboutVeteran,
        Opponent::Expert if is_larger => MessageId::AboutExpertLarger,
        Opponent::Master => MessageId::AboutMaster,
        Opponent::Expert => MessageId::AboutExpert,
        Opponent::Perfect if rules == Rules::VANISHING => MessageId::AboutPerfect,
        Opponent::Perfect => MessageId::AboutPerfectElsewhere,
    }
}
