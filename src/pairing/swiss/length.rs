//! How many rounds a field can bear.

/// The most rounds that can be paired with no rematch and no second bye whatever the earlier
/// rounds were, if everyone stays and no pair is forbidden.
///
/// Count the bye as a player, so that there are 2h. Before round h each has yet to meet at least
/// h others, so by Dirac's theorem a cycle of new opponents runs through them all, and every other
/// edge of it is a pairing. If h is odd that is the limit: two halves may have met only each other,
/// and an odd half cannot be paired within itself. If h is even there is one round more. By Tutte's
/// theorem only two odd halves could block it, or h + 1 players who have all met, and an odd
/// number of players cannot all meet in fewer than h + 1 rounds.
pub fn safe_rounds(players: usize) -> usize {
    match players.div_ceil(2) {
        _ if players < 2 => 0,
        half if half.is_multiple_of(2) => half + 1,
        half => half,
    }
}
