//! Runs a server inside the desktop game, so that it can host live games on the local network.

use bevy::prelude::*;

use super::disk_work::DiskWork;
use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{
            AfterHosting, InterfaceRequest, LiveRequest, PlatformCommand, Preferences, Request,
        },
    },
    server::{Config, Server},
    text::{MessageId, Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Preferences>().system.can_host = true;
    app.init_resource::<Hosting>()
        .add_systems(Update, start_hosting.in_set(FrameSet::RunPlatformCommands));
}

#[derive(Resource, Default)]
enum Hosting {
    #[default]
    Off,
    /// The server is opening its database, on another thread.
    Starting,
    /// It runs until the window closes.
    Running { _server: Server },
}

fn start_hosting(
    mut commands: MessageReader<PlatformCommand>,
    mut hosting: ResMut<Hosting>,
    mut disk_work: ResMut<DiskWork>,
    mut requests: MessageWriter<Request>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    for command in commands.read() {
        let PlatformCommand::Host(next_step) = command else { continue };
        let next_step = Request::Live(match next_step.clone() {
            AfterHosting::OpenRoom(terms) => LiveRequest::Invite(terms),
            AfterHosting::ReturnToRoom(invitation) => LiveRequest::Enter(invitation),
        });
        match *hosting {
            Hosting::Off => {
                *hosting = Hosting::Starting;
                disk_work.start(|| {
                    let started = Config::of_window().and_then(|config| {
                        let has_site = config.site.is_some();
                        Ok((Server::start(config)?, has_site))
                    });
                    |world: &mut World| finish_starting(world, started, next_step)
                });
            }
            Hosting::Starting => {}
            Hosting::Running { .. } => {
                requests.write(next_step);
                redraws.request_redraw();
            }
        }
    }
}

fn finish_starting(world: &mut World, started: Result<(Server, bool), Phrase>, next_step: Request) {
    match started {
        Ok((server, has_site)) => {
            let system = &mut world.resource_mut::<Preferences>().into_inner().system;
            let (address, other_addresses) = server.addresses();
            system.server = Some(address);
            system.other_addresses = other_addresses;
            system.hosts_no_site = !has_site;
            world.insert_resource(Hosting::Running { _server: server });
            world.write_message(next_step);
        }
        Err(reason) => {
            let alert =
                InterfaceRequest::Alert(phrase(MessageId::HostFailed).nest("reason", reason));
            world.insert_resource(Hosting::Off);
            world.write_message_batch([InterfaceRequest::CloseDialog, alert].map(Request::from));
        }
    }
}
