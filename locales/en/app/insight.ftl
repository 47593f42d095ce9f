## The Insight tab: what the results reveal.

insight = Insight
no-results-yet = Once games have been played, this shows who beat whom.
who-beat-whom = Who beat whom
# $decisive (Number), $level (Number)
graph-legend = Arrows ({ $decisive } in all) go from winner to loser, and are red against the order of the standings. Dashes ({ $level }) join those who are level. Press a player to see their games alone.
# $count (Number)
leaders-shown = The graph shows the top { $count } players, or one player's opponents.
around-a-player = Look at another player
show-all-arrows = Show all
# $beaten and $conquerors are lists of names, or a dash.
# $player (String), $beaten (String), $conquerors (String)
record-of = { $player }. Beat: { $beaten }. Lost to: { $conquerors }.
cycles-of-wins = Cycles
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
luck-of-the-draw = How much the draw matters
chances-about = Each player's chance of winning the cup before the first game, in per cent. The chance of winning a tie is the expected score by Elo, and an unrated player counts as the lowest rated.
this-draw = This draw
average-draw = Average draw
# The heading of the column with the difference between the two chances.
luck = Gain
# $percent (String)
chance-moved = This draw moves { $percent }% of the chances from some players to others.
all-draws = The average is over all possible draws.
# $count is a number, already written in groups.
# $count (String)
sampled-draws = The average is estimated from { $count } random draws.
