### Tie-breaks, which rank players on equal points.

## The name and the meaning of each, under its code in FIDE’s regulations (C.07)

tiebreak-de = Direct encounter
tiebreak-de-meaning = The points from the games among those who are tied.
tiebreak-win = Wins
tiebreak-win-meaning = Rounds worth a win, played or not.
tiebreak-won = Games won
tiebreak-won-meaning = Games won on the board.
tiebreak-bpg = Games with Black
tiebreak-bpg-meaning = Games played with Black.
tiebreak-bwg = Wins with Black
tiebreak-bwg-meaning = Games won on the board with Black.
tiebreak-ps = Progressive score
tiebreak-ps-meaning = The sum of the scores after each round, which favours an early lead.
tiebreak-rep = Rounds elected to play
tiebreak-rep-meaning = All rounds but requested byes and losses by forfeit.
tiebreak-std = Standard points
tiebreak-std-meaning = The score counted 1, ½, 0, whatever the event's points.
tiebreak-tpn = Starting number
tiebreak-tpn-meaning = The lower number goes first.
tiebreak-bh = Buchholz
tiebreak-bh-meaning = The sum of the opponents' scores.
tiebreak-aob = Opponents' Buchholz
tiebreak-aob-meaning = The mean Buchholz of the opponents played.
tiebreak-fb = Fore Buchholz
tiebreak-fb-meaning = Buchholz as if every game of the last round were drawn.
tiebreak-sb = Sonneborn-Berger
tiebreak-sb-meaning = Each opponent's score, times the points taken from that opponent.
tiebreak-ks = Koya
tiebreak-ks-meaning = The points taken from those who scored at least half.
tiebreak-aro = Opponents' rating
tiebreak-aro-meaning = The mean rating of the opponents played.
tiebreak-tpr = Performance
tiebreak-tpr-meaning = The opponents' mean rating, plus the difference that FIDE's table gives for the score.
tiebreak-ptp = Perfect performance
tiebreak-ptp-meaning = The lowest rating that would expect this score against these opponents.
tiebreak-apro = Opponents' performance
tiebreak-apro-meaning = The mean performance of the opponents played.
tiebreak-appo = Opponents' perfect performance
tiebreak-appo-meaning = The mean perfect performance of the opponents played.
tiebreak-rtng = Rating
tiebreak-rtng-meaning = The higher rating goes first.
tiebreak-bc = Board count
tiebreak-bc-meaning = Each board's number times the points made on it; the lower sum wins.
tiebreak-tbr = Top board results
tiebreak-tbr-meaning = The points on board 1; if level, on board 2, and so on.
tiebreak-bbe = Bottom board elimination
tiebreak-bbe-meaning = The score without the last board; if level, without the last two, and so on.

## Modifiers. The sentences follow the meaning of the tie-break.

# $name (String), $count (Number)
tiebreak-cut = { $name }, cut { $count }
# $name (String), $count (Number)
tiebreak-median = { $name }, median { $count }
# $count (Number)
tiebreak-rounds-left-out = Rounds left out at the start: { $count }.
# $count (Number)
tiebreak-lowest-left-out = Left out: the lowest { $count }.
# $count (Number)
tiebreak-both-ends-left-out = Left out: the lowest { $count } and the highest { $count }.
# The shift has a sign, as in +1.
# $shift (String)
tiebreak-limit-moved = The limit is moved by { $shift } half points.
tiebreak-by-fore-buchholz = Fore Buchholz is used.
tiebreak-forfeits-count = Forfeits count as games.
tiebreak-reversed = Here the order is reversed.
# $rating (Number)
tiebreak-unrated-count-as = The unrated count as { $rating }.

## Why one does not suit an event. $tiebreak is its code, such as BH/C1.

# $tiebreak (String)
tiebreak-unsuited-not-swiss = { $tiebreak } is for a Swiss (C.07, article 8): where all meet the same opponents, it cannot tell them apart.
# $tiebreak (String)
tiebreak-unsuited-unrated = { $tiebreak } needs a rating for everyone (C.07, article 10). Give the unrated one, as in { $tiebreak }/U1400.
# $tiebreak (String)
tiebreak-unsuited-not-team-match = { $tiebreak } is for a team match, board against board.
# $tiebreak (String)
tiebreak-unsuited-ties = A knockout or a match is settled by play, not by { $tiebreak }.

## Why a typed list cannot be read

# $name (String)
tiebreak-bad-code = There is no tie-break “{ $name }”.
# $code (String), $modifier (String)
tiebreak-bad-modifier = { $code } does not take “/{ $modifier }”.
# $limit (Number)
tiebreak-bad-too-many = A list has at most { $limit } tie-breaks.

## Beside one round’s share of a tie-break. The numbers are articles of C.07.

tiebreak-term-bye = the player's own score stands in, up to a score of all draws (16.4)
tiebreak-term-forfeit = a forfeit: the player's own score stands in, up to the opponent's (16.4)
tiebreak-term-adjusted = the opponent's missed last rounds count as draws (16.3)
tiebreak-term-unplayed = not played
tiebreak-term-below-limit = below the limit

## Why one of two players on equal points is ahead. $level-on lists the tie-breaks that
## came earlier, unless this one is the first.

# $player (String), $other (String)
separation-none = Nothing in the list separates { $player } and { $other }, so they share the place.
# $player (String), $other (String)
separation-lot = { $player } is ahead of { $other } by lot.
# $player (String), $other (String)
separation-play-off = { $player } is ahead of { $other } by a play-off.
# $player (String), $other (String), $is-first (Boolean), $level-on (String)
separation-direct-encounter =
    { $is-first ->
        [yes] { $player } is ahead of { $other } by their direct encounter.
       *[no] { $player } is ahead of { $other } by their direct encounter, being level on { $level-on }.
    }
# $player (String), $other (String), $tied (Number), $is-first (Boolean), $level-on (String)
separation-games-among-tied =
    { $is-first ->
        [yes] { $player } is ahead of { $other } by the games among the { $tied } tied players.
       *[no] { $player } is ahead of { $other } by the games among the { $tied } tied players, being level on { $level-on }.
    }
# $player (String), $other (String), $name (String), $figure (String), $other-figure (String), $is-first (Boolean), $level-on (String)
separation-tiebreak =
    { $is-first ->
        [yes] { $player } is ahead of { $other } on { $name }: { $figure } against { $other-figure }.
       *[no] { $player } is ahead of { $other } on { $name }: { $figure } against { $other-figure }, being level on { $level-on }.
    }
