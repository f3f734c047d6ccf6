//! Text widgets: paragraphs, which wrap and follow the text size setting, and labels that shrink to
//! fit a rectangle.

use std::sync::Arc;

use bevy_egui::egui::{Align, Color32, FontId, Galley, Rect, RichText, Ui, text::LayoutJob, vec2};

use crate::app::theme::{self, HasPalette};

pub fn heading(ui: &mut Ui, text: String, colour: Color32) {
    let size = if ui.available_width() < 200.0 { 16.0 } else { 19.0 };
    ui.label(RichText::new(text).font(theme::bold(theme::prose_size(ui, size))).color(colour));
}

/// The small heading over a group of controls.
pub fn section(ui: &mut Ui, text: String) {
    ui.add_space(2.0);
    let font = theme::bold(theme::prose_size(ui, 13.0));
    ui.label(RichText::new(text).font(font).color(ui.palette().muted));
}

pub fn paragraph(ui: &mut Ui, text: String, colour: Color32) {
    const MAX_NARROWING_STEPS: u8 = 8;
    let size = theme::prose_size(ui, if ui.available_width() < 320.0 { 13.0 } else { 14.0 });
    let lay_out = |narrowing: u8| {
        let width = ui.available_width() - f32::from(narrowing) * size / 2.0;
        let mut job = LayoutJob::simple(text.clone(), theme::regular(size), colour, width);
        for section in &mut job.sections {
            section.format.line_height = Some((size * 1.38).round());
        }
        ui.painter().layout_job(job)
    };
    // egui will start a line with Chinese punctuation, so the text is narrowed until it does not.
    let has_no_leading_punctuation = |galley: &Arc<Galley>| {
        let mut first_glyphs = galley.rows.iter().filter_map(|row| row.glyphs.first());
        first_glyphs.all(|glyph| !"，：；！？）”".contains(glyph.chr))
    };
    let galley = (0..MAX_NARROWING_STEPS)
        .map(lay_out)
        .find(has_no_leading_punctuation)
        .unwrap_or_else(|| lay_out(0));
    ui.label(galley);
}

/// Returns `rect` moved down by `down` points. It is used to put two lines of text in one
/// rectangle.
pub fn shifted(rect: Rect, down: f32) -> Rect {
    rect.translate(vec2(0.0, down))
}

/// Text that is centred vertically in a rectangle. It shrinks to fit on one line, and wraps only if
/// that is not enough. Each method that paints it returns the rectangle that it covered.
pub struct FittedText {
    text: String,
    font: FontId,
    pub colour: Color32,
}

impl FittedText {
    pub fn regular(text: String, size: f32, colour: Color32) -> Self {
        Self { text, font: theme::regular(size), colour }
    }

    pub fn bold(text: String, size: f32, colour: Color32) -> Self {
        Self { text, font: theme::bold(size), colour }
    }

    pub fn bold_if(self, is_bold: bool) -> Self {
        if is_bold { Self::bold(self.text, self.font.size, self.colour) } else { self }
    }

    pub fn left(self, ui: &Ui, rect: Rect) -> Rect {
        self.paint(ui, rect, Align::Min)
    }

    pub fn centre(self, ui: &Ui, rect: Rect) -> Rect {
        self.paint(ui, rect, Align::Center)
    }

    pub fn right(self, ui: &Ui, rect: Rect) -> Rect {
        self.paint(ui, rect, Align::Max)
    }

    pub fn paint(self, ui: &Ui, rect: Rect, align: Align) -> Rect {
        let Self { text, font, colour } = self;
        // A single word is never broken, however small that makes it.
        let can_wrap = text.contains(' ') || text.chars().count() > 12;
        let min_size = font.size.min(if can_wrap { 13.0 } else { 9.0 });
        let unwrapped_width =
            ui.painter().layout_no_wrap(text.clone(), font.clone(), colour).size().x;
        let size = (font.size * rect.width() / unwrapped_width.max(1.0))
            .floor()
            .clamp(min_size, font.size);

        let mut job =
            LayoutJob::simple(text, FontId::new(size, font.family), colour, rect.width() + 2.0);
        job.halign = align;
        let galley = ui.painter().layout_job(job);
        let anchor =
            rect.left_center() + vec2(rect.width() * align.to_factor(), -galley.size().y / 2.0);
        let taken = galley.rect.translate(anchor.to_vec2());
        ui.painter().galley(anchor, galley, colour);
        taken
    }
}
