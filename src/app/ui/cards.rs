//! The text that goes with the board: the status, the result, a task or what the coach says.
//!
//! A card has no buttons, so that all of its room is for its words. If they still do not fit, it ends
//! after a whole sentence, and pressing it shows the rest.

use std::sync::Arc;

use bevy_egui::egui::Galley;

use super::{prelude::*, tries};
use crate::{rules::Game, store::BoardDay};

const PARAGRAPH_GAP: f32 = 2.0;
/// The room beside the title for the arrow that shows that there is more to read.
const ARROW_WIDTH: f32 = 26.0;

#[derive(Clone)]
pub struct Card {
    title: Option<ColouredPhrase>,
    paragraphs: Vec<(Vec<Phrase>, Color32)>,
    style: CardStyle,
    /// A daily board's tries are shown beneath the words.
    tries: Option<BoardDay>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CardStyle {
    /// A line or two, centred, with no background.
    Status,
    /// Like `Status`, with a larger title where there is room for one.
    Result,
    /// Longer text, which is read from the left, on a background.
    Panel,
}

impl Card {
    /// A title and a line of detail. A warning that a draw is near replaces the detail.
    pub fn status(view: &View, title: ColouredPhrase, detail: impl Into<Phrase>) -> Self {
        let (detail, colour) = draw_warning(view).unwrap_or((detail.into(), view.palette.muted));
        Self::headline(title).with([detail], colour)
    }

    pub fn headline(title: ColouredPhrase) -> Self {
        Self { title: Some(title), paragraphs: Vec::new(), style: CardStyle::Status, tries: None }
    }

    pub fn result(title: ColouredPhrase) -> Self {
        Self { style: CardStyle::Result, ..Self::headline(title) }
    }

    /// One sentence, with no title.
    pub fn sentence(text: Phrase, colour: Color32) -> Self {
        Self {
            title: None,
            paragraphs: vec![(vec![text], colour)],
            style: CardStyle::Status,
            tries: None,
        }
    }

    pub fn panel(title: ColouredPhrase) -> Self {
        Self { style: CardStyle::Panel, ..Self::headline(title) }
    }

    /// Adds a paragraph, unless it has no sentences.
    pub fn with(mut self, sentences: impl IntoIterator<Item = Phrase>, colour: Color32) -> Self {
        let sentences: Vec<Phrase> = sentences.into_iter().collect();
        if !sentences.is_empty() {
            self.paragraphs.push((sentences, colour));
        }
        self
    }

    pub fn with_tries(self, day: Option<BoardDay>) -> Self {
        Self { tries: day.filter(|day| !day.rows.is_empty()), ..self }
    }

    /// Shows as much of the card as fits, at the top of `area`. Returns the rectangle that it took.
    pub fn show(&self, ui: &mut Ui, view: &View, id: Id, area: Rect) -> Rect {
        let padding = match self.style {
            CardStyle::Status | CardStyle::Result => Vec2::ZERO,
            CardStyle::Panel if area.height() < 130.0 => vec2(10.0, 5.0),
            CardStyle::Panel => vec2(14.0, 10.0),
        };
        let inside = area.shrink2(padding);
        let tries_height = self.tries.as_ref().map_or(0.0, |day| tries::height(day, inside));
        let inside = inside.with_max_y(inside.bottom() - tries_height);
        let (galleys, is_cut_short) = self.fit(ui, view, inside);

        let taken =
            area.with_max_y(area.top() + height_of(&galleys) + tries_height + 2.0 * padding.y);
        let taken = taken.with_max_y(taken.bottom().max(area.top() + MIN_TOUCH_SIZE));
        if self.style == CardStyle::Panel {
            widgets::paint_card(ui, taken);
        }
        if is_cut_short {
            let name = view.translate(MessageId::ReadMore);
            if widgets::pressable(ui, id, taken, &name) {
                view.send(Dialog::ReadMore);
            }
            let arrow = inside.right_top() + vec2(-11.0, 12.0);
            ui.painter().circle_filled(arrow, 11.0, view.palette.tint(view.palette.selected));
            Icon::Unfold.paint(ui, arrow, view.palette.selected);
        }
        let mut top = inside.top();
        if self.style != CardStyle::Panel && !is_cut_short {
            // The offset does not depend on the text, so the title keeps its place as the text changes.
            let offset = (area.height() - theme::scaled(ui, 62.0)) * 0.25;
            top += offset.min(area.height() - height_of(&galleys)).clamp(0.0, 28.0);
        }
        for galley in galleys {
            let left = if self.style != CardStyle::Panel {
                inside.center().x - galley.size().x / 2.0
            } else {
                inside.left()
            };
            let rect = Rect::from_min_size((left, top).into(), galley.size());
            top = rect.bottom() + PARAGRAPH_GAP;
            // Only a title can hold a name, which may be in a script that the fonts lack.
            match &self.title {
                Some((_, colour)) if theme::lacks_glyphs(ui, galley.text()) => {
                    let line = Rect::from_x_y_ranges(inside.x_range(), rect.y_range());
                    widgets::name_for_screen_readers(ui, line, galley.text());
                    let size = galley.job.sections[0].format.font_id.size / theme::scaled(ui, 1.0);
                    FittedText::bold(galley.text().into(), size, *colour).centre(ui, line);
                }
                _ => widgets::place_text(ui, rect, galley),
            }
        }
        if let Some(day) = &self.tries {
            tries::show(
                ui,
                view,
                day,
                inside.with_min_y(top).with_max_y(top + tries_height - PARAGRAPH_GAP),
            );
        }
        taken
    }

    /// Shows the whole card in the flow of `ui`, however long it is.
    pub fn show_in_full(&self, ui: &mut Ui, view: &View) {
        if let Some((title, colour)) = self.title.clone() {
            let title = view.translate(title);
            if theme::lacks_glyphs(ui, &title) {
                let (_, line) =
                    ui.allocate_space(vec2(ui.available_width(), theme::scaled(ui, 24.0)));
                widgets::name_for_screen_readers(ui, line, &title);
                FittedText::bold(title, 19.0, colour).left(ui, line);
            } else {
                widgets::heading(ui, title, colour);
            }
        }
        for (sentences, colour) in &self.paragraphs {
            widgets::paragraph(ui, view.translate_all(sentences.clone()), *colour);
        }
    }

    /// The text that fits, and whether any is left out. Large text shrinks rather than lose its first sentence.
    fn fit(&self, ui: &Ui, view: &View, inside: Rect) -> (Vec<Arc<Galley>>, bool) {
        let is_too_tall = |galleys: &[Arc<Galley>]| height_of(galleys) > inside.height() + 1.0;
        let mut fitted = Default::default();
        for scale in theme::scales_to_try(ui) {
            let translated = |(sentences, colour): &(Vec<Phrase>, Color32)| {
                (view.translate_all(sentences.clone()), *colour)
            };
            let mut texts: Vec<_> = self.paragraphs.iter().map(translated).collect();
            fitted = (self.lay_out(ui, view, &texts, inside, scale, false), false);
            while is_too_tall(&fitted.0) && remove_last_sentence(&mut texts) {
                fitted = (self.lay_out(ui, view, &texts, inside, scale, true), true);
            }
            if !is_too_tall(&fitted.0) && texts.is_empty() == self.paragraphs.is_empty() {
                break;
            }
        }
        fitted
    }

    fn lay_out(
        &self,
        ui: &Ui,
        view: &View,
        texts: &[(String, Color32)],
        inside: Rect,
        scale: f32,
        has_arrow: bool,
    ) -> Vec<Arc<Galley>> {
        let is_small = inside.width() < 320.0;
        let (align, arrows) = match self.style {
            // The title stays centred, so it loses the arrow's width at both ends.
            CardStyle::Status | CardStyle::Result => (Align::Center, 2.0),
            CardStyle::Panel => (Align::Min, 1.0),
        };
        let beside_arrow = inside.width() - if has_arrow { arrows * ARROW_WIDTH } else { 0.0 };
        let title = self.title.clone().map(|(title, colour)| {
            let is_tall = inside.height() >= theme::scaled(ui, 96.0);
            let size = match self.style {
                CardStyle::Result if is_tall && is_small => 22.0,
                CardStyle::Result if is_tall => 27.0,
                CardStyle::Result if !is_small => 23.0,
                CardStyle::Status if !is_small => 20.0,
                CardStyle::Status | CardStyle::Result | CardStyle::Panel => 17.0,
            };
            let font = theme::bold(scale * size);
            widgets::wrapped_text(ui, view.translate(title), font, colour, beside_arrow, align)
        });
        let (size, width) = match (&title, is_small) {
            (Some(_), true) => (13.0, inside.width()),
            (Some(_), false) => (14.0, inside.width()),
            (None, true) => (15.0, beside_arrow),
            (None, false) => (17.0, beside_arrow),
        };
        let paragraphs = texts.iter().map(|(text, colour)| {
            let font = theme::regular(scale * size);
            widgets::wrapped_text(ui, text.clone(), font, *colour, width, align)
        });
        title.into_iter().chain(paragraphs).collect()
    }
}

fn height_of(galleys: &[Arc<Galley>]) -> f32 {
    galleys.iter().map(|galley| galley.size().y + PARAGRAPH_GAP).sum::<f32>() - PARAGRAPH_GAP
}

/// Returns false if there was no sentence left to remove.
fn remove_last_sentence(paragraphs: &mut Vec<(String, Color32)>) -> bool {
    let Some((text, _)) = paragraphs.last_mut() else { return false };
    let sentence_ends = [". ", "! ", "? ", "。", "！", "？"].into_iter().flat_map(|end| {
        text.match_indices(end).map(|(index, end)| index + end.trim_end().len()).collect::<Vec<_>>()
    });
    // German writes "the first move" as "der 1. Zug".
    let is_ordinal = |end: usize| {
        let number = text[..end].rsplit(' ').next().and_then(|word| word.strip_suffix('.'));
        number.is_some_and(|number| number.parse::<u8>().is_ok())
    };
    match sentence_ends.filter(|&end| end < text.len() && !is_ordinal(end)).max() {
        Some(end) => text.truncate(end),
        None => drop(paragraphs.pop()),
    }
    true
}

pub fn draw_warning(view: &View) -> Option<ColouredPhrase> {
    Some((view.notes.draw_warning?.phrase(view.stage.displayed_game()), view.palette.accent))
}

/// Shown in place of the usual cards, which would wrongly say that the engine is working.
pub fn engine_failure(view: &View) -> Card {
    Card::headline((phrase(MessageId::EngineFailed), view.palette.loss))
        .with([phrase(MessageId::EngineFailedDetail)], view.palette.text)
}

/// Shown in place of the other cards while "Show me" is playing. `game` holds the moves shown so
/// far.
pub fn show_me(view: &View, game: &Game, has_begun: bool) -> Card {
    let position = game.position();
    let title = match game.moves().last() {
        Some(cell) if has_begun => {
            phrase(MessageId::SidePlays).with("side", !position.to_move()).with("cell", cell)
        }
        _ => phrase(MessageId::DemoTitle),
    };
    let detail = match position.threats().first() {
        Some(cell) if has_begun && !game.is_over() => {
            phrase(MessageId::DemoThreat).with("cell", cell)
        }
        _ => phrase(MessageId::DemoDetail),
    };
    Card::status(view, (title, view.palette.text), detail)
}

#[test]
fn a_card_is_shortened_by_whole_sentences() {
    let paragraph = |text: &str| (text.to_owned(), Color32::WHITE);
    let mut paragraphs = vec![paragraph("So close! X has 1.5 marks. Try"), paragraph("一。二！")];
    let mut seen = Vec::new();
    while remove_last_sentence(&mut paragraphs) {
        seen.push(paragraphs.last().map_or(String::new(), |(text, _)| text.clone()));
    }
    assert_eq!(
        seen,
        ["一。", "So close! X has 1.5 marks. Try", "So close! X has 1.5 marks.", "So close!", ""]
    );
}

#[test]
fn a_german_ordinal_does_not_end_a_sentence() {
    let mut paragraphs = vec![("Knapp! Der 1. Zug verliert.".to_owned(), Color32::WHITE)];
    assert!(remove_last_sentence(&mut paragraphs));
    assert_eq!(paragraphs[0].0, "Knapp!");
}
