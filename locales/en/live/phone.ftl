## Live mode on phones and screens.

follow-live = Follow the event live
# $relay (String)
ask-to-connect = This link gets its pairings and results from a server at { $relay }, which will see your network address. Connect only if the link came from the organiser.
connect = Connect
live-link-damaged = The link is damaged or cut short. Scan the code again, or ask the organiser for the link.
link-withdrawn = This link has been withdrawn
link-withdrawn-about = The organiser has ended live mode or put up a new poster. If the event is still running, scan the new code.
nothing-yet = Nothing has arrived from the organiser’s laptop yet. If this lasts, check that this device’s date is right.
connecting = Connecting…
no-connection = No connection.
# $reason is in the relay’s own words.
# $reason (String)
relay-refused = The relay refuses: { $reason }
desk-silent = The desk is not sending at present.
updated-just-now = Updated just now.
# $count (Number)
updated-seconds-ago =
    { $count ->
        [one] Updated { $count } second ago.
       *[other] Updated { $count } seconds ago.
    }
# $count (Number)
updated-minutes-ago =
    { $count ->
        [one] Updated { $count } minute ago.
       *[other] Updated { $count } minutes ago.
    }
# $time (String)
updated-on = Last updated on { $time }.
live-section = Section
live-round = Round
# $table (String)
board-number = Board { $table }
# $table (String), $board (String)
match-and-board = Match { $table }, board { $board }
# $day (String)
played-on = This match is on { $day }.
# $white (String), $black (String)
game-between = { $white } – { $black }
# $count (Number)
table-is-cut = Only the first { $count } lines are shown. Search to find the others.

## A viewer.

find-my-player = Find your player, and this phone will remember
my-player = My player
# A button beside the name of the chosen player.
change-player = Change
# $colour (Colour), $opponent (String)
plays-against =
    { $colour ->
        [white] White against { $opponent }
       *[black] Black against { $opponent }
    }
as-projector = Show on a TV or projector

## A deputy.

# $name (String)
entering-as = Results are entered in the name of { $name }.
find-game = Find a board or a player
no-round-yet = No round has been published yet.
second-game = Game 2
# $name (String)
player-wins = { $name } wins
drawn = Draw
forfeits = Not played
# $result (String)
desk-has-already = The desk already has { $result }. A different result will wait for the arbiter.
your-entries = Your entries
# $count (Number)
entries-waiting =
    { $count ->
        [one] The desk has not confirmed { $count } entry yet. Keep this page open.
       *[other] The desk has not confirmed { $count } entries yet. Keep this page open.
    }
entries-not-stored = This phone’s storage is full or denied. Do not close this page until every entry is accepted.
# $most (Number)
too-many-entries = One link can enter up to { $most } results. Ask the arbiter for a new one.
deputy-revoked = The arbiter has revoked this link, or has ended live mode.
tell-the-arbiter = The entries below that are not accepted may not have reached the desk. Show them to the arbiter.

## What has become of an entry.

# It is on the phone and nowhere else.
entry-queued = Queued
entry-sent = Sent
entry-accepted = Accepted
entry-disputed = Disputed
entry-declined = Declined
# The deputy has since entered another result for the game.
entry-replaced = Corrected
