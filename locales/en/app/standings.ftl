## The table.

list = List
overall = Overall
ratings = Ratings
after-round = After round
find-player = Find a player
standings-help = Press a figure to see its sum, or a name for the player's card. The marked figures separate neighbours on equal points.
# The label of the choice of how the table is sorted.
sort-by = Order
by-number = Number

## How a tie-break value is worked out.

round-column = Round
opponent = Opponent
result = Result
# The heading of the column with what each game adds to the tie-break.
counts = Counts
sum = Sum
# Marks a game that the tie-break leaves out.
is-cut = cut
# $limit (String)
koya-limit = Here the limit is { $limit }.
# $count (Number), $value (String)
mean-of = Divided by { $count }: { $value }.
# $count (Number), $value (String)
mean-and-difference = Divided by { $count }, plus the difference for the score: { $value }.
# $rating (String)
least-rating = The lowest rating that expects this score against them: { $rating }.
not-tied-here = Nobody was level with this player when it came to this tie-break.
direct-rule = Several games against one opponent count as their mean. Those who are level here are compared again among themselves. The table shows the place that results.
direct-rule-unmet = They have not all met. A player is placed only if nobody could catch up by winning the games not played (C.07, 6.3).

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
set-k = Set each player's K in the list of players.
# $change (String), $k (Number)
rating-change = Rating change: { $change }, with K = { $k }.
# $rating (Number)
first-rating = First rating: { $rating }.
too-few-games = A first rating takes five games against rated opponents.
no-first-rating = A first event without a point is not rated.
# $rating (Number)
rating-too-low = { $rating } is below 1400, the lowest rating that is published.

## Settling a shared place.

shared-place = A shared place
share-again = Share it again
or-put-in-order = Or put them in the order that was decided in the hall.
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
tiebreaks-about = They separate equal scores in this order, by FIDE's rules of March 2026. Announce them before the start.
usual-lists = Usual lists
add-tiebreak = Add a tie-break
as-codes = The list in FIDE's codes
modifiers = After a code: /C1 cuts the lowest, /M1 the highest too, /P counts forfeits as games, /R reverses, /F takes Fore Buchholz, /L+1 raises Koya's limit by ½, /U1400 rates the unrated.
changed-after-start = The tie-breaks were changed after play began. Tell the players.

## Prizes and categories.

prize-rules = Prizes and categories
prize-rules-about = Each category has its own table. A player takes one prize, the largest, and tied players share.
prize-amounts = Prizes, such as 100, 60, 40
# $word (String)
not-an-amount = “{ $word }” is not an amount. Write 1200 or 12.50, with a comma and a space between prizes.
on-equal-points = On equal points
equally = Share equally
by-hort = Hort's system
by-tiebreak = By tie-break
# $number (Number)
category = Category { $number }
category-name = Category
add-category = Add a category
remove-category = Remove this category
born = Born
born-from = Born from
born-by = Born up to
rated-from = Rated from
rated-to = Rated up to
# $typed (String)
not-a-number = “{ $typed }” is not a number up to 9999.
sex = Sex
# A category that is open to either sex.
anyone = Any
women = Female
men = Male
# A word that the organiser attaches to players, to make a category of them.
label = Label
labels = Labels, with commas between
best-of-club = Players who count for a club
