### The notes under reports.

## Notes under tables

# $games (Number)
note-open-games =
    { $games ->
        [one] Not final: no result yet for { $games } game.
       *[other] Not final: no result yet for { $games } games.
    }
# $games (Number)
note-early-games =
    { $games ->
        [one] The points include { $games } game played ahead of schedule.
       *[other] The points include { $games } games played ahead of schedule.
    }
note-fifty-percent = 50% rule: a player who withdrew with fewer than half of the games played has no place, and those games count for nobody (FIDE C.05, 6.6). The crosstable has them in brackets.
note-booked-forfeits = Forfeits in rounds that have not been reached are in brackets, and are not in the points yet.
note-cup-places = In a knockout, places go by the round reached and not by points.
note-berger-legend = The first number of a pair has White.
note-square-legend = A cell gives the round, then any result. Light cells: the player on the left has White.
# $team (String)
note-square-columns = The columns are the players of { $team }.
note-ratings = An estimate by FIDE’s tables, from all the rated games against rated opponents, even any that the standings leave out.
# $year (Number)
note-assumed-year = The event has no dates, so K is 40 for those who are juniors in { $year }.
# $substitute (String), $player (String), $round (Number)
note-substitution-from-leg = { $substitute } replaces { $player } from leg { $round }.
# $substitute (String), $player (String), $round (Number)
note-substitution = { $substitute } replaces { $player } from round { $round }.

## The outcome of a match between teams

team-verdict-drawn = The match is drawn.
# $team (String)
team-verdict-wins = { $team } wins.
# $team (String), $tiebreak (String), $figure (String), $other-figure (String)
team-verdict-wins-on-tiebreak = { $team } wins on { $tiebreak }: { $figure } against { $other-figure }.
