## A match between two teams

top-boards-last = Top boards meet in the last round
settle-match = Settle the match
settle-match-about = The match is level. You can leave it as a draw, decide it by lot, or hold a play-off and record who won.
# $team (String)
won-play-off = { $team } won the play-off
leave-drawn = Leave it as a draw
score-by-round = Score by round
points-of-both-cycles = The points are the totals of both cycles.
resettle-match = Change the decision
