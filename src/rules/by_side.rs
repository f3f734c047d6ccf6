//! A pair of values, one for each side.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySide<T> {
    pub x: T,
    pub o: T,
}

impl<T> BySide<T> {
    pub fn from_fn(value: impl Fn(Side) -> T) -> Self {
        Self { x: value(Side::X), o: value(Side::O) }
    }

    pub fn swap(&mut self) {
        std::mem::swap(&mut self.x, &mut self.o);
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        if side == Side::X { &self.x } else { &self.o }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        if side == Side::X { &mut self.x } else { &mut self.o }
    }
}
