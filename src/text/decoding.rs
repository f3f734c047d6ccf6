//! The one place where bytes become text, outside a browser.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Reads `bytes` as valid UTF-8 with no byte-order mark. They may be UTF-16 if they begin with such a mark, as
/// what a Windows shell saves does.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .strip_bom(true)
        .build(bytes)
}
