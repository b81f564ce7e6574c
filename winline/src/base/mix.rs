//! The one scrambling function, for hashes and for seeded choices.

/// A bijection in which each bit of the input affects every bit of the output: SplitMix64's.
#[inline(always)]
pub fn mix(mut word: u64) -> u64 {
    for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb)] {
        word = (word ^ word >> shift).wrapping_mul(factor);
    }
    word ^ word >> 31
}
