## The entry list.

paste-names = Paste a list or type names
# Shown in the empty box for names. The line breaks are kept.
list-example =
    Marta Lindqvist 2140
    Ilya Verbin 1985 Riverside
    Okonjo, Amara

    Cells from a spreadsheet work too.
add-hint = Name, then rating and club if you like. Enter adds.
add-reserve = Add a reserve
add-latecomer = Add a latecomer
# $players (Number)
add-players =
    { $players ->
        [one] Add { $players } player
       *[other] Add { $players } players
    }
add-names-first = Add the names in the box first.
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
left-out = Not checked in, and so left out when the event starts: { $names }.
remove = Remove from the list
withdraw = Withdraw
bring-back = Bring back
fifty-percent-rule = The remaining games are forfeited. With fewer than half played, the results count for nobody.
rest-is-forfeited = The remaining games are forfeited, unless a reserve takes the seat.
no-longer-paired = The results stay, and the player is no longer paired.
