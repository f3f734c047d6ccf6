//! Offers of a draw, a takeback or a rematch, and what accepting each one does to the room.

use std::time::Instant;

use super::{Room, clocks::Clocks};
use crate::{
    protocol::{Moment, Offer, OfferKind, Refusal, takeback_target},
    rules::{BySide, DrawnBy, GameResult, Side},
};

impl Room {
    fn takeback_target(&self, side: Side) -> Option<usize> {
        takeback_target(&self.stored.record, self.stored.terms.dealt_plies(), side)
    }

    pub(super) fn offer(
        &mut self,
        side: Side,
        at: Moment,
        kind: OfferKind,
        now: Instant,
    ) -> Result<(), Refusal> {
        if at != self.moment() {
            return Err(Refusal::Stale);
        }
        let is_possible = match kind {
            OfferKind::Draw => self.is_under_way(),
            OfferKind::Takeback => self.is_under_way() && self.takeback_target(side).is_some(),
            OfferKind::Rematch => self.stored.result.is_some(),
        };
        match self.stored.offer {
            _ if !is_possible => return Err(Refusal::NotNow),
            Some(standing) if standing.kind == kind && standing.by == side => {}
            // Two who ask for the same thing at once have agreed.
            Some(standing) if standing.kind == kind && kind != OfferKind::Takeback => {
                self.grant(standing, now)
            }
            Some(standing) if standing.by != side => return Err(Refusal::NotNow),
            _ => {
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
        Ok(())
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
            OfferKind::Takeback => {
                self.settle_clock(now);
                let plies = self.takeback_target(offer.by).unwrap_or(usize::MAX);
                self.stored.record = self.stored.record.truncated(plies);
                self.stored.epoch += 1;
            }
            OfferKind::Rematch => self.begin_rematch(now),
        }
    }

    fn begin_rematch(&mut self, now: Instant) {
        let stored = &mut self.stored;
        stored.game += 1;
        let beginning = stored.terms.beginning_of(stored.game);
        stored.record = stored.record.truncated(beginning.plies_from_previous_game());
        stored.epoch += 1;
        stored.result = None;
        stored.clocks = stored.terms.clock.map(Clocks::new);
        stored.seats.swap();
        self.gone_since.swap();
        self.gone_since = BySide::from_fn(|side| self.gone_since[side].map(|_| now));
    }
}
