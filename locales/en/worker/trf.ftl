### FIDE’s tournament report file (TRF). Its records have numbers, and its fields stand in fixed columns.

## Why a report cannot be read

trf-no-players = This is not a tournament report (TRF): it has no player lines, which start with 001.
# $line (Number)
trf-collapsed = Line { $line }: the spaces that keep the fields in their columns have been lost, as happens when a report is pasted into an email or a web page. Open the original file instead.
# $line (Number), $limit (Number)
trf-too-many-players = Line { $line }: a report can have at most { $limit } players.
# $line (Number), $limit (Number)
trf-too-many-rounds = Line { $line }: a Swiss can have at most { $limit } rounds.
# $line (Number), $number (Number), $other-line (Number)
trf-number-used-twice = Line { $line }: starting number { $number } is already used in line { $other-line }.
# $line (Number), $number (Number)
trf-unknown-player = Line { $line }: no player has starting number { $number }.
# $line (Number), $round (Number)
trf-own-opponent = Line { $line }: the player is listed as their own opponent in round { $round }.
# $line (Number), $round (Number), $other-line (Number)
trf-opponents-disagree = Line { $line }: the game in round { $round } is missing from the opponent’s record in line { $other-line }.
# $line (Number), $round (Number), $other-line (Number)
trf-colours-disagree = Line { $line }: the colours in round { $round } do not agree with the opponent’s in line { $other-line }. One player must have White and the other Black.
# $line (Number), $round (Number), $other-line (Number)
trf-results-disagree = Line { $line }: the result of round { $round } contradicts the opponent’s in line { $other-line }.
# $line (Number), $explanation (String)
trf-unsound-scoring = Line { $line }: this scoring cannot be used. { $explanation }
# $line (Number)
trf-uneven-scoring = Line { $line }: this scoring cannot be used. Quadrille needs one value for all wins and full-point byes, one for draws and half-point byes, one for games lost over the board, and one for forfeits and absences.
# $line (Number), $number (Number), $round (Number)
trf-accelerated-twice = Line { $line }: player { $number } already has virtual points in round { $round }.
# $line (Number)
trf-baku-without-rounds = Line { $line }: Baku acceleration needs the number of rounds. Give it in record 142.

## Fields that cannot be read

# $line (Number), $is-blank (Boolean), $found (String)
trf-expected-starting-number =
    { $is-blank ->
        [yes] Line { $line }: expected a starting number, found nothing.
       *[no] Line { $line }: expected a starting number, found “{ $found }”.
    }
# $line (Number), $is-blank (Boolean), $found (String)
trf-expected-rating =
    { $is-blank ->
        [yes] Line { $line }: expected a rating in columns 49–52, found nothing.
       *[no] Line { $line }: expected a rating in columns 49–52, found “{ $found }”.
    }
# $line (Number), $is-blank (Boolean), $found (String)
trf-expected-points =
    { $is-blank ->
        [yes] Line { $line }: expected points such as 4.5, found nothing.
       *[no] Line { $line }: expected points such as 4.5, found “{ $found }”.
    }
# $line (Number), $round (Number), $first (Number), $last (Number), $is-blank (Boolean), $found (String)
trf-expected-cell =
    { $is-blank ->
        [yes] Line { $line }: expected the opponent, colour and result of round { $round } in columns { $first }–{ $last }, such as “  12 w 1” or “0000 - H”, found nothing.
       *[no] Line { $line }: expected the opponent, colour and result of round { $round } in columns { $first }–{ $last }, such as “  12 w 1” or “0000 - H”, found “{ $found }”.
    }
# $line (Number), $is-blank (Boolean), $found (String)
trf-expected-round =
    { $is-blank ->
        [yes] Line { $line }: expected the number of a round, found nothing.
       *[no] Line { $line }: expected the number of a round, found “{ $found }”.
    }
# $line (Number), $is-blank (Boolean), $found (String)
trf-expected-colour =
    { $is-blank ->
        [yes] Line { $line }: expected a colour (W or B), found nothing.
       *[no] Line { $line }: expected a colour (W or B), found “{ $found }”.
    }
# $line (Number), $is-blank (Boolean), $found (String)
trf-expected-kind-of-bye =
    { $is-blank ->
        [yes] Line { $line }: expected a kind of bye (F, H or Z), found nothing.
       *[no] Line { $line }: expected a kind of bye (F, H or Z), found “{ $found }”.
    }
# $line (Number), $is-blank (Boolean), $found (String)
trf-expected-kind-of-result =
    { $is-blank ->
        [yes] Line { $line }: expected a kind of result, such as W or D, found nothing.
       *[no] Line { $line }: expected a kind of result, such as W or D, found “{ $found }”.
    }

## What to know of a report that was read

# $stated is the score in the file, and $counted is the sum of the results.
# $line (Number), $stated (Points), $counted (Points), $lines (Number)
trf-warning-total = Line { $line }: the points column says { $stated }, but the results add up to { $counted }. Quadrille goes by the results. If the scoring is not 1, ½, 0, give it in record 162. Number of lines with a wrong total: { $lines }.
# $line (Number), $paired (Number)
trf-warning-rounds-exceeded = Line { $line }: more rounds are paired than the file announces, so round { $paired } is treated as the last.
# $line (Number)
trf-warning-other-system = Line { $line }: the file names another pairing system, but is read as a Swiss under the Dutch rules of 2026.
# $line (Number)
trf-warning-abnormal-points = Line { $line }: the bonuses and penalties of record 299 are not applied.
# $lines (Number)
trf-warning-lines-like-it = Number of lines affected: { $lines }.
# $line (Number), $name (String), $points (Points), $round (Number)
trf-warning-unmarked-bye =
    { $points ->
        [0.5] Line { $line }: the points column implies an unmarked bye for { $name }. It has been entered as { $points } point in round { $round }.
        [one] Line { $line }: the points column implies an unmarked bye for { $name }. It has been entered as { $points } point in round { $round }.
       *[other] Line { $line }: the points column implies an unmarked bye for { $name }. It has been entered as { $points } points in round { $round }.
    }
# $line (Number), $code (String)
trf-warning-unknown-tiebreak = Line { $line }: Quadrille does not know the tie-break “{ $code }”, and has left it out.
# $line (Number)
trf-warning-points-not-first = Line { $line }: the ranking order in record 212 is not followed. Quadrille ranks by points first, and then by the tie-breaks.
trf-warning-stale-outline = Quadrille wrote this file, but something other than results has since been changed in it. The type of tournament has been worked out from the games alone, so check it before you go on.
# $win (Points), $draw (Points), $loss (Points), $bye (Points)
trf-warning-inferred-scoring = The points column implies that a win, a draw and a loss score { $win }–{ $draw }–{ $loss }, with { $bye } for the bye.
trf-warning-league = This is a team event. Its games are read as those of individuals, and any teams that the file lists become clubs.

## Faults that were repaired in reading

# $line (Number)
trf-mended-shifted = Line { $line }: the fields are not in their proper columns, and have been read where they stand.
# $line (Number)
trf-mended-french-colours = Line { $line }: the colours are in French (B and N), so B is read as White.
# $line (Number)
trf-mended-no-colour = Line { $line }: a game has no colours, so Quadrille has chosen them.
# $line (Number)
trf-mended-one-sided-forfeit = Line { $line }: a game is marked as a forfeit for only one of its players, and is read as a forfeit.
# $line (Number)
trf-mended-early-bye = Line { $line }: a pairing-allocated bye (U) is given in a round that is not paired yet, so it is read as a requested bye.
# $line (Number)
trf-mended-unknown-result = Line { $line }: a result is unknown (?), so the game scores nothing yet and counts as a draw for pairing.
# $line (Number)
trf-mended-unknown-title = Line { $line }: the title is not one of FIDE’s playing titles, and is left out.
# $line (Number)
trf-mended-second-bye = Line { $line }: a round has more than one pairing-allocated bye (U), and all of them count.

## What a report lacks before it can be sent for rating

trf-flaw-unfinished = The event is not finished.
trf-flaw-no-name = Enter a name for the event.
trf-flaw-no-city = Enter the city where the event is played.
trf-flaw-no-federation = Enter a three-letter code, such as ENG, for the event’s federation.
trf-flaw-no-dates = Enter the first and last days of the event.
trf-flaw-dates-out-of-order = The dates are out of order. Check the first day, the date of each round and the last day.
trf-flaw-no-round-dates = Enter a date for every round.
trf-flaw-no-arbiter = Enter the name of the chief arbiter.
trf-flaw-no-time-control = Enter the time control.
trf-flaw-unclear-time-control = The time control cannot be converted to FIDE’s code. Write it like “90+30” or “90 min/40 + 30 min + 30 sec”, or add the code in seconds, like “[5400+30]”.
# $names (String)
trf-flaw-no-fide-id = Enter a FIDE ID for { $names }.
# $names (String)
trf-flaw-shared-fide-id = These players share a FIDE ID with someone else: { $names }.
# $names (String)
trf-flaw-no-player-federation = Enter a three-letter federation code, such as ENG, for { $names }.
# $names (String)
trf-flaw-no-birth-year = Unrated players need a year of birth. Enter one for { $names }.
# $names (String)
trf-flaw-name-too-long = Names longer than 33 characters will be cut short: { $names }.
# $names (String)
trf-flaw-name-not-latin = These names are not in Latin letters: { $names }. Respell them, or have them transliterated when you export.
