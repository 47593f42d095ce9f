### The names of things.

## Systems of play

system-round-robin = Round robin
system-swiss = Swiss
system-knockout = Knockout
system-match = Match
system-team-match = Team match
system-scheveningen = Scheveningen

## The rating that decides the starting order

seed-by-fide-else-national = FIDE, or else national
seed-by-national-else-fide = National, or else FIDE
seed-by-fide = FIDE only
seed-by-national = National only
seed-by-higher = The higher of the two
seed-by-club = Club rating

## Colours

colour-white = White
colour-black = Black

## What has not been given a name

unnamed-event = New tournament
unnamed-first-team = Team I
unnamed-second-team = Team II

## Rounds without a game

# The player left over when the number is odd.
bye-allocated = bye
bye-full = full-point bye
bye-half = half-point bye
bye-absent = absent
# The player who sits out a round of a round robin.
bye-rest = rests

## Results

outcome-pending = no result
# $outcome (String)
outcome-unrated = { $outcome }, unrated
outcome-white-by-forfeit = White wins by forfeit
outcome-black-by-forfeit = Black wins by forfeit
outcome-double-forfeit = double forfeit

## Whether a player takes part in a round

attendance-present = present
attendance-withdrawn = withdrawn

## Numbers that stand by themselves

# $points (Points)
count-points =
    { $points ->
        [0.5] { $points } point
        [one] { $points } point
       *[other] { $points } points
    }
# $players (Number)
count-players =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
