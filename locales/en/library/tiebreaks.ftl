### Tie-breaks, which rank players on equal points.

## The name and the meaning of each, under its code in FIDE’s regulations (C.07)

tiebreak-de = Direct encounter
tiebreak-de-meaning = The points from the games among those who are tied.
tiebreak-win = Wins
tiebreak-win-meaning = The number of wins, including forfeits and full-point byes.
tiebreak-won = Games won
tiebreak-won-meaning = The number of games won over the board.
tiebreak-bpg = Games with Black
tiebreak-bpg-meaning = The number of games played with Black.
tiebreak-bwg = Wins with Black
tiebreak-bwg-meaning = The number of games won over the board with Black.
tiebreak-ps = Progressive score
tiebreak-ps-meaning = The sum of the scores after each round, which favours an early lead.
tiebreak-rep = Rounds elected to play
tiebreak-rep-meaning = The number of rounds, not counting requested byes and losses by forfeit.
tiebreak-std = Standard points
tiebreak-std-meaning = The score with 1 for a win and ½ for a draw, whatever the event's own scoring.
tiebreak-tpn = Starting number
tiebreak-tpn-meaning = The lower number goes first.
tiebreak-bh = Buchholz
tiebreak-bh-meaning = The sum of the opponents' scores.
tiebreak-aob = Opponents' Buchholz
tiebreak-aob-meaning = The average Buchholz of the opponents played.
tiebreak-fb = Fore Buchholz
tiebreak-fb-meaning = Buchholz as if every game of the last round were drawn.
tiebreak-sb = Sonneborn-Berger
tiebreak-sb-meaning = The sum of each opponent's score multiplied by the points scored against that opponent.
tiebreak-ks = Koya
tiebreak-ks-meaning = The points scored against opponents who finished on 50% or more.
tiebreak-aro = Opponents' rating
tiebreak-aro-meaning = The average rating of the opponents played.
tiebreak-tpr = Performance
tiebreak-tpr-meaning = The opponents' average rating, plus the difference that FIDE's table gives for the score.
tiebreak-ptp = Perfect performance
tiebreak-ptp-meaning = The lowest rating that would be expected to make this score against these opponents.
tiebreak-apro = Opponents' performance
tiebreak-apro-meaning = The average performance of the opponents played.
tiebreak-appo = Opponents' perfect performance
tiebreak-appo-meaning = The average perfect performance of the opponents played.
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
tiebreak-rounds-left-out = Counting starts after round { $count }.
# $count (Number)
tiebreak-lowest-left-out =
    { $count ->
        [one] The lowest value is ignored.
       *[other] The lowest { $count } values are ignored.
    }
# $count (Number)
tiebreak-both-ends-left-out =
    { $count ->
        [one] The lowest and the highest value are ignored.
       *[other] The lowest { $count } and the highest { $count } values are ignored.
    }
# The shift has a sign, as in +1.
# $shift (String)
tiebreak-limit-moved = The limit is moved by { $shift } half points.
tiebreak-by-fore-buchholz = Fore Buchholz is used.
tiebreak-forfeits-count = Forfeits count as games.
tiebreak-reversed = Here the order is reversed.
# $rating (Number)
tiebreak-unrated-count-as = Unrated players count as { $rating }.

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

tiebreak-term-bye = the player’s own score is used, but no more than a draw in every round would give (16.4)
tiebreak-term-forfeit = a forfeit: the player’s own score is used, but no more than the opponent’s (16.4)
tiebreak-term-adjusted = the opponent’s missed last rounds count as draws (16.3)
tiebreak-term-unplayed = not played
tiebreak-term-below-limit = below the limit

## Why one of two players on equal points is ahead. $level-on lists the tie-breaks that
## came earlier, unless this one is the first.

# $player (String), $other (String)
separation-none = No tie-break separates { $player } and { $other }, so they share the place.
# $player (String), $other (String)
separation-lot = { $player } is ahead of { $other } by lot.
# $player (String), $other (String)
separation-play-off = { $player } is ahead of { $other } by a play-off.
# $player (String), $other (String), $is-first (Boolean), $level-on (String)
separation-direct-encounter =
    { $is-first ->
        [yes] { $player } is ahead of { $other } by their direct encounter.
       *[no] { $player } is ahead of { $other } by their direct encounter, after tying on { $level-on }.
    }
# $player (String), $other (String), $tied (Number), $is-first (Boolean), $level-on (String)
separation-games-among-tied =
    { $is-first ->
        [yes] { $player } is ahead of { $other } by the games among the { $tied } tied players.
       *[no] { $player } is ahead of { $other } by the games among the { $tied } tied players, after tying on { $level-on }.
    }
# $player (String), $other (String), $name (String), $figure (String), $other-figure (String), $is-first (Boolean), $level-on (String)
separation-tiebreak =
    { $is-first ->
        [yes] { $player } is ahead of { $other } on { $name }: { $figure } against { $other-figure }.
       *[no] { $player } is ahead of { $other } on { $name }: { $figure } against { $other-figure }, after tying on { $level-on }.
    }
