play-off-name = Play-off
preliminary-name = Preliminary
# $number (Number)
stage-numbered = Play-off { $number }
split-snake-about = The best players are dealt from the first group to the last, then back, and so on. Each group is a round robin.
places-going-on = Qualifying places
# $count (Number)
make-groups =
    Make { $count ->
        [one] one group
       *[other] { $count } groups
    } and a play-off
# $players (Number), $groups (Number)
groups-heading = { $players } players in { $groups } groups
# $games (Number), $ties (Number)
groups-cost =
    { $games ->
        [one] One game
       *[other] { $games } games
    } in the groups, then { $ties ->
        [one] one tie
       *[other] { $ties } ties
    } in the play-off
# $players (Number), $groups (Number)
groups-limits = This page takes up to { $players } players, in 2 to { $groups } groups of at least two.
crossing-about = B2 is the second of group B. The two from one group can meet again only in the final.
next-stage = Next stage
next-stage-about = The best players go on to a new section once all games are over. It is a knockout, unless you choose another system for it.
add-stage = Add a play-off
# $section (String)
stage-waits = Nobody has qualified yet: { $section } is not over.
# $count (Number), $stage (String)
stage-is-ready =
    { $count ->
        [one] One player has
       *[other] { $count } players have
    } qualified for “{ $stage }”.
# $places (String), $section (String)
stage-is-tied = Places { $places } in { $section } are shared. To see who goes on, select the place in its standings, and record a play-off or draw lots.
# $section (String), $stage (String)
stage-is-reopened = { $section } is no longer finished, so the qualifiers for “{ $stage }” may change.
# $stage (String)
stage-seeds-changed = After a correction the same players qualify for “{ $stage }”, but in another order, which would give other pairings.
# $stage (String), $come (String), $gone (String)
stage-qualifiers-changed = A correction has changed who qualifies for “{ $stage }”: { $come } in place of { $gone }.
# $stage (String), $come (String)
stage-qualifiers-come = After a correction, these also qualify for “{ $stage }”: { $come }.
# $stage (String), $gone (String)
stage-qualifiers-gone = After a correction, these no longer qualify for “{ $stage }”: { $gone }.
# $results (Number)
stage-results-stay =
    { $results ->
        [one] The result that it has already stays
       *[other] The { $results } results that it has already stay
    }, unless you start that stage over in its settings.
enter-qualifiers = Enter the qualifiers
draw-stage-again = Draw it again
keep-stage = Keep it as it is
stage-settings = Open its settings
