## Saving, and an event that is open in two tabs.

event-out-of-reach = This event cannot be opened just now
some-may-be-missing = Some events may be missing.
# $names (String)
these-are-missing = These events are missing, and perhaps others: { $names }.
# One name in a list of events.
# $event (String)
quoted = “{ $event }”
# $count (Number)
unreadable-left-out = Some events cannot be read and have been left out ({ $count } in all). Open each of them from the list to download it as it is.
# Goes in the file name of a backup that lacks some events.
incomplete = incomplete
# $reasons is one or two whole sentences.
# $reasons (String)
backup-is-incomplete = This backup is incomplete. { $reasons }
mirror-silent = The browser’s safety copy is not responding. Another Quadrille tab may have stalled while saving: switch to that tab or close it. This page will then carry on by itself.
mirror-unreachable = The browser’s safety copy cannot be opened. Nothing has been deleted, and Quadrille will keep trying. If the problem continues, restart the browser.
saving = Saving…
saved = Saved
saved-once = Saved, with no spare copy
not-saved = Not saved
# The state of a tab that shows an event which another tab is editing.
read-only = Read-only
save-to-file = Save to a file
try-again = Try again
following = This event is being edited in another tab. This tab shows the changes as they happen.
take-over = Edit here instead
version-set-aside = Two tabs had different versions of this event. Both are kept: the other one is on the start page.
# Marks an event in the list, after two tabs disagreed.
set-aside = Other version
storage-denied = The browser does not let Quadrille store anything, so this event will be gone when the tab closes. Save it to a file.
storage-full = The browser’s storage is full, and your latest edits are not saved. Save the event to a file, then erase old events on the start page.
local-full = The browser’s main storage is full, so your edits are only in its safety copy. Save the event to a file, then erase old events on the start page.
local-denied = The browser is blocking its main storage, so your edits are only in its safety copy. Save the event to a file as well.
mirror-failed = The browser will not store a safety copy, so a power cut could lose your latest edits. Save the event to a file after each round.

## The history of edits.

history = History
history-about = These are the edits made in this tab since the event was opened, with the latest first.
undo = Undo
redo = Redo
undo-to-here = Undo to here
redo-to-here = Redo to here
# $step is the name of an edit, here and in the messages below.
# $step (String)
undone = Undone: { $step }
# $step (String)
redone = Redone: { $step }
undo-from-history = The event has changed since then. Use its History to go back.

## Restore points and backups.

restore-points = Restore points
restore-points-about = Quadrille keeps a copy of the event before pairings, imports and deletions, and after rounds. The last 30 copies stay here even if you close the tab, and going back to one can be undone.
# $step (String)
before-step = Before: { $step }
# $step (String)
after-step = End of a round: { $step }
point-is-gone = That restore point is no longer available.
back-up-all = Back up everything
back-up-round = Back up now
autosave-to = Save automatically to a file…
# $file (String)
autosaving = Every edit is also saved to { $file }.
# $file (String)
autosave-paused = Quadrille cannot save to { $file } just now.
resume-autosave = Resume saving to the file
stop-autosave = Stop saving to the file
no-autosave = This browser cannot save to a file automatically.
storage-protected = The browser has agreed not to clear your saved events automatically.
storage-unprotected = The browser has not promised to keep your saved events. Installing Quadrille as an app usually changes that.
