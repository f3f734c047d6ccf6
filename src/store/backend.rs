//! The one interface to storage, behind which are a folder and the browser's IndexedDB. It is
//! asynchronous: the caller starts a job and goes on, and the reply comes later.

use serde::{Deserialize, Serialize};

/// Stores texts by name, such as `v2/settings.json`.
pub trait Backend: Send + Sync {
    /// Returns at once. Jobs are done, and replied to, in the order in which they were started.
    fn start(&self, job: Job, on_reply: OnReply);
}

pub type OnReply = Box<dyn FnOnce(Reply) + Send>;

/// `web/storage.js` reads this as JSON, and writes [`Reply`].
#[derive(Debug, Serialize)]
pub enum Job {
    /// Lists the names in a folder.
    List(String),
    Read(Vec<String>),
    /// Each write is to a different file, and succeeds or fails by itself.
    Write(Vec<Write>),
}

/// A compare-and-swap, which replaces a file only if it still holds what this window last saw in it. A
/// window that is out of date therefore cannot undo what another has saved.
#[derive(Debug, Serialize, Deserialize)]
pub struct Write {
    pub name: String,
    pub expected: Contents,
    pub text: String,
    /// Each write of a window has a higher number than the one before.
    pub number: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    #[default]
    Missing,
    Text(String),
    /// Storage refused the read, as when a virus scanner holds the file. The file itself may be fine.
    Blocked,
}

#[derive(Debug, Deserialize)]
pub enum Reply {
    /// Each name has the folder in front. There is no list if storage refused to make it.
    Listed {
        names: Option<Vec<String>>,
    },
    Read(Vec<(String, Contents)>),
    Wrote(Vec<(Write, WriteOutcome)>),
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub enum WriteOutcome {
    /// The whole text has reached the disk.
    Written,
    /// The file did not hold what was expected. It holds this, and was left alone.
    Outdated(Contents),
    /// Storage is blocked or full, and the file is as it was.
    Failed,
}
