//! Counting a search's work. It is counted in nodes and never in time, so a seed gives the same
//! move on any machine.

use super::pause;

/// Nodes between pauses: some tens of microseconds of work.
const SLICE: u32 = 256;

/// The node budget has run out, and the unfinished work means nothing.
pub struct Spent;

pub struct Effort {
    pub nodes: u32,
    pub budget: u32,
    next_pause: u32,
}

impl Effort {
    pub fn unlimited() -> Self {
        Self { nodes: 0, budget: u32::MAX, next_pause: SLICE }
    }

    /// Pauses now and then, and says whether the search may go on.
    #[inline]
    pub async fn check(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.next_pause {
            if self.nodes >= self.budget {
                return Err(Spent);
            }
            self.next_pause = self.nodes.saturating_add(SLICE);
            pause().await;
        }
        Ok(())
    }
}
