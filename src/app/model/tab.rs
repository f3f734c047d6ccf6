//! The four tabs of the interface.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Play,
    Journey,
    Puzzles,
    Games,
}
