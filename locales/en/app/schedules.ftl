## Choosing a schedule.

berger-table = Berger table
# $players (Number)
berger-heading =
    { $players ->
        [one] Berger table for { $players } player
       *[other] Berger table for { $players } players
    }
# $rows (Number), $columns (Number)
scheveningen-heading = Scheveningen match, { $rows } against { $columns }
# The length of an event.
# $rounds (Number), $games (Number)
rounds-and-games =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
run-this = Run this as a tournament
names = Names
one-name-a-line = One name per line
# $names (String)
no-room-for = There are more names than places in the schedule, so it leaves out { $names }.
# $number (Number)
player-numbered = Player { $number }
team-size = Team size
other-team-size = Size of the other team
# How many times everyone meets everyone, where that is three or more.
cycles = Number of games
# $number (Number)
cycle = Cycle { $number }
round-count = Rounds
swap-rounds = Swap the last two rounds of the first cycle, so that nobody has the same colour three times running
colours = Colours
fair = Fairest
simple = Same colour for the whole team

## Tables and their legends.

crosstable = Crosstable
square = Square
round-heading = Round
# $number (Number)
round = Round { $number }
# $number (Number)
board = Board { $number }
# The heading of the column of players who have no game in a round.
rests = Bye
berger-legend = Players are shown by their starting numbers.
crosstable-legend = The small number is the round.
berger-square-legend = Each cell shows the round in which its two players meet. This is a symmetric Latin square.
row-has-white = the player on the left has White
row-has-black = the player on the left has Black
teams-legend = The number in a cell is the round.

## How fairly a team match shares out the colours.

how-fair = How fair is it?
ideal-schedule = An ideal schedule
condition-players = Every player has White as often as Black.
condition-rounds = In every round each team has White as often as Black.
condition-alternation = Every player changes colour every round.
conditions-clash = These are checked game by game. No schedule meets both 2 and 3, because two opponents who start with the same colour and always alternate could never meet. An ideal schedule meets 1 and 2, and gives nobody the same colour three times running.
# This and the next two are said of a condition.
holds = holds
nearly-holds = holds as nearly as possible
does-not-hold = does not hold
two-cannot-be-fair = A single match of two against two cannot be fair. If each team has one White in both rounds, then somebody has the same colour twice. Playing it again with the colours reversed evens it out.
play-two-cycles = Make it a double match
# The largest difference between the number of Whites and of Blacks.
# $difference (Number)
imbalance =
    { $difference ->
        [0] Exactly.
        [1] Off by one at most, because an odd number cannot be halved.
       *[other] Off by up to { $difference }.
    }
# A repeat is a game with the same colour as the player’s game before it.
# $repeats (Number), $longest-run (Number)
repeats =
    { $longest-run ->
        [0] No repeats.
        [1] No repeats.
        [2] { $repeats ->
            [one] { $repeats } repeat in all, and never the same colour three times running.
           *[other] { $repeats } repeats in all, and never the same colour three times running.
        }
       *[other] { $repeats ->
            [one] { $repeats } repeat, with the same colour up to { $longest-run } times running.
           *[other] { $repeats } repeats, with the same colour up to { $longest-run } times running.
        }
    }

## How many times everyone meets everyone.

games-per-opponent = Games against each opponent
single-cycle = Single
double-cycle = Double
more-cycles = 3 or more
