### What every page may say of sections, members and series.

## Sections

sections = Sections
all-sections = All sections
overview = Overview
# $count (Number)
section-count =
    { $count ->
        [one] { $count } section
       *[other] { $count } sections
    }
split-into-sections = Split into sections
move-to-section = Move to another section
this-section = This section
this-section-about = The sections share the name, place, dates and arbiters. The system, rounds and prizes are each section’s own.
own-tiebreaks = It has its own tie-breaks
own-timetable = It has its own time control and timetable
arrange-sections = Rename, add or merge sections, and number their boards
keep-one-section = At least one section must be ticked.
sections-export-about = One file for all the sections that are ticked. Single tables are on each section’s own Export tab.
prize-lists = Prize lists
file-of-sections = Quadrille file
rating-reports-about = A report for each section that is ticked, all in one ZIP archive.

## Members and series

members-and-series = Members and series
series = Series
# $count (Number)
event-count =
    { $count ->
        [one] { $count } event
       *[other] { $count } events
    }
add-to-members = Add to the members
next-evening = Next evening
# $event (String)
next-evening-of = Next evening after “{ $event }”
next-evening-about = Makes a new event with the same settings and players, and nobody checked in. This one stays as it is.
# $events (Number)
open-all-and-club = Open all { $events }, with the members and series
restore-club = Restore the members and series
club-restored = The members and series have been restored.
club-left-out = The list of members and series cannot be read, and is left out.
club-not-loaded = The members and series cannot be read at the moment, so nothing was changed.
club-not-saved = The browser has not stored the members and series. Back up all events before you close this tab.
# $first (String), $second (String)
boards-clash = { $first } and { $second } now have a board number in common. If you renumber the boards, print the pairings again.
renumber-boards = Renumber the boards
