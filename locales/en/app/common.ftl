## Words that many screens share.

close = Close
cancel = Cancel
save = Save
more = More
# A button.
print = Print
page = Page
# The label of a choice between ways to show a table.
view = View
name = Name
rating = Rating
players = Players
rounds = Rounds
# Ends a list that has been cut short.
# $count (Number)
and-more = and { $count } more
# $players (Number)
player-count =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
# $points (Points)
point-count =
    { $points ->
        [0.5] { $points } point
        [one] { $points } point
       *[other] { $points } points
    }
# The minus button beside a number field. $field is the field’s label.
# $field (String)
fewer = { $field }: one less
# The plus button beside a number field. $field is the field’s label.
# $field (String)
more-of = { $field }: one more
# $least (Number), $most (Number)
number-between = Enter a whole number from { $least } to { $most }.
# A button that turns to the next page of a long list, such as 51–100.
# $range (String)
on-to-page = Next: { $range }

## Dates.

# The language tag by which the browser writes a date with the time of day.
date-locale = en-GB
# A date of birth. The month and the day have two digits each.
# $year (String), $month (String), $day (String)
calendar-date = { $year }-{ $month }-{ $day }

## Shared with the lab.

lab = Lab
open-in-lab = Open in the lab
own-square = This match follows a square from the lab.
use-usual-schedule = Use the usual schedule
copied = Copied.
counting = Counting…
