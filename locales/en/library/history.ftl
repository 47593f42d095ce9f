### The history of an event: a line for each edit, without a full stop.
### $round-name is a name such as "Round 3" or "Semi-finals".

## Settings, players and results

# $name (String)
history-rename = Renamed to “{ $name }”
history-system-settings = Changed the system’s settings
# $system (String)
history-set-system = System: { $system }
# $win (Points), $draw (Points), $loss (Points)
history-set-scoring = Scoring: { $win }–{ $draw }–{ $loss }
# $tiebreaks (String)
history-tiebreaks = Tie-breaks: { $tiebreaks }
# $names (String)
history-by-lot = Order decided by lot: { $names }
# $names (String)
history-by-play-off = Order decided by a play-off: { $names }
history-place-shared = Made a place shared again
history-prizes = Changed the prizes or categories
history-set-details = Changed the place, dates or arbiters
# $players (Number)
history-refresh =
    { $players ->
        [one] Updated from the rating list: { $players } player
       *[other] Updated from the rating list: { $players } players
    }
# $round-name (String), $count (Number)
history-set-outcomes = { $round-name }, results from a file: { $count }
# The number from which every lot of the event is drawn.
# $seed (String)
history-set-seed = Set the random seed to { $seed }
# $name (String)
history-added-player = Added { $name }
# $players (Number)
history-added-players =
    { $players ->
        [one] Added { $players } player
       *[other] Added { $players } players
    }
# $name (String)
history-edit-player = Edited { $name }
# $names (String)
history-remove-players = Removed { $names }
# $player (String), $other (String)
history-swap-numbers = { $player } and { $other } swapped starting numbers
# $name (String), $team (String), $is-reserve (Boolean)
history-set-team =
    { $is-reserve ->
        [yes] { $name }: { $team }, reserve
       *[no] { $name }: { $team }
    }
history-start = Started the tournament
history-reset = Went back to the entry list
history-restore = Went back to a restore point
# $player (String), $other (String)
history-swap-colours = { $player } and { $other } swapped colours
# $name (String)
history-award = { $name } won the lot
# $name (String)
history-withdraw = { $name } withdrew
# $name (String)
history-return = { $name } is back
# $name (String), $round (Number)
history-cancel-substitution = Cancelled the substitution of { $name } from round { $round }
# $name (String), $seat (Number), $round (Number)
history-substitute = { $name } takes seat { $seat } from round { $round }
# $round-name (String), $white (String), $black (String), $result (String)
history-result = { $round-name }, { $white } – { $black }: { $result }
# $round-name (String), $white (String), $black (String), $result (String), $old-result (String)
history-result-changed = { $round-name }, { $white } – { $black }: { $result } (was { $old-result })
# $result is one of the two lines above, and $deputy is who sent it from another device.
# $result (String), $deputy (String)
history-reported = { $result } · entered by { $deputy }

## The rounds of a Swiss

# $round (Number)
history-draft = Drafted round { $round }
# $round (Number)
history-discard = Discarded the draft of round { $round }
# $round (Number)
history-publish = Published round { $round }
# $round (Number)
history-take-back = Took back round { $round }
# $name (String), $table (Number)
history-pin = { $name } stays at table { $table }
# $name (String)
history-unpin = { $name } has no fixed table
# The attendance is one of the attendance or bye messages.
# $round (Number), $name (String), $attendance (String)
history-attend = Round { $round }, { $name }: { $attendance }
# $round (Number)
history-open-check-in = Opened check-in for round { $round }
# $name (String), $gets-halves (Boolean)
history-late-player =
    { $gets-halves ->
        [yes] Late entry: { $name }, with ½ for each round missed
       *[no] Late entry: { $name }
    }
# $players (Number), $gets-halves (Boolean)
history-late-players =
    { $gets-halves ->
        [yes] Late entry: { $players ->
                [one] { $players } player
               *[other] { $players } players
            }, with ½ for each round missed
       *[no] Late entry: { $players ->
                [one] { $players } player
               *[other] { $players } players
            }
    }

## Changes to a round by hand. $names is one name, or two with "and".

# $round (Number), $names (String)
history-by-hand-swap-colours = Round { $round }, by hand: colours swapped on the board of { $names }
# $round (Number), $names (String)
history-by-hand-swap-seats = Round { $round }, by hand: { $names } swapped seats
# $round (Number), $names (String)
history-by-hand-pair = Round { $round }, by hand: { $names } play each other
# $round (Number), $names (String)
history-by-hand-unseat = Round { $round }, by hand: unpaired { $names }
# $round (Number), $names (String)
history-by-hand-give-bye = Round { $round }, by hand: { $names } has the bye

## The entry desk

# $rating is one of the seed-by messages.
# $rating (String)
history-seed-by = Rating used for seeding: { $rating }
# $name (String)
history-request-byes = Changed the byes requested by { $name }
# $players (Number)
history-remove-many =
    { $players ->
        [one] Removed { $players } player
       *[other] Removed { $players } players
    }
# $players (Number), $label (String)
history-label =
    { $players ->
        [one] Gave the label “{ $label }” to { $players } player
       *[other] Gave the label “{ $label }” to { $players } players
    }
# $players (Number), $label (String)
history-unlabel =
    { $players ->
        [one] Removed the label “{ $label }” from { $players } player
       *[other] Removed the label “{ $label }” from { $players } players
    }
# $players (Number)
history-paid =
    { $players ->
        [one] Marked { $players } player as paid
       *[other] Marked { $players } players as paid
    }
# $players (Number)
history-unpaid =
    { $players ->
        [one] Marked { $players } player as not paid
       *[other] Marked { $players } players as not paid
    }
# $players (Number)
history-present =
    { $players ->
        [one] Marked { $players } player as present
       *[other] Marked { $players } players as present
    }
# $players (Number)
history-absent =
    { $players ->
        [one] Marked { $players } player as absent
       *[other] Marked { $players } players as absent
    }
# $players (Number), $round (Number)
history-absent-from =
    { $players ->
        [one] Marked { $players } player as absent from round { $round }
       *[other] Marked { $players } players as absent from round { $round }
    }
# $players (Number), $team (String)
history-move =
    { $players ->
        [one] Moved { $players } player to { $team }
       *[other] Moved { $players } players to { $team }
    }
