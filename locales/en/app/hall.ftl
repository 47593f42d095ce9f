## Printing.

# The tab for what the players in the playing hall see.
paper = Print
paper-about = Pairings, standings, result slips, place cards and more, for A4 or Letter.
choose-and-print = Choose what to print
what-to-print = What to print
# $pages (Number)
print-pages =
    { $pages ->
        [one] Print { $pages } page
       *[other] Print { $pages } pages
    }
which-pages = Pages
# $first (Number), $last (Number), $all (Number)
pages-of = { $first }–{ $last } of { $all }
# $pages (Number)
pages-not-previewed =
    { $pages ->
        [one] The preview ends here. The printout has { $pages } more page.
       *[other] The preview ends here. The printout has { $pages } more pages.
    }
event-is-deleted = This event has been deleted
draft-not-printed = The next round is still a draft. Publish it to print it.

## The projector.

projector = Projector
projector-about = Opens a second window for the hall’s screen. It updates as you enter results, and shows only published rounds.
open-projector = Open the projector window
window-blocked = The browser has blocked the window. Allow pop-ups for this site.
projector-shows = Show
by-board = Pairings
by-name = Pairings by name
# The coloured square of a Scheveningen match.
hall-square = Match square
hall-message = A message for the hall
# $most (Number)
message-is-cut = The projector has room for about { $most } characters, so the end may be cut off.
projected-round = Round to show
round-in-play = Current round
minutes-to-round = Minutes until the round
start-countdown = Start the countdown
stop-countdown = Stop the countdown
# $time is a countdown such as 4:59.
# $time (String)
round-in = Round starts in { $time }
round-starts = The round is starting
previous-page = Previous page
next-page = Next page
hold-page = Stay on this page
full-screen = Full screen

## Links for the players’ phones.

phones = Players’ phones
phones-about = Players can open a read-only copy of the pairings, without dates of birth. Share a new link after you enter more results.
# The label of the choice of what the link holds.
share = Share
one-round = One round
qr-code = QR code of the link
print-qr = Print the QR code
scan-to-find = Scan this to find your board
copy-link = Copy the link
open-link = Open the link
as-page = Download as a web page
too-large-for-qr = This is too large for a QR code. Show fewer columns, or send the link or the web page.
too-large-for-link = This is too large for a link. Download it as a web page and send that file instead.
link-is-local = This link works only on this computer. For other devices, send the web page, or open Quadrille from a web address that they can reach.
# $time is a date with the time of day.
# $time (String)
snapshot-taken = This copy was made on { $time }. It does not change with later results.
find-your-name = Find your name
link-does-not-open = This link does not open
link-damaged = The link is damaged or cut short. Ask the organiser to send it again, or as a file.
link-too-large = This link is too large for Quadrille to open. Ask the organiser to send a file instead.
link-newer = This link was made by a newer version of Quadrille. Update Quadrille to open it.

## Live mode, which has words of its own.

live = Live
live-in-brief = One QR code for the whole event, a TV in another room, a standby laptop, and results from deputies’ phones. This needs a server, called a relay.
set-up-live = Set up live mode
manage-live = Poster, deputies and standby
standby-cannot-edit = This laptop is a standby. To edit here, press Standby beside the event’s name and take over.
