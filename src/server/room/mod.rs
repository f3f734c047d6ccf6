//! A room as a pure state machine. It is given each message with the current time, and returns the
//! state to send. It uses no socket, database or real clock.

mod calling_off;
mod clocks;
mod offers;
mod presence;
mod reactions;
mod state;
mod stored;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use calling_off::FirstMoveWait;
use clocks::{GRACE_AFTER_RESTART, MAX_LAG_REFUND};
use stored::Seat;
pub use stored::StoredRoom;

use crate::{
    play::Person,
    protocol::{OfferKind, PositionId, Reaction, Refusal, Secret, Terms, ToServer},
    rules::{BySide, Cell, Game, GameResult, Rules, Side, WonBy},
};

#[derive(Clone)]
pub struct Room {
    stored: StoredRoom,
    /// When each seat's player disconnected, or `None` while that player is connected.
    absent_since: BySide<Option<Instant>>,
    /// When the running clock started. Just after a restart this is in the future, which gives the
    /// player to move a grace period.
    turn_started_at: Instant,
    /// When the server last resumed after it had stalled.
    resumed_at: Option<Instant>,
    first_move_wait: Option<FirstMoveWait>,
    absence_before_claim: Duration,
    /// Each seat's latest reaction, and when it ends.
    reactions: BySide<Option<(Reaction, Instant)>>,
}

/// Who sent a message, and when it arrived.
#[derive(Clone, Copy)]
pub struct MessageContext {
    pub secret: Secret,
    /// The round-trip time to the sender.
    pub lag: Duration,
    pub now: Instant,
}

impl Room {
    pub fn open(
        terms: Terms,
        secret: Secret,
        absence_before_claim: Duration,
        now: Instant,
    ) -> Self {
        Self::restore(StoredRoom::new(terms, secret), absence_before_claim, now)
    }

    /// Rebuilds a room from the database. Nobody is charged for the time that it was not in memory.
    pub fn restore(mut stored: StoredRoom, absence_before_claim: Duration, now: Instant) -> Self {
        // A database may hold a called-off game with a draw as its result.
        stored.result.take_if(|_| stored.called_off);
        Self {
            stored,
            absent_since: BySide::from_fn(|_| Some(now)),
            turn_started_at: now + GRACE_AFTER_RESTART,
            resumed_at: None,
            first_move_wait: None,
            absence_before_claim,
            reactions: BySide::default(),
        }
    }

    pub fn stored(&self) -> &StoredRoom {
        &self.stored
    }

    pub fn side_of(&self, secret: Secret) -> Option<Side> {
        [Side::X, Side::O]
            .into_iter()
            .find(|&side| self.stored.seats[side].is_some_and(|seat| seat.secret == secret))
    }

    /// Whether the game is waiting for its opening to be dealt.
    pub fn awaits_deal(&self) -> bool {
        self.stored.record.plies() < self.stored.terms.dealt_plies()
    }

    pub fn rules(&self) -> Rules {
        self.stored.terms.rules
    }

    /// With `None`, which means that the board has no fair opening, this game and its rematches start
    /// from the empty board.
    pub fn set_opening(&mut self, opening: Option<Game>) {
        if !self.awaits_deal() {
            return;
        }
        match opening {
            Some(game) if game.rules() == self.rules() => self.stored.record = game,
            Some(_) => {}
            None => {
                self.stored.terms.fair = false;
                self.stored.no_fair_start = true;
            }
        }
    }

    fn is_full(&self) -> bool {
        self.stored.seats.x.is_some() && self.stored.seats.o.is_some()
    }

    fn is_over(&self) -> bool {
        self.stored.result.is_some() || self.stored.called_off
    }

    pub fn is_under_way(&self) -> bool {
        self.is_full() && !self.is_over() && !self.awaits_deal()
    }

    fn has_begun(&self) -> bool {
        self.stored.stays_begun || self.stored.terms.have_both_moved(&self.stored.record)
    }

    /// The side whose clock is running. No clock runs until each side has moved, because the inviter
    /// may still be in another app.
    pub fn running(&self) -> Option<Side> {
        if self.stored.clocks.is_some() && self.has_begun() && self.is_under_way() {
            self.stored.record.to_move()
        } else {
            None
        }
    }

    /// When the game ends if no move is made. A running clock gets the largest refund for lag.
    pub fn deadline(&self) -> Option<Instant> {
        let Some(side) = self.running() else { return self.call_off_at() };
        Some(self.turn_started_at + self.stored.clocks?.left(side) + MAX_LAG_REFUND)
    }

    /// Ends the game if the side to move is out of time.
    pub fn check_timeout(&mut self, now: Instant) {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        match self.running() {
            Some(loser) => self.finish(GameResult::Won { winner: !loser, by: WonBy::Time }, now),
            None => self.end_without_result(),
        }
    }

    /// Charges the running side for its time so far, so that the stored clocks are up to date.
    pub fn charge_running_clock(&mut self, now: Instant) {
        if let (Some(side), Some(clocks)) = (self.running(), &mut self.stored.clocks) {
            clocks.charge(side, now.saturating_duration_since(self.turn_started_at));
        }
        self.turn_started_at = now;
    }

    /// Goes back to `earlier`, because the changes since then could not be stored. That is the
    /// server's fault, so the player is not charged for the turn so far.
    pub fn revert_to(&mut self, earlier: Self, now: Instant) {
        *self = Self { turn_started_at: now, first_move_wait: None, ..earlier };
    }

    pub fn handle(&mut self, message: &ToServer, context: MessageContext) -> Result<(), Refusal> {
        let now = context.now;
        self.check_timeout(now);
        let side = self.side_of(context.secret).ok_or(Refusal::NotSeated);
        match *message {
            ToServer::Hello { .. } | ToServer::Pong => Ok(()),
            ToServer::Join { .. } if side.is_ok() => Ok(()),
            ToServer::Join { person } => self.take_free_seat(person, context),
            ToServer::React { reaction } => side.map(|side| self.react(side, reaction, now)),
            ToServer::Move { at, cell } => self.play(side?, at, cell, context),
            ToServer::Resign { game } => {
                self.end_early(game, GameResult::resignation_of(side?), now)
            }
            ToServer::Claim { game } => self.claim(side?, game, now),
            ToServer::CallOff { game } => side.and_then(|_| self.call_off(game)),
            ToServer::Offer { at, kind } => self.offer(side?, at, kind, now),
            ToServer::Accept { offer } => self.accept(side?, offer, now),
            ToServer::Decline { offer } => self.decline(side?, offer),
        }
    }

    fn take_free_seat(
        &mut self,
        person: Option<Person>,
        MessageContext { secret, now, .. }: MessageContext,
    ) -> Result<(), Refusal> {
        let side = !self.stored.terms.side;
        if self.stored.seats[side].is_some() {
            return Err(Refusal::SeatTaken);
        }
        if self.is_cancelled() {
            return Err(Refusal::Stale);
        }
        self.stored.seats[side] = Some(Seat::taken_by(secret, person));
        // The time that the inviter was away before anyone joined does not count towards a claim.
        self.restart_absence(!side, now);
        Ok(())
    }

    fn position_id(&self) -> PositionId {
        PositionId { epoch: self.stored.epoch, ply: self.stored.record.plies() }
    }

    fn play(
        &mut self,
        side: Side,
        at: PositionId,
        cell: Cell,
        context: MessageContext,
    ) -> Result<(), Refusal> {
        let record = &self.stored.record;
        let is_already_played = at.epoch == self.stored.epoch
            && record.moves().get(at.ply) == Some(&cell)
            && Side::after(at.ply) == side;
        if is_already_played {
            return Ok(());
        }
        if at != self.position_id() || self.is_over() {
            return Err(Refusal::Stale);
        }
        if !self.is_under_way() || record.to_move() != Some(side) {
            return Err(Refusal::NotYourTurn);
        }
        record.check(cell).map_err(|_| Refusal::IllegalMove)?;
        let taken = context.now.saturating_duration_since(self.turn_started_at);
        let (is_timed, had_begun) = (self.running().is_some(), self.has_begun());
        self.turn_started_at = context.now;
        if is_timed && let Some(clocks) = &mut self.stored.clocks {
            self.stored.clock_history.push(clocks.left(side).as_millis() as u32);
            if !clocks.charge_for_move(side, taken, context.lag) {
                self.finish(GameResult::Won { winner: !side, by: WonBy::Time }, context.now);
                return Ok(());
            }
        }
        self.stored.record.play(cell).map_err(|_| Refusal::IllegalMove)?;
        // A move cancels the open offer, unless it is the mover's own offer of a draw.
        let cancelled =
            self.stored.offer.take_if(|offer| offer.kind != OfferKind::Draw || offer.by != side);
        if let Some(offer) = cancelled.filter(|offer| offer.kind == OfferKind::Draw) {
            self.limit_repeats(offer);
        }
        // Time away from a game that had not begun does not count towards a claim.
        if !had_begun {
            self.restart_absence(!side, context.now);
        }
        self.forget_declined_offers();
        if let Some(result) = GameResult::on_board(&self.stored.record) {
            self.finish(result, context.now);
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
        self.charge_running_clock(now);
        self.forget_declined_offers();
        let stored = &mut self.stored;
        stored.result = Some(result);
        stored.offer = None;
        stored.clock_history.clear();
        match result.winner().and_then(|winner| stored.seats[winner].as_mut()) {
            Some(seat) => seat.wins += 1,
            None => stored.draws += 1,
        }
    }
}
