## The rules of a knockout or a match. A tie is all the games between two opponents.

# $players (Number)
knockout-heading =
    { $players ->
        [one] Knockout for { $players } player
       *[other] Knockout for { $players } players
    }
not-for-this-list = does not suit this list
not-known-yet = Players not known yet
each-tie = Each tie
own-format = Change the details
games = Games
# The label of the field for a tie-break’s time control.
rate = Tie-break time control
# $number (Number)
tie-break = Tie-break { $number }
add-tie-break = Add a tie-break
remove-tie-break = Remove this tie-break
if-still-level = If it ends level
play-off = Play-off
# No play-off is held.
none = None
third-place = Third place
true-second = Second-place play-off
districts = District cups
by-club = By club
by-sizes = By size
district-sizes = Players in each district, such as 8, 5, 3
not-sizes = Enter the number of players in each district, separated by commas.
match-length = Length
fixed-games = A number of games
# The match lasts until a player has a given number of wins.
first-to = First to a number of wins
play-on = Play all games even after the match is decided
legs = Legs
board-one = Colour of the first team on board 1
tie-may-change = You can change these rules as long as no game already played is affected.

## Playing the ties.

# $player (String)
champion = Winner: { $player }
# $names (String)
have-byes = Through without playing: { $names }.
upsets = Biggest upsets
bracket = Bracket
# A screen reader says this after the name and score of a tie’s winner.
goes-through = goes through
bracket-keys = Select a tie to see its games. You can also tab to a tie and press 1, = or 0 to enter its next result, from White’s side.
see-bracket = See the bracket
# $round is the name of a round, such as “Semi-finals”.
# $round (String)
on-to = On to: { $round }
whole-tie = The whole tie
# $names is a pair, such as “Alder – Birch”.
# $names (String)
lot-is-due = { $names }: the tie is level, so it is decided by lot.
settle-it = Settle it
draw-the-lot = Draw the lot
# $player (String)
won-the-lot = { $player } won the lot
# $player (String)
withdraws = Walkover: { $player } withdraws
# $player (String)
is-back = { $player } is back
opponent-walks-over = The next opponent goes through without playing.
results-set-aside = These later results no longer count, because an earlier result was changed. They will count again if you undo that change.
forget-them = Forget them
running-score = Running score

## Ready-made rules for a tie.

preset-classical = Classical cup
preset-club = Club evening
preset-world-cup-2019 = World Cup 2019
preset-world-cup-2023 = World Cup 2023
preset-world-cup-2025 = World Cup 2025
