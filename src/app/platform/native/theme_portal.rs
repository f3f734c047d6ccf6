//! Follows the system's light or dark theme on Linux. winit does not report it there, so this asks
//! the desktop's settings portal over D-Bus. Without a portal, the game stays dark.

use std::thread;

use bevy::{
    prelude::*,
    tasks::{block_on, futures_lite::StreamExt},
};
use zbus::{
    Connection, Proxy,
    zvariant::{OwnedValue, Value},
};

use super::inbox::Inbox;
use crate::{
    app::{frame::RedrawScheduler, model::Preferences},
    store::Theme,
};

const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";

pub fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    let report = move |theme| {
        inbox.send(move |world| {
            world.resource_mut::<Preferences>().system.theme = theme;
            world.resource_mut::<RedrawScheduler>().request_redraw();
        });
    };
    thread::spawn(move || {
        if let Err(error) = block_on(watch_portal(report)) {
            info!("the desktop does not say whether it is light or dark: {error}");
        }
    });
}

async fn watch_portal(report: impl Fn(Theme)) -> zbus::Result<()> {
    let bus = Connection::session().await?;
    let settings = Proxy::new(
        &bus,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
    let mut changes =
        settings.receive_signal_with_args("SettingChanged", &[(0, NAMESPACE), (1, KEY)]).await?;
    let current: OwnedValue = settings.call("Read", &(NAMESPACE, KEY)).await?;
    report(theme_of(&current));
    while let Some(change) = changes.next().await {
        let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
        report(theme_of(&value));
    }
    Ok(())
}

/// The portal reports 1 for dark, 2 for light, and 0 for no preference, which on most desktops
/// means light.
fn theme_of(value: &Value) -> Theme {
    match value {
        Value::Value(wrapped) => theme_of(wrapped),
        Value::U32(0 | 2) => Theme::Light,
        _ => Theme::Dark,
    }
}
