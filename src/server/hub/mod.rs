//! The one thread that owns the rooms and the database.
//!
//! It takes whatever commands are waiting, applies them, stores every room that changed in one
//! transaction, and only then tells anyone. So nobody sees a move that a crash could lose, and the
//! busier it is, the more moves share one flush of the disk.

mod admission;
mod hall;

use std::{
    collections::{BTreeSet, HashMap},
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use admission::Admission;
use chrono::Utc;
pub use hall::Member;
use hall::{Hall, Stamp};
use tokio::{sync::mpsc, time::timeout_at};

use super::{
    Limits,
    database::Database,
    limits::Origin,
    log,
    room::{Room, Speaker},
};
use crate::{
    ai::{Opening, block_on},
    protocol::{Refusal, RoomCode, Terms, ToServer, random_bits},
    rules::{Game, Rules},
};

/// Sockets wait, and so stop reading, while this many commands do.
const MOST_WAITING: usize = 2048;
const SWEEP_EVERY: Duration = Duration::from_mins(10);

pub enum Command {
    Enter {
        member: Member,
        origin: Origin,
        open: Option<Terms>,
    },
    Say {
        member: Member,
        message: ToServer,
        lag: Duration,
    },
    Leave {
        member: Member,
    },
    Dealt {
        code: RoomCode,
        opening: Game,
    },
    Stop,
    /// Runs SQL on the hub's own connection, so that a test can make its writes fail.
    #[cfg(test)]
    Tamper(&'static str),
}

#[derive(Clone)]
pub struct Handle {
    pub commands: mpsc::Sender<Command>,
    is_storing: Arc<AtomicBool>,
}

impl Handle {
    /// Whether the hub runs, and its last write worked.
    pub fn is_healthy(&self) -> bool {
        self.is_storing.load(Ordering::Relaxed) && !self.commands.is_closed()
    }

    pub fn stop(&self) {
        // It fails only if the hub has stopped already.
        let _ = self.commands.blocking_send(Command::Stop);
    }
}

pub struct Hub {
    database: Database,
    limits: Limits,
    admission: Admission,
    /// The rooms that someone is in, or in which a clock runs. The rest are only on disk.
    halls: HashMap<RoomCode, Hall>,
    /// The halls that the commands in hand have concerned.
    touched: BTreeSet<RoomCode>,
    alarms: BTreeSet<(Instant, RoomCode)>,
    next_sweep: Instant,
    dealer: std::sync::mpsc::Sender<(RoomCode, Rules)>,
    is_storing: Arc<AtomicBool>,
}

impl Hub {
    pub fn start(
        database: Database,
        limits: Limits,
    ) -> io::Result<(Handle, thread::JoinHandle<()>)> {
        let (commands, inbox) = mpsc::channel(MOST_WAITING);
        let handle = Handle { commands, is_storing: Arc::new(true.into()) };
        let mut hub = Self {
            database,
            limits,
            admission: Admission::new(limits),
            halls: HashMap::new(),
            touched: BTreeSet::new(),
            alarms: BTreeSet::new(),
            next_sweep: Instant::now(),
            dealer: start_dealer(handle.commands.clone()),
            is_storing: handle.is_storing.clone(),
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        Ok((handle, thread::spawn(move || runtime.block_on(hub.run(inbox)))))
    }

    async fn run(&mut self, mut inbox: mpsc::Receiver<Command>) {
        let (mut batch, mut is_stopping) = (Vec::new(), false);
        while !is_stopping {
            let alarm =
                self.alarms.first().map_or(self.next_sweep, |&(at, _)| at.min(self.next_sweep));
            // Running out of time is only the other way to wake.
            let _ = timeout_at(alarm.into(), inbox.recv_many(&mut batch, MOST_WAITING)).await;
            let now = Stamp { instant: Instant::now(), wall: Utc::now().timestamp_millis() };
            self.sweep(now);
            for command in batch.drain(..) {
                is_stopping |= matches!(command, Command::Stop);
                self.apply(command, now);
            }
            self.ring_alarms(now);
            self.store_and_tell(now);
        }
    }

    fn touch(&mut self, code: RoomCode) -> Option<&mut Hall> {
        let hall = self.halls.get_mut(&code)?;
        self.touched.insert(code);
        Some(hall)
    }

    fn apply(&mut self, command: Command, now: Stamp) {
        match command {
            Command::Enter { member, origin, open } => {
                if let Err(refusal) = self.enter(&member, origin, open, now) {
                    member.outbox.turn_away(refusal);
                }
            }
            Command::Say { member, message, lag } => {
                if let Some(hall) = self.touch(member.code) {
                    hall.hear(
                        &member,
                        &message,
                        Speaker { secret: member.secret, lag, now: now.instant },
                    );
                }
            }
            Command::Leave { member } => {
                if let Some(hall) = self.touch(member.code) {
                    hall.remove(&member, now.instant);
                }
            }
            Command::Dealt { code, opening } => {
                if let Some(hall) = self.touch(code) {
                    hall.is_being_dealt = false;
                    hall.room_to_change().lay_out(opening);
                }
            }
            Command::Stop => {
                for (&code, hall) in &mut self.halls {
                    hall.room_to_change().settle_clock(now.instant);
                    self.touched.insert(code);
                }
            }
            #[cfg(test)]
            Command::Tamper(sql) => self.database.0.execute_batch(sql).unwrap(),
        }
    }

    fn enter(
        &mut self,
        member: &Member,
        origin: Origin,
        open: Option<Terms>,
        now: Stamp,
    ) -> Result<(), Refusal> {
        let (code, limits) = (member.code, self.limits);
        self.load(code, now)?;
        let is_seated = self.touch(code).map(|hall| hall.room.side_of(member.secret).is_some());
        // A seat's secret always gets in. Anyone else could be guessing at codes.
        if is_seated != Some(true) {
            self.admission.allow_guess(origin, now.instant)?;
        }
        match (is_seated, open) {
            (Some(true), _) | (Some(false), None) => {}
            (Some(false), Some(_)) => {
                return Err(self.admission.note_wrong_code(
                    origin,
                    Refusal::CodeTaken,
                    now.instant,
                ));
            }
            (None, None) => {
                return Err(self.admission.note_wrong_code(
                    origin,
                    Refusal::NoSuchRoom,
                    now.instant,
                ));
            }
            (None, Some(terms)) => {
                // While nothing can be stored, the tries come to nothing and are not counted.
                if self.is_storing.load(Ordering::Relaxed)
                    && !self.admission.allows_new_room(origin, now.instant)
                {
                    // This tells that the code is free, so it counts as a guess.
                    return Err(self.admission.note_wrong_code(
                        origin,
                        Refusal::TooManyRooms,
                        now.instant,
                    ));
                }
                let room = Room::open(terms, member.secret, limits.absence, now.instant);
                self.halls.insert(code, Hall::new(room, None));
            }
        }
        self.touch(code).ok_or(Refusal::NoSuchRoom)?.admit(member.clone(), &limits, now.instant)
    }

    fn load(&mut self, code: RoomCode, now: Stamp) -> Result<(), Refusal> {
        if self.halls.contains_key(&code) {
            return Ok(());
        }
        let found = self.database.load(code).map_err(|error| {
            log(format_args!("a room could not be read: {error}"));
            Refusal::CannotStore
        })?;
        if let Some((stored, expires_at)) = found.filter(|&(_, expires_at)| expires_at > now.wall) {
            let room = Room::restore(stored, self.limits.absence, now.instant);
            self.halls.insert(code, Hall::new(room, Some(expires_at)));
        }
        Ok(())
    }

    fn ring_alarms(&mut self, now: Stamp) {
        while let Some(&(_, code)) = self.alarms.first().filter(|&&(at, _)| at <= now.instant) {
            self.alarms.pop_first();
            if let Some(hall) = self.touch(code) {
                hall.room_to_change().pass_time(now.instant);
            }
        }
    }

    fn sweep(&mut self, now: Stamp) {
        if now.instant < self.next_sweep {
            return;
        }
        self.next_sweep = now.instant + SWEEP_EVERY;
        if let Err(error) = self.database.delete_expired(now.wall) {
            log(format_args!("expired rooms could not be deleted: {error}"));
        }
        self.admission.take_stock(self.database.count().ok(), now.instant);
    }

    fn store_and_tell(&mut self, now: Stamp) {
        let touched = std::mem::take(&mut self.touched);
        let expires_at = now.wall + self.limits.room_life.as_millis() as i64;
        let changed: Vec<_> = touched
            .iter()
            .filter_map(|code| Some((*code, self.halls.get(code)?.unstored()?)))
            .collect();
        let mut is_stored = true;
        if !changed.is_empty() {
            let outcome = self.database.store(changed.into_iter(), expires_at);
            is_stored = outcome.is_ok();
            match (self.is_storing.swap(is_stored, Ordering::Relaxed), outcome) {
                (true, Err(error)) => log(format_args!(
                    "moves are being refused, since they cannot be stored: {error}"
                )),
                (false, Ok(())) => log(format_args!("moves can be stored again")),
                _ => {}
            }
        }
        for code in touched {
            let Some(hall) = self.halls.get_mut(&code) else { continue };
            hall.conclude(is_stored.then_some(expires_at), now);
            self.alarms.remove(&(hall.alarm, code));
            if !hall.is_needed(now) {
                self.halls.remove(&code);
                continue;
            }
            hall.alarm = hall.next_alarm(now);
            self.alarms.insert((hall.alarm, code));
            // A deal that could not be stored is made again at the hall's next alarm.
            if let Some(terms) =
                hall.room.awaits_deal().filter(|_| is_stored && !hall.is_being_dealt)
            {
                hall.is_being_dealt = self.dealer.send((code, terms.rules)).is_ok();
            }
        }
    }
}

/// Dealing on a larger board takes a search, which must not hold up the games.
fn start_dealer(hub: mpsc::Sender<Command>) -> std::sync::mpsc::Sender<(RoomCode, Rules)> {
    let (dealer, orders) = std::sync::mpsc::channel();
    thread::spawn(move || {
        for (code, rules) in orders {
            let opening = block_on(Opening::deal(rules, random_bits() as u64)).game;
            if hub.blocking_send(Command::Dealt { code, opening }).is_err() {
                return;
            }
        }
    });
    dealer
}
