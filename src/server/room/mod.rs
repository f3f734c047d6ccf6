//! A room as a plain state machine: a message and the time go in, and the state comes out. It knows no
//! socket, no database and no real clock.

mod clocks;
mod offers;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use clocks::{Clocks, GRACE_AFTER_RESTART, MOST_REFUND};

use serde::{Deserialize, Serialize};

use crate::{
    ai::Opening,
    protocol::{
        Moment, Offer, OfferKind, PlayerState, Refusal, RoomState, Secret, Terms, ToServer,
    },
    rules::{BySide, Cell, Game, GameResult, Side, WonBy},
};

/// All of a room that outlasts a restart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    terms: Terms,
    seats: BySide<Option<Seat>>,
    game: u32,
    epoch: u32,
    record: Game,
    result: Option<GameResult>,
    draws: u32,
    clocks: Option<Clocks>,
    offer: Option<Offer>,
    offers_made: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Seat {
    secret: Secret,
    wins: u32,
    /// See [`PlayerState::declined_offer`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    declined_offer: Option<u32>,
}

impl Seat {
    fn taken_by(secret: Secret) -> Self {
        Self { secret, wins: 0, declined_offer: None }
    }
}

#[derive(Clone)]
pub struct Room {
    stored: Stored,
    /// When each seat was last left, or `None` while its player is connected.
    gone_since: BySide<Option<Instant>>,
    /// When the running clock began to count. After a restart that lies a little ahead.
    turn_began: Instant,
    absence: Duration,
}

/// Who says something, and when.
#[derive(Clone, Copy)]
pub struct Speaker {
    pub secret: Secret,
    /// The round trip to them.
    pub lag: Duration,
    pub now: Instant,
}

impl Room {
    pub fn open(terms: Terms, secret: Secret, absence: Duration, now: Instant) -> Self {
        let stored = Stored {
            terms: Terms { fair: terms.fair && Opening::is_offered_for(terms.rules), ..terms },
            seats: BySide::from_fn(|side| (side == terms.side).then_some(Seat::taken_by(secret))),
            game: 1,
            epoch: 0,
            record: Game::new(terms.rules),
            result: None,
            draws: 0,
            clocks: terms.clock.map(Clocks::new),
            offer: None,
            offers_made: 0,
        };
        Self::restore(stored, absence, now)
    }

    /// Nothing of the time for which it was away counts against anyone.
    pub fn restore(stored: Stored, absence: Duration, now: Instant) -> Self {
        Self {
            stored,
            gone_since: BySide::from_fn(|_| Some(now)),
            turn_began: now + GRACE_AFTER_RESTART,
            absence,
        }
    }

    pub fn stored(&self) -> &Stored {
        &self.stored
    }

    pub fn side_of(&self, secret: Secret) -> Option<Side> {
        let holds =
            |&side: &Side| self.stored.seats[side].is_some_and(|seat| seat.secret == secret);
        [Side::X, Side::O].into_iter().find(holds)
    }

    pub fn note_presence(&mut self, is_connected: impl Fn(Secret) -> bool, now: Instant) {
        for side in [Side::X, Side::O] {
            let is_here = self.stored.seats[side].is_some_and(|seat| is_connected(seat.secret));
            self.gone_since[side] =
                if is_here { None } else { self.gone_since[side].or(Some(now)) };
            if is_here && self.running() == Some(side) {
                // Any grace after a restart has done its work.
                self.turn_began = self.turn_began.min(now);
            }
        }
    }

    /// The terms, while the game waits for a dealt opening.
    pub fn awaits_deal(&self) -> Option<Terms> {
        let Stored { terms, record, .. } = &self.stored;
        (record.plies() < terms.dealt_plies()).then_some(*terms)
    }

    pub fn lay_out(&mut self, opening: Game) {
        if self.awaits_deal().is_some_and(|terms| terms.rules == opening.rules()) {
            self.stored.record = opening;
        }
    }

    pub fn is_under_way(&self) -> bool {
        let Stored { seats, result, .. } = &self.stored;
        seats.x.is_some() && seats.o.is_some() && result.is_none() && self.awaits_deal().is_none()
    }

    /// No clock runs until each side has moved, since the inviter may still be in another app.
    pub fn running(&self) -> Option<Side> {
        let Stored { record, terms, clocks, .. } = &self.stored;
        let has_begun = record.plies() >= terms.dealt_plies() + 2;
        record.to_move().filter(|_| clocks.is_some() && has_begun && self.is_under_way())
    }

    /// When the running side has lost on time, however slow its connection.
    pub fn deadline(&self) -> Option<Instant> {
        Some(self.turn_began + self.stored.clocks?.left(self.running()?) + MOST_REFUND)
    }

    pub fn pass_time(&mut self, now: Instant) {
        if let Some(loser) = self.running().filter(|_| self.deadline() <= Some(now)) {
            self.finish(GameResult::Won { winner: !loser, by: WonBy::Time }, now);
        }
    }

    /// Charges the running side for its time so far, so that the stored clocks are up to date.
    pub fn settle_clock(&mut self, now: Instant) {
        if let (Some(side), Some(clocks)) = (self.running(), &mut self.stored.clocks) {
            clocks.charge(side, now.saturating_duration_since(self.turn_began));
        }
        self.turn_began = now;
    }

    /// Goes back to `earlier`, since what followed could not be stored. That is the server's fault,
    /// so the turn begins afresh.
    pub fn revert_to(&mut self, earlier: Self, now: Instant) {
        *self = Self { turn_began: now, ..earlier };
    }

    pub fn handle(&mut self, message: &ToServer, speaker: Speaker) -> Result<(), Refusal> {
        let now = speaker.now;
        self.pass_time(now);
        let side = self.side_of(speaker.secret).ok_or(Refusal::NotSeated);
        match *message {
            ToServer::Hello { .. } | ToServer::Pong => Ok(()),
            ToServer::Join if side.is_ok() => Ok(()),
            ToServer::Join => self.seat(speaker),
            ToServer::Move { at, cell } => self.play(side?, at, cell, speaker),
            ToServer::Resign { game } => {
                self.end_early(game, GameResult::resignation_of(side?), now)
            }
            ToServer::Claim { game } if self.claim_in(!side?, now) == Some(Duration::ZERO) => {
                self.end_early(game, GameResult::Won { winner: side?, by: WonBy::Absence }, now)
            }
            ToServer::Claim { .. } => Err(Refusal::NotNow),
            ToServer::Offer { at, kind } => self.offer(side?, at, kind, now),
            ToServer::Accept { offer } => self.accept(side?, offer, now),
            ToServer::Decline { offer } => self.decline(side?, offer),
        }
    }

    fn seat(&mut self, Speaker { secret, now, .. }: Speaker) -> Result<(), Refusal> {
        let side = !self.stored.terms.side;
        if self.stored.seats[side].is_some() {
            return Err(Refusal::SeatTaken);
        }
        self.stored.seats[side] = Some(Seat::taken_by(secret));
        // The inviter was free to be away until now.
        self.gone_since[!side] = self.gone_since[!side].map(|_| now);
        Ok(())
    }

    fn moment(&self) -> Moment {
        Moment { epoch: self.stored.epoch, ply: self.stored.record.plies() }
    }

    fn play(
        &mut self,
        side: Side,
        at: Moment,
        cell: Cell,
        speaker: Speaker,
    ) -> Result<(), Refusal> {
        let record = &self.stored.record;
        if at.epoch == self.stored.epoch
            && record.moves().get(at.ply) == Some(&cell)
            && Side::after(at.ply) == side
        {
            return Ok(());
        }
        if at != self.moment() || self.stored.result.is_some() {
            return Err(Refusal::Stale);
        }
        if !self.is_under_way() || record.to_move() != Some(side) {
            return Err(Refusal::NotYourTurn);
        }
        record.check(cell).map_err(|_| Refusal::IllegalMove)?;
        let taken = speaker.now.saturating_duration_since(self.turn_began);
        let is_timed = self.running().is_some();
        self.turn_began = speaker.now;
        if let Some(clocks) = self.stored.clocks.as_mut().filter(|_| is_timed)
            && !clocks.charge_for_move(side, taken, speaker.lag)
        {
            self.finish(GameResult::Won { winner: !side, by: WonBy::Time }, speaker.now);
            return Ok(());
        }
        self.stored.record.play(cell).map_err(|_| Refusal::IllegalMove)?;
        // A move answers any offer but the mover's own of a draw.
        self.stored.offer.take_if(|offer| offer.kind != OfferKind::Draw || offer.by != side);
        self.forget_declined_offers();
        if let Some(result) = GameResult::on_board(&self.stored.record) {
            self.finish(result, speaker.now);
        }
        Ok(())
    }

    fn end_early(&mut self, game: u32, result: GameResult, now: Instant) -> Result<(), Refusal> {
        if game != self.stored.game || !self.is_under_way() {
            return Err(Refusal::Stale);
        }
        self.finish(result, now);
        Ok(())
    }

    fn finish(&mut self, result: GameResult, now: Instant) {
        self.settle_clock(now);
        self.forget_declined_offers();
        let stored = &mut self.stored;
        stored.result = Some(result);
        stored.offer = None;
        match result.winner().and_then(|winner| stored.seats[winner].as_mut()) {
            Some(seat) => seat.wins += 1,
            None => stored.draws += 1,
        }
    }

    /// How soon the game may be claimed from `side`, if that player is gone.
    fn claim_in(&self, side: Side, now: Instant) -> Option<Duration> {
        let gone_since = self.gone_since[side].filter(|_| self.is_under_way())?;
        Some((gone_since + self.absence).saturating_duration_since(now))
    }

    pub fn state(&self, you: Option<Side>, watchers: usize, now: Instant) -> RoomState {
        let Stored { terms, seats, game, epoch, ref record, result, draws, clocks, offer, .. } =
            self.stored;
        let running = self.running();
        let player = |side: Side| {
            let used = if running == Some(side) {
                now.saturating_duration_since(self.turn_began)
            } else {
                Duration::ZERO
            };
            PlayerState {
                seated: seats[side].is_some(),
                connected: self.gone_since[side].is_none(),
                wins: seats[side].map_or(0, |seat| seat.wins),
                left_ms: clocks
                    .map(|clocks| clocks.left(side).saturating_sub(used).as_millis() as u64),
                // Rounded up, so that a claim made on the dot is not early.
                claim_in_ms: self
                    .claim_in(side, now)
                    .map(|wait| wait.as_micros().div_ceil(1000) as u64),
                declined_offer: seats[side].and_then(|seat| seat.declined_offer),
            }
        };
        let players = BySide::from_fn(player);
        RoomState {
            you,
            terms,
            game,
            epoch,
            record: record.clone(),
            result,
            players,
            draws,
            running,
            offer,
            watchers,
        }
    }
}
