//! Offers of a draw, a takeback or a rematch, and what accepting each one does to the room.

use std::time::Instant;

use super::{Room, Seat, clocks::Clocks};
use crate::{
    play::MatchScore,
    protocol::{Offer, OfferKind, PositionId, Refusal, takeback_target},
    rules::{DrawnBy, GameResult, Side},
};

/// A player whose offer of a draw was not accepted must wait three moves to offer another.
const PLIES_BETWEEN_DRAW_OFFERS: usize = 6;
/// A declined takeback is final, but the player may ask about their next move.
const PLIES_BETWEEN_TAKEBACKS: usize = 2;
/// No moves are made after a game, so offers of a rematch are limited by their number.
const MAX_REMATCH_OFFERS: u8 = 3;

impl Seat {
    pub(super) fn has_no_rematch_offers_left(self) -> bool {
        self.failed_rematch_offers >= MAX_REMATCH_OFFERS
    }
}

impl Room {
    fn takeback_target(&self, side: Side) -> Option<usize> {
        takeback_target(&self.stored.record, self.stored.terms.dealt_plies(), side)
    }

    pub(super) fn offer(
        &mut self,
        side: Side,
        at: PositionId,
        kind: OfferKind,
        now: Instant,
    ) -> Result<(), Refusal> {
        if at != self.position_id() {
            return Err(Refusal::Stale);
        }
        let is_possible = match kind {
            OfferKind::Draw => self.is_under_way(),
            OfferKind::Takeback => self.is_under_way() && self.takeback_target(side).is_some(),
            OfferKind::Rematch => self.is_over() && !self.is_cancelled(),
        };
        if !is_possible {
            return Err(Refusal::NotNow);
        }
        match self.stored.offer {
            // The same offer was sent twice.
            Some(open) if open.kind == kind && open.by == side => {}
            // Two players who both offer a draw, or both offer a rematch, have agreed.
            Some(open) if open.kind == kind && kind != OfferKind::Takeback => self.grant(open, now),
            // The other player's offer must be answered first.
            Some(open) if open.by != side => return Err(Refusal::NotNow),
            replaced => {
                self.check_offer_limits(side, kind)?;
                replaced.into_iter().for_each(|offer| self.limit_repeats(offer));
                self.stored.offers_made += 1;
                self.stored.offer = Some(Offer { id: self.stored.offers_made, kind, by: side });
                self.set_declined_offer(side, None);
            }
        }
        Ok(())
    }

    pub(super) fn accept(&mut self, side: Side, id: u32, now: Instant) -> Result<(), Refusal> {
        let offer = self.stored.offer.filter(|offer| offer.id == id && offer.by != side);
        self.grant(offer.ok_or(Refusal::Stale)?, now);
        Ok(())
    }

    /// Declining one's own offer withdraws it.
    pub(super) fn decline(&mut self, side: Side, id: u32) -> Result<(), Refusal> {
        let offer = self.stored.offer.take_if(|offer| offer.id == id).ok_or(Refusal::Stale)?;
        if offer.by != side {
            self.set_declined_offer(offer.by, Some(id));
        }
        self.limit_repeats(offer);
        Ok(())
    }

    /// Keeps a player from pestering with an offer that has just ended without being accepted.
    pub(super) fn limit_repeats(&mut self, ended: Offer) {
        let own_last_move = self.takeback_target(ended.by).unwrap_or_default();
        let plies = self.stored.record.plies();
        let Some(seat) = &mut self.stored.seats[ended.by] else { return };
        match ended.kind {
            OfferKind::Draw => seat.next_draw_offer = Some(plies + PLIES_BETWEEN_DRAW_OFFERS),
            OfferKind::Takeback => {
                seat.next_takeback = Some(own_last_move + 1 + PLIES_BETWEEN_TAKEBACKS)
            }
            OfferKind::Rematch => seat.failed_rematch_offers += 1,
        }
    }

    fn check_offer_limits(&self, side: Side, kind: OfferKind) -> Result<(), Refusal> {
        let seat = self.stored.seats[side].ok_or(Refusal::NotSeated)?;
        let is_before =
            |ply: Option<usize>| ply.is_some_and(|ply| self.stored.record.plies() < ply);
        match kind {
            OfferKind::Draw if is_before(seat.next_draw_offer) => Err(Refusal::OfferTooSoon),
            OfferKind::Takeback if is_before(seat.next_takeback) => Err(Refusal::OfferTooSoon),
            OfferKind::Rematch if seat.has_no_rematch_offers_left() => {
                Err(Refusal::TooManyRematchOffers)
            }
            _ => Ok(()),
        }
    }

    fn set_declined_offer(&mut self, side: Side, id: Option<u32>) {
        if let Some(seat) = &mut self.stored.seats[side] {
            seat.declined_offer = id;
        }
    }

    /// Once the game has moved on, a declined offer is no longer worth telling anyone about.
    pub(super) fn forget_declined_offers(&mut self) {
        self.set_declined_offer(Side::X, None);
        self.set_declined_offer(Side::O, None);
    }

    fn grant(&mut self, offer: Offer, now: Instant) {
        self.stored.offer = None;
        self.forget_declined_offers();
        match offer.kind {
            OfferKind::Draw => self.finish(GameResult::Drawn { by: DrawnBy::Agreement }, now),
            OfferKind::Takeback => self.take_back(offer.by, now),
            OfferKind::Rematch => self.begin_rematch(now),
        }
    }

    /// Sets the board and both clocks back to the start of the last turn that `side` took.
    fn take_back(&mut self, side: Side, now: Instant) {
        let Some(target) = self.takeback_target(side) else { return };
        self.stored.stays_begun = self.has_begun();
        let stored = &mut self.stored;
        stored.taken_back_by = Some(side);
        for ply in (target..stored.record.plies()).rev() {
            if let (Some(left_ms), Some(clocks)) = (stored.clock_history.pop(), &mut stored.clocks)
            {
                clocks.set(Side::after(ply), left_ms);
            }
        }
        stored.record = stored.record.truncated(target);
        stored.epoch += 1;
        self.turn_started_at = now;
    }

    fn begin_rematch(&mut self, now: Instant) {
        let stored = &mut self.stored;
        stored.game += 1;
        let beginning = stored.terms.beginning_of(stored.game);
        stored.record =
            beginning.start_after(&stored.record, stored.record.rules().for_swapped_sides());
        stored.epoch += 1;
        (stored.result, stored.called_off) = (None, false);
        (stored.taken_back_by, stored.stays_begun) = (None, false);
        stored.clocks = stored.terms.clock.map(Clocks::new);
        stored.seats.swap();
        let wins = [stored.seats.x, stored.seats.o].map(|seat| seat.map_or(0, |seat| seat.wins));
        let begins_match = stored.terms.first_to_three && MatchScore(wins).winner().is_some();
        if begins_match {
            stored.draws = 0;
        }
        for seat in [&mut stored.seats.x, &mut stored.seats.o].into_iter().flatten() {
            let wins = if begins_match { 0 } else { seat.wins };
            *seat = Seat { wins, ..Seat::taken_by(seat.secret, seat.person) };
        }
        self.reactions.swap();
        self.absent_since.swap();
        self.restart_absence(Side::X, now);
        self.restart_absence(Side::O, now);
    }
}
