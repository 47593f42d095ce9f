
## Keizer

system-keizer = Keizer
bye-with-notice = absent with notice
bye-for-the-club = playing for the club
heading-keizer-score = Score
heading-keizer-value = Value
heading-keizer-share = Share
keizer-own-value = Own value
# $score (String)
title-keizer-sum = Score: { $score }
# $notice (String), $none (String), $club (String), $odd (String)
note-keizer = A score is the player’s own value, plus the opponent’s value for each win and half of it for each draw. A round without a game brings a share of the own value: { $notice } with notice, { $none } without, { $club } for playing for the club and { $odd } for a bye. Equal scores go by starting number.
note-keizer-one-pass = The values are those of the ranking one round earlier.
note-keizer-restless = Some places keep changing each time the scores are worked out again. The values are those of the last ranking but one.
# $code (String)
tiebreak-unsuited-keizer = { $code } is not used in a Keizer, where equal scores go by starting number.
# $names (String), $round (Number)
breach-too-soon = { $names } met in round { $round }, so this rematch comes sooner than the settings ask. Pairing does that only when there is no other way.
# $limit (Number)
refusal-keizer-out-of-range = First place can have a value from 1 to { $limit }, and an absence can bring at most the player’s whole value.

## Two games a round

# $first (Number), $second (Number)
rounds-both = Rounds { $first } and { $second }
# $boards (String), $are-several (Boolean)
refusal-sitting-open =
    { $are-several ->
        [yes] Boards { $boards } do
       *[no] Board { $boards } does
    } not have both results yet.
note-two-games = Each pair plays twice, the second time with colours reversed. Both results have the left-hand player’s score first.

## Double elimination

system-double-elimination = Double elimination
cup-winners-bracket = Winners’ bracket
cup-losers-bracket = Losers’ bracket
cup-grand-final = Grand final
cup-reset = Second grand final
# $number (Number)
cup-loser-of = Loser of { $number }

## Groups and stages

# $letter (String)
section-lettered = Group { $letter }
# $groups (Number)
history-groups =
    Made { $groups ->
        [one] one group
       *[other] { $groups } groups
    } and a play-off
history-draw-stage = Entered the qualifiers
history-keep-stage = Kept the draw after a correction
refusal-stage-has-results = This stage has results. To draw it again, first choose “Back to the entry list” in its settings.
refusal-nobody-has-qualified = It is not known yet who has qualified.
