section-others = Übrige
section-open = Open
section-under = U{ $limit }
section-group = Gruppe { $number }
section-quad = Vierergruppe { $number }
section-swiss = Schweizer Gruppe
history-split =
    { $sections ->
        [one] Liste in { $sections } Gruppe aufgeteilt
       *[other] Liste in { $sections } Gruppen aufgeteilt
    }
history-add-section = Gruppe „{ $section }“ hinzugefügt
history-rename-section = Gruppe „{ $old }“ in „{ $new }“ umbenannt
history-raise-section = Gruppe „{ $section }“ nach oben verschoben
history-join = Gruppe „{ $section }“ in „{ $other }“ eingegliedert
history-set-own = Auswahl der gemeinsamen Einstellungen geändert
history-renumber = Brettnummern geändert
history-pair-all = Paarungen ausgelost
history-publish-all = Paarungen veröffentlicht
history-check-in-all = Check-in geöffnet
refusal-no-such-section = Diese Gruppe gibt es im Turnier nicht.
refusal-too-many-sections = Ein Turnier kann höchstens { $limit } Gruppen haben.
refusal-bad-section-name = Eine Gruppe braucht einen Namen mit höchstens { $limit } Zeichen.
refusal-cannot-move = { $player } wurde schon gepaart und kann die Gruppe daher nicht wechseln.
refusal-section-is-closed = Die Gruppe „{ $section }“ hat mit einer festen Liste begonnen und kann keine weiteren Spieler aufnehmen.
title-all-pairings = Paarungen nach Brett
title-all-by-name = Paarungen nach Namen
title-all-slips = Ergebniszettel
refusal-section-name-is-taken = Eine andere Gruppe heißt schon „{ $section }“.
history-join-sections = Alle Gruppen zusammengelegt
