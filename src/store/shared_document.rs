//! A saved document, such as the settings, that several windows may change at the same time.

use super::{
    format::{Document, Mergeable, document_path},
    storage::{Located, Storage, Unavailable, UnusableFile},
};

struct Change<T> {
    apply: Box<dyn Fn(&mut T) + Send + Sync>,
    /// Every write of the document with this number or a higher one includes the change.
    first_write: u64,
}

/// A change shows at once, and is kept until storage confirms a write that includes it. If another
/// window writes first, the change is applied again to that window's copy, so neither undoes the other.
#[derive(Default)]
pub struct SharedDocument<T> {
    /// The last saved copy that this window has seen.
    saved: T,
    /// The file that it is saved in.
    file_name: String,
    waiting: Vec<Change<T>>,
    /// `saved`, with the waiting changes applied.
    value: T,
    /// Until storage has answered a read, `saved` is only the default.
    has_been_read: bool,
    is_blocked: bool,
}

impl<T: Document> SharedDocument<T> {
    pub fn get(&self) -> &T {
        &self.value
    }

    pub fn has_been_read(&self) -> bool {
        self.has_been_read
    }

    pub fn change(
        &mut self,
        storage: &mut Storage,
        change: impl Fn(&mut T) + Send + Sync + 'static,
    ) {
        let first_write = storage.next_write_number();
        self.waiting.push(Change { apply: Box::new(change), first_write });
        self.sync(storage);
    }

    /// As [`Self::change`], but does nothing if the change has no effect on this window's copy. It returns
    /// whether there was an effect.
    pub fn change_unless_no_effect(
        &mut self,
        storage: &mut Storage,
        change: impl Fn(&mut T) + Send + Sync + 'static,
    ) -> bool {
        let mut changed = self.value.clone();
        change(&mut changed);
        let has_effect = changed != self.value;
        if has_effect {
            self.change(storage, change);
        }
        has_effect
    }

    /// Merges in an import, and returns whether it brought anything. If the document's file is damaged, even
    /// an import that brings nothing writes a new one, which marks the document as restored.
    pub fn import(
        &mut self,
        storage: &mut Storage,
        merge: impl Fn(&mut T) + Send + Sync + 'static,
    ) -> bool {
        if self.unreadable_file(storage).is_some() {
            self.change(storage, |_| {});
        }
        self.change_unless_no_effect(storage, merge)
    }

    /// The file, if any, whose contents an export would lack. A damaged file counts only until another has
    /// taken its place.
    pub fn unreadable_file(&self, storage: &mut Storage) -> Option<String> {
        match storage.locate::<T>() {
            Ok(Located { skipped: Some(UnusableFile::Newer(name)), .. })
            | Ok(Located { skipped: Some(UnusableFile::Damaged(name)), content: None, .. }) => {
                Some(name)
            }
            Ok(_) => None,
            Err(_) => Some(document_path(T::NAME, 1)),
        }
    }

    /// Whether it has changes that storage has not confirmed.
    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether it has changes that storage has refused.
    pub fn is_stuck(&self, storage: &Storage) -> bool {
        self.is_waiting() && (self.is_blocked || storage.is_stuck(&self.file_name))
    }

    /// Takes in what the cache now holds, and writes the waiting changes if it can.
    pub fn sync(&mut self, storage: &mut Storage) {
        let last_written = storage.last_written(&self.file_name);
        self.waiting.retain(|change| change.first_write > last_written);
        self.is_blocked = self.read_and_write(storage) == Err(Unavailable::Blocked);
        self.apply_waiting_changes();
    }

    fn read_and_write(&mut self, storage: &mut Storage) -> Result<(), Unavailable> {
        let Located { name, content, skipped } = storage.locate::<T>()?;
        if let (false, None, Some(file)) = (self.has_been_read, &content, skipped) {
            storage.unusable_files.push(file);
        }
        self.has_been_read = true;
        self.file_name = name;
        if let Some(latest) = &content {
            self.saved.clone_from(latest);
        }
        if self.waiting.is_empty() {
            return Ok(());
        }
        self.apply_waiting_changes();
        if content.as_ref() == Some(&self.value) && !storage.is_being_written(&self.file_name) {
            self.waiting.clear();
        } else {
            storage.write(&self.file_name, &self.value);
        }
        Ok(())
    }

    fn apply_waiting_changes(&mut self) {
        self.value.clone_from(&self.saved);
        for change in &self.waiting {
            (change.apply)(&mut self.value);
        }
    }
}

impl<T: Mergeable> SharedDocument<T> {
    /// Merges in another copy of this device's own document, if there is one.
    pub fn merge_copy(&mut self, storage: &mut Storage, copy: Option<T>) {
        if let Some(copy) = copy {
            self.change_unless_no_effect(storage, move |own| own.merge(&copy));
        }
    }

    /// The document goes to a second file while the first is unusable. Once the first can be read again,
    /// this brings back what was achieved meanwhile.
    pub fn merge_second_file(&mut self, storage: &mut Storage) {
        let name = document_path(T::NAME, 2);
        storage.read_unless_cached(&name);
        let second = storage.read(&name).ok().flatten();
        self.merge_copy(storage, second);
    }
}
