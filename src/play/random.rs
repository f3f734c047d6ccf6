//! The one source of randomness that does not come from a seed.

/// Bits from the system's secure generator, for a secret, a room's code or a first seed.
pub fn random_bits() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    u128::from_le_bytes(bytes)
}
