### A club's members and its own rating.

## The list

members = Members
members-about = Keep a list of the people who play at your club. A new event can then take its players from it, and each member gets a page of events, games and scores. The list stays in this browser, and holds no contact details.
add-members = Add members
members-from-file = From a file
members-from-event = From an event
all-events = All events
members-names = Names, one on each line
find-member = Find a member
# $count (Number)
members-added = New members: { $count }.
# $count (Number), $known (Number)
members-added-and-known = New members: { $count }. Already in the list: { $known }.
same-person = Are these the same person?
different-people = No, they are different people
# $name (String)
merge-as = Merge as “{ $name }”
# $old (String), $name (String)
merged = “{ $old }” has been merged into “{ $name }”.
table-not-copied = The browser did not allow copying. Save the table as a file instead.
club-out-of-reach = The members and series cannot be reached
club-unreadable = The members and series cannot be read

## A member's page

no-such-member = There is no such member on this device
member-events = Events
head-to-head = Head to head
# $wins (Number), $draws (Number), $losses (Number)
member-record = { $wins } won, { $draws } drawn, { $losses } lost
member-has-not-played = No event on this device has anything to show here yet.
# $rating (Number)
member-rated = rated { $rating }
# $year (Number)
member-born = born { $year }
edit-member = Edit member
first-club-rating = First club rating
merge-with = Find another entry for the same person
# $name (String)
merge-in = Merge with “{ $name }”
remove-member = Remove from the list
# $name (String)
member-removed = { $name } is no longer in the list. The events keep the name.
make-anonymous = Make anonymous
anonymous-warning = The name, date of birth, club and IDs will be erased from the list and from every event on this device, and those events will lose their restore points. The games and ratings stay, under a name such as “Former member 1”. Files that you have already saved do not change. This cannot be undone.
# $number (Number)
former-member = Former member { $number }
# $name (String)
now-anonymous = The games now stand under the name “{ $name }”.
# $games (Number)
rated-games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
# $games (Number)
rated-games-provisional =
    { $games ->
        [one] provisional, after { $games } game
       *[other] provisional, after { $games } games
    }
# $start (Number), $now (Number), $least (Number), $most (Number)
rating-course = The rating has gone from { $start } to { $now }. Its lowest was { $least }, and its highest { $most }.

## The club rating

club-rating = Club rating
keep-club-rating = Keep a club rating
club-rating-about = A club rating is an Elo rating from the games between your members, in the order of their dates. If you correct an old result, every later figure follows. Standard, rapid and blitz are kept apart, and any of them can seed an event.
pace = Kind of rating
no-rated-games = No two members have played a rated game of this kind yet.
rating-rules = How it is worked out
rating-rules-about = A member starts from the rating that he or she had on joining the list. Each game moves it by K times the difference between the score and the expected score. K is doubled in the first ten games.
rating-start = Start for the unrated
rated-events = Events that count
rated-events-about = An event counts as standard, rapid or blitz by its time control. Choose “Not rated” for a trial run or a copy.
usual-pace = An event without a time control is
pace-as-usual = No time control given
# $pace (String)
pace-by-clock = { $pace }, by its time control
rating-left-out = Not rated
# $event (String)
pace-of = Rating of “{ $event }”

## Entering members in an event

add-member = Add a member
tick-who-came = Tick who came
ticking-done = Done
no-member-left = No member who is still to come has that name.
# $player (String), $section (String)
is-in-section = { $player } is already in the section { $section }.
seed-by-club-rating = Seed by club rating
update-club-ratings = Update the club ratings
# $event (String)
evening-made = “{ $event }” is ready. Check in those who have come.
# $event (String), $series (String)
evening-made-in-series = “{ $event }” is ready, and counts for { $series }. Check in those who have come.
