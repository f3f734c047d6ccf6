//! Text that a person has typed.

/// `text` on one line, with single spaces between its words.
pub fn one_line(text: &str) -> String {
    // The characters that change the direction of text would reach the words around this text.
    let is_gap = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
