### What the pages of every event say of teams. The pages of a team event itself are in `teams/`.

league-in-brief = Every team meets every other. Matches can be postponed and played in any order.
team-swiss-in-brief = Teams with equal scores meet, by FIDE’s rules. For many teams and few rounds.
team-knockout-in-brief = The team that loses a match is out.
schiller-in-brief = Everyone plays everyone in all the other teams. For a few small teams.
players-and-teams = Players and teams
tab-teams = Teams
find-team = Find a team
pairing-match = Match
key-left-wins = the first-named wins
key-right-wins = the second wins
reserve-moves-up = In the matches that have not begun, the next player of the team moves up.
# $teams (Number), $rounds (Number)
rounds-too-many-for-teams = With { $teams } teams, a round after round { $rounds } may be impossible to pair. A league may suit them better.
# $value (String)
after-penalties = After penalties: { $value }.
# $score (Points), $divisor (Number), $value (String)
share-of-buchholz = The other score, { $score }, plus this sum divided by { $divisor }, makes { $value }.
keep-teams-apart = Keep two teams apart

## Club-mates in a Swiss

up-to-round = Up to round
clubs-apart-where-possible = Where club-mates may meet, avoid it if nobody has to change scoregroup
let-club-mates-meet = Let club-mates meet from this round
# $team (String)
new-team = “{ $team }” is a new team, and will be paired from the next round. If the name is a slip, correct it in the player’s entry.
