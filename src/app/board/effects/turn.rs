//! Colours the board's frame for the side whose turn it is, and in a colour of its own while the
//! player is looking back. `ui::board_overlay` says the same in words.

use bevy::prelude::*;

use crate::{
    app::{
        board::{
            SceneSet,
            colour::{blend_towards, translucent},
            materials::ShapeAppearance,
            motion::Motion,
            root::BoardRoot,
        },
        model::{Stage, TurnState},
        theme::Palette,
    },
    rules::Side,
    store::Theme,
};

const CHANGE_SECONDS: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.register_required_components::<BoardRoot, FrameColour>()
        .add_systems(Update, colour_frame.in_set(SceneSet::Highlights));
}

/// How much of each colour the frame shows, from 0 to 1.
#[derive(Component, Default)]
pub struct FrameColour {
    pub x: f32,
    pub o: f32,
    pub looking_back: f32,
}

fn colour_frame(
    stage: Res<Stage>,
    turn: Res<TurnState>,
    palette: Res<Palette>,
    mut motion: Motion,
    board: Single<(&mut FrameColour, &mut ShapeAppearance)>,
) {
    let (mut frame, mut appearance) = board.into_inner();
    let FrameColour { x, o, looking_back } = &mut *frame;
    let is_looking_back = stage.is_looking_back();
    let is_turn_of =
        |side| *turn == TurnState::Person(side) && stage.is_real_game() && !is_looking_back;
    // Two people who share the screen have only the frame to go by, so theirs is stronger.
    let is_shared = stage.local_game().is_some_and(|session| session.lineup.rival().is_none());
    let fill_strength = match palette.theme {
        _ if !is_shared && !is_looking_back => 0.0,
        Theme::Dark => 0.3,
        Theme::Light => 0.75,
    };
    for (amount, is_wanted, colour) in [
        (x, is_turn_of(Side::X), palette.side(Side::X).frame),
        (o, is_turn_of(Side::O), palette.side(Side::O).frame),
        (looking_back, is_looking_back, palette.looking_back_frame),
    ] {
        motion.approach(amount, f32::from(is_wanted), CHANGE_SECONDS);
        blend_towards(&mut appearance.fill, colour, fill_strength * *amount);
        let outline = translucent(colour, 0.75 * *amount, &palette);
        if outline.alpha > appearance.outline.alpha {
            appearance.outline = outline;
        }
    }
}
