//! The graph of who was winning at each ply, with X above the axis and O below. Proved values are
//! drawn solid, and estimates dotted. A click jumps to that ply.

use bevy_egui::egui::{Sense, Ui, UiBuilder, vec2};
use egui_plot::{HLine, LineStyle, Plot, PlotBounds, PlotUi, Points, VLine};

use crate::{
    app::{
        model::HistoryRequest,
        screen::read_press,
        theme::Palette,
        ui::{view::View, widgets::FittedText},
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
    for (side, label_rect) in [(Side::X, upper), (Side::O, lower)] {
        FittedText::bold(side.to_string(), 12.0, palette.side(side).text).centre(ui, label_rect);
    }

    let last_ply = review.plies() as f64;
    let plot = Plot::new("advantage")
        .min_size(vec2(1.0, 1.0))
        .width(area.width() - 2.0)
        .height(area.height())
        // The graph takes clicks but not the focus, because keyboard users have the move list.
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
        plot.hline(HLine::new("", 0.0).color(palette.button_highlight).allow_hover(false));
        plot.vline(
            VLine::new("", cursor as f64).color(palette.muted).width(1.5).allow_hover(false),
        );
        draw_advantage(plot, review, palette);
    });
    if read_press(&shown.response, ()).is_some()
        && let Some(pointer) = shown.response.interact_pointer_pos()
    {
        let ply = shown.transform.value_from_position(pointer).x.round().clamp(0.0, last_ply);
        view.send(HistoryRequest::Jump(ply as usize));
    }
}

fn draw_advantage(plot: &mut PlotUi, review: &Review, palette: &Palette) {
    let evaluations = review.advantages();
    let point = |ply: usize| Some([ply as f64, evaluations[ply]?.height.into()]);
    for (ply, evaluation) in evaluations.iter().enumerate().skip(1) {
        let (Some(from), Some(to), Some(evaluation)) = (point(ply - 1), point(ply), evaluation)
        else {
            continue;
        };
        let mut path = vec![from, to];
        // A segment that crosses the axis is split there, so that each part has its own colour.
        if from[1] * to[1] < 0.0 {
            path.insert(1, [from[0] + from[1] / (from[1] - to[1]), 0.0]);
        }
        for part in path.windows(2) {
            let x_advantage = part[0][1] + part[1][1];
            let colour = if x_advantage == 0.0 {
                palette.muted
            } else {
                palette.side(if x_advantage > 0.0 { Side::X } else { Side::O }).mark
            };
            let style =
                if evaluation.is_proved { LineStyle::Solid } else { LineStyle::dotted_dense() };
            let line =
                egui_plot::Line::new("", part.to_vec()).color(colour).width(2.0).style(style);
            plot.line(line.fill(0.0).fill_alpha(0.12).allow_hover(false));
        }
    }
    let costly = review.moves().filter(|(_, played)| played.is_costly());
    let dots: Vec<_> = costly.filter_map(|(ply, _)| point(ply + 1)).collect();
    plot.points(Points::new("", dots).radius(3.5).color(palette.loss).allow_hover(false));
}
