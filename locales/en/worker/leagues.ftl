### What the file of a team event lacked, or why its games make no matches.

# $matches (Number)
league-gap-board-order =
    The file does not give the order of the boards in { $matches ->
        [one] one match
       *[other] { $matches } matches
    }. There they stand by rating, which bears on tie-breaks by boards but on no score.
league-gap-match-points = The file does not say what a match is worth. Match points come first here, 2 for a win and 1 for a draw; you can change that in the settings.
league-gap-schedule = The matches are not the schedule of one league: there may be several divisions, or rounds may be missing. They open as they were played, as the rounds of a team Swiss.
# $count (Number)
league-gap-forfeited-matches =
    In { $count ->
        [one] one case
       *[other] { $count } cases
    } a team’s players win by forfeit, and the file names no opponent. The team gets a full-point bye.
# $code (String)
league-gap-tiebreak = The tie-break “{ $code }” is not known, and is left out.
league-gap-abnormal-points = Record 299 gives other points for a kind of result. That is not applied.
# $reason (String)
league-misfit = The games cannot be put into matches. { $reason }
league-no-rosters = The file does not say who plays for which team: it has no record 013 or 310.
# $name (String)
league-not-in-one-team = { $name } is in no team, or in two.
# $team (String), $round (Number)
league-not-one-opponent = In round { $round }, the players of { $team } do not all meet one other team.
# $line (Number)
league-bad-record = The team record on line { $line } cannot be read, or names a team or a player that the file lacks.
league-gap-empty-boards = Some matches or boards have no games in the file. A PGN does not record a win against an empty board or a forfeited match, so check the match scores.
trf-flaw-matches-open = Some matches have only part of their results. Other programs count those games already, so their team scores will differ from these.
