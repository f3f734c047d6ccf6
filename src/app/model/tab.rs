//! The four tabs of the interface.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Play,
    Learn,
    Puzzles,
    Games,
}
