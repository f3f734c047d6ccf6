//! `fleeting join`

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
    Output,
    contestant::{Contestant, Entrant},
    drawing,
    seconds::seconds,
};
use crate::{
    protocol::{
        Client, Connection, Event, Invitation, Refusal, RoomCode, RoomState, Secret, ServerAddress,
        Terms, TimeControl, ToClient, ToServer, random_bits,
    },
    rules::{Rules, Side, excerpt},
    text::{Language, MessageId, Phrase, phrase},
};

/// A server that has never answered is given up after this long. One that has is waited for.
const FIRST_CONTACT: Duration = Duration::from_secs(10);
/// It keeps a quick opponent under the server's limit on messages.
const PACE: Duration = Duration::from_millis(60);
/// With nothing heard for this long, it looks again at what is to be done.
const LOOK_AGAIN: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct Joining {
    /// A server's address, to open a room there, or an invitation, to take its free seat
    #[arg(value_name = "ADDRESS-OR-LINK")]
    target: String,
    /// An opponent's name, or run:COMMAND
    #[arg(long, value_name = "NAME")]
    opponent: Entrant,
    /// The rules of a new room, where it plays X [default: vanishing]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
    /// Start a new room from a dealt opening
    #[arg(long)]
    fair: bool,
    /// The clock of a new room: 1+2 or 5+3
    #[arg(long, value_name = "CLOCK", value_parser = clock)]
    clock: Option<TimeControl>,
    /// Decides between equal moves [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long a run: player may take over a move before it resigns
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    move_time: Duration,
}

fn clock(text: &str) -> Result<TimeControl, &'static str> {
    TimeControl::iter().find(|clock| clock.name() == text).ok_or("the clocks are 1+2 and 5+3")
}

/// Why it stopped short of a finished game.
enum Failure {
    Refused(Phrase),
    Output(io::Error),
}

impl From<Phrase> for Failure {
    fn from(reason: Phrase) -> Self {
        Self::Refused(reason)
    }
}

pub fn run(joining: &Joining, output: &mut Output) -> io::Result<()> {
    match play(joining, output) {
        Ok(()) => Ok(()),
        Err(Failure::Refused(reason)) => output.refuse(reason),
        Err(Failure::Output(error)) => Err(error),
    }
}

fn play(joining: &Joining, output: &mut Output) -> Result<(), Failure> {
    let mut visit = match Invitation::found_in(&joining.target) {
        Some(invitation) => Visit::begin(invitation, None)?,
        None => {
            let visit = open_room(joining)?;
            let link = visit.client.invitation.link(None);
            let text = |language: Language| {
                vec![language.translate(phrase(MessageId::JoinInvite).with("link", &link))]
            };
            output.answer(&json!({ "link": link }), text).map_err(Failure::Output)?;
            visit
        }
    };
    let rules = visit.state().terms.rules;
    joining.opponent.check(rules).map_err(|error| error.phrase())?;
    if joining.rules.is_some_and(|wanted| wanted != rules) {
        return Err(phrase(MessageId::JoinOtherRules).with("rules", rules).into());
    }
    let mut player = Player {
        contestant: joining.opponent.seated(joining.move_time),
        seed: joining.seed.unwrap_or(random_bits() as u64),
        fault: None,
    };
    while visit.state().result.is_none() || visit.state().you.is_none() {
        if let Some(message) = player.next_step(&mut visit.client)? {
            visit.connection.set_greeting(visit.client.greeting());
            thread::sleep(PACE);
            visit.connection.send(message);
        }
        visit.listen()?;
    }
    if let Some(fault) = player.fault {
        let reason = phrase(MessageId::JoinResigned)
            .nest("player", joining.opponent.phrase())
            .nest("reason", fault);
        output.refuse(reason).map_err(Failure::Output)?;
    }
    let RoomState { record, result, you, .. } = visit.state();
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

fn open_room(joining: &Joining) -> Result<Visit, Phrase> {
    let not_an_address =
        || phrase(MessageId::JoinBadAddress).with("text", excerpt(&joining.target));
    // A link that was cut short must not open a room of its own.
    let server: ServerAddress = joining
        .target
        .parse()
        .ok()
        .filter(|_| !joining.target.contains("room="))
        .ok_or_else(not_an_address)?;
    let rules = joining.rules.unwrap_or_default();
    joining.opponent.check(rules).map_err(|error| error.phrase())?;
    let terms = Terms { rules, fair: joining.fair, clock: joining.clock, side: Side::X };
    loop {
        let invitation =
            Invitation { server: server.clone(), room: RoomCode::from_bits(random_bits()) };
        match Visit::begin(invitation, Some(terms)) {
            Err(reason) if reason == Refusal::CodeTaken.phrase() => {}
            outcome => return outcome,
        }
    }
}

/// A stay in a room whose state has been heard.
struct Visit {
    client: Client,
    connection: Connection,
    events: Receiver<Event>,
}

impl Visit {
    fn begin(invitation: Invitation, opening: Option<Terms>) -> Result<Self, Phrase> {
        let client = Client::new(invitation, Secret(random_bits()), opening);
        let (report, events) = channel();
        let address = client.invitation.socket_address();
        let connection =
            Connection::open(address, client.greeting(), move |event| drop(report.send(event)));
        let mut visit = Self { client, connection, events };
        let (began, mut last_refusal) = (Instant::now(), None);
        while visit.client.state().is_none() {
            if began.elapsed() > FIRST_CONTACT {
                let unreachable = phrase(MessageId::JoinUnreachable)
                    .with("address", &visit.client.invitation.server);
                return Err(last_refusal.map_or(unreachable, Refusal::phrase));
            }
            last_refusal = visit.listen()?.or(last_refusal);
        }
        Ok(visit)
    }

    fn state(&self) -> &RoomState {
        self.client.state().expect("a visit begins with a state")
    }

    /// Waits a while for news, and takes in all that there is up to the end of the game. It returns
    /// any refusal that is worth trying again after.
    fn listen(&mut self) -> Result<Option<Refusal>, Phrase> {
        let mut refusal = None;
        for event in self.events.recv_timeout(LOOK_AGAIN).into_iter().chain(self.events.try_iter())
        {
            if let Event::Received(ToClient::Refused { reason, .. }, _) = event {
                refusal = Some(reason);
            }
            self.client.handle_event(event);
        }
        self.connection.set_greeting(self.client.greeting());
        if refusal == Some(Refusal::CannotStore) {
            thread::sleep(LOOK_AGAIN);
        }
        self.client.failure.map_or(Ok(refusal), |failure| Err(failure.phrase()))
    }
}

struct Player {
    contestant: Contestant,
    seed: u64,
    /// Why it can play no more.
    fault: Option<Phrase>,
}

impl Player {
    /// It turns every offer down, and claims the game from a player who has gone.
    fn next_step(&mut self, client: &mut Client) -> Result<Option<ToServer>, Phrase> {
        let Some(state) = client.state().filter(|_| client.is_connected).cloned() else {
            return Ok(None);
        };
        Ok(match state.offer {
            _ if state.you.is_none() && state.is_full() => return Err(Refusal::SeatTaken.phrase()),
            _ if state.you.is_none() => Some(ToServer::Join),
            _ if self.fault.is_some() => Some(ToServer::Resign { game: state.game }),
            _ if client.may_move() => match self.contestant.choose(&state.record, self.seed) {
                Ok(cell) => cell.and_then(|cell| client.play(cell)),
                Err(fault) => {
                    self.fault = Some(fault.phrase());
                    Some(ToServer::Resign { game: state.game })
                }
            },
            Some(offer) => Some(ToServer::Decline { offer: offer.id }),
            None => (client.claim_in(Utc::now()) == Some(Duration::ZERO))
                .then_some(ToServer::Claim { game: state.game }),
        })
    }
}
