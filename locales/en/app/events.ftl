## The list of events, the bin, and events that cannot be opened.

your-events = Your events
no-events = None yet. The tournaments you run will be listed here.
new-tournament = New tournament
event-name = Name of the tournament
open-file = Open a file
rename-heading = Rename
# $event (String)
rename = Rename { $event }
# $event (String)
duplicate = Duplicate { $event }
# $event (String)
delete = Delete { $event }
# $event (String)
copy-of = { $event } (copy)
# $event (String)
deleted = “{ $event }” is in the bin.
# $count (Number)
bin = Bin ({ $count })
restore = Restore
event-in-bin = This event is in the bin
erase-for-good = Delete permanently
erase-warning = This removes the event from this browser, and cannot be undone.
no-such-event = This event is not in this browser
events-stay-here = Events stay in the browser where they were made. To move one, save it to a file in that browser, then open the file in this one.
unreadable-event = Unreadable event
cannot-open = This event cannot be opened
left-untouched = Quadrille has not changed it, and will not write over it.
download-data = Download the data
# $summary is a line such as “Round robin · 10 players · round 4 of 9”.
# $event (String), $summary (String)
spare-copy = There is a second copy that can be read: { $event } ({ $summary }).
open-spare = Open it as a new event

## Finding an event.

search-events = Search your events
no-event-found = No event matches your search.
switch-event = Switch to another event
no-other-event = No other event was found in this browser.
