//! Keys. Tab, and Enter on a button, are egui's; the board and the shortcuts are here.

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, Key, Modifiers};

use super::{
    frame::Step,
    insight::{Coach, explained},
    interface::{Dialog, Interface, Preferences},
    request::{Request, Study},
    stage::{Activity, Stage},
    ui::{Screen, board_id, setup_of},
};
use crate::{rules::Cell, store::Settings};

pub fn plugin(app: &mut App) {
    app.init_resource::<Cursor>().add_systems(Update, read_keys.in_set(Step::Gather));
}

#[derive(Resource, Default)]
pub struct Cursor {
    cell: Option<Cell>,
    /// A column's letter has been typed, and its row is awaited.
    pub typed_column: Option<u8>,
}

impl Cursor {
    /// The cell that Enter plays, kept within a board of this size.
    pub fn cell(&self, size: u8) -> Cell {
        let middle = Cell::at(size / 2, size / 2);
        self.cell.filter(|cell| cell.column() < size && cell.row() < size).unwrap_or(middle)
    }
}

/// A key press. The digit is that of the key's place, so number pads and all layouts agree.
struct Press {
    key: Key,
    digit: Option<u8>,
    modifiers: Modifiers,
    is_repeat: bool,
}

fn presses(context: &egui::Context) -> Vec<Press> {
    let press = |event: &Event| match *event {
        Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
            let digit = physical_key.unwrap_or(key).name().parse().ok();
            Some(Press { key, digit, modifiers, is_repeat: repeat })
        }
        _ => None,
    };
    context.input(|input| input.events.iter().filter_map(press).collect())
}

fn read_keys(
    screen: Res<Screen>,
    stage: Res<Stage>,
    coach: Res<Coach>,
    interface: Res<Interface>,
    preferences: Res<Preferences>,
    mut cursor: ResMut<Cursor>,
    mut revision: Local<u64>,
    mut requests: MessageWriter<Request>,
) {
    if std::mem::replace(&mut *revision, stage.revision) != stage.revision {
        cursor.typed_column = None;
    }
    if interface.dialog.is_some() {
        return;
    }
    for press in presses(&screen.0).into_iter().filter(|press| !press.modifiers.alt) {
        let is_plain = !press.modifiers.command && !press.modifiers.ctrl;
        let request = if is_plain && stage.has_board() && is_for_board(&press, &screen.0) {
            on_board(&press, &screen.0, stage.shown().rules().size(), &mut cursor)
        } else if press.key == Key::W && is_plain {
            explained(&stage, &coach, interface.pointed).map(|(ply, why)| Request::ShowMe {
                from: stage.shown().truncated(ply),
                line: why.line.clone(),
            })
        } else {
            cursor.typed_column = None;
            shortcut(&press, is_plain, &stage, preferences.settings)
        };
        // A held key may run through the history or across the board, but does nothing else twice.
        let may_repeat = |request: &Request| {
            matches!(request, Request::Undo | Request::Redo | Request::Point { .. })
        };
        requests.write_batch(request.filter(|request| !press.is_repeat || may_repeat(request)));
    }
}

fn column_of(key: Key) -> Option<u8> {
    [Key::A, Key::B, Key::C, Key::D, Key::E, Key::F, Key::G]
        .into_iter()
        .zip(0..)
        .find(|&(letter, _)| letter == key)
        .map(|(_, column)| column)
}

fn is_for_board(press: &Press, context: &egui::Context) -> bool {
    let is_free =
        context.memory(|memory| memory.focused().is_none_or(|focused| focused == board_id()));
    let steers = matches!(
        press.key,
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown | Key::Enter | Key::Space
    );
    press.digit.is_some() || column_of(press.key).is_some() || steers && is_free
}

fn on_board(
    press: &Press,
    context: &egui::Context,
    size: u8,
    cursor: &mut Cursor,
) -> Option<Request> {
    let typed_column = cursor.typed_column.take();
    if let Some(digit) = press.digit {
        let index = digit.checked_sub(1)?;
        let cell = match typed_column {
            Some(column) => Cell::new(column, index)?,
            None if size == 3 => Cell::at(index % 3, index / 3),
            None => return None,
        };
        cursor.cell = Some(cell);
        return Some(Request::Place(cell));
    }
    if let Some(column) = column_of(press.key) {
        cursor.typed_column = (column < size).then_some(column);
        return None;
    }
    let had_focus = context.memory_mut(|memory| {
        let had_focus = memory.has_focus(board_id());
        memory.request_focus(board_id());
        // Otherwise egui would also carry the focus off in the arrow's direction.
        memory.move_focus(egui::FocusDirection::None);
        had_focus
    });
    let at = cursor.cell(size);
    let (right, up) = match press.key {
        Key::ArrowLeft => (-1, 0),
        Key::ArrowRight => (1, 0),
        Key::ArrowUp => (0, 1),
        Key::ArrowDown => (0, -1),
        // Enter plays only a cursor that the player has seen.
        _ if had_focus => return Some(Request::Place(at)),
        _ => (0, 0),
    };
    let step = |from: u8, by: i8| from.saturating_add_signed(by).min(size - 1);
    let cell = Cell::at(step(at.column(), right), step(at.row(), up));
    cursor.cell = Some(cell);
    Some(Request::Point { cell, is_pinned: false })
}

fn shortcut(press: &Press, is_plain: bool, stage: &Stage, settings: Settings) -> Option<Request> {
    let dialog = |dialog| Request::ShowDialog(Some(dialog));
    Some(match (press.key, is_plain) {
        (Key::Z, false) if press.modifiers.shift => Request::Redo,
        (Key::Z, false) | (Key::U | Key::Backspace, true) => Request::Undo,
        (Key::Y, false) | (Key::R, true) => Request::Redo,
        (Key::C, false) if stage.has_board() => Request::Share,
        // A page is handed the pasted text by the browser, with no permission to ask for.
        (Key::V, false) if !cfg!(target_family = "wasm") => Request::Paste,
        (_, false) => return None,
        (Key::Home, _) => Request::Jump(0),
        (Key::End, _) => Request::Jump(usize::MAX),
        (Key::N, _) if stage.drilling().is_some() => Request::Study(Study::Next),
        (Key::N, _) => Request::NewGame,
        (Key::P, _) => Request::PlayForMe,
        (Key::K, _) => Request::TogglePause,
        (Key::V, _) => Request::Review,
        (Key::H, _) => Request::ChangeSettings(Settings { hints: !settings.hints, ..settings }),
        (Key::M, _) => Request::ChangeSettings(Settings { muted: !settings.muted, ..settings }),
        (Key::O, _) => dialog(Dialog::Setup(setup_of(&stage.session))),
        (Key::S, _) => dialog(Dialog::Settings),
        (Key::Questionmark | Key::Slash | Key::F1, _) => dialog(Dialog::Shortcuts),
        (Key::Escape, _) if stage.demo.as_ref().is_some_and(|demo| demo.returns) => {
            Request::StopDemo
        }
        (Key::Escape, _) if matches!(stage.activity, Activity::Review(_)) => {
            Request::Study(Study::Leave)
        }
        _ => return None,
    })
}
