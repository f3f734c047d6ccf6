//! The two players of a local or a live game, with their faces, their score and their clocks.

mod player;

pub use player::Player;

use super::{
    layout::{Header, Layout, TabStyle},
    prelude::*,
};

/// The size of the caption between the players.
const CAPTION_SIZE: f32 = 12.0;

pub struct Scoreboard {
    /// The first is shown on the left.
    pub players: [Player; 2],
    /// Each player's wins, once there is a score to show.
    pub wins: Option<[u32; 2]>,
    /// A few words about the game, such as its rules or who is connected.
    pub caption: Option<ColouredPhrase>,
    /// If there is no room for both, an urgent caption is shown in place of the score. Any other is left out.
    pub is_caption_urgent: bool,
    /// The game has not begun, so the game's own name may take the first player's place.
    pub is_first_screen: bool,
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
        let middle_width = if has_middle { strip.width() * 0.31 } else { 14.0 };
        let middle = Rect::from_center_size(strip.center(), vec2(middle_width, strip.height()));
        let [left, right] = [strip.with_max_x(middle.left()), strip.with_min_x(middle.right())];
        self.players[1].paint_in_row(ui, view, right, Align::Max);
        if shows_wordmark {
            widgets::wordmark(ui, view.translate(MessageId::Title), left, Align::Min);
            return;
        }
        self.players[0].paint_in_row(ui, view, left, Align::Min);

        // A reaction's bubble reaches into the middle.
        if self.is_caption_urgent || self.players.iter().all(|player| player.reaction.is_none()) {
            self.paint_middle(ui, view, middle.shrink2(vec2(3.0, 0.0)));
        }
        let halves = [strip.with_max_x(strip.center().x), strip.with_min_x(strip.center().x)];
        for (index, (half, align)) in halves.into_iter().zip([Align::Min, Align::Max]).enumerate() {
            let own = [left, right][index];
            let portrait = Player::portrait_in_row(own, align).expand(3.0);
            let room = if index == 0 {
                half.with_min_x(portrait.right())
            } else {
                half.with_max_x(portrait.left())
            };
            let has_clock = self.players[index].clock.is_some();
            let room = if has_clock { widgets::title_and_subtitle(ui, room).0 } else { room };
            self.players[index].paint_reaction(ui, view, room.shrink2(vec2(1.0, 0.0)));
        }
    }

    fn paint_middle(&self, ui: &Ui, view: &View, middle: Rect) {
        let (mut wins, mut caption) =
            (self.wins, self.caption.clone().map(|(text, colour)| (view.translate(text), colour)));
        if let (Some(_), Some((text, _))) = (wins, &caption)
            && widgets::text_width(ui, text.clone(), theme::regular(CAPTION_SIZE - 1.0))
                > middle.width()
        {
            if self.is_caption_urgent { wins = None } else { caption = None }
        }
        let (score_rect, caption_rect) = match (wins, &caption) {
            (Some(_), Some(_)) => widgets::title_and_subtitle(ui, middle),
            _ => (middle, middle),
        };
        if let Some([first, second]) = wins {
            FittedText::bold(format!("{first} – {second}"), 19.0, view.palette.text)
                .centre(ui, score_rect);
        }
        if let Some((caption, colour)) = caption {
            FittedText::regular(caption, CAPTION_SIZE, colour).centre(ui, caption_rect);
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
        player.paint_reaction(ui, view, name_rect);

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
