//! A saved document, such as the settings, that several windows may change at the same time.

use super::storage::{Blocked, Document, Format, Located, Storage};

type Change<T> = Box<dyn Fn(&mut T) + Send + Sync>;

/// Each change is applied to the latest saved copy, so it never undoes a change from another window. A
/// change that cannot be written waits, and is applied again at the next attempt.
#[derive(Default)]
pub struct SharedDocument<T> {
    /// The last saved copy that this window has seen.
    saved: T,
    waiting: Vec<Change<T>>,
    /// `saved`, with the waiting changes applied.
    value: T,
    /// This is false while storage has refused every read. `saved` is then only the default.
    has_been_read: bool,
    /// Storage refused the last read, so the next flush tries again.
    is_blocked: bool,
}

impl<T: Document> SharedDocument<T> {
    pub fn open(storage: &mut Storage) -> Self {
        let mut document = Self::default();
        document.sync(storage);
        document
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Whether it has changes that could not be written.
    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn is_blocked(&self) -> bool {
        self.is_blocked
    }

    pub fn has_been_read(&self) -> bool {
        self.has_been_read
    }

    pub fn change(
        &mut self,
        storage: &mut Storage,
        change: impl Fn(&mut T) + Send + Sync + 'static,
    ) {
        self.waiting.push(Box::new(change));
        self.sync(storage);
    }

    /// As [`Self::change`], but does not touch storage if the change has no effect on this window's copy.
    pub fn change_unless_no_effect(
        &mut self,
        storage: &mut Storage,
        change: impl Fn(&mut T) + Send + Sync + 'static,
    ) {
        let mut changed = self.value.clone();
        change(&mut changed);
        if changed != self.value {
            self.change(storage, change);
        }
    }

    /// Tries again whatever read or write has failed.
    pub fn flush(&mut self, storage: &mut Storage) {
        if self.is_waiting() || self.is_blocked {
            self.sync(storage);
        }
    }

    /// Reads what other windows have saved, and writes the waiting changes if it can.
    pub fn sync(&mut self, storage: &mut Storage) {
        self.is_blocked = self.read_and_write(storage).is_err();
        self.apply_waiting_changes();
    }

    fn read_and_write(&mut self, storage: &mut Storage) -> Result<(), Blocked> {
        if !self.has_been_read {
            self.read_for_first_time(storage)?;
        }
        let _lock = if self.is_waiting() { storage.lock() } else { None };
        let Located { name, content, .. } = storage.locate::<T>(Format::CURRENT, T::NAME)?;
        if let Some(latest) = &content {
            self.saved.clone_from(latest);
        }
        if self.is_waiting() {
            self.apply_waiting_changes();
            if content.as_ref() == Some(&self.value) || storage.write(&name, &self.value).is_ok() {
                self.waiting.clear();
                self.saved.clone_from(&self.value);
            }
        }
        Ok(())
    }

    fn read_for_first_time(&mut self, storage: &mut Storage) -> Result<(), Blocked> {
        if let Some(saved) = storage.load(Format::CURRENT, T::NAME)? {
            self.saved = saved;
        } else if T::IS_SAME_IN_FORMAT_1 {
            self.saved = storage.load(Format::One, T::NAME)?.unwrap_or_default();
            if self.saved != T::default() {
                // A change that does nothing still gets the document written in the current format.
                self.waiting.push(Box::new(|_| {}));
            }
        }
        self.has_been_read = true;
        Ok(())
    }

    fn apply_waiting_changes(&mut self) {
        self.value.clone_from(&self.saved);
        for change in &self.waiting {
            change(&mut self.value);
        }
    }
}
