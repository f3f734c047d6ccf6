//! A stand-in for the `inventory` crate that collects nothing.
//!
//! Bevy uses `inventory` to list every type that derives `Reflect`, for the sake of scene files and
//! inspectors. Fleeting has neither, and never reads the list. Yet each entry makes the compiler generate
//! all of that type's reflection code, and stops the linker from removing it. Bevy's rendering crates turn
//! the list on, and no Cargo feature can turn it off again.
//!
//! `bevy_reflect` must stay the only user of this crate, which `scripts/test` checks. To use an inspector,
//! remove the `[patch]` section from `Cargo.toml` and turn on Bevy's `reflect_auto_register` feature.

#![no_std]

/// Would add a value to its type's list.
#[macro_export]
macro_rules! submit {
    ($($value:tt)*) => {};
}

/// Would declare that a type has a list.
#[macro_export]
macro_rules! collect {
    ($type:ty) => {};
}

/// The list of `T`, which is always empty. Callers write `for entry in inventory::iter::<T>`, so it has to
/// be a value with a type parameter, as an enum's variant is.
pub use List::Empty as iter;

/// See [`iter`].
pub enum List<T> {
    /// The only list that is ever made.
    Empty,
    #[doc(hidden)]
    NeverMade(core::marker::PhantomData<T>),
}

impl<T: 'static> IntoIterator for List<T> {
    type Item = &'static T;
    type IntoIter = core::iter::Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}
