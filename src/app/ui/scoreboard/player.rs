//! One player on the scoreboard: a face or a mark, a name, a clock and any reaction.

use crate::{
    app::ui::{
        faces::{self, Character, Mood},
        prelude::*,
    },
    protocol::Reaction,
    rules::Side,
};

pub struct Player {
    pub side: Side,
    pub name: Phrase,
    pub face: Option<Character>,
    pub reaction: Option<Reaction>,
    pub is_to_move: bool,
    pub clock: Option<(String, Color32)>,
}

impl Player {
    pub(super) fn portrait_in_row(row: Rect, align: Align) -> Rect {
        const MAX_PORTRAIT_SIDE: f32 = 54.0;
        let side = row.height().min(MAX_PORTRAIT_SIDE).min(row.width() * 0.4);
        let across = align.align_size_within_range(side, row.x_range());
        square((across.center(), row.center().y).into(), side)
    }

    /// What the face is saying, in a bubble that covers the name.
    pub(super) fn paint_reaction(&self, ui: &Ui, view: &View, room: Rect) {
        let Some(reaction) = self.reaction else { return };
        let bubble =
            room.shrink2(vec2(0.0, (room.height() - theme::scaled(ui, 36.0)).max(0.0) / 2.0));
        ui.painter().rect_filled(bubble, CORNER_RADIUS, view.palette.side(self.side).frame);
        FittedText::bold(view.translate(reaction.phrase()), 15.0, view.palette.on_primary)
            .centre(ui, bubble.shrink2(vec2(6.0, 0.0)));
    }

    /// The portrait is at one end of `rect`, and the name and the clock are beside it.
    pub(super) fn paint_in_row(&self, ui: &Ui, view: &View, rect: Rect, align: Align) {
        let portrait = Self::portrait_in_row(rect, align);
        self.paint_portrait(ui, view, portrait);
        let text = match align {
            Align::Max => rect.with_max_x(portrait.left() - 7.0),
            _ => rect.with_min_x(portrait.right() + 7.0),
        };
        let (name_rect, clock_rect) = widgets::title_and_subtitle(ui, text);
        match self.clock.clone() {
            Some((time, colour)) => {
                self.name_text(view, 15.0).paint(ui, name_rect, align);
                FittedText::bold(time, 15.0, colour).paint(ui, clock_rect, align);
            }
            None => _ = self.name_text(view, 16.0).paint(ui, text, align),
        }
    }

    pub(super) fn name_text(&self, view: &View, size: f32) -> FittedText {
        let colour = match self.face {
            Some(Character::Keeper(_)) => view.palette.side(self.side).text,
            None if !self.is_to_move && self.mood(view) != Mood::Winning => view.palette.muted,
            Some(Character::Opponent(_)) | None => view.palette.text,
        };
        FittedText::bold(view.translate(self.name.clone()), size, colour)
    }

    /// A face with its mark at the corner or, for a person without a face, their mark in a cell.
    pub(super) fn paint_portrait(&self, ui: &Ui, view: &View, rect: Rect) {
        let palette = &view.palette;
        let side = rect.width();
        let Some(face) = self.face else {
            return self.paint_mark_in_cell(ui, view, rect);
        };
        let is_person = matches!(face, Character::Keeper(_));
        if is_person && self.is_to_move {
            let colours = palette.side(self.side);
            let outline = Stroke::new(2.0, colours.frame);
            ui.painter().rect(
                rect.expand(2.0),
                side * 0.24,
                colours.winning_cell,
                outline,
                StrokeKind::Inside,
            );
        }
        let head = if is_person { rect.shrink(side * 0.07) } else { rect };
        faces::animated(ui, Id::new(("face", self.side)), head, face, self.mood(view));
        if is_person && self.wears_crown(view) {
            faces::crown(ui, rect);
        }
        let badge = rect.right_bottom() - Vec2::splat(side * 0.09);
        ui.painter().circle_filled(badge, side * 0.19, palette.background);
        widgets::small_mark(ui, self.side, badge, side * 0.44);
    }

    fn paint_mark_in_cell(&self, ui: &Ui, view: &View, rect: Rect) {
        let palette = &view.palette;
        let side = rect.width();
        let has_won = self.mood(view) == Mood::Winning;
        let wears_crown = self.wears_crown(view);
        let cell = if wears_crown {
            rect.shrink(side * 0.12).translate(vec2(0.0, side * 0.12))
        } else {
            rect.shrink(side * 0.06)
        };
        let outline = if self.is_to_move || has_won {
            Stroke::new(2.0, palette.side(self.side).frame)
        } else {
            Stroke::new(1.0, palette.card_outline)
        };
        ui.painter().rect(cell, side * 0.2, palette.card, outline, StrokeKind::Inside);
        widgets::small_mark(ui, self.side, cell.center(), cell.width() * 0.93);
        if wears_crown {
            faces::crown(ui, rect);
        }
    }

    fn wears_crown(&self, view: &View) -> bool {
        let winner = view.stage.result().and_then(|result| result.winner());
        winner == Some(self.side) && view.stage.feat() == Feat::Greatest
    }

    fn mood(&self, view: &View) -> Mood {
        if let Some(reaction) = self.reaction {
            return reaction.into();
        }
        let is_thinking = self.is_to_move && matches!(*view.turn, TurnState::Computer(_));
        match view.stage.result().map(|result| result.winner()) {
            // What happens in "Show me" has not happened to this player.
            _ if view.stage.show_me().is_some() => Mood::Resting,
            Some(Some(winner)) if winner == self.side => Mood::Winning,
            Some(Some(_)) if matches!(self.face, Some(Character::Keeper(_))) => Mood::Gracious,
            Some(Some(_)) => Mood::Losing,
            None if is_thinking => Mood::Thinking,
            Some(None) | None => Mood::Resting,
        }
    }
}
