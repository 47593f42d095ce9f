history-rename = In „{ $name }“ umbenannt
history-system-settings = Einstellungen des Systems geändert
history-set-system = System: { $system }
history-set-scoring = Punktsystem: { $win }–{ $draw }–{ $loss }
history-tiebreaks = Feinwertungen: { $tiebreaks }
history-by-lot = Reihenfolge durch Los entschieden: { $names }
history-by-play-off = Reihenfolge durch Stichkampf entschieden: { $names }
history-place-shared = Platz wieder geteilt
history-prizes = Preise oder Kategorien geändert
history-set-details = Ort, Termine oder Schiedsrichter geändert
history-refresh =
    { $players ->
        [one] Aus der Elo-Liste aktualisiert: { $players } Spieler
       *[other] Aus der Elo-Liste aktualisiert: { $players } Spieler
    }
history-set-outcomes = { $round-name }, Ergebnisse aus einer Datei: { $count }
history-set-seed = Startwert auf { $seed } gesetzt
history-added-player = { $name } hinzugefügt
history-added-players = { $players } Spieler hinzugefügt
history-edit-player = { $name } bearbeitet
history-remove-players = { $names } entfernt
history-swap-numbers = Startnummern von { $player } und { $other } getauscht
history-set-team =
    { $is-reserve ->
        [yes] { $name }: { $team }, Ersatz
       *[no] { $name }: { $team }
    }
history-start = Turnier gestartet
history-reset = Zur Teilnehmerliste zurückgekehrt
history-restore = Zu einem Sicherungspunkt zurückgekehrt
history-swap-colours = Farben von { $player } und { $other } getauscht
history-award = Das Los fiel auf { $name }
history-withdraw = { $name } ist zurückgetreten
history-return = { $name } ist wieder dabei
history-cancel-substitution = Wechsel ab Runde { $round } aufgehoben: { $name }
history-substitute = { $name } übernimmt ab Runde { $round } Position { $seat }
history-result = { $round-name }, { $white } – { $black }: { $result }
history-result-changed = { $round-name }, { $white } – { $black }: { $result } (vorher { $old-result })
history-reported = { $result } · eingetragen von { $deputy }
history-draft = Entwurf für Runde { $round } erstellt
history-discard = Entwurf für Runde { $round } verworfen
history-publish = Runde { $round } veröffentlicht
history-take-back = Runde { $round } zurückgenommen
history-pin = { $name } bleibt an Brett { $table }
history-unpin = { $name } hat kein festes Brett
history-attend = Runde { $round }, { $name }: { $attendance }
history-open-check-in = Check-in für Runde { $round } geöffnet
history-late-player =
    { $gets-halves ->
        [yes] Nachmeldung: { $name }, mit ½ je verpasster Runde
       *[no] Nachmeldung: { $name }
    }
history-late-players =
    { $gets-halves ->
        [yes] Nachmeldung: { $players } Spieler, mit ½ je verpasster Runde
       *[no] Nachmeldung: { $players } Spieler
    }
history-by-hand-swap-colours = Runde { $round }, von Hand: Farben am Brett von { $names } getauscht
history-by-hand-swap-seats = Runde { $round }, von Hand: Plätze von { $names } getauscht
history-by-hand-pair = Runde { $round }, von Hand: { $names } spielen gegeneinander
history-by-hand-unseat = Runde { $round }, von Hand: Paarung von { $names } aufgelöst
history-by-hand-give-bye = Runde { $round }, von Hand: { $names } erhält das Freilos
history-seed-by = Wertung für die Setzliste: { $rating }
history-request-byes = Beantragte Byes von { $name } geändert
history-remove-many = { $players } Spieler entfernt
history-label = Merkmal „{ $label }“ an { $players } Spieler vergeben
history-unlabel =
    { $players ->
        [one] Merkmal „{ $label }“ bei { $players } Spieler entfernt
       *[other] Merkmal „{ $label }“ bei { $players } Spielern entfernt
    }
history-paid = { $players } Spieler als „bezahlt“ markiert
history-unpaid = { $players } Spieler als „nicht bezahlt“ markiert
history-present = { $players } Spieler als anwesend markiert
history-absent = { $players } Spieler als abwesend markiert
history-absent-from = { $players } Spieler für Runde { $round } als abwesend markiert
history-move = { $players } Spieler zu { $team } verschoben
