//! The hub, which is the one thread that owns the rooms and the database.
//!
//! It works in batches. It takes all the commands that are waiting, applies them, stores every room
//! that changed in one transaction, and only then replies. Nobody therefore sees a move that a crash
//! could lose, and the busier the server is, the more moves share one flush to the disk.

mod active_room;
mod admission;
mod dealer;
mod status;
mod storing;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    io,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

pub use active_room::Member;
use active_room::{ActiveRoom, Timestamp};
use admission::Admission;
use chrono::Utc;
use dealer::start_dealer;
pub use status::Status;
use tokio::{
    sync::{mpsc, oneshot},
    time::timeout_at,
};

use super::{
    Limits,
    database::{Database, count_rooms},
    limits::ClientAddress,
    log,
    room::{MessageContext, Room},
};
use crate::{
    protocol::{Refusal, RoomCode, Terms, ToServer, version_knows},
    rules::{Game, Rules},
};

/// When this many commands are queued, the sockets wait and stop reading from their clients.
const MAX_QUEUED_COMMANDS: usize = 2048;
const CLEANUP_INTERVAL: Duration = Duration::from_mins(10);
/// The hub wakes at least this often while it has rooms, so that it notices a stall.
const WAKE_INTERVAL: Duration = Duration::from_millis(500);
/// If this long passes without the hub waking, the whole server has stalled, as happens when its
/// host is overloaded or moved.
const MIN_STALL: Duration = Duration::from_secs(2);

pub enum Command {
    Enter {
        member: Member,
        address: ClientAddress,
        open: Option<Terms>,
    },
    Message {
        member: Member,
        message: ToServer,
        lag: Duration,
    },
    Leave {
        member: Member,
    },
    Dealt {
        code: RoomCode,
        /// This is `None` if the board has no fair opening.
        opening: Option<Game>,
    },
    ReportStatus(oneshot::Sender<Status>),
    Stop,
    /// Runs SQL on the hub's own connection, so that a test can make its writes fail.
    #[cfg(test)]
    RunSql(&'static str),
}

#[derive(Clone)]
pub struct Handle {
    pub commands: mpsc::Sender<Command>,
    /// For the metrics: how many refusals the sockets have sent, by the reason's name in the protocol.
    pub refusals: Arc<Mutex<BTreeMap<&'static str, u64>>>,
}

impl Handle {
    /// Returns `None` if the hub has stopped.
    pub async fn status(&self) -> Option<Status> {
        let (reply, status) = oneshot::channel();
        self.commands.send(Command::ReportStatus(reply)).await.ok()?;
        status.await.ok()
    }

    pub fn stop(&self) {
        // This fails only if the hub has already stopped.
        let _ = self.commands.blocking_send(Command::Stop);
    }
}

pub struct Hub {
    database: Database,
    limits: Limits,
    admission: Admission,
    /// The rooms that are in use, such as those with a connection or a running clock. The others are
    /// only on disk.
    rooms: HashMap<RoomCode, ActiveRoom>,
    /// The rooms that the current batch of commands has affected.
    touched: BTreeSet<RoomCode>,
    /// When to look at each active room next, earliest first.
    timers: BTreeSet<(Instant, RoomCode)>,
    next_cleanup: Instant,
    dealer: std::sync::mpsc::Sender<(RoomCode, Rules)>,
    last_write_succeeded: bool,
    last_status: Option<(Instant, Status)>,
    last_woke_at: Instant,
}

impl Hub {
    pub fn start(
        database: Database,
        limits: Limits,
    ) -> io::Result<(Handle, thread::JoinHandle<()>)> {
        let (commands, inbox) = mpsc::channel(MAX_QUEUED_COMMANDS);
        let handle = Handle { commands, refusals: Arc::default() };
        let mut hub = Self {
            database,
            limits,
            admission: Admission::new(limits),
            rooms: HashMap::new(),
            touched: BTreeSet::new(),
            timers: BTreeSet::new(),
            next_cleanup: Instant::now(),
            dealer: start_dealer(handle.commands.clone()),
            last_write_succeeded: true,
            last_status: None,
            last_woke_at: Instant::now(),
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        Ok((handle, thread::spawn(move || runtime.block_on(hub.run(inbox)))))
    }

    async fn run(&mut self, mut inbox: mpsc::Receiver<Command>) {
        let (mut batch, mut is_stopping) = (Vec::new(), false);
        while !is_stopping {
            let wake_at = match self.timers.first() {
                Some(&(at, _)) => at.min(self.last_woke_at + WAKE_INTERVAL),
                None => self.next_cleanup,
            };
            // A timeout is not an error here. It means that a timer is due.
            let _ =
                timeout_at(wake_at.into(), inbox.recv_many(&mut batch, MAX_QUEUED_COMMANDS)).await;
            let now = Timestamp { instant: Instant::now(), unix_ms: Utc::now().timestamp_millis() };
            self.allow_for_stall(now.instant);
            self.clean_up_if_due(now);
            for command in batch.drain(..) {
                is_stopping |= matches!(command, Command::Stop);
                self.apply(command, now);
            }
            self.fire_timers(now);
            self.store_and_reply(now);
        }
    }

    fn allow_for_stall(&mut self, now: Instant) {
        let gap = now - std::mem::replace(&mut self.last_woke_at, now);
        if gap >= MIN_STALL {
            for (&code, active) in &mut self.rooms {
                active.resume_after(gap, now);
                self.touched.insert(code);
            }
        }
    }

    /// Returns an active room, and marks it to be stored and replied to at the end of the batch.
    fn touch(&mut self, code: RoomCode) -> Option<&mut ActiveRoom> {
        let active = self.rooms.get_mut(&code)?;
        self.touched.insert(code);
        Some(active)
    }

    fn apply(&mut self, command: Command, now: Timestamp) {
        match command {
            Command::Enter { member, address, open } => {
                if let Err(refusal) = self.enter(&member, address, open, now) {
                    member.outbox.refuse_and_close(refusal);
                }
            }
            Command::Message { member, message, lag } => {
                if let Some(active) = self.touch(member.code) {
                    let context = MessageContext { secret: member.secret, lag, now: now.instant };
                    active.handle(&member, &message, context);
                }
            }
            Command::Leave { member } => {
                if let Some(active) = self.touch(member.code) {
                    active.remove(&member, now.instant);
                }
            }
            Command::Dealt { code, opening } => {
                if let Some(active) = self.touch(code) {
                    active.is_being_dealt = false;
                    active.room_to_change().set_opening(opening);
                }
            }
            // The one who asked may have gone.
            Command::ReportStatus(reply) => drop(reply.send(self.status(now.instant))),
            Command::Stop => {
                for (&code, active) in &mut self.rooms {
                    active.room_to_change().charge_running_clock(now.instant);
                    self.touched.insert(code);
                }
            }
            #[cfg(test)]
            Command::RunSql(sql) => self.database.connection.execute_batch(sql).unwrap(),
        }
    }

    fn enter(
        &mut self,
        member: &Member,
        address: ClientAddress,
        open: Option<Terms>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let (code, limits) = (member.code, self.limits);
        self.load(code, now)?;
        let room = self.touch(code).map(|active| &active.room);
        let exists = room.is_some();
        let is_seated = room.is_some_and(|room| room.side_of(member.secret).is_some());
        // A seated player always gets in. Anyone else could be guessing codes.
        if !is_seated {
            self.admission.allow_guess(address, now.instant)?;
            let outcome = match open {
                None if exists => Ok(()),
                None => Err(Refusal::NoSuchRoom),
                Some(_) if exists => Err(Refusal::CodeTaken),
                Some(terms) => self.create_room(member, address, terms, now),
            };
            // Each of these refusals reveals whether the code is in use, so each counts as a guess.
            if let Err(refusal) = outcome {
                self.admission.count_wrong_code(address, now.instant);
                return Err(refusal);
            }
        }
        self.touch(code).ok_or(Refusal::NoSuchRoom)?.admit(member.clone(), &limits, now.instant)
    }

    fn create_room(
        &mut self,
        member: &Member,
        address: ClientAddress,
        terms: Terms,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if !version_knows(member.version, terms.rules) {
            return Err(Refusal::TooOld);
        }
        // While writes are failing the room will not be kept, so the attempt is not counted.
        if self.last_write_succeeded && !self.admission.try_add_room(address, now.instant) {
            return Err(Refusal::TooManyRooms);
        }
        let room = Room::open(terms, member.secret, self.limits.absence_before_claim, now.instant);
        self.rooms.insert(member.code, ActiveRoom::new(room, None));
        Ok(())
    }

    /// Brings a room into memory, if the database has it and it has not expired.
    fn load(&mut self, code: RoomCode, now: Timestamp) -> Result<(), Refusal> {
        if self.rooms.contains_key(&code) {
            return Ok(());
        }
        let found = self.database.load(code).map_err(|error| {
            log(format_args!("a room could not be read: {error}"));
            Refusal::CannotStore
        })?;
        if let Some((stored, expires_at)) = found
            && expires_at > now.unix_ms
        {
            let room = Room::restore(stored, self.limits.absence_before_claim, now.instant);
            self.rooms.insert(code, ActiveRoom::new(room, Some(expires_at)));
        }
        Ok(())
    }

    fn fire_timers(&mut self, now: Timestamp) {
        while let Some(&(at, code)) = self.timers.first()
            && at <= now.instant
        {
            self.timers.pop_first();
            if let Some(active) = self.touch(code) {
                active.room_to_change().check_timeout(now.instant);
            }
        }
    }

    fn clean_up_if_due(&mut self, now: Timestamp) {
        if now.instant < self.next_cleanup {
            return;
        }
        self.next_cleanup = now.instant + CLEANUP_INTERVAL;
        if let Err(error) = self.database.delete_expired(now.unix_ms) {
            log(format_args!("expired rooms could not be deleted: {error}"));
        }
        if let Ok(count) = count_rooms(&self.database.connection) {
            self.admission.room_count = count;
        }
        self.admission.forget_idle_addresses(now.instant);
    }
}
