
## Choosing a system

who-competes = Who plays
individuals = Individuals
other-systems = Other systems…
choose-a-system = Choose a system
how-much-time = How much time is there?
hours-in-all = Hours in all
minutes-a-round = Minutes a round
# $typed (String)
not-hours = “{ $typed }” is not a number of hours. Type one such as 3 or 2.5.
# $hours (Points)
about-hours =
    about { $hours ->
        [0.5] { $hours } hour
        [one] { $hours } hour
       *[other] { $hours } hours
    }
any-number-of-rounds = any number of rounds
keizer-in-brief = A ranking for a club that meets weekly. Whoever comes is paired.
double-elimination-in-brief = A cup with a second chance, so that nobody goes home after one game.
groups = Groups
groups-and-play-off = Groups and a play-off
groups-in-brief = Small round robins, then a cup for the best. Several games for all, and a final.

## Keizer

keizer-gap = Rounds before a rematch
keizer-values = Values and absences
keizer-top = Value of first place
keizer-values-about = Each place is worth one less than the one above. If you give no value, first place is worth 1½ times the number of players. A round without a game brings this share of the player’s own value:
keizer-with-notice = With notice
keizer-without-notice = Without notice
keizer-for-the-club = Playing for the club
keizer-odd-one-out = Bye
keizer-passes = Work out the scores
keizer-repeated = Until the ranking stays
keizer-once = Once a round
keizer-help = Select a score to see how it adds up, or a name to see the player’s games.
missed-with-notice = Count the rounds missed as absences with notice
end-season = End the season
go-on-with-season = Go on with the season
# $round (Number)
progress-in-round = round { $round }
# $round (Number)
progress-before-round = before round { $round }

## Two games a round

two-games-a-round = Two games a round, with colours reversed
both-games-at-once = Play both games at once
double-rounds = Double rounds
# $first (Number), $second (Number)
pair-rounds = Pair rounds { $first } and { $second }
# $first (Number), $second (Number)
publish-rounds = Publish rounds { $first } and { $second }
# $first (Number), $second (Number)
take-back-rounds = Take back rounds { $first } and { $second }

## Double elimination

reset-final = Play the grand final again if the unbeaten player loses it
# $players (Number)
double-heading = Double elimination for { $players }

## The manual

more-systems = More systems

## Beside the tables

# $score (String)
keizer-score-is = score { $score }
half-for-missed-games = Give ½ point for each game missed
double-about = The two brackets are played side by side and share their round numbers, so each sits out some rounds.
