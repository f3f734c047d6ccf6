//! Limits a search's work. Work is counted in nodes and never in time, so a seed gives the same
//! move on any machine.

use super::{params, pause};

/// The node budget ran out. The score of the unfinished work must not be used.
pub struct OutOfNodes;

pub struct NodeBudget {
    searched: u32,
    /// The limit on all nodes since the search began, or `None` for no limit.
    pub limit: Option<u32>,
    next_pause: u32,
}

impl NodeBudget {
    pub fn unlimited() -> Self {
        Self { searched: 0, limit: None, next_pause: params::NODES_BETWEEN_PAUSES }
    }

    /// Sets the limit so that the next piece of work may use `nodes`.
    pub fn allow(&mut self, nodes: u32) {
        self.limit = Some(self.searched.saturating_add(nodes));
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.searched += 1;
    }

    /// Pauses if a pause is due. The limit is checked only then, so a search can slightly exceed it.
    #[inline]
    pub async fn check(&mut self) -> Result<(), OutOfNodes> {
        if self.searched >= self.next_pause {
            if self.limit.is_some_and(|limit| self.searched >= limit) {
                return Err(OutOfNodes);
            }
            self.pause_if_due().await;
        }
        Ok(())
    }

    /// This is all that a search with no limit needs.
    #[inline]
    pub async fn pause_if_due(&mut self) {
        if self.searched >= self.next_pause {
            self.next_pause = self.searched.saturating_add(params::NODES_BETWEEN_PAUSES);
            pause().await;
        }
    }
}
