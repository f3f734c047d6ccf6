//! Tells a deliberate press from the second tap of a double tap.
//!
//! A first tap often changes what is under the finger: it closes a dialog, or replaces Delete with
//! Undo. The second tap must not press whatever has appeared there, even if that appears late, after a
//! slow frame or a server's reply. egui's own double click is too strict to catch this, because it allows
//! only 6 points and 0.3 seconds between the taps.

use std::{fmt::Debug, hash::Hash, mem};

use bevy::prelude::Res;
use bevy_egui::egui::{Context, Id, PointerButton, Pos2, Response};

use super::UiContext;

const DOUBLE_TAP_SECONDS: f64 = 0.5;
/// A finger rarely lands on the same spot twice. This is less than half the width of a button.
const DOUBLE_TAP_DISTANCE: f32 = 20.0;
/// The most that one frame adds to [`shown_seconds`].
const MAX_FRAME_SECONDS: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A single tap or click, or a press by the keyboard or a screen reader.
    Single,
    /// The second tap of a double tap, on the same control as the first.
    Repeat,
}

#[derive(Clone)]
struct Tap {
    position: Pos2,
    control: Id,
    /// When, in [`shown_seconds`], the tap was made or a control last appeared under it.
    changed_at: f64,
    /// The controls under the tap in this frame so far, and in the frame before.
    controls_now: Vec<Id>,
    controls_before: Vec<Id>,
}

#[derive(Clone, Default)]
struct Taps {
    shown_seconds: f64,
    latest: Option<Tap>,
}

fn with_taps<T>(context: &Context, act: impl FnOnce(&mut Taps) -> T) -> T {
    context.data_mut(|data| act(data.get_temp_mut_or_default(Id::new("taps"))))
}

/// A clock for how long the player has had to see something. A slow frame adds little to it, because the
/// screen still showed the frame before. Whoever waits for it must keep asking for frames.
pub fn shown_seconds(context: &Context) -> f64 {
    with_taps(context, |taps| taps.shown_seconds)
}

pub(super) fn begin_frame(screen: Res<UiContext>) {
    let frame_seconds = screen.input(|input| input.unstable_dt.min(MAX_FRAME_SECONDS));
    let is_guarding = with_taps(&screen, |Taps { shown_seconds, latest }| {
        *shown_seconds += f64::from(frame_seconds);
        latest.as_mut().is_some_and(|tap| {
            tap.controls_before = mem::take(&mut tap.controls_now);
            *shown_seconds - tap.changed_at < DOUBLE_TAP_SECONDS
        })
    });
    if is_guarding {
        screen.request_repaint();
    }
}

/// Returns how the control was pressed in this frame. A second tap whose first tap was on another
/// control is not a press. `meaning` tells apart the controls that share one id, such as the cells
/// of the board, or a button whose label changes.
pub fn read_press(response: &Response, meaning: impl Hash + Debug) -> Option<Press> {
    let control = response.id.with(meaning);
    if !response.clicked_by(PointerButton::Primary) {
        note_if_under_latest_tap(response, control);
        return response.clicked().then_some(Press::Single);
    }
    let position = response.interact_pointer_pos()?;
    response.ctx.request_repaint();
    let first_of_two = with_taps(&response.ctx, |taps| {
        let now = taps.shown_seconds;
        let tap = Tap {
            position,
            control,
            changed_at: now,
            controls_now: vec![control],
            controls_before: Vec::new(),
        };
        taps.latest.replace(tap).filter(|previous| {
            now - previous.changed_at < DOUBLE_TAP_SECONDS
                && position.distance(previous.position) < DOUBLE_TAP_DISTANCE
        })
    });
    match first_of_two {
        None => Some(Press::Single),
        Some(first) if first.control == control => Some(Press::Repeat),
        Some(_) => None,
    }
}

/// Starts the wait for a second tap again if the control has just appeared where the last tap was.
fn note_if_under_latest_tap(response: &Response, control: Id) {
    let has_appeared = with_taps(&response.ctx, |Taps { shown_seconds, latest }| {
        let Some(tap) = latest.as_mut().filter(|tap| response.rect.contains(tap.position)) else {
            return false;
        };
        tap.controls_now.push(control);
        let has_appeared = !tap.controls_before.contains(&control) && control != tap.control;
        if has_appeared {
            tap.changed_at = *shown_seconds;
        }
        has_appeared
    });
    if has_appeared {
        response.ctx.request_repaint();
    }
}
