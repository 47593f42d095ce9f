### Prizes, categories, the table of clubs, and certificates.

## Titles

title-ceremony = Prize-giving order
title-winners-certificates = Certificates for the winners
title-all-certificates = Certificates for everyone

## The prize list

prize-overall = Overall
# The list is prize-overall or the name of a category; the numbers are places in it.
# $list (String), $first (Number), $last (Number)
prize-ranks = { $list }: { $first }–{ $last }
# $list (String), $rank (Number)
prize-rank = { $list }: { $rank }
# The amounts are one sum of money, or several joined by "+".
# $amounts (String), $players (Number)
prize-pooled = { $amounts }, shared by { $players }
prize-not-awarded = not awarded
prize-so-far = The event is not over, so this list may still change.
# $paid (String)
prize-total = The prize money comes to { $paid }.
# $paid (String), $fund (String), $left (String)
prize-total-with-rest = Paid: { $paid } of { $fund }. Not awarded: { $left }.

## How prizes are shared

prize-sharing-equally = Players on equal points add up their prizes, at most one each, and share the money equally. Players outside a category never get more between them than the other prizes add up to.
prize-sharing-hort = Hort’s system: players on equal points add up their prizes, at most one each. Half of the money goes by tie-break, and half is shared equally. Players outside a category never get more between them than the other prizes add up to.
prize-sharing-by-tiebreak = Players share prize money only if no tie-break separates them.
prize-trophies-note = Only money is shared. Trophies go by tie-break.
# $trophies (String)
prize-trophy-tied = { $trophies } (still tied)
prize-trophy-tied-note = No tie-break separates those marked “still tied”, so a play-off or a lot must decide who takes the trophy.
prize-ceremony-note = Read from the top. Each list goes from its lowest prize to its highest.
# The name of the list of prizes for clubs or schools.
prize-teams = Teams
prize-heading-trophy = Trophy
# $currency (String)
prize-heading-amount-in = Amount, { $currency }

## Reading a typed list of prizes

# The words that people write beside an amount of money, in lower case and without full stops.
# Symbols such as € and codes such as CHF are understood in every language.
prize-currency-words = pound pounds gbp euro euros eur dollar dollars usd chf franc francs fr rupees rs kr zł kč ft lei
# The word in “£300 and a trophy”.
prize-and = and
# The words that may follow the number of a place, as in “1st prize £100”, in lower case.
prize-place-words = place prize
# $text (String)
prize-bad-amount = “{ $text }” is not a clear amount. Write amounts like 1500 or 12.50, with a comma and a space between prizes.
# $one (String), $other (String)
prize-two-currencies = This list has both { $one } and { $other }. Enter all prize money in one currency.

## Ready-made categories

category-set-juniors = U8 to U18
category-set-girls = Girls U8 to U18
category-set-seniors = Seniors 50+ and 65+
category-set-rating-bands = Rating bands
# $age (Number)
category-under = Under { $age }
# $age (Number)
category-girls-under = Girls under { $age }
# $age (Number)
category-seniors = Seniors { $age }+
# $least (Number), $most (Number)
category-band = Rated { $least }–{ $most }
# $rating (Number)
category-rated-under = Rated under { $rating }
# $first (Number), $last (Number)
category-born-between = Born from { $first } to { $last }
# $year (Number)
category-born-from = Born in { $year } or later
# $year (Number)
category-born-by = Born in { $year } or earlier

## The table of clubs

# $best (Number)
clubs-total =
    { $best ->
        [one] A club’s total is the score of its best player.
       *[other] A club’s total is the sum of the scores of its best { $best } players.
    }
# $girls (Number)
clubs-girls =
    { $girls ->
        [one] One place in each team is kept for a girl or a woman.
       *[other] { $girls } places in each team are kept for girls or women.
    }
# $smallest (Number), $clubs (String)
clubs-too-small = Clubs with fewer than { $smallest } players are not ranked: { $clubs }.
clubs-in-all = A club’s score is the sum of its totals in the sections.
# $is-over (Boolean)
title-clubs-in-all =
    Clubs in all sections · { $is-over ->
        [yes] final
       *[no] so far
    }
# Each sum is written out, as in 12 + 10 = 22.
# $club (String), $other (String), $tiebreak (String), $sum (String), $other-sum (String)
clubs-separation = { $club } is ahead of { $other } on { $tiebreak }: { $sum } against { $other-sum }.

## Certificates. No line may depend on the sex of the person named.

certificate-heading = Certificate
# This stands above the name, which is not declined.
certificate-awarded-to = Awarded to
# $place (Number), $is-shared (Boolean)
certificate-place =
    { $is-shared ->
        [yes] { $place ->
            [1] Joint first place
            [2] Joint second place
            [3] Joint third place
            [4] Joint fourth place
            [5] Joint fifth place
            [6] Joint sixth place
            [7] Joint seventh place
            [8] Joint eighth place
            [9] Joint ninth place
            [10] Joint tenth place
           *[other] Joint place { $place }
        }
       *[no] { $place ->
            [1] First place
            [2] Second place
            [3] Third place
            [4] Fourth place
            [5] Fifth place
            [6] Sixth place
            [7] Seventh place
            [8] Eighth place
            [9] Ninth place
            [10] Tenth place
           *[other] Place { $place }
        }
    }
# $place (Number), $is-shared (Boolean)
certificate-prize =
    { $is-shared ->
        [yes] { $place ->
            [1] Joint first prize
            [2] Joint second prize
            [3] Joint third prize
            [4] Joint fourth prize
            [5] Joint fifth prize
            [6] Joint sixth prize
            [7] Joint seventh prize
            [8] Joint eighth prize
            [9] Joint ninth prize
            [10] Joint tenth prize
           *[other] Joint prize { $place }
        }
       *[no] { $place ->
            [1] First prize
            [2] Second prize
            [3] Third prize
            [4] Fourth prize
            [5] Fifth prize
            [6] Sixth prize
            [7] Seventh prize
            [8] Eighth prize
            [9] Ninth prize
            [10] Tenth prize
           *[other] Prize { $place }
        }
    }
certificate-taking-part = For taking part
# $category (String)
certificate-in-category = Category: { $category }
certificate-among-teams = Team competition
certificate-among-all-teams = Team competition, all sections
# $points (Points), $rounds (Number)
certificate-score =
    Congratulations on scoring { $points ->
        [0.5] half a point
        [one] { $points } point
       *[other] { $points } points
    } in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
# $points (Points)
certificate-team-score =
    { $points ->
        [one] Together the team scored { $points } point.
       *[other] Together the team scored { $points } points.
    }
certificate-thanks = Thank you for playing.
# The days of an event within one month, as in 5–6 Sep 2026.
# $first-day (Number), $last-date (String)
certificate-days = { $first-day }–{ $last-date }
certificate-place-and-date = Place and date
certificate-arbiter = Chief arbiter
# $name (String)
certificate-named-arbiter = { $name }, chief arbiter
