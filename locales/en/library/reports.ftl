### The titles, headings and marks of reports.
### $round-name is a name such as "Round 3" or "Semi-finals".

## The headings of columns, which must be short

heading-amount = Amount
heading-black = Black
heading-board = Board
heading-category = Category
heading-change = Change
heading-club = Club
heading-colour = Colour
heading-federation = Fed.
heading-fide-id = FIDE ID
heading-expected = Expected
heading-first-rating = First rating
heading-games = Games
heading-name = Name
heading-note = Note
heading-number = No.
heading-opponent = Opponent
heading-performance = Performance
heading-place = Place
heading-players = Players
heading-points = Pts
heading-prize = Prize
heading-rating = Rating
heading-rests = Rests
heading-result = Result
heading-round = Round
# The date and time at which a round begins.
heading-start = Starts
heading-team = Team
heading-title = Title
heading-white = White
heading-wins-letter = W
heading-wins = wins
heading-draws-letter = D
heading-draws = draws
heading-losses-letter = L
heading-losses = losses
# A round’s number over a narrow column.
# $number (Number)
heading-round-short = R{ $number }
heading-signature = Signature

## The titles of reports

title-bracket = Bracket
# $round-name (String)
title-unpaired = { $round-name } · not paired
# $round-name (String)
title-pairings = { $round-name } · pairings
# $round-name (String)
title-by-name = { $round-name } · by name
title-square = Square of rounds
# $cycle (Number)
title-square-of-cycle = Square of rounds, cycle { $cycle }
title-berger = Berger table
title-quad = Quad schedule
title-standings = Standings
title-crosstable = Crosstable
title-games = All games
title-players = Players
title-teams = Team score
title-clubs = Clubs
title-prizes = Prizes
title-ratings = Rating changes
title-final-standings = Final standings
# $round-name (String)
title-slips = { $round-name } · result slips
title-cards = Place cards
title-personal = Each player’s schedule

## In the cells of a crosstable

# The colour that a player had, as one letter.
cell-white = w
cell-black = b
# $points (String)
cell-bye-worth = bye { $points }
# $points (String)
cell-absent-worth = away { $points }
# $points (String)
cell-club-worth = club { $points }

## Beside a player’s name

mark-withdrawn = withdrawn
# The player withdrew early, and the games do not count.
mark-struck = 50% rule
mark-open-game = still playing
mark-reserve = reserve
mark-no-game = no game in this round
mark-not-checked-in = not checked in
# $round (Number)
mark-leaving = withdraws from round { $round }
mark-play-off = by play-off
mark-lot = by lot
# $tiebreak (String)
mark-wins-on = wins on { $tiebreak }
mark-too-few-games = under 5 rated games
mark-no-points = no points
# $rating (Number)
mark-too-low = { $rating } is below 1400

## In the bracket of a cup

bracket-last-rounds = Last rounds
# $number (Number)
bracket-section = Section { $number }
# Short for a walkover: a win without playing.
bracket-walkover = w/o
# Short for a win by lot.
bracket-lot = lot

## How far the event has come. $title is the title of a report, such as "Standings".

# $title (String)
title-finished = { $title } · final
# $title (String), $round (Number)
title-after-round = { $title } after round { $round }
# $title (String), $round (Number)
title-during-round = { $title } during round { $round }
# $title (String), $stage (String)
title-after-stage = { $title } so far · { $stage }
# $title (String), $stage (String)
title-during-stage = { $title } so far · { $stage }, in play

## In small type after a name

# The starting number.
# $number (String)
fact-number = No. { $number }
# $points (Points)
fact-points =
    { $points ->
        [0.5] { $points } pt
        [one] { $points } pt
       *[other] { $points } pts
    }

## Around a table

# $name (String)
sheet-arbiter = Chief arbiter: { $name }
projected-square-legend = A finished game has the winning team’s colour and the score of the player on the left. Other cells give the round, and are light if that player has White.
