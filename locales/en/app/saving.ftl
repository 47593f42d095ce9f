## Saving, and an event that is open in two tabs.

event-out-of-reach = This event cannot be read just now
some-may-be-missing = Some events may be missing.
# $names (String)
these-are-missing = These events are missing, and perhaps others: { $names }.
# One name in a list of events.
# $event (String)
quoted = “{ $event }”
# $count (Number)
unreadable-left-out = Events that cannot be read are left out: { $count }. Open each in the list to download it as it is.
# Goes in the file name of a backup that lacks some events.
incomplete = incomplete
# $reasons is one or two whole sentences.
# $reasons (String)
backup-is-incomplete = This backup is incomplete. { $reasons }
mirror-silent = The browser’s safety copy does not answer. Another Quadrille tab may have stalled while saving: look at it or close it. This page goes on by itself when the answer comes.
mirror-unreachable = The browser’s safety copy cannot be opened. Nothing has been deleted, and Quadrille keeps trying. If this lasts, restart the browser.
saving = Saving…
saved = Saved
saved-once = Saved, with no spare copy
not-saved = Not saved
# The state of a tab that shows an event which another tab is editing.
read-only = Following
save-to-file = Save to a file
try-again = Try again
following = This event is being edited in another tab. This one follows it live.
take-over = Edit here instead
version-set-aside = Two tabs had different versions of this event. Both are kept: the other one is on the start page.
# Marks an event in the list, after two tabs disagreed.
set-aside = Other version
storage-denied = The browser does not let Quadrille store anything, so this event will be gone when the tab closes. Save it to a file.
storage-full = The browser’s storage is full, and the last edits are not saved. Save to a file, then erase old events on the start page.
local-full = The browser’s main storage is full. Your edits are in the safety copy only. Save to a file, and erase old events on the start page.
local-denied = The browser denies its main storage. Your edits are in the safety copy only; save to a file too.
mirror-failed = The browser refuses the safety copy, so a power cut could lose the last edits. Save to a file after each round.

## The history of edits.

history = History
history-about = The edits made in this tab since the event was opened, the latest first.
undo = Undo
redo = Redo
undo-to-here = Undo to here
redo-to-here = Redo to here
# $step is the name of an edit, here and in the messages below.
# $step (String)
undone = Undone: { $step }
# $step (String)
redone = Redone: { $step }
undo-from-history = The event has changed since. Use its History to go back.

## Restore points and backups.

restore-points = Restore points
restore-points-about = The last 30 copies, made before pairings, imports and deletions, and after rounds. They outlast the tab, and going back can be undone.
# $step (String)
before-step = Before: { $step }
# $step (String)
after-step = A round finished with: { $step }
point-is-gone = That restore point is no longer there.
back-up-all = Back up everything
back-up-round = Back up now
autosave-to = Save automatically to a file…
# $file (String)
autosaving = Every edit also goes to { $file }.
# $file (String)
autosave-paused = { $file } cannot be written just now.
resume-autosave = Resume saving to the file
stop-autosave = Stop
no-autosave = This browser cannot save to a file by itself.
storage-protected = The browser has agreed not to clear Quadrille’s storage by itself.
storage-unprotected = The browser has not promised to keep Quadrille’s storage. Installing the app usually changes that.
