//! `fleeting join`: plays one live game as a computer opponent or an external program.

mod joined_room;
mod seat_file;

use std::{io, thread, time::Duration};

use chrono::Utc;
use clap::Args;
use joined_room::JoinedRoom;
use seat_file::SeatFile;
use serde_json::json;
use strum::IntoEnumIterator;

use super::{
    CommandResult, Output, drawing,
    player::{ComputerPlayer, PlayerSpec, parse_seconds},
};
use crate::{
    ai::{block_on, opening},
    play::random_bits,
    protocol::{
        Client, Fault, Invitation, PlayerAction, Refusal, RoomCode, RoomState, Secret,
        ServerAddress, Terms, TimeControl, ToServer,
    },
    rules::{Rules, excerpt},
    store::Folder,
    text::{Language, MessageId, Phrase, phrase},
};

/// The delay before each message, which keeps a fast player under the server's rate limit.
const SEND_DELAY: Duration = Duration::from_millis(60);

#[derive(Args)]
pub struct JoinArgs {
    /// A server's address, to open a room there, or an invitation, to take its free seat
    #[arg(value_name = "ADDRESS-OR-LINK")]
    target: String,
    /// An opponent's name, or run:COMMAND
    #[arg(long, value_name = "NAME")]
    opponent: PlayerSpec,
    /// The rules of a new room, in which this player is X [default: vanishing]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
    /// Start a new room from a dealt opening
    #[arg(long)]
    fair: bool,
    /// The clock of a new room: 1+2 or 5+3
    #[arg(long, value_name = "CLOCK", value_parser = parse_clock)]
    clock: Option<TimeControl>,
    /// The seed for choosing between equally good moves [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long a run: player may take over a move before it resigns
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    move_time: Duration,
}

fn parse_clock(text: &str) -> Result<TimeControl, &'static str> {
    TimeControl::iter().find(|clock| clock.name() == text).ok_or("the clocks are 1+2 and 5+3")
}

pub fn run(args: &JoinArgs, output: &mut Output) -> CommandResult {
    let (mut room, seat) = match Invitation::found_in(&args.target) {
        Some(invitation) => {
            connect(args, &invitation, None).map_err(|fault| fault.phrase(&invitation.server))?
        }
        None => {
            let (room, seat) = open_room(args)?;
            let link = room.client.invitation.link(None);
            let invite = phrase(MessageId::JoinInvite).with("link", &link);
            output.answer_with_phrases(&json!({ "link": link }), vec![invite])?;
            (room, seat)
        }
    };
    let rules = room.state().terms.rules;
    args.opponent.check(rules).map_err(|error| error.phrase())?;
    if args.rules.is_some_and(|wanted| wanted != rules) {
        return Err(phrase(MessageId::JoinOtherRules).with("rules", rules).into());
    }
    let unsaved =
        seat.as_ref().err().map(|error| phrase(MessageId::JoinSeatNotSaved).with("cause", error));
    for warning in ignored_options(args, room.state().terms).into_iter().map(phrase).chain(unsaved)
    {
        output.note(warning)?;
    }
    let mut player = LivePlayer {
        computer: args.opponent.to_player(args.move_time),
        seed: args.seed.unwrap_or(random_bits() as u64),
        fault: None,
    };
    while !room.state().is_over() || room.state().you.is_none() {
        if let Some(action) = player.next_action(&mut room.client)? {
            thread::sleep(SEND_DELAY);
            room.connection.send(action);
        }
        room.receive_events().map_err(|fault| fault.phrase(&room.client.invitation.server))?;
    }
    seat.into_iter().for_each(SeatFile::remove);
    if let Some(fault) = player.fault {
        let reason = phrase(MessageId::JoinResigned)
            .nest("player", args.opponent.phrase())
            .nest("reason", fault);
        output.refuse(reason)?;
    }
    report_result(room.state(), output)
}

fn report_result(state: &RoomState, output: &mut Output) -> CommandResult {
    let RoomState { record, result, you, called_off, .. } = state;
    let text = |language: Language| {
        let ending = match result.and_then(|result| result.winner()) {
            Some(winner) => phrase(MessageId::SideWins).with("side", winner),
            None if *called_off => phrase(MessageId::LiveCalledOff),
            None => phrase(MessageId::ValueDraw),
        };
        [drawing::board(record, language), vec![language.translate(ending), record.to_string()]]
            .concat()
    };
    let mut fields = json!({ "record": record, "side": you, "result": result });
    if *called_off {
        fields["called_off"] = true.into();
    }
    output.answer(&fields, text)
}

/// A warning for each option that the room does not follow. The game is played all the same.
fn ignored_options(args: &JoinArgs, terms: Terms) -> Vec<MessageId> {
    let mut warnings = Vec::new();
    if args.clock.is_some() && args.clock != terms.clock {
        warnings.push(MessageId::JoinOtherClock);
    }
    if args.fair && !block_on(opening::exists_for(terms.rules)) {
        warnings.push(MessageId::NoFairOpening);
    } else if args.fair && !terms.fair {
        warnings.push(MessageId::JoinNotFair);
    }
    warnings
}

fn open_room(args: &JoinArgs) -> Result<(JoinedRoom, io::Result<SeatFile>), Phrase> {
    let not_an_address = || phrase(MessageId::JoinBadAddress).with("text", excerpt(&args.target));
    // An invitation that was cut short must not be taken for an address, which opens a new room.
    if args.target.contains("room=") {
        return Err(not_an_address());
    }
    let server: ServerAddress = args.target.parse().map_err(|_| not_an_address())?;
    let rules = args.rules.unwrap_or_default();
    args.opponent.check(rules).map_err(|error| error.phrase())?;
    let terms = Terms { fair: args.fair, clock: args.clock, ..Terms::of(rules) };
    loop {
        let invitation = Invitation { server: server.clone(), room: RoomCode::random() };
        match connect(args, &invitation, Some(terms)) {
            // Another room has this code, so the loop tries a new one.
            Err(Fault::Refused(Refusal::CodeTaken)) => {}
            outcome => return outcome.map_err(|fault| fault.phrase(&server)),
        }
    }
}

/// The game is played even if the seat's secret could not be saved.
fn connect(
    args: &JoinArgs,
    invitation: &Invitation,
    new_room_terms: Option<Terms>,
) -> Result<(JoinedRoom, io::Result<SeatFile>), Fault> {
    let player = Language::English.translate(args.opponent.phrase());
    let folder = Folder::of_user().0.ok_or(io::ErrorKind::NotFound.into());
    let seat = folder.and_then(|folder| SeatFile::take(&folder.join("seats"), invitation, &player));
    let secret = seat.as_ref().map_or_else(|_| Secret::random(), |seat| seat.secret);
    Ok((JoinedRoom::connect(Client::new(invitation.clone(), secret, new_room_terms))?, seat))
}

struct LivePlayer {
    computer: ComputerPlayer,
    seed: u64,
    /// Why the external program failed, if it has. The player then resigns.
    fault: Option<Phrase>,
}

impl LivePlayer {
    /// What to send next, if anything. The player declines every offer, and claims the win as soon
    /// as it can if its opponent has left.
    fn next_action(&mut self, client: &mut Client) -> Result<Option<PlayerAction>, Phrase> {
        let is_ready = client.is_connected && client.unanswered().is_empty();
        let Some(state) = client.state().filter(|_| is_ready).cloned() else { return Ok(None) };
        if state.you.is_none() {
            if state.is_full() {
                return Err(Refusal::SeatTaken.phrase());
            }
            return Ok(client.act(ToServer::Join { person: None }));
        }
        if self.fault.is_none() && client.may_move() {
            match self.computer.choose(&state.record, self.seed) {
                Ok(cell) => return Ok(cell.and_then(|cell| client.play(cell))),
                Err(fault) => self.fault = Some(fault),
            }
        }
        let message = if self.fault.is_some() {
            ToServer::Resign { game: state.game }
        } else if let Some(offer) = state.offer {
            ToServer::Decline { offer: offer.id }
        } else if client.claim_in(Utc::now()) == Some(Duration::ZERO) {
            ToServer::Claim { game: state.game }
        } else {
            return Ok(None);
        };
        Ok(client.act(message))
    }
}
