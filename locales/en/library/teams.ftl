### Events of many teams: their systems, scores, tables, refusals and history.

system-league = League
system-team-swiss = Team Swiss
system-team-knockout = Team knockout
system-schiller = Schiller
measure-match-points = Match points
measure-game-points = Game points
measure-match-points-short = MP
measure-game-points-short = GP

## Matches

match-home = Home
match-away = Away
# $team (String)
match-forfeited = forfeited by { $team }
match-forfeited-by-both = forfeited by both teams
match-unfinished = not finished
# $team (String), $tiebreak (String)
match-won-on = { $team } wins on tie-break: { $tiebreak }
match-empty-board = Empty board
team-has-no-match = the team has no match in this round
board-won-by-forfeit = won by forfeit
# $team (String), $round (Number), $amounts (String)
penalty-line = { $team }, round { $round }: { $amounts }.

## Tables

title-team-table = Team standings
title-team-crosstable = Team crosstable
title-player-scores = Players’ scores
title-matches = All matches
title-boards = Board prizes
title-rosters = Teams and their players
title-team-pages = A page for each team
# $team (String)
title-team-matches = { $team }: matches
# $team (String)
title-team-players = { $team }: players
# $round (String)
title-match-cards = Match cards · { $round }
# $round (String)
title-line-up-forms = Line-up forms · { $round }
# $round (String), $number (Number), $teams (String)
title-match-card = { $round } · Match { $number }: { $teams }
# $round (String), $team (String)
title-line-up-form = { $round } · Line-up of { $team }
heading-match = Match
# A place in a team’s line-up, not a table in the hall.
heading-team-board = Board
heading-matches-letter = P
heading-matches-played = matches played
heading-date = Date
# Follows a match or a game that is not played on its round’s day.
# $day (String)
match-own-day = on { $day }
# $day (String)
match-card-day = Date: { $day }
heading-venue = Venue
heading-reserves = Reserves
heading-total = Total
mark-too-few-for-prize = too few games
# $count (Number)
note-open-matches =
    { $count ->
        [one] One match is not over yet, and does
       *[other] { $count } matches are not over yet, and do
    } not count.
note-team-crosstable = A cell has the game points that the row’s team made.
note-team-rounds = A cell has the opponent’s number, the colour on board 1 and the game points made.
note-team-players = A cell has the board, the colour and the result.
# $games (Number), $by-performance (Boolean)
note-board-prizes =
    Players compete on their board in the roster, by { $by-performance ->
        [yes] performance, then percentage
       *[no] percentage
    }, then by more games. A place needs { $games ->
        [one] one game
       *[other] { $games } games
    } played.
note-captains-sign = Captains’ signatures: ______________________   ______________________
# $opponent (String), $boards (Number), $colour (Colour)
note-line-up-form =
    Against { $opponent }. This team has { $colour ->
        [white] White
       *[black] Black
    } on board 1. Write the boards 1 to { $boards } beside those who play.
note-captain-signs = Captain’s signature: ______________________

## Tie-breaks

tiebreak-pts = Score
tiebreak-pts-meaning = The team’s total.
tiebreak-mpvgp = The other score
tiebreak-mpvgp-meaning = Game points where match points come first, and match points where game points do.
tiebreak-emmsb = Sonneborn-Berger, match points
tiebreak-emmsb-meaning = Each opponent’s match points, times the match points taken from it.
tiebreak-emgsb = Sonneborn-Berger, match × game points
tiebreak-emgsb-meaning = Each opponent’s match points, times the game points made against it.
tiebreak-egmsb = Sonneborn-Berger, game × match points
tiebreak-egmsb-meaning = Each opponent’s game points, times the match points taken from it.
tiebreak-eggsb = Sonneborn-Berger, game points
tiebreak-eggsb-meaning = Each opponent’s game points, times the game points made against it.
tiebreak-ede = Matches between the level teams
tiebreak-ede-meaning = Their matches with each other, by the first score and then by the other.
tiebreak-sssc = Score and strength of schedule
tiebreak-sssc-meaning = The other score, plus a share of Buchholz.
# $names (String)
tiebreak-then-by-boards = For two teams that stay level: { $names }.
# $is-match-points (Boolean)
tiebreak-measure =
    It is counted in { $is-match-points ->
        [yes] match
       *[no] game
    } points.
# $code (String)
tiebreak-unsuited-not-team-table = { $code } ranks the teams of a league or a team Swiss, so it is not used here.
# $code (String)
tiebreak-unsuited-not-for-teams = { $code } goes by a player’s colours or rating, so it is not used for teams.
# $code (String)
tiebreak-unsuited-no-divisor = With so few rounds, FIDE’s divisor for { $code } is 0. Give one, as in SSSC/K2.
# $above (String), $below (String), $tiebreak (String)
separation-by-place = { $above } is ahead of { $below } by this tie-break: { $tiebreak }.

## Refusals

# $round (Number), $club (String), $players (Number)
refusal-club-blocks-round = Round { $round } cannot be paired while club-mates are kept apart. Most in the way is { $club }, with { $players } players.
# $name (String)
refusal-no-team = { $name } is in no team. Give each player a team or a club.
# $name (String)
refusal-no-such-team = There is no team called “{ $name }”, and the schedule can take no new one.
# $name (String)
refusal-team-name-is-taken = Another team is already called “{ $name }”.
refusal-too-few-teams = At least two teams are needed. They come from the list’s Team or Club column.
# $limit (Number)
refusal-too-many-teams = This system takes at most { $limit } teams.
# $limit (Number)
refusal-too-many-games = A team event can have at most { $limit } games.
# $limit (Number)
refusal-boards-out-of-range = A match in this system has 1 to { $limit } boards.
# $limit (Number), $points (Points)
refusal-penalties-out-of-range = There can be { $limit } penalties, each of up to { $points } points.
refusal-no-such-match = There is no such match any more.
refusal-match-has-results = That would lose a result of this match. Clear the result first.

## History

history-penalties = Changed the penalties
# $player (String), $other (String)
history-swap-boards = Exchanged { $player } and { $other } in the roster
# $teams (String)
history-match-forfeited = Forfeit in { $teams }
# $teams (String)
history-line-up = Changed a line-up in { $teams }
# $teams (String)
history-match-day = Changed the date of { $teams }

## Schiller, and printing for several sections

note-schiller-squares = A cell has the round in which the two players meet. It is light if the row’s player has White, and dark if Black.
note-white-first = White is named first.
title-all-match-cards = Match cards
title-all-line-up-forms = Line-up forms
# $count (Number), $matches (String), $round (Number)
refusal-matches-open =
    { $count ->
        [one] Match { $matches } of round { $round } is not over.
       *[other] Matches { $matches } of round { $round } are not over.
    }
refusal-played-for-team = A player who has a result for a team cannot be taken out of it or moved to another.
refusal-empty-team-name = A team needs a name.
note-fifty-percent-teams = 50% rule: a team that withdrew with fewer than half of its matches played has no place, and those matches count for nobody.
