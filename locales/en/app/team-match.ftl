## A match between two teams

top-boards-last = Top boards meet in the last round
settle-match = Settle the match
settle-match-about = The match is level. Leave it as a draw, draw lots, or play a play-off and record who won it.
# $team (String)
won-play-off = { $team } won the play-off
leave-drawn = Leave it as a draw
