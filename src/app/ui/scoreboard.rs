//! The two players of a local or a live game, with their faces, their score and their clocks.

use super::{
    faces::{self, Mood},
    layout::{Header, Layout, TabStyle},
    prelude::*,
};
use crate::{ai::Opponent, rules::Side};

pub struct Scoreboard {
    /// The first is shown on the left.
    pub players: [Player; 2],
    /// Each player's wins, once there is a score to show.
    pub wins: Option<[u32; 2]>,
    /// A few words about the game, such as its rules or who is connected.
    pub caption: Option<ColouredPhrase>,
    /// The game has not begun, so the game's own name may take the first player's place.
    pub is_first_screen: bool,
}

pub struct Player {
    pub side: Side,
    pub name: Phrase,
    pub opponent: Option<Opponent>,
    pub is_to_move: bool,
    pub clock: Option<(String, Color32)>,
}

/// The area of the scoreboard that takes presses and is named for screen readers.
pub fn control_rect(layout: &Layout) -> Rect {
    match layout.header {
        Header::Strip(rect) | Header::Flanks([_, rect]) => rect,
    }
}

impl Scoreboard {
    pub fn paint(&self, ui: &Ui, view: &View, layout: &Layout) {
        match layout.header {
            Header::Strip(strip) => {
                let has_name_elsewhere =
                    layout.title.is_some() || layout.tab_style == TabStyle::TopBar;
                self.paint_strip(ui, view, strip, self.is_first_screen && !has_name_elsewhere);
            }
            Header::Flanks(flanks) => {
                for (index, flank) in flanks.into_iter().enumerate() {
                    self.paint_flank(ui, view, flank, index);
                }
            }
        }
    }

    fn paint_strip(&self, ui: &Ui, view: &View, strip: Rect, shows_wordmark: bool) {
        let strip = strip.shrink2(vec2(6.0, 2.0));
        let has_middle = !shows_wordmark && (self.wins.is_some() || self.caption.is_some());
        let middle_width = if has_middle { strip.width() * 0.31 } else { 8.0 };
        let middle = Rect::from_center_size(strip.center(), vec2(middle_width, strip.height()));
        let [left, right] = [strip.with_max_x(middle.left()), strip.with_min_x(middle.right())];
        self.players[1].paint_in_row(ui, view, right, Align::Max);
        if shows_wordmark {
            widgets::wordmark(ui, view.translate(MessageId::Title), left, Align::Min);
            return;
        }
        self.players[0].paint_in_row(ui, view, left, Align::Min);

        let (score_rect, caption_rect) = match (self.wins, &self.caption) {
            (Some(_), Some(_)) => widgets::title_and_subtitle(ui, middle),
            _ => (middle, middle),
        };
        if let Some([first, second]) = self.wins {
            FittedText::bold(format!("{first} – {second}"), 19.0, view.palette.text)
                .centre(ui, score_rect);
        }
        if let Some((caption, colour)) = self.caption.clone() {
            FittedText::regular(view.translate(caption), 12.0, colour)
                .centre(ui, caption_rect.shrink2(vec2(2.0, 0.0)));
        }
    }

    fn paint_flank(&self, ui: &Ui, view: &View, flank: Rect, index: usize) {
        const PORTRAIT_SIDE: f32 = 84.0;
        let player = &self.players[index];
        let portrait_centre = flank.center_top() + vec2(0.0, 6.0 + PORTRAIT_SIDE / 2.0);
        let portrait = square(portrait_centre, PORTRAIT_SIDE);
        player.paint_portrait(ui, view, portrait);
        let text = flank.with_min_y(portrait.bottom() + 8.0).shrink2(vec2(6.0, 0.0));
        let (name_rect, beneath) = text.split_top_bottom_at_fraction(0.42);
        player.name_text(view, 18.0).centre(ui, name_rect);

        let wins = self.wins.map(|wins| wins[index].to_string());
        let (number_rect, caption_rect) = beneath.split_top_bottom_at_fraction(0.55);
        let number = match (wins, player.clock.clone()) {
            (Some(wins), Some((time, colour))) => Some((format!("{wins} · {time}"), colour)),
            (Some(wins), None) => Some((wins, view.palette.text)),
            (None, clock) => clock,
        };
        let has_number = number.is_some();
        if let Some((text, colour)) = number {
            FittedText::bold(text, 20.0, colour).centre(ui, number_rect.expand(3.0));
        }
        if index == 1
            && let Some((caption, colour)) = self.caption.clone()
        {
            let rect = if has_number { caption_rect } else { number_rect };
            FittedText::regular(view.translate(caption), 13.0, colour).centre(ui, rect.expand(1.0));
        }
    }
}

impl Player {
    /// The portrait is at one end of `rect`, and the name and the clock are beside it.
    fn paint_in_row(&self, ui: &Ui, view: &View, rect: Rect, align: Align) {
        const MAX_PORTRAIT_SIDE: f32 = 54.0;
        let side = rect.height().min(MAX_PORTRAIT_SIDE).min(rect.width() * 0.4);
        let across = align.align_size_within_range(side, rect.x_range());
        let portrait = square((across.center(), rect.center().y).into(), side);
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
            None => {
                let one_line = text
                    .shrink2(vec2(0.0, (text.height() - theme::scaled(ui, 22.0)).max(0.0) / 2.0));
                self.name_text(view, 16.0).paint(ui, one_line, align);
            }
        }
    }

    fn name_text(&self, view: &View, size: f32) -> FittedText {
        let is_prominent =
            self.is_to_move || self.opponent.is_some() || self.mood(view) == Mood::Winning;
        let colour = if is_prominent { view.palette.text } else { view.palette.muted };
        FittedText::bold(view.translate(self.name.clone()), size, colour)
    }

    /// A computer's face with its mark at the corner, or a person's mark in a cell.
    fn paint_portrait(&self, ui: &Ui, view: &View, rect: Rect) {
        let palette = &view.palette;
        let side = rect.width();
        let Some(opponent) = self.opponent else {
            return self.paint_mark_in_cell(ui, view, rect);
        };
        faces::animated(ui, Id::new(("face", self.side)), rect, opponent, self.mood(view));
        let badge = rect.right_bottom() - Vec2::splat(side * 0.09);
        ui.painter().circle_filled(badge, side * 0.19, palette.background);
        widgets::small_mark(ui, self.side, badge, side * 0.44);
    }

    fn paint_mark_in_cell(&self, ui: &Ui, view: &View, rect: Rect) {
        let palette = &view.palette;
        let side = rect.width();
        let has_won = self.mood(view) == Mood::Winning;
        let wears_crown = has_won && view.stage.feat() == Feat::Greatest;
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

    fn mood(&self, view: &View) -> Mood {
        let is_thinking = self.is_to_move && matches!(*view.turn, TurnState::Computer(_));
        match view.stage.result().map(|result| result.winner()) {
            // What happens in "Show me" has not happened to this player.
            _ if view.stage.show_me().is_some() => Mood::Resting,
            Some(Some(winner)) if winner == self.side => Mood::Winning,
            Some(Some(_)) => Mood::Losing,
            None if is_thinking => Mood::Thinking,
            Some(None) | None => Mood::Resting,
        }
    }
}
