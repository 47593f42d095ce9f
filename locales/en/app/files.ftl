## Importing.

# The link to the guide’s page about files.
files = File formats
import-file = Import a file
import-hint = Or drop it here: a spreadsheet, CSV, TRF, PGN or FIDE’s rating list.
pasted-text = Pasted text
reading-file = Reading the file…
names-nobody = No players were found in this file.
preview = Preview
# A sheet of a workbook.
sheet = Sheet
encoding-question = The file does not say which alphabet it uses. Do the names look right?
merge-players = Merge them
leave-row-out = Leave it out
cannot-merge = These players cannot be merged, because one player would then have two games in the same round.
date-question = What does 03/04/2010 mean here?
# The date in date-question, read with the day first.
day-first = 3 April
# The same date, read with the month first.
month-first = March 4
# $count (Number)
repeated-names = Repeated names: { $count }
drop-hidden = Leave out the hidden rows
# How many players a team will have.
# $team (String), $players (Number)
joining-team = { $team }: { $players }
drop-repeats = Enter each name only once
open-as-event = Open as a new event
# $events (Number)
open-all = Open all { $events }
# $event (String)
opened = Opened “{ $event }”
# $event (String)
from-a-file = { $event } (from a file)
not-in-list = Nobody in the rating list matches. Try the surname alone, in Latin letters.
all-are-here = All these events are here already.
# $events (Number)
opened-many = Opened { $events } events
# $players (Number)
new-event-of =
    { $players ->
        [one] New event with { $players } player
       *[other] New event with { $players } players
    }
# A button. $round is the round’s name.
# $results (Number), $round (String)
fill-results = { $round }: fill in { $results }

## FIDE’s rating list.

# $players (Number)
rating-list-found =
    { $players ->
        [one] FIDE’s rating list, with { $players } player.
       *[other] FIDE’s rating list, with { $players } players.
    } Keep it on this device to look up players and refresh their ratings on the Players tab. It replaces any earlier list.
keep-on-device = Keep it on this device
rating-list-kept = The rating list is kept on this device
rating-list-not-kept = The browser could not store the rating list. You can use it until you close this tab.
# $file (String), $players (Number)
rating-list-about =
    { $players ->
        [one] { $file } · { $players } player
       *[other] { $file } · { $players } players
    }
remove-list = Remove the list
find-in-list = Add from FIDE’s list, by surname or ID
# A rate of play, like the next two.
standard = Standard
rapid = Rapid
blitz = Blitz
refresh-ratings = Refresh ratings
nothing-to-refresh = The list has nothing new for these players.
# A player without an ID was found in the list. $details are club, federation and so on.
# $details (String)
found-by-name = Found by name: { $details }
# $players (Number)
update-players =
    { $players ->
        [one] Update { $players } player
       *[other] Update { $players } players
    }
federation = Federation
fide-id = FIDE ID
# A FIDE ID among the details of a player.
# $id (String)
fide-id-is = ID { $id }
# $typed (String)
not-a-birth-date = “{ $typed }” is not a date of birth. Enter a year, or a date such as 2010-04-23.

## Exporting.

as-a-file = As a file or as text
tables = Tables
tables-about = Download a table for a spreadsheet, or copy it as plain text for a message.
copy-as-text = Copy as text
copy-from-here = The browser does not allow copying automatically, so copy the text from here
nothing-to-export = There is nothing to put in that file yet.
whole-event = The whole event
whole-event-about = Download every table as one web page for your club’s site, or as one workbook. Neither includes dates of birth.
web-page = Web page
all-tables = All tables, XLSX
pgn-about = Download the pairings as PGN, ready for the moves to be added. You can also fill in the current round’s results from a PGN of its games.
tags-of-round = The chosen round
all-rounds = All rounds
results-from-pgn = Results from a PGN
rating-report = Rating report
rating-report-about = This is FIDE’s Tournament Report File (TRF). Choose TRF16 for older programs.
city = City
time-control = Time control
chief-arbiter = Chief arbiter
deputy-arbiter = Deputy arbiter
first-day = First day
last-day = Last day
round-days = Date and time of each round
report-is-sound = Nothing is missing from the report.
report-has-flaws = A rating officer may send the report back for these reasons:
only-ascii = Plain Latin letters only (ASCII)

## The alphabets by which encodings are grouped.

alphabet-western = Western
alphabet-cyrillic = Cyrillic
alphabet-central-european = Central European
alphabet-baltic = Baltic
alphabet-turkish = Turkish
alphabet-greek = Greek
alphabet-other-latin = Other Latin
alphabet-hebrew = Hebrew
alphabet-arabic = Arabic
alphabet-vietnamese = Vietnamese
alphabet-thai = Thai
alphabet-chinese = Chinese
alphabet-japanese = Japanese
alphabet-korean = Korean
