//! Text widgets: paragraphs, which wrap, and labels, which shrink to fit a rectangle. Both follow
//! the text size setting.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Color32, FontId, Frame, Galley, Margin, Rect, RichText, Sense, Ui, WidgetInfo,
    WidgetType, accesskit, text::LayoutJob, vec2,
};

use super::typed_text::paint_with_system_fonts;
use crate::app::theme::{self, HasPalette};

/// The height of a line of text, as a multiple of its font size.
const LINE_HEIGHT: f32 = 1.22;
const MIN_FONT_SIZE: f32 = 9.0;

pub fn heading(ui: &mut Ui, text: String, colour: Color32) {
    let size = if ui.available_width() < 200.0 { 16.0 } else { 19.0 };
    heading_in(ui, text, theme::bold(theme::scaled(ui, size)), colour);
}

pub fn heading_in(ui: &mut Ui, text: String, font: FontId, colour: Color32) {
    let id = ui.label(RichText::new(&text).font(font).color(colour)).id;
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(accesskit::Role::Heading);
        node.set_label(text);
    });
}

/// The title of a page, and a sentence or two about it.
pub fn introduction(ui: &mut Ui, title: String, text: Option<String>) {
    Frame::new().inner_margin(Margin::symmetric(6, 6)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        heading(ui, title, ui.palette().text);
        if let Some(text) = text {
            paragraph(ui, text, ui.palette().muted);
        }
    });
}

/// The small heading over a group of controls.
pub fn section(ui: &mut Ui, text: String) {
    ui.add_space(2.0);
    let font = theme::bold(theme::scaled(ui, 13.0));
    heading_in(ui, text, font, ui.palette().muted);
}

pub fn paragraph(ui: &mut Ui, text: String, colour: Color32) {
    let width = ui.available_width();
    let font = theme::regular(theme::scaled(ui, if width < 320.0 { 13.0 } else { 14.0 }));
    ui.label(wrapped_text(ui, text, font, colour, width, Align::Min));
}

pub fn centred_paragraph(ui: &mut Ui, text: String, colour: Color32) {
    let width = ui.available_width();
    let galley = wrapped_text(
        ui,
        text,
        theme::regular(theme::scaled(ui, 13.0)),
        colour,
        width,
        Align::Center,
    );
    let (_, row) = ui.allocate_space(vec2(width, galley.size().y));
    place_text(ui, Rect::from_center_size(row.center(), galley.size()), galley);
}

/// Lays out text in lines of at most `width`.
pub fn wrapped_text(
    ui: &Ui,
    text: String,
    font: FontId,
    colour: Color32,
    width: f32,
    align: Align,
) -> Arc<Galley> {
    const MAX_NARROWING_STEPS: u8 = 8;
    let width =
        if align == Align::Center { balanced_width(ui, &text, &font, width) } else { width };
    let lay_out = |narrowing: u8| {
        let width = width - f32::from(narrowing) * font.size / 2.0;
        let mut job = LayoutJob::simple(text.clone(), font.clone(), colour, width);
        job.halign = align;
        for section in &mut job.sections {
            section.format.line_height = Some((font.size * 1.33).round());
        }
        ui.painter().layout_job(job)
    };
    // egui will start a line with Chinese punctuation, so the text is narrowed until it does not.
    let has_no_leading_punctuation = |galley: &Arc<Galley>| {
        let mut first_glyphs = galley.rows.iter().filter_map(|row| row.glyphs.first());
        first_glyphs.all(|glyph| !"，：；！？）”".contains(glyph.chr))
    };
    (0..MAX_NARROWING_STEPS)
        .map(lay_out)
        .find(has_no_leading_punctuation)
        .unwrap_or_else(|| lay_out(0))
}

/// Paints text that has been laid out, and exposes it to screen readers as a label.
pub fn place_text(ui: &mut Ui, rect: Rect, galley: Arc<Galley>) {
    name_for_screen_readers(ui, rect, galley.text());
    ui.painter().galley(rect.min - galley.rect.min.to_vec2(), galley, Color32::PLACEHOLDER);
}

/// Exposes whatever is painted in `rect` to screen readers, as a label.
pub fn name_for_screen_readers(ui: &mut Ui, rect: Rect, text: &str) {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let label = || WidgetInfo::labeled(WidgetType::Label, true, text);
    ui.interact(rect, id, Sense::hover()).widget_info(label);
}

/// The width at which centred text has lines of about one length, and no lone word on its last.
fn balanced_width(ui: &Ui, text: &str, font: &FontId, max_width: f32) -> f32 {
    let lines_at = |width: f32| {
        ui.painter().layout(text.into(), font.clone(), Color32::PLACEHOLDER, width).rows.len()
    };
    let lines = lines_at(max_width);
    let even_width = text_width(ui, text.into(), font.clone()) / lines as f32 + 2.5 * font.size;
    if even_width < max_width && lines_at(even_width) == lines { even_width } else { max_width }
}

/// Chinese can wrap anywhere, but a word in an alphabet is never broken.
pub fn unbreakable_words(text: &str) -> impl Iterator<Item = &str> {
    const FIRST_CHINESE_CHARACTER: char = '\u{3000}';
    text.split(|c| c == ' ' || c >= FIRST_CHINESE_CHARACTER)
}

pub fn text_width(ui: &Ui, text: String, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text, font, Color32::PLACEHOLDER).size().x
}

/// Divides `rect` into the places for a title and for a smaller line beneath it. The two together
/// are centred vertically.
pub fn title_and_subtitle(ui: &Ui, rect: Rect) -> (Rect, Rect) {
    let height = theme::scaled(ui, 40.0).min(rect.height());
    Rect::from_center_size(rect.center(), vec2(rect.width(), height))
        .split_top_bottom_at_fraction(0.55)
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

    /// The largest size, up to the one that the player has chosen, at which the text fits.
    fn fitting_size(&self, ui: &Ui, rect: Rect) -> f32 {
        let wanted = theme::scaled(ui, self.font.size)
            .min(rect.height() / LINE_HEIGHT)
            .round()
            .max(MIN_FONT_SIZE);
        let size_to_fit = |text: &str| {
            let width = text_width(ui, text.into(), FontId::new(wanted, self.font.family.clone()));
            (wanted * rect.width() / width.max(1.0)).floor().min(wanted)
        };
        let on_one_line = size_to_fit(&self.text);
        // Text shrinks as far as this before it wraps.
        let comfortable = theme::scaled(ui, self.font.size.min(13.0)).round().min(wanted);
        if on_one_line >= comfortable {
            return on_one_line;
        }
        let on_two_lines = unbreakable_words(&self.text)
            .map(size_to_fit)
            .fold(comfortable, f32::min)
            .min((rect.height() / (2.0 * LINE_HEIGHT)).floor())
            .min((1.75 * on_one_line).floor());
        on_one_line.max(on_two_lines).max(MIN_FONT_SIZE)
    }

    pub fn paint(mut self, ui: &Ui, rect: Rect, align: Align) -> Rect {
        if theme::lacks_glyphs(ui, &self.text) {
            let size = theme::scaled(ui, self.font.size);
            if let Some(taken) =
                paint_with_system_fonts(ui, &self.text, size, self.colour, rect, align)
            {
                return taken;
            }
            self.text = theme::escape_missing_glyphs(ui, &self.text);
        }
        let mut size = self.fitting_size(ui, rect);
        let Self { text, font, colour } = self;
        // The words may not divide evenly between two lines, and then the text must be smaller still.
        let galley = loop {
            let font = FontId::new(size, font.family.clone());
            let mut job = LayoutJob::simple(text.clone(), font, colour, rect.width() + 2.0);
            job.halign = align;
            let galley = ui.painter().layout_job(job);
            if galley.rows.len() <= 2 || galley.size().y <= rect.height() || size <= MIN_FONT_SIZE {
                break galley;
            }
            size -= 1.0;
        };
        let anchor =
            rect.left_center() + vec2(rect.width() * align.to_factor(), -galley.size().y / 2.0);
        let taken = galley.rect.translate(anchor.to_vec2());
        ui.painter().galley(anchor, galley, colour);
        taken
    }
}
