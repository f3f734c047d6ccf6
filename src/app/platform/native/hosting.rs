//! Runs a server inside the desktop game, so that it can host live games on the local network.

use std::{
    env,
    net::{Ipv4Addr, SocketAddr},
};

use bevy::prelude::*;

use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{
            AfterHosting, InterfaceRequest, LiveRequest, PlatformCommand, Preferences, Request,
        },
    },
    server::{Config, DEFAULT_PORT, Server},
    text::{MessageId, phrase},
};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Preferences>().system.can_host = true;
    app.init_resource::<Hosting>()
        .add_systems(Update, start_hosting.in_set(FrameSet::RunPlatformCommands));
}

/// The server, once it has been started. It runs until the window closes.
#[derive(Resource, Default)]
struct Hosting(Option<Server>);

fn start_hosting(
    mut commands: MessageReader<PlatformCommand>,
    mut hosting: ResMut<Hosting>,
    mut preferences: ResMut<Preferences>,
    mut requests: MessageWriter<Request>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    for command in commands.read() {
        let PlatformCommand::Host(next_step) = command else { continue };
        redraws.request_redraw();
        let chosen = env::var("FLEETING_LISTEN").ok().and_then(|address| address.parse().ok());
        let config = Config::listening_on(
            chosen.unwrap_or(SocketAddr::from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT))),
        );
        let has_site = config.site.is_some();
        let server = match hosting.0.take() {
            Some(running) => Ok(running),
            None => Server::start(config),
        };
        match server {
            Ok(server) => {
                let (address, other_addresses) = server.addresses();
                preferences.system.server = Some(address);
                preferences.system.other_addresses = other_addresses;
                preferences.system.hosts_no_site = !has_site;
                hosting.0 = Some(server);
                requests.write(Request::Live(match next_step.clone() {
                    AfterHosting::OpenRoom(terms) => LiveRequest::Invite(terms),
                    AfterHosting::ReturnToRoom(invitation) => LiveRequest::Enter(invitation),
                }));
            }
            Err(reason) => {
                requests.write(InterfaceRequest::CloseDialog.into());
                requests.write(
                    InterfaceRequest::Alert(phrase(MessageId::HostFailed).nest("reason", reason))
                        .into(),
                );
            }
        }
    }
}
