### FIDE’s tournament report file (TRF). Its records have numbers, and its fields stand in fixed columns.

## Why a report cannot be read

trf-no-players = This is not a tournament report (TRF): no line starts with 001, as a player’s does.
# $line (Number)
trf-collapsed = Line { $line }: the spaces that keep the fields in their columns are lost, as happens when a report is pasted into a letter or a web page. Open the original file.
# $line (Number), $limit (Number)
trf-too-many-players = Line { $line }: a report can have at most { $limit } players.
# $line (Number), $limit (Number)
trf-too-many-rounds = Line { $line }: a Swiss can have at most { $limit } rounds.
# $line (Number), $number (Number), $other-line (Number)
trf-number-used-twice = Line { $line }: starting number { $number } is already used in line { $other-line }.
# $line (Number), $number (Number)
trf-unknown-player = Line { $line }: no player has starting number { $number }.
# $line (Number), $round (Number)
trf-own-opponent = Line { $line }: the opponent in round { $round } is the player’s own number.
# $line (Number), $round (Number), $other-line (Number)
trf-opponents-disagree = Line { $line }: the opponent of round { $round }, in line { $other-line }, does not have this game.
# $line (Number), $round (Number), $other-line (Number)
trf-colours-disagree = Line { $line }: the colours of round { $round }, here and in the opponent’s line { $other-line }, are not one White and one Black.
# $line (Number), $round (Number), $other-line (Number)
trf-results-disagree = Line { $line }: the result of round { $round } contradicts the opponent’s in line { $other-line }.
# $line (Number), $explanation (String)
trf-unsound-scoring = Line { $line }: this scoring cannot be used. { $explanation }
# $line (Number)
trf-uneven-scoring = Line { $line }: Quadrille needs one value for all wins and full-point byes, one for draws and half-point byes, one for played losses, and one for forfeit losses and absences.
# $line (Number), $number (Number), $round (Number)
trf-accelerated-twice = Line { $line }: player { $number } already has virtual points in round { $round }.
# $line (Number)
trf-baku-without-rounds = Line { $line }: Baku acceleration needs the number of rounds, in record 142.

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
        [yes] Line { $line }: expected opponent, colour and result of round { $round } in columns { $first }–{ $last }, such as “  12 w 1” or “0000 - H”, found nothing.
       *[no] Line { $line }: expected opponent, colour and result of round { $round } in columns { $first }–{ $last }, such as “  12 w 1” or “0000 - H”, found “{ $found }”.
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
        [yes] Line { $line }: expected a colour, W or B, found nothing.
       *[no] Line { $line }: expected a colour, W or B, found “{ $found }”.
    }
# $line (Number), $is-blank (Boolean), $found (String)
trf-expected-kind-of-bye =
    { $is-blank ->
        [yes] Line { $line }: expected a kind of bye, F, H or Z, found nothing.
       *[no] Line { $line }: expected a kind of bye, F, H or Z, found “{ $found }”.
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
trf-warning-total = Line { $line }: the points column says { $stated }, but the results add up to { $counted }. The results are used; if the scoring is not 1, ½, 0, give it in record 162. Lines that disagree: { $lines }.
# $line (Number), $paired (Number)
trf-warning-rounds-exceeded = Line { $line }: more rounds are paired than announced, so round { $paired } is taken for the last.
# $line (Number)
trf-warning-other-system = Line { $line }: the file names another system, but is read as a Swiss by the Dutch rules of 2026.
# $line (Number)
trf-warning-abnormal-points = Line { $line }: the bonuses and penalties of record 299 are not applied.
# $lines (Number)
trf-warning-lines-like-it = Lines like it: { $lines }.
# $line (Number), $name (String), $points (Points), $round (Number)
trf-warning-unmarked-bye =
    { $points ->
        [0.5] Line { $line }: the points column shows an unmarked bye for { $name }, entered as { $points } point in round { $round }.
        [one] Line { $line }: the points column shows an unmarked bye for { $name }, entered as { $points } point in round { $round }.
       *[other] Line { $line }: the points column shows an unmarked bye for { $name }, entered as { $points } points in round { $round }.
    }
# $line (Number), $code (String)
trf-warning-unknown-tiebreak = Line { $line }: the tie-break “{ $code }” is not known, and is left out.
# $line (Number)
trf-warning-points-not-first = Line { $line }: the order of record 212 is not followed: Quadrille ranks by points first, and then by the tie-breaks.
trf-warning-stale-outline = Quadrille wrote this file, but more than its results has been changed since. The system of play is judged from the games alone: check it before you go on.
# $win (Points), $draw (Points), $loss (Points), $bye (Points)
trf-warning-inferred-scoring = The points column shows the scoring { $win }–{ $draw }–{ $loss }, with { $bye } for the bye.
trf-warning-league = This is a team event. It opens as its players’ games, with each team that the file lists as a club; team standings are not computed.

## Faults that were mended in reading

# $line (Number)
trf-mended-shifted = Line { $line }: the fields stand beside their columns, and are read where they are.
# $line (Number)
trf-mended-french-colours = Line { $line }: the colours are B and N, so B is taken for White.
# $line (Number)
trf-mended-no-colour = Line { $line }: a game has no colour, so one is supplied.
# $line (Number)
trf-mended-one-sided-forfeit = Line { $line }: a game is marked as a forfeit on one side only, and is taken for one.
# $line (Number)
trf-mended-early-bye = Line { $line }: a bye (U) is given in a round that is not paired yet, and is taken for a requested bye.
# $line (Number)
trf-mended-unknown-result = Line { $line }: a result is unknown (?), so the game scores nothing yet and is paired as a draw.
# $line (Number)
trf-mended-unknown-title = Line { $line }: the title is not one of FIDE’s playing titles, and is left out.
# $line (Number)
trf-mended-second-bye = Line { $line }: a round has more than one pairing-allocated bye (U), and all count.

## What a report lacks before it can be sent for rating

trf-flaw-unfinished = The event is not finished.
trf-flaw-no-name = The event has no name.
trf-flaw-no-city = The city is missing.
trf-flaw-no-federation = The federation needs its three capitals.
trf-flaw-no-dates = The first or last day is missing.
trf-flaw-dates-out-of-order = The dates are out of order.
trf-flaw-no-round-dates = A round has no date.
trf-flaw-no-arbiter = The chief arbiter is missing.
trf-flaw-no-time-control = The time control is missing.
trf-flaw-unclear-time-control = The time control cannot be put into FIDE’s code. Write it like “90+30” or “90 min/40 + 30 min + 30 sec”, or add the code in seconds, like “[5400+30]”.
# $names (String)
trf-flaw-no-fide-id = No FIDE ID: { $names }.
# $names (String)
trf-flaw-shared-fide-id = The same FIDE ID twice: { $names }.
# $names (String)
trf-flaw-no-player-federation = No federation: { $names }.
# $names (String)
trf-flaw-no-birth-year = Unrated, with no year of birth: { $names }.
# $names (String)
trf-flaw-name-too-long = The name will be cut to 33 letters: { $names }.
# $names (String)
trf-flaw-name-not-latin = The name is not in Latin letters: { $names }.
