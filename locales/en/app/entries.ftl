## The entry list.

paste-names = Paste a list or type names
# Shown in the empty box for names. The line breaks are kept.
list-example =
    Marta Lindqvist 2140
    Ilya Verbin 1985 Riverside
    Okonjo, Amara

    Cells from a spreadsheet work too.
add-hint = Type a name, with a rating and club if you like, and press Enter.
add-reserve = Add a reserve
add-latecomer = Add a latecomer
# $players (Number)
add-players =
    { $players ->
        [one] Add { $players } player
       *[other] Add { $players } players
    }
add-names-first = There are still names in the box. Add them first.
# $names (String)
namesakes = Entered more than once: { $names }. That is fine if they are different people.
# A tag beside a player whose name is in the list twice.
same-name = same name
number-short = No.
# $player (String)
number-of = Number of { $player }
# $team (String)
name-of = Name of { $team }
# $player (String)
move-up = Move { $player } up
# $player (String)
move-down = Move { $player } down
# $player (String)
edit = Edit { $player }

## The dialog about one player.

club = Club
# A chess title, such as GM.
title = Title
team = Team
is-reserve = Reserve
# $typed (String)
not-a-rating = “{ $typed }” is not a rating. Leave it empty for an unrated player.
in-place-of = Plays in place of
from-round = From round
nobody = Nobody
cancel-substitution = Cancel the substitution
check-in-now = Check in
# $names (String)
left-out = These players have not checked in, and will be left out when the event starts: { $names }.
remove = Remove from the list
withdraw = Withdraw
bring-back = Bring back
fifty-percent-rule = The remaining games are forfeited. If the player has played fewer than half of the games, those results do not count in the standings.
rest-is-forfeited = The remaining games are forfeited, unless a reserve plays them.
no-longer-paired = The player keeps the results so far, and is not paired in later rounds.

## Sorting, filtering and selecting in the list, and the details from a sign-up sheet.

list-select = Select
list-columns = Columns
list-show = Show
list-everyone = Everyone
list-not-checked-in = Not checked in
list-paid = Paid
list-not-paid = Not paid
# $section (String)
list-in-section = Section: { $section }
# $label (String)
list-with-label = Label: { $label }
# $shown (Number), $all (Number)
list-shown-of = Showing { $shown } of { $all }
list-nobody-matches = No player matches this search or filter.
list-select-all = Select all matching players
# $player (String)
list-select-player = Select { $player }
# $players (Number)
list-selected = { $players } selected
list-mark-absent = Mark absent
list-mark-present = Mark present
list-mark-paid = Mark paid
list-mark-unpaid = Mark not paid
# $team (String)
list-move-to = Move to { $team }
list-label = Label…
list-remove = Remove
list-label-name = Label
list-label-about = You can filter the list by a label, or give it a prize category of its own.
list-label-missing = Type a label first.
list-add-label = Add the label
list-remove-label = Remove the label
# $round (Number)
list-absent-from = absent from round { $round }
# $clubs (Number)
list-mixed-teams = These players come from { $clubs } clubs, so the two teams are not divided by club. Check both lists, and use Select to move players to the other team.
# $rating (Number)
list-national-rating-is = national rating { $rating }
# $age (Number)
list-age-is = age { $age }
sign-up-details = Section, payment and more
# $typed (String)
not-an-age = “{ $typed }” is not an age. Enter a number of years, such as 11.
# $typed (String)
not-rounds = “{ $typed }” is not a list of rounds. Enter their numbers, such as 2, 4.
# $players (Number)
list-label-players =
    { $players ->
        [one] Label { $players } player
       *[other] Label { $players } players
    }
# $count (Number), $rounds (String)
list-byes-are =
    { $count ->
        [one] bye in round { $rounds }
       *[other] byes in rounds { $rounds }
    }
# $sections (String)
sections-are-mixed = The sections { $sections } will be paired as one field. To keep them apart, split the list.
# $names (String)
byes-are-unmet = Only a Swiss can give the byes that these players asked for: { $names }.
