## The rules of a Swiss.

find-board = Type a name and press Enter to find the board
method = Pairing
dutch = FIDE Dutch
initial-colour = Top seed’s colour in round 1
baku = Baku acceleration, for a large field with few rounds
kept-apart = Kept apart
kept-apart-about = These players are never paired with each other. Too many such pairs can make a round impossible to pair.
clubs-never-meet = Club-mates never meet
keep-apart = Keep two players apart
# The label of the field for the second player, after the first has been chosen.
and-whom = must not meet
# $names is a pair, such as “Alder – Birch”.
# $names (String)
allow = Let { $names } meet

## Pairing a round.

pairing = Pairing…
working-it-out = Working it out…
worker-failed = The calculation could not be run. Nothing has changed. Check the connection and try again.
# A tag on a round that has not been published.
draft = draft
draft-about = Check the pairings, change any that you need to, then publish them.
# $round (Number)
publish-round = Publish round { $round }
pair-again = Pair again
pair-by-hand = Pair by hand
pair-the-rest = Pair the rest
pair-on = Pair the next round, counting unfinished games as draws
discard-draft = Discard the draft
draft-is-stale = Results, players or settings have changed since this draft was made.
has-no-game = no game yet
# $bye is the name of a kind of bye.
# $bye (String), $points (Points)
bye-worth =
    { $points ->
        [0.5] { $bye }, { $points } point
        [one] { $bye }, { $points } point
       *[other] { $bye }, { $points } points
    }
# $players (Number)
without-game =
    { $players ->
        [one] Present but without a game: { $players } player.
       *[other] Present but without a game: { $players } players.
    } If you publish the round like this, anyone without a game counts as absent.
hall-is-empty = Fewer than two players are marked as present for the next round.
counted-as-draw = A game without a result counts as a draw for pairing.
# $names (String)
did-not-come = Lost by forfeit: { $names }.
# $round (Number)
later-rounds-stay = The round has been corrected. Pairings from round { $round } onwards stay as they were.
# Either place may be shared, as in 3–5.
# $from (String), $to (String)
place-moved = place { $from } → { $to }
# A player’s score before and after a correction.
# $from (Points), $to (Points)
points-moved =
    { $to ->
        [0.5] { $from } → { $to } point
        [one] { $from } → { $to } point
       *[other] { $from } → { $to } points
    }
half-for-missed = Give ½ point for each round missed
# $player (String)
second-half-point = { $player } now has more than one half-point bye. Check that the event’s rules allow it.
# $white (String), $black (String), $round (Number)
could-play = { $white } and { $black } have no game in round { $round }, and could play each other.
seat-them = Pair them

## Explaining and changing a pairing.

player = Player
why = Why?
why-this = Explain or change this pairing
why-not = Why not…
# $player (String), $opponent (String)
why-not-these = Why not { $player } against { $opponent }?
against-whom = Against
# A heading over the ways to change a pairing.
change = Change
with-whom = Swap or pair with
swap-colours = Swap colours
# $first (String), $second (String)
swap-seats = { $first } and { $second } swap seats
# $white (String), $black (String)
pair-these = { $white } has White against { $black }
break-up = Unpair these players
give-bye = Give the bye
fixed-table = Fixed table
do-it-anyway = Do it anyway
few-letters = Name or number
nobody-found = No player matches that name.
several-found = Several players match. Type more letters, or the starting number.

## Attendance.

entry-list = List
attendance = Attendance
check-in = Type a name and press Enter to check in
open-check-in = Open check-in
# $player (String), $round (Number)
checked-in = { $player } is checked in for round { $round }.
# $present (Number), $all (Number)
present-of = { $present } of { $all } present
# Said of a player in a past round.
was-paired = paired
# $round (Number), $present (Number), $all (Number)
present-in-round = Round { $round }: { $present } of { $all } present
# $player (String), $round (Number)
attendance-of = { $player } in round { $round }
# $round (Number)
draft-is-ready = Round { $round } is paired. Its draft is waiting on the Rounds tab.
# $players (Number)
remove-no-shows =
    { $players ->
        [one] Remove { $players } player not checked in
       *[other] Remove { $players } players not checked in
    }
# In the legend of the attendance grid.
gone-or-not-come = withdrawn or not checked in
