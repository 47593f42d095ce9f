### Why a round is not paired otherwise.
### A name cannot be declined and its bearer’s sex is unknown, so word each sentence to need neither.

## The question that was asked

# The case is 1 if two players are to meet, 2 if one is to move down, and 3 if one is to have the bye.
# A message that cannot begin with this may choose by the case itself.
# $case (Number), $player (String), $opponent (String)
why-not-if =
    { $case ->
        [1] If { $player } met { $opponent }
        [2] If { $player }, who ranks lower, moved down
       *[3] If { $player } had the bye
    }

## The criteria of FIDE’s Dutch rules (C.04.3). $instead and $best are the figures of the
## alternative and of the pairing that the rules give.

# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c6 = { why-not-if }, then in { why-group } more players would be left without an opponent: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c7 = { why-not-if }, then in { why-group } players with higher scores would move down: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c8 = { why-not-if }, then in { why-group } the choice of who moves down would leave more players of the next group without an opponent: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c8-scores = { why-not-if }, then in { why-group } the choice of who moves down would send higher scores on past the next group: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c9 = { why-not-if }, then in { why-group } the bye would go to a player with more unplayed rounds: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c10 = { why-not-if }, then in { why-group } more players in the leaders’ last-round games would have had one colour at least three times more than the other: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c11 = { why-not-if }, then in { why-group } more players in the leaders’ last-round games would have one colour three times running: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c12 = { why-not-if }, then in { why-group } more players would miss the colour that they are due: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c13 = { why-not-if }, then in { why-group } more players would miss a colour that they are strongly due: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c14 = { why-not-if }, then in { why-group } more players would move down as they did last round: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c15 = { why-not-if }, then in { why-group } more players would meet a higher score as they did last round: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c16 = { why-not-if }, then in { why-group } more players would move down as they did two rounds ago: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c17 = { why-not-if }, then in { why-group } more players would meet a higher score as they did two rounds ago: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c18 = { why-not-if }, then in { why-group } players from above who also moved down last round would drop further, with these scores: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c19 = { why-not-if }, then in { why-group } those who also met a higher score last round would face wider gaps in points: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c20 = { why-not-if }, then in { why-group } players from above who also moved down two rounds ago would drop further, with these scores: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c21 = { why-not-if }, then in { why-group } those who also met a higher score two rounds ago would face wider gaps in points: { $instead } instead of { $best }.

## Two players who may not meet

# $player (String), $other (String), $round (Number)
why-not-met = { $player } and { $other } played each other in round { $round }, and nobody meets twice.
# $player (String), $other (String)
why-not-forbidden = The tournament’s settings keep { $player } and { $other } apart in this round.
# $player (String), $other (String), $colour (Colour)
why-not-same-colour =
    { $colour ->
        [white] { $player } and { $other } must both have White, so they cannot meet.
       *[black] { $player } and { $other } must both have Black, so they cannot meet.
    }

## What would be worse otherwise. Each begins with why-not-if.

# $case (Number), $player (String), $opponent (String)
why-not-completion = { why-not-if }, the other players could not all be paired within the rules.
# $case (Number), $player (String), $opponent (String), $instead (Points), $best (Points)
why-not-bye-score =
    { $instead ->
        [0.5] { why-not-if }, the bye would go to a player with { $instead } point instead of { $best }.
        [one] { why-not-if }, the bye would go to a player with { $instead } point instead of { $best }.
       *[other] { why-not-if }, the bye would go to a player with { $instead } points instead of { $best }.
    }
# $case (Number), $player (String), $opponent (String), $score (Points)
why-not-order = { why-not-if }, { why-group } would be paired just as well, but the rules try pairings in a fixed order, and take the first of the best.
# $case (Number), $player (String), $opponent (String)
why-not-nothing = { why-not-if }, the round could be just as good: only the lot stands against it.
# Stands for an empty list of scores in $instead or $best.
why-not-no-scores = none

## What would be worse in a Swiss that is drawn by lot

# $case (Number), $player (String), $opponent (String)
why-not-lot-no-second-bye = { why-not-if }, the bye would go to a player who has had it more often.
# $case (Number), $player (String), $opponent (String), $instead (Number), $best (Number)
why-not-lot-three-running = { why-not-if }, more players would have one colour three times running: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String)
why-not-lot-lowest-bye = { why-not-if }, the bye would go to a player with more points.
# $case (Number), $player (String), $opponent (String)
why-not-lot-close-scores = { why-not-if }, opponents’ scores would lie further apart over the round as a whole.
# $case (Number), $player (String), $opponent (String), $instead (Number), $best (Number)
why-not-lot-alternation = { why-not-if }, more players would repeat their last colour: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String)
why-not-lot-balance = { why-not-if }, a colour would be repeated by players who have already had more of it.
