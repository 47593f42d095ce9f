# $gap (Number)
why-keizer-shorter-gap = These players cannot all be paired with the usual gap before a rematch. In this round it is shortened to { $gap }.
# $first (String), $first-place (Number), $second (String), $second-place (Number)
why-keizer-places = Before this round, { $first } was in place { $first-place } and { $second } in place { $second-place }.
# $first (String), $second (String)
why-keizer-highest = Pairing goes down the ranking. When it comes to { $first }, the highest opponent who is present, free and possible is { $second }.
# $first (String), $second (String), $round (Number), $gap (Number)
why-keizer-too-soon =
    { $first } and { $second } met in round { $round }. A rematch needs { $gap ->
        [one] one round
       *[other] { $gap } rounds
    } in between.
# $first (String), $second (String)
why-keizer-kept-apart = { $first } and { $second } are kept apart by this event’s settings.
# $first (String), $second (String)
why-keizer-strands = If { $first } met { $second }, the others could not all be paired.
# $player (String), $is-first (Boolean)
why-keizer-sits-out =
    The number of players is odd. { $player } is the lowest of those who have { $is-first ->
        [yes] not sat out yet
       *[no] sat out least often
    }, and without whom the rest can be paired.
# $white (String)
why-keizer-balance = { $white } has White, after having it less often than the opponent, compared with Black.
# $white (String)
why-keizer-reversed = { $white } has White, after having Black in their last game against each other.
# $white (String)
why-keizer-alternate = { $white } has White, so that both change colour from their last games.
# $white (String)
why-keizer-lower = Nothing else decides the colours, so { $white } has White as the lower in the ranking.
