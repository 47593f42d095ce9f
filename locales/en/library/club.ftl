### The tables of a club: its members, their games and its series.

# $limit (Number)
refusal-too-many-members = The greatest number of members is { $limit }.

## Members

club-title-members = Members
club-title-events = Events
club-title-opponents = Head to head
club-heading-event = Event
club-heading-events = Events
club-heading-date = Date
club-heading-last = Last game
club-heading-after = Club rating
club-pace-standard = Standard
club-pace-rapid = Rapid
club-pace-blitz = Blitz
# $pace (String)
club-title-ratings = Club ratings · { $pace }
club-provisional = provisional

## Series

series-unnamed = New series
series-total = Total
series-heading-game-points = Game points
series-heading-points = Series points
series-dropped = dropped
# $played (Number), $needed (Number)
series-too-few = events: { $played } of { $needed }
# $points (String), $places (String)
series-shared = the average of { $points }, for places { $places }
series-by-points = Each event gives the points that the player scored in it.
# $points (String), $rest (Points)
series-by-place = Points by place: { $points }. Every lower place gets { $rest }.
# $best (Number)
series-best =
    { $best ->
        [one] The best { $best } result counts. The others are in brackets.
       *[other] The best { $best } results count. The others are in brackets.
    }
# $least (Number)
series-least = The number of events that a player needs for a place is { $least }.
# $event (String)
series-unfinished = “{ $event }” is not over, and counts as it stands.
# $event (String)
series-has-versions = There are several versions of “{ $event }”. The one with the most results counts, or else the one that was changed last. Delete the others.
# $event (String)
series-in-bin = “{ $event }” is in the bin, and is not counted.
# $event (String)
series-unreadable = “{ $event }” cannot be read, and is not counted.
# $event (String)
series-missing = “{ $event }” is not on this device, and is not counted.
series-first-places = First places
series-all-results = All results
series-best-result = Best result
series-events = Events played
series-last-event = Last event
