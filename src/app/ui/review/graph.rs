//! Who was winning at each ply: X above the line and O below. A proof is a solid line, and an
//! estimate a dotted one. A click jumps to that ply.

use bevy_egui::egui::{Sense, Ui, UiBuilder, vec2};
use egui_plot::{HLine, LineStyle, Plot, PlotBounds, PlotUi, Points, VLine};

use crate::{
    app::{
        model::HistoryRequest,
        theme::Palette,
        ui::{view::View, widgets::Line},
    },
    coach::review::Review,
    rules::Side,
};

const LEGEND_WIDTH: f32 = 26.0;

pub fn show(ui: &mut Ui, view: &View, review: &Review, cursor: usize) {
    let palette = &view.palette;
    let rect = ui.max_rect();
    let (legend, area) = rect.split_left_right_at_x(rect.left() + LEGEND_WIDTH);
    let (upper, lower) = legend.shrink2(vec2(4.0, 3.0)).split_top_bottom_at_fraction(0.5);
    for (side, place) in [(Side::X, upper), (Side::O, lower)] {
        Line::bold(side.to_string(), 12.0, palette.side(side).text).centre(ui, place);
    }

    let last_ply = review.plies() as f64;
    let plot = Plot::new("standings")
        .min_size(vec2(1.0, 1.0))
        .width(area.width() - 2.0)
        .height(area.height())
        // It takes clicks but no focus: the keyboard has the move list.
        .sense(Sense::CLICK)
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false);
    let shown = plot.show(&mut ui.new_child(UiBuilder::new().max_rect(area)), |plot| {
        let margin = last_ply * 0.02 + 0.05;
        plot.set_plot_bounds(PlotBounds::from_min_max([-margin, -1.3], [last_ply + margin, 1.3]));
        plot.hline(HLine::new("", 0.0).color(palette.button_lit).allow_hover(false));
        plot.vline(
            VLine::new("", cursor as f64).color(palette.muted).width(1.5).allow_hover(false),
        );
        draw_standings(plot, review, palette);
    });
    if shown.response.clicked()
        && let Some(place) = shown.response.interact_pointer_pos()
    {
        let ply = shown.transform.value_from_position(place).x.round().clamp(0.0, last_ply);
        view.ask(HistoryRequest::Jump(ply as usize));
    }
}

fn draw_standings(plot: &mut PlotUi, review: &Review, palette: &Palette) {
    let standings = review.advantages();
    let point = |ply: usize| Some([ply as f64, standings[ply]?.height.into()]);
    for (ply, standing) in standings.iter().enumerate().skip(1) {
        let (Some(from), Some(to), Some(standing)) = (point(ply - 1), point(ply), standing) else {
            continue;
        };
        let mut path = vec![from, to];
        // A swing from one side to the other changes colour where it crosses the line.
        if from[1] * to[1] < 0.0 {
            path.insert(1, [from[0] + from[1] / (from[1] - to[1]), 0.0]);
        }
        for part in path.windows(2) {
            let colour = match part[0][1] + part[1][1] {
                0.0 => palette.muted,
                lead => palette.side(if lead > 0.0 { Side::X } else { Side::O }).mark,
            };
            let style =
                if standing.is_proved { LineStyle::Solid } else { LineStyle::dotted_dense() };
            let line =
                egui_plot::Line::new("", part.to_vec()).color(colour).width(2.0).style(style);
            plot.line(line.fill(0.0).fill_alpha(0.12).allow_hover(false));
        }
    }
    let costly = review.moves().filter(|(_, played)| played.is_costly());
    let dots: Vec<_> = costly.filter_map(|(ply, _)| point(ply + 1)).collect();
    plot.points(Points::new("", dots).radius(3.5).color(palette.loss).allow_hover(false));
}
