### The names of rounds, and how the ties of a cup are played and end.

## The stages of a cup

cup-final = Final
cup-semi-finals = Semi-finals
cup-quarter-finals = Quarter-finals
# A language may count either the players or the ties of the round. The selector is here only
# because a translation may leave out a variable that the English chooses by.
# $players (Number), $ties (Number)
cup-round-of =
    { $players ->
       *[other] Round of { $players }
    }
cup-final-cup = Final cup
cup-third-place = For third place
cup-second-place = For second place
# $number (Number)
cup-district = District { $number }
cup-districts = Districts
# $number (Number)
cup-game = Game { $number }

## The parts of a tie, which is the games between two players in a cup or a match

phase-main = Main games
# The rate is a time control such as 10+10, or else the number of the tie-break.
# $rate (String)
phase-tiebreak = Tie-break { $rate }

## How a tie is played

tie-step-white-is-out = whoever had White is out
tie-step-armageddon = Armageddon, in which a draw sends Black through
tie-step-sudden-death = single games until one is won
tie-step-lot = a lot
# One item of the list in tie-format. The rate is a time control; $later is the rest of the list.
# $games (Number), $rate (String), $later (String)
tie-steps =
    { $games ->
        [one] { $games } game { $rate }, then { $later }
       *[other] { $games } games { $rate }, then { $later }
    }
# The steps are a list made with tie-steps, which ends in one of the tie-step messages.
# $games (Number), $steps (String)
tie-format =
    { $games ->
        [one] { $games } game. If level: { $steps }.
       *[other] { $games } games. If level: { $steps }.
    }

## What decides a tie that stays level

decider-white-is-out = White is out
decider-armageddon = Armageddon
decider-sudden-death = Sudden death
decider-lot = Lot
decider-none = A drawn match

## Rounds of other systems

# $leg (Number)
round-leg = Leg { $leg }
# $round (Number)
round-numbered = Round { $round }

## When a round starts

# $day (Number), $month (Number), $year (String)
date-in-words =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
# The days of the week are counted from Monday.
# $weekday (Number), $date (String)
date-with-weekday =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $date }
# $date (String), $time (String)
date-with-time = { $date }, { $time }

## How a tie stands

verdict-waiting = Waits for an earlier result.
verdict-awaits-lot = Level. A lot decides.
verdict-level = The match is drawn.
verdict-void = Neither player came, so neither wins.
# $name (String)
verdict-score = { $name } wins.
# $name (String)
verdict-draw = { $name } wins, by drawing with Black.
# $name (String)
verdict-lot = { $name } wins by lot.
# $name (String)
verdict-walkover = { $name } wins by a walkover.
