## The Insight tab: what the results reveal.

insight = Insight
no-results-yet = Once games have been played, this shows who beat whom.
who-beat-whom = Who beat whom
# $decisive (Number), $level (Number)
graph-legend = Arrows ({ $decisive } in all) go from winner to loser, and are red against the order of the standings. Dashes ({ $level }) join those who are level. Press a player to see their games alone.
# $count (Number)
leaders-shown = One player's opponents are drawn at a time, or the first { $count }.
around-a-player = Look at another player
show-all-arrows = Show all
# $beaten and $conquerors are lists of names, or a dash.
# $player (String), $beaten (String), $conquerors (String)
record-of = { $player }. Beat: { $beaten }. Lost to: { $conquerors }.
cycles-of-wins = Cycles
no-cycles = None: one order of the players agrees with every win.
longer-cycle = No three beat each other in a ring, but these do.
# $count (Number)
triangles-found = Rings of three, each of whom beat the next: { $count }.
line-up = A line-up
line-up-about = Nobody lost to the next in line. Such a line always exists.
# This and the next two stand between a player and the one below.
beat-the-next = beat ↓
drew-with-the-next = level with ↓
has-not-met-the-next = has not met ↓
show-on-graph = Show it on the graph
luck-of-the-draw = How much the draw matters
chances-about = Each player's chance of winning the cup before the first game, in per cent. A tie is taken to go by Elo's expected score, and an unrated player counts as the lowest rated.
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
