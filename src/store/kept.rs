//! A document that several windows change, one change at a time.

use super::storage::{Document, Format, Located, Storage};

type Change<T> = Box<dyn Fn(&mut T) + Send + Sync>;

/// Changes are made to the latest saved copy, so that another window's are never undone. One that
/// cannot be written waits, and is made again to whatever has been saved by the time that it can.
pub struct Kept<T> {
    /// The last saved copy that was seen, or what there is until something is saved.
    saved: T,
    waiting: Vec<Change<T>>,
    /// `saved`, with the waiting changes made.
    value: T,
}

impl<T: Document> Kept<T> {
    /// Until a document has been saved in this format, it is whatever `inherit` finds.
    pub fn open(storage: &mut Storage, inherit: impl FnOnce(&mut Storage) -> Option<T>) -> Self {
        let holding = |saved: T| Self { value: saved.clone(), saved, waiting: Vec::new() };
        if let Some(saved) = storage.load(Format::CURRENT, T::NAME) {
            return holding(saved);
        }
        let mut kept = holding(inherit(storage).unwrap_or_default());
        if kept.value != T::default() {
            kept.change(storage, |_| {});
        }
        kept
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn change(
        &mut self,
        storage: &mut Storage,
        change: impl Fn(&mut T) + Send + Sync + 'static,
    ) {
        self.waiting.push(Box::new(change));
        self.sync(storage);
    }

    /// As `change`, for one that has often been made already and then needs no saving.
    pub fn ensure(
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

    pub fn flush(&mut self, storage: &mut Storage) {
        if self.is_waiting() {
            self.sync(storage);
        }
    }

    /// Takes in what other windows have saved, and saves what is waiting if it can.
    pub fn sync(&mut self, storage: &mut Storage) {
        let _lock = if self.is_waiting() { storage.lock() } else { None };
        let located = storage.locate::<T>(Format::CURRENT, T::NAME);
        if let Some(Located { content: Some(latest), .. }) = &located {
            self.saved.clone_from(latest);
        }
        self.value.clone_from(&self.saved);
        for change in &self.waiting {
            change(&mut self.value);
        }
        if let Some(Located { name, content, .. }) = located
            && self.is_waiting()
            && (content.as_ref() == Some(&self.value) || storage.write(&name, &self.value).is_ok())
        {
            self.waiting.clear();
            self.saved.clone_from(&self.value);
        }
    }
}
