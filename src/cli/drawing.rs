//! Draws boards, values and statuses as coloured text.

use anstyle::{AnsiColor, Style};

use crate::{
    ai::Value,
    rules::{Cell, CellKind, Game, Side, Status},
    text::{Language, MessageId, phrase},
};

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn value(value: Value, language: Language) -> String {
    let style = match value {
        Value::Win(_) => AnsiColor::Green.on_default(),
        Value::Loss(_) => AnsiColor::Red.on_default(),
        Value::Draw | Value::Unknown => Style::new(),
    };
    paint(style, language.translate(value.phrase()))
}

/// The record, then the board with each mark's countdown beside it, and a key to any special cells.
pub fn board(game: &Game, language: Language) -> Vec<String> {
    let bounds = game.rules().bounds();
    let mut lines = vec![game.to_string(), String::new()];
    for row in bounds.rows().rev() {
        let squares: String =
            bounds.columns().map(|column| square(game, Cell::at(column, row))).collect();
        lines.push(format!(" {} {squares}", row + 1));
    }
    let letters: String =
        bounds.columns().flat_map(|column| [' ', ' ', ' ', char::from(b'a' + column)]).collect();
    lines.push(format!(" {letters}"));
    if game.rules().has_special_cells() {
        let entry = |kind: CellKind| format!("{} {}", sign(kind), language.translate(kind.title()));
        let key: Vec<_> = game.rules().kinds().map(entry).collect();
        lines.extend([String::new(), format!(" {}", key.join("   "))]);
    }
    lines.push(String::new());
    lines
}

fn sign(kind: CellKind) -> char {
    match kind {
        CellKind::Amber => '#',
        CellKind::Bell => '!',
        CellKind::Ice => '*',
        CellKind::Sand => '~',
        CellKind::Lantern => '@',
        CellKind::HomeX => 'x',
        CellKind::HomeO => 'o',
    }
}

/// One cell of the board, four characters wide: the sign of its kind, its mark, and the countdown.
fn square(game: &Game, cell: Cell) -> String {
    if !game.rules().cells().contains(cell) {
        return "    ".into();
    }
    let sign = match game.rules().kind_of(cell) {
        // A dot would look like a cell that can be played.
        Some(kind @ CellKind::Lantern) => return format!(" {}  ", sign(kind)),
        kind => kind.map_or(' ', sign),
    };
    let Some(mark) = game.position().mark_at(cell) else { return format!("{sign}·  ") };
    let colour = if mark.side == Side::X { AnsiColor::Yellow } else { AnsiColor::Cyan };
    let countdown = mark.countdown.map(|plies| plies.to_string()).unwrap_or_default();
    let countdown = paint(AnsiColor::Red.on_default(), format!("{countdown:2}"));
    format!("{sign}{}{countdown}", paint(colour.on_default().bold(), mark.side))
}

pub fn status(game: &Game, language: Language) -> String {
    language.translate(match game.status() {
        Status::Playing => phrase(MessageId::SideToMove).with("side", game.position().to_move()),
        Status::Won(side) => phrase(MessageId::SideWins).with("side", side),
        Status::Drawn(reason) => phrase(MessageId::DrawnBecause).nest("reason", reason.phrase()),
    })
}
