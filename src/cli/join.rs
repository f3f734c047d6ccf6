//! `fleeting join`: plays one live game as a computer opponent or an external program.

use std::{
    io,
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

use chrono::Utc;
use clap::Args;
use serde_json::json;
use strum::IntoEnumIterator;

use super::{
    Output, drawing,
    output::note,
    player::{ComputerPlayer, PlayerSpec},
    seconds::parse_seconds,
};
use crate::{
    ai::{Opening, block_on},
    protocol::{
        Client, Connection, Event, Invitation, Refusal, RoomCode, RoomState, Secret, ServerAddress,
        Terms, TimeControl, ToClient, ToServer, random_bits,
    },
    rules::{Rules, Side, excerpt},
    text::{Language, MessageId, Phrase, phrase},
};

/// How long to wait for the room's first state. Once it has arrived, there is no limit on the time
/// spent reconnecting.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// The delay before each message, which keeps a fast player under the server's rate limit.
const SEND_DELAY: Duration = Duration::from_millis(60);
/// How long to wait for an event before checking again whether there is anything to do.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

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

/// Why the command stopped before the game had finished.
enum Failure {
    Refused(Phrase),
    Output(io::Error),
}

impl From<Phrase> for Failure {
    fn from(reason: Phrase) -> Self {
        Self::Refused(reason)
    }
}

pub fn run(args: &JoinArgs, output: &mut Output) -> io::Result<()> {
    match play(args, output) {
        Ok(()) => Ok(()),
        Err(Failure::Refused(reason)) => output.refuse(reason),
        Err(Failure::Output(error)) => Err(error),
    }
}

fn play(args: &JoinArgs, output: &mut Output) -> Result<(), Failure> {
    let mut room = match Invitation::found_in(&args.target) {
        Some(invitation) => JoinedRoom::connect(invitation, None)?,
        None => {
            let room = open_room(args)?;
            let link = room.client.invitation.link(None);
            let text = |language: Language| {
                vec![language.translate(phrase(MessageId::JoinInvite).with("link", &link))]
            };
            output.answer(&json!({ "link": link }), text).map_err(Failure::Output)?;
            room
        }
    };
    let rules = room.state().terms.rules;
    args.opponent.check(rules).map_err(|error| error.phrase())?;
    if args.rules.is_some_and(|wanted| wanted != rules) {
        return Err(phrase(MessageId::JoinOtherRules).with("rules", rules).into());
    }
    for warning in unmet_wishes(args, room.state().terms) {
        note(&output.language.translate(warning)).map_err(Failure::Output)?;
    }
    let mut player = LivePlayer {
        computer: args.opponent.to_player(args.move_time),
        seed: args.seed.unwrap_or(random_bits() as u64),
        fault: None,
    };
    while room.state().result.is_none() || room.state().you.is_none() {
        if let Some(message) = player.next_message(&mut room.client)? {
            room.connection.set_greeting(room.client.greeting());
            thread::sleep(SEND_DELAY);
            room.connection.send(message);
        }
        room.receive_events()?;
    }
    if let Some(fault) = player.fault {
        let reason = phrase(MessageId::JoinResigned)
            .nest("player", args.opponent.phrase())
            .nest("reason", fault);
        output.refuse(reason).map_err(Failure::Output)?;
    }
    let RoomState { record, result, you, .. } = room.state();
    let text = |language: Language| {
        let ending = match result.and_then(|result| result.winner()) {
            Some(winner) => phrase(MessageId::SideWins).with("side", winner),
            None => phrase(MessageId::ValueDraw),
        };
        [drawing::board(record), vec![language.translate(ending), record.to_string()]].concat()
    };
    output
        .answer(&json!({ "record": record, "side": you, "result": result }), text)
        .map_err(Failure::Output)
}

/// A warning for each option that the room does not follow. The game is played all the same.
fn unmet_wishes(args: &JoinArgs, terms: Terms) -> Vec<MessageId> {
    let mut warnings = Vec::new();
    if args.clock.is_some() && args.clock != terms.clock {
        warnings.push(MessageId::JoinOtherClock);
    }
    if args.fair && !block_on(Opening::exists_for(terms.rules)) {
        warnings.push(MessageId::NoLevelOpening);
    } else if args.fair && !terms.fair {
        warnings.push(MessageId::JoinNotFair);
    }
    warnings
}

fn open_room(args: &JoinArgs) -> Result<JoinedRoom, Phrase> {
    let not_an_address = || phrase(MessageId::JoinBadAddress).with("text", excerpt(&args.target));
    // An invitation that was cut short must not be taken for an address, which opens a new room.
    if args.target.contains("room=") {
        return Err(not_an_address());
    }
    let server: ServerAddress = args.target.parse().map_err(|_| not_an_address())?;
    let rules = args.rules.unwrap_or_default();
    args.opponent.check(rules).map_err(|error| error.phrase())?;
    let terms = Terms { rules, fair: args.fair, clock: args.clock, side: Side::X };
    loop {
        let invitation =
            Invitation { server: server.clone(), room: RoomCode::from_bits(random_bits()) };
        match JoinedRoom::connect(invitation, Some(terms)) {
            // Another room has this code, so the loop tries a new one.
            Err(reason) if reason == Refusal::CodeTaken.phrase() => {}
            outcome => return outcome,
        }
    }
}

/// A connection to a room whose state has been received at least once.
struct JoinedRoom {
    client: Client,
    connection: Connection,
    events: Receiver<Event>,
}

impl JoinedRoom {
    fn connect(invitation: Invitation, new_room_terms: Option<Terms>) -> Result<Self, Phrase> {
        let client = Client::new(invitation, Secret(random_bits()), new_room_terms);
        let (sender, events) = channel();
        let address = client.invitation.socket_address();
        let connection =
            Connection::open(address, client.greeting(), move |event| drop(sender.send(event)));
        let mut room = Self { client, connection, events };
        let (started, mut last_refusal) = (Instant::now(), None);
        while room.client.state().is_none() {
            if started.elapsed() > CONNECT_TIMEOUT {
                let unreachable = phrase(MessageId::JoinUnreachable)
                    .with("address", &room.client.invitation.server);
                return Err(last_refusal.map_or(unreachable, Refusal::phrase));
            }
            last_refusal = room.receive_events()?.or(last_refusal);
        }
        Ok(room)
    }

    fn state(&self) -> &RoomState {
        self.client.state().expect("`connect` waits for the first state")
    }

    /// Waits up to `POLL_INTERVAL` for an event, and then handles every event that has arrived. A
    /// refusal that is worth retrying is returned in `Ok`, and a final one as the error.
    fn receive_events(&mut self) -> Result<Option<Refusal>, Phrase> {
        let mut refusal = None;
        for event in
            self.events.recv_timeout(POLL_INTERVAL).into_iter().chain(self.events.try_iter())
        {
            if let Event::Received(ToClient::Refused { reason, .. }, _) = event {
                refusal = Some(reason);
            }
            self.client.handle_event(event);
        }
        self.connection.set_greeting(self.client.greeting());
        if refusal == Some(Refusal::CannotStore) {
            thread::sleep(POLL_INTERVAL);
        }
        match self.client.failure {
            Some(failure) => Err(failure.phrase()),
            None => Ok(refusal),
        }
    }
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
    fn next_message(&mut self, client: &mut Client) -> Result<Option<ToServer>, Phrase> {
        if !client.is_connected {
            return Ok(None);
        }
        let Some(state) = client.state().cloned() else { return Ok(None) };
        if state.you.is_none() {
            if state.is_full() {
                return Err(Refusal::SeatTaken.phrase());
            }
            return Ok(Some(ToServer::Join));
        }
        if self.fault.is_some() {
            return Ok(Some(ToServer::Resign { game: state.game }));
        }
        if client.may_move() {
            return Ok(match self.computer.choose(&state.record, self.seed) {
                Ok(cell) => cell.and_then(|cell| client.play(cell)),
                Err(fault) => {
                    self.fault = Some(fault.phrase());
                    Some(ToServer::Resign { game: state.game })
                }
            });
        }
        if let Some(offer) = state.offer {
            return Ok(Some(ToServer::Decline { offer: offer.id }));
        }
        if client.claim_in(Utc::now()) == Some(Duration::ZERO) {
            return Ok(Some(ToServer::Claim { game: state.game }));
        }
        Ok(None)
    }
}
