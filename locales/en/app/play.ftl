## The tabs of an event.

event = Tournament
# The label of the choice of a table to export.
table = Table
standings = Standings
nothing-before-start = There is nothing here until the tournament starts.
to-players = Go to the players

## Going from round to round.

# $entered (Number), $games (Number)
results-in = Results: { $entered } of { $games }
# $round (Number)
on-to-round = On to round { $round }
# $round (Number)
pair-round = Pair round { $round }
# $round (Number)
take-back-round = Take back round { $round }
# $round (Number)
finish-after = Finish after round { $round }
see-standings = See the standings
# One game in the list of clubs-not-apart.
# $white (String), $black (String), $round (Number)
clash = { $white } – { $black } (round { $round })
# $games (String)
clubs-not-apart = Some club-mates still meet in the last rounds, because the draw could not keep them all apart: { $games }.

## Entering a result.

selected-game = Selected game
other-results = Other results
on-the-board = Played
not-rated = Played, but not rated
forfeit = Forfeit
clear-result = Clear the result
# This and the next messages stand after a key in the list of keyboard shortcuts.
key-white-wins = White wins
key-black-wins = Black wins
key-row-wins = the player on the left wins
key-row-loses = the player on the left loses
key-draw = draw
key-forfeits = forfeits
key-clear = clear
key-more = other results
# This and the next are what is printed on the keys.
key-name-delete = Del
key-name-enter = Enter

## Column headings.

place = Place
points-short = Pts
wins = Wins
# The heading of a team’s total score.
total = Total
match-score = Score of the match

## How far an event has got, as in “Round robin · 10 players · round 4 of 9”.

progress-not-started = not started
# $round (Number), $planned (Number)
progress-playing = round { $round } of { $planned }
# $planned (Number)
progress-before-first = before round 1 of { $planned }
# $played (Number), $planned (Number)
progress-after-round = after round { $played } of { $planned }
progress-finished = finished

## The event’s header and the list of boards.

tab-print-and-display = Print & display
tab-export = Export
# The list of places, which shares the Standings tab with Insight.
tab-ranking = Ranking
# $edit describes one change to the event, and is complete by itself.
# $edit (String)
undo-edit = Undo: { $edit }
# $edit (String)
redo-edit = Redo: { $edit }
# The main button of a round that has no result yet.
enter-results = Enter results
# This and the next two are column headings above the boards of a round.
pairing-board = Board
# A player’s starting number.
pairing-number = No.
pairing-result = Result
