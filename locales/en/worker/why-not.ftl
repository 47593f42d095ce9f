### Why a round is not paired otherwise.
### A name cannot be declined and its bearer’s sex is unknown, so word each sentence to need neither.

## The question that was asked

# The case is 1 if two players are to meet, 2 if one is to move down, and 3 if one is to have the bye.
# A message that cannot begin with this may choose by the case itself.
# $case (Number), $player (String), $opponent (String)
why-not-if =
    { $case ->
        [1] If { $player } played { $opponent }
        [2] If { $player }, who ranks lower, moved down instead
       *[3] If { $player } had the bye
    }

## The criteria of FIDE’s Dutch rules (C.04.3). $instead and $best are the figures of the
## alternative and of the pairing that the rules give.

# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c6 = { why-not-if }, more players in { why-group } would be left without an opponent: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c7 = { why-not-if }, players with higher scores would move down from { why-group }: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c8 = { why-not-if }, the players moving down from { why-group } would leave more players in the next group without an opponent: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c8-scores = { why-not-if }, the players moving down from { why-group } would force players with higher scores to move down from the next group: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c9 = { why-not-if }, the bye would go to a player in { why-group } with more unplayed rounds: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c10 = { why-not-if }, then in { why-group } more of the leaders and their last-round opponents would end with at least three more games with one colour than with the other: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c11 = { why-not-if }, then in { why-group } more of the leaders and their last-round opponents would have the same colour three times in a row: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c12 = { why-not-if }, more players in { why-group } would not get their preferred colour: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c13 = { why-not-if }, more players in { why-group } would not get a colour for which they have a strong preference: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c14 = { why-not-if }, more players in { why-group } would move down for the second round in a row: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c15 = { why-not-if }, more players in { why-group } would meet an opponent on a higher score for the second round in a row: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c16 = { why-not-if }, more players in { why-group } would move down, having also done so two rounds ago: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c17 = { why-not-if }, more players in { why-group } would meet an opponent on a higher score, having also done so two rounds ago: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c18 = { why-not-if }, players who moved down into { why-group }, and who also moved down in the previous round, would drop further. Their scores would be { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c19 = { why-not-if }, players in { why-group } who also met an opponent on a higher score in the previous round would face wider gaps in points: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c20 = { why-not-if }, players who moved down into { why-group }, and who also moved down two rounds ago, would drop further. Their scores would be { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String), $score (Points), $instead (String), $best (String)
why-not-c21 = { why-not-if }, players in { why-group } who also met an opponent on a higher score two rounds ago would face wider gaps in points: { $instead } instead of { $best }.

## Two players who may not meet

# $player (String), $other (String), $round (Number)
why-not-met = { $player } and { $other } played each other in round { $round }, and may not meet twice.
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
why-not-order = { why-not-if }, { why-group } would be paired just as well, but when pairings are equally good, the rules take the one that comes first in a fixed order.
# $case (Number), $player (String), $opponent (String)
why-not-nothing = { why-not-if }, the round could be paired just as well. The choice was made by lot.
# Stands for an empty list of scores in $instead or $best.
why-not-no-scores = none

## What would be worse in a Swiss that is drawn by lot

# $case (Number), $player (String), $opponent (String)
why-not-lot-no-second-bye = { why-not-if }, the bye would go to a player who has had it more often.
# $case (Number), $player (String), $opponent (String), $instead (Number), $best (Number)
why-not-lot-three-running = { why-not-if }, more players would have the same colour three times in a row: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String)
why-not-lot-lowest-bye = { why-not-if }, the bye would go to a player with more points.
# $case (Number), $player (String), $opponent (String)
why-not-lot-close-scores = { why-not-if }, opponents’ scores would be further apart over the round as a whole.
# $case (Number), $player (String), $opponent (String), $instead (Number), $best (Number)
why-not-lot-alternation = { why-not-if }, more players would have the same colour as in their last game: { $instead } instead of { $best }.
# $case (Number), $player (String), $opponent (String)
why-not-lot-balance = { why-not-if }, the same colour would go again to players who have already had it more often.
