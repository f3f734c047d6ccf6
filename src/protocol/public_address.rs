//! Checks the address of the web version, which is given when the window is built.

/// The start of the window's links, given the value of `FLEETING_PUBLIC_ADDRESS`. Without an address
/// they open in no browser, but can still be pasted into the game.
///
/// Call this in a constant, so that a bad address fails the build.
pub const fn public_address(variable: Option<&str>) -> &str {
    match variable {
        Some(address) if !address.is_empty() => {
            assert!(
                is_plain(address),
                "FLEETING_PUBLIC_ADDRESS must be a plain http or https address, with no ? or #"
            );
            address
        }
        _ => "fleeting/",
    }
}

/// No parser of URLs can run while compiling, so this looks at the bytes.
const fn is_plain(address: &str) -> bool {
    let ([b'h', b't', b't', b'p', b':', b'/', b'/', after_scheme @ ..]
    | [b'h', b't', b't', b'p', b's', b':', b'/', b'/', after_scheme @ ..]) = address.as_bytes()
    else {
        return false;
    };
    let mut rest = after_scheme;
    while let [byte, others @ ..] = rest {
        if !byte.is_ascii_graphic() || matches!(byte, b'?' | b'#') {
            return false;
        }
        rest = others;
    }
    !matches!(after_scheme, [] | [b'/', ..])
}

#[test]
fn only_an_address_that_a_query_can_follow_is_plain() {
    for address in ["https://example.org/play/", "http://[::1]:8417"] {
        assert_eq!(public_address(Some(address)), address);
    }
    assert_eq!(public_address(Some("")), public_address(None));
    for address in
        ["example.org", "https://", "https:///a", "http://a/?b", "http://a#", "http://a "]
    {
        assert!(!is_plain(address), "{address}");
    }
}
