## Printing.

# The tab for what the players in the playing hall see.
hall = Hall
paper = Paper
paper-about = Pairings, standings, result slips, place cards and more, for A4 or Letter.
choose-and-print = Choose and print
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
        [one] The preview ends here. The printout has { $pages } page more.
       *[other] The preview ends here. The printout has { $pages } pages more.
    }
event-is-deleted = This event has been deleted
draft-not-printed = The next round is still a draft. Publish it to print it.

## The projector.

projector = Projector
projector-about = A second window that turns its own pages and follows the results. It never shows a draft.
open-projector = Open the projector window
window-blocked = The browser has blocked the window. Allow pop-ups for this site.
projector-shows = It shows
by-board = By board
by-name = By name
hall-message = A message for the hall
# $most (Number)
message-is-cut = The projector has room for about { $most } letters, so the end may be cut off.
projected-round = Pairings of
round-in-play = The round in play
minutes-to-round = Minutes to the round
start-countdown = Start the countdown
stop-countdown = Stop the countdown
# $time is a countdown such as 4:59.
# $time (String)
round-in = Round in { $time }
round-starts = The round begins
previous-page = Previous page
next-page = Next page
hold-page = Hold the page
full-screen = Full screen

## Links for the players’ phones.

phones = Players’ phones
phones-about = The link itself carries a read-only snapshot, without dates of birth. It does not follow later results.
# The label of the choice of what the link holds.
share = Share
one-round = One round
qr-code = QR code of the link
print-qr = Print the code
scan-to-find = Scan this to find your board
copy-link = Copy the link
open-link = Open it
as-page = As a file
too-large-for-qr = This is too large for a QR code. Send the link or the file.
too-large-for-link = This is too large for a link. Send the file, which any browser opens.
link-is-local = This address leads only to this computer. For other devices send the file, or open Quadrille from a host that they can reach.
# $time is a date with the time of day.
# $time (String)
snapshot-taken = A snapshot of { $time }. It does not change with later results.
find-your-name = Find your name
link-does-not-open = This link does not open
link-damaged = The link is damaged or cut short. Ask the organiser to send it again, or as a file.
link-too-large = The link holds more than Quadrille ever puts in one. Ask the organiser for a file.
link-newer = A newer Quadrille made this link. Update this one to open it.
