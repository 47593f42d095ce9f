### The pages of an event of many teams.

# $count (Number)
teams-in-list =
    { $count ->
        [one] One team
       *[other] { $count } teams
    } in the list.
# $count (Number)
venues-are-shared =
    { $count ->
        [one] Two of them share a venue, and get numbers that keep them
       *[other] { $count } pairs of them share a venue, and get numbers that keep them
    } from both being at home.
boards-a-match = Boards
players-a-team = Players in a team
teams-meet = Teams meet
meet-once = Once
meet-twice = Twice
match-for-third = A match for third place
roster-order = Players’ order
as-listed = As listed
team-numbers = Teams’ numbers
ranked-by = Ranked by
first-is-at-home = The first-named team is at home
colours-of-first = The first-named team has
colours-odd-white = White on odd boards
colours-odd-black = White on even boards
colours-in-pairs = White on boards 1, 4, 5, 8…
colours-all-white = White on all boards
board-order = Warn unless a team sits
order-of-roster = In the order of its roster
order-by-rating = By rating
order-free = In any order
order-tolerance = Within (rating points)
colour-preferences = Colour preferences
preferences-a = Type A: strong ones only
preferences-b = Type B: mild ones too
preferences-none = None
secondary-for-colours = The other score helps to decide colours
bye-game-points = Game points for the bye
team-tiebreaks = Teams’ tie-breaks
team-tiebreaks-about = These separate teams that are level, in this order.
level-match-about = These settle a level match, in this order. If it stays level, you name the winner of a play-off or a lot.
teams-apart-about = These teams are never paired with each other.
board-prizes = Board prizes
board-prizes-about = If you give no number of games, a player needs to have played in half of the team’s matches.
by-percentage = Percentage
by-performance = Performance
least-games = Fewest games

## Penalties

penalties = Penalties
penalties-about = Points taken off a team’s scores. The standings show the reason. A negative number is a bonus.
match-points-off = Match points off
game-points-off = Game points off
penalty-reason = Reason
add-penalty = Add the penalty
penalty-is-incomplete = Say how many points are taken off, and why.

## Rosters

rosters-about = The first players of each team play, unless you change the line-up of a match. To move a player to another team, choose the name.
# $names (String)
in-no-team = In no team: { $names }. Give them one in the entry list.
# $count (Number)
team-is-short =
    { $count ->
        [one] One board stays
       *[other] { $count } boards stay
    } empty.
team-rating = Mean rating of the best players
add-a-player = Add a player
# $team (String)
add-to-team = Add a player to { $team }
# $typed (String)
not-a-player = “{ $typed }” has no name in it.
venue = Home venue
team-page = Matches and results
team-withdraws = Withdraw the team
team-returns = Bring the team back

## A match

line-ups-and-date = Line-ups and date
line-ups-done = Done
own-date = Date, if not the round’s
who-plays = Who plays
tap-who-is-out = Tap whoever is not playing. The others move up, and a reserve comes in.
# $board (Number)
board-numbered = Board { $board }
usual-line-up = Back to the usual line-up
forfeits-match = Forfeit the match
# $team (String), $above (String), $below (String)
wrong-board-order = { $team } is out of board order: { $above } sits above { $below }.
boards-and-players = Boards and players

## The Schiller schedule

# $teams (Number), $players (Number)
schiller-heading = Schiller for { $teams } teams of { $players }
# $teams (Number), $players (Number)
schiller-limits = A Schiller takes 2 to { $teams } teams, of 1 to { $players } players each.
# $letter (String)
team-lettered = Team { $letter }
schiller-fairness = Is it fair?
schiller-is-complete = Everyone meets each player of the other teams once, and never has two games in a round.
# $most (Number)
schiller-imbalance =
    { $most ->
        [0] Everyone has as many Whites as Blacks.
       *[other] A player’s Whites and Blacks differ by at most { $most }.
    }
# $most (Number)
schiller-longest-run =
    { $most ->
        [1] Nobody has one colour twice running.
       *[other] Nobody has one colour more than { $most } times running.
    }
