### Why a round of the team Swiss is paired as it is, in words for the captains.

# $white (String), $black (String)
why-team-mates-parted = By the Dutch rules alone, { $white } would have White against { $black }. Players on the same score have exchanged opponents, so that fewer club-mates meet.
# $team (String), $score (Points)
why-team-bye = The number of teams is odd, so one has the bye: the one with the lowest score, then the most matches played, then the highest number. That is { $team }, with a score of { $score }.
# $teams (String)
why-team-needed = These would come first, but without any one of them the others could not all be paired: { $teams }.
# $score (Points), $teams (Number)
why-team-group = The { $teams } unpaired teams with a score of { $score } can all meet one another, so no lower team joins them.
# $score (Points), $teams (Number), $upfloaters (String)
why-team-upfloaters =
    { $teams ->
        [one] One unpaired team has
       *[other] { $teams } unpaired teams have
    } a score of { $score }. As few teams as possible come up from below to complete the group, from the highest scores: { $upfloaters }.
# $team (String), $other (String)
why-team-opposite = In the order of their numbers, the upper half of the group meets the lower half if it can. There { $team } stands opposite { $other }.
# $team (String), $other (String), $reason (String)
why-team-apart = { $team } and { $other } do not meet. { $reason }

## What would be lost if two teams met

why-team-round-left-open = If they did, the other teams could not all be paired.
why-team-floated-up = One of them is needed in a group with a higher score, which is paired first.
why-team-more-upfloaters = If they did, more teams would have to come up from lower scores.
why-team-lower-upfloater = If they did, a team would come up from a lower score than it need.
why-team-next-group = If they did, the next group would need more teams from below.
why-team-floats-again = If they did, a team would come up that also met another score in the last round.
why-team-later-upfloater = Nothing would be worse, but of the teams that could come up, the rules take those with the lowest numbers.
why-team-bracket-left-open = If they did, the rest of their group could not be paired.
why-team-wishes = If they did, more teams would miss the colour that they are due.
why-team-strong-wishes = If they did, more teams would miss a colour that they are strongly due.
why-team-floater-meets-upfloater = If they did, a team that met another score in the last round would do so again.
why-team-order = Nothing would be worse, but of equally good pairings the rules take the first in the order of the numbers.

## Colours

# $team (String)
why-team-has-not-played = { $team } has not played a match yet, and is due neither colour.
# $team (String), $had (String)
why-team-no-wish = On board 1, { $team } has had { $had }, and is due neither colour.
# $team (String), $had (String), $colour (Colour), $is-strong (Boolean)
why-team-wish =
    On board 1, { $team } has had { $had }, and is { $is-strong ->
        [yes] due
       *[no] mildly due
    } { $colour ->
        [white] White
       *[black] Black
    }.
# $team (String), $reason (String)
why-team-colours = { $team } has White on board 1. { $reason }
why-team-colour-initial = Neither has played, so the higher team gets the colour drawn for round 1 if its number is odd, and the other colour if it is even.
why-team-colour-granted = That gives each team any colour that it is due.
why-team-colour-stronger = Both are due the same colour, and the stronger claim wins.
why-team-colour-balance = It has had fewer Whites against its Blacks than the other team.
why-team-colour-latest = The colours are reversed from the last time that the two had different ones.
why-team-colour-first = The two have had the same colours, so the higher team gets the one that it is due.
why-team-colour-alternation = Nothing else decides, so the higher team changes colour from its last match.
