## The Insight tab: what the results reveal.

insight = Insight
no-results-yet = Once games have been played, this shows who beat whom.
who-beat-whom = Who beat whom
# $decisive (Number), $level (Number)
graph-legend = Arrows ({ $decisive } in all) go from winner to loser, and are red where the winner is lower in the standings. Dashed lines ({ $level }) join players who are level with each other. Select a player to see only their games.
# $count (Number)
leaders-shown = The graph shows the top { $count } players, or one player’s opponents.
around-a-player = Look at another player
show-all-arrows = Show all
# $beaten and $conquerors are lists of names, or a dash.
# $player (String), $beaten (String), $conquerors (String)
record-of = { $player }. Beat: { $beaten }. Lost to: { $conquerors }.
cycles-of-wins = Circles of wins
no-cycles = There are none: the players can be put in an order that agrees with every win.
longer-cycle = No three players beat each other in a circle, but these players do.
# $count (Number)
triangles-found = Circles of three players, each of whom beat the next: { $count }.
line-up = A line-up
line-up-about = No player in this list lost to the next one. Such an order always exists.
# This and the next two stand between a player and the one below.
beat-the-next = beat ↓
drew-with-the-next = level with ↓
has-not-met-the-next = has not met ↓
show-on-graph = Show it on the graph
luck-of-the-draw = The luck of the draw
chances-about = This is each player’s percentage chance of winning the cup, before the first game. The chance of winning a tie is taken to be the expected score by Elo, and an unrated player counts as the lowest rated.
this-draw = This draw
average-draw = Average draw
# The heading of the column with the difference between the two chances.
luck = Gain
# $percent (String)
chance-moved = Compared with an average draw, this one moves { $percent }% of the winning chances from some players to others.
all-draws = The average is over all possible draws.
# $count is a number, already written in groups.
# $count (String)
sampled-draws = The average is estimated from { $count } random draws.
