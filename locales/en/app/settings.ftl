## Choosing a system before the start.

system = System
# A tag on the system that suits the number of players.
suggested = suggested
# The label of the choice of how starting numbers are given out.
numbers = Seeding
seeding-rating = Rating used for seeding
by-lot = By lot
by-rating = By rating
by-hand = By hand
clubs-apart = Keep club-mates apart in the last rounds
start-round-one = Start round 1
# $players (Number), $rounds (Number)
rounds-impossible =
    Too many rounds: { $players ->
        [one] { $players } player
       *[other] { $players } players
    } can play at most { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } without a rematch.
# $players (Number), $round (Number)
rounds-uncertain =
    { $players ->
        [one] With { $players } player, pairings may run out after round { $round }.
       *[other] With { $players } players, pairings may run out after round { $round }.
    } Choose fewer rounds, or a round robin.

## The Settings tab.

settings = Settings
schedule-is-fixed = The schedule was fixed at the start.
scoring = Scoring
scoring-about = A change applies to all games, including those already played.
win-draw-loss = Win, draw, loss
# Scoring that is none of the usual ones.
custom = Custom
win = Win
# A drawn game.
draw = Draw
loss = Loss
bye = Bye
# $typed (String)
not-points = “{ $typed }” is not a number of points. Enter a number such as 3, ½ or 0.7.
# Random draws.
lots = Drawing of lots
lots-about = Everything that is decided by lot follows from the random seed, so anyone can repeat it.
lot-number = Random seed
new-lot = New seed
not-a-seed = Enter a whole number of up to 19 digits as the random seed.
start-over = Start over
start-over-about = This removes all rounds and keeps the players. You can undo it, and a copy with the results stays in the bin on the start page.
back-to-entries = Back to the entry list
file = File
file-about = A browser may clear its storage. Save the event to a file to keep it safe, or to open it on another computer.

## One line about each system.

round-robin-in-brief = Everyone plays everyone. The fairest, for a small field.
swiss-in-brief = Players with equal scores meet. For many players and few rounds.
knockout-in-brief = Whoever loses is out. The quickest way to a winner.
match-in-brief = Two players play a series of games.
team-match-in-brief = Two teams meet board against board. For one evening.
scheveningen-in-brief = Each player meets everyone in the other team. For two small teams.
