## The running score of a match between two teams

# The total that wins the match.
# $points (Points)
score-to-win = { $points } to win
# These four stand under a team's name.
# $points (Points)
score-needs = needs { $points } more
score-has-won = cannot be caught
score-can-only-draw = can only draw level
score-cannot-catch-up = cannot catch up

## A level match

# $team (String)
team-verdict-wins-play-off = { $team } wins after a play-off.
# $team (String)
team-verdict-wins-lot = { $team } wins by lot.
# These two stand beside a team's name.
mark-wins-play-off = won the play-off
mark-wins-lot = won the lot
# $team (String), $by-lot (Boolean)
history-decide =
    { $by-lot ->
        [yes] { $team } won the lot
       *[no] { $team } won the play-off
    }
history-undecide = The match is a draw again
