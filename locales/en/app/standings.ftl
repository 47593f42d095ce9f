## The table.

list = List
overall = Overall
ratings = Ratings
after-round = After round
find-player = Find a player
standings-help = Select a tie-break figure to see how it adds up, or a name to see the results behind it. Highlighted figures are the ones that break a tie.
# The label of the choice of how the table is sorted.
sort-by = Sort by
by-number = Number

## How a tie-break value is worked out.

round-column = Round
opponent = Opponent
result = Result
# The heading of the column with what each game adds to the tie-break.
counts = Value
sum = Sum
# Marks a game that the tie-break leaves out.
is-cut = ignored
# $limit (String)
koya-limit = In this event an opponent needs at least { $limit } points to count.
# $count (Number), $value (String)
mean-of = Divided by { $count }: { $value }.
# $count (Number), $value (String)
mean-and-difference = Divided by { $count }, plus the rating difference for the score: { $value }.
# $rating (String)
least-rating = The lowest rating that would be expected to make this score against these opponents is { $rating }.
not-tied-here = This tie-break was not needed, because nobody was still tied with this player.
direct-rule = Several games against one opponent count as their average. Players who are still tied are compared again among themselves. The standings show the resulting place within the group.
direct-rule-unmet = These players have not all played each other. One is placed ahead only if nobody could catch up by winning the missing games (FIDE C.07, 6.3).

## One player’s card.

# $place may be shared, as in 3–5.
# $place (String)
place-is = place { $place }
# $rating (Number)
performance-is = performance { $rating }
place-by-round = Place by round
floated-down = floated down
floated-up = floated up
# The heading of the column of expected scores.
expected = Expected
set-k = You can set each player’s K-factor in the list of players.
# $change (String), $k (Number)
rating-change = Rating change: { $change }, with K = { $k }.
# $rating (Number)
first-rating = First rating: { $rating }.
too-few-games = A first rating needs five games against rated opponents.
no-first-rating = A player who scores no points in a first event gets no rating from it.
# $rating (Number)
rating-too-low = { $rating } is below 1400, the lowest rating that is published.

## Settling a shared place.

shared-place = A shared place
share-again = Make it a shared place again
or-put-in-order = Or, if the tie was settled at the venue, put the players in that order.
as-play-off = Record as a play-off
as-lot = Record as a lot
# $name is a player or a tie-break.
# $name (String)
put-higher = Move up: { $name }
# $name is a tie-break.
# $name (String)
take-off = Remove: { $name }

## Choosing tie-breaks.

tiebreaks = Tie-breaks
tiebreaks-about = Players on equal points are ranked by these, in this order, following FIDE’s rules of March 2026. Announce them before round 1.
usual-lists = Common choices
add-tiebreak = Add a tie-break
as-codes = The list in FIDE’s codes
modifiers = You can add to a code: /C1 ignores the lowest value, /M1 ignores the lowest and the highest, /P counts forfeits as games, /R reverses the order, /F uses Fore Buchholz, /L+1 raises Koya’s limit by ½, and /U1400 counts unrated players as 1400.
changed-after-start = The tie-breaks were changed after play began. Tell the players.

## Prizes and categories.

prize-rules = Prizes and categories
prize-rules-about = A prize can be money, a trophy or both. Each player wins at most one prize, the largest. Trophies go by tie-break. Tied players share their money, so a player with a trophy may get a share as well.
prize-amounts = Prizes, from first place down
prizes-example = £300 + trophy, £200, £100
# $reason is one or more sentences.
# $reason (String)
prizes-not-saved = These prizes are not saved yet. { $reason }
on-equal-points = Prize money on equal points
equally = Share equally
by-hort = Hort’s system
by-tiebreak = By tie-break
# $number (Number)
category = Category { $number }
category-name = Category
add-category = Custom category
remove-category = Remove this category
born = Born
born-from = Born in or after
born-by = Born in or before
rated-from = Rated from
rated-to = Rated up to
# $typed (String)
not-a-number = “{ $typed }” cannot be used here. Enter a whole number from 0 to 9999.
sex = Sex
# A category that is open to either sex.
anyone = Any
women = Female
men = Male
# A word that the organiser attaches to players, to make a category of them.
label = Label
labels = Labels, separated by commas
best-of-club = Players who count
standings-all-players = All players
categories-heading = Categories
add-categories = Add
category-prizes = Prizes
category-prizes-example = Gold, Silver, Bronze
copy-prizes-down = Copy prizes down to the empty categories
raise-category = Move this category up
aged-under = Age under
aged-at-least = Age at least
# $year (Number)
ages-in-year = Ages go by the year of birth, as in FIDE events of { $year }. The event’s dates set the year.
trophy-of-first-category = A player who could win trophies in two categories takes the one listed first.
clubs-heading = Clubs or schools
team-prizes = Team prizes
girls-of-club = Places kept for girls
smallest-club = Smallest team
clubs-by-tiebreak = Separate equal totals by adding up the players’ tie-breaks
