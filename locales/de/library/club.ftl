refusal-too-many-members = Es sind höchstens { $limit } Mitglieder möglich.
club-title-members = Mitglieder
club-title-events = Turniere
club-title-opponents = Direkte Bilanz
club-heading-event = Turnier
club-heading-events = Turniere
club-heading-date = Datum
club-heading-last = Letzte Partie
club-heading-after = Vereins-Elo
club-pace-standard = Standard
club-pace-rapid = Schnellschach
club-pace-blitz = Blitz
club-title-ratings = Vereins-Elo · { $pace }
club-provisional = vorläufig
series-unnamed = Neue Serie
series-total = Gesamt
series-heading-game-points = Partiepunkte
series-heading-points = Serienpunkte
series-dropped = gestrichen
series-too-few = Turniere: { $played } von { $needed }
series-shared = Durchschnitt aus { $points } für die Plätze { $places }
series-by-points = Jedes Turnier bringt die Punkte, die darin erzielt wurden.
series-by-place = Punkte nach Platz: { $points }. Jeder weitere Platz bringt { $rest }.
series-best =
    { $best ->
        [one] Nur { $best } Ergebnis zählt, das beste. Die übrigen stehen in Klammern.
       *[other] Die besten { $best } Ergebnisse zählen. Die übrigen stehen in Klammern.
    }
series-least = Mindestzahl an Turnieren für eine Platzierung: { $least }.
series-unfinished = „{ $event }“ läuft noch und zählt mit dem aktuellen Stand.
series-has-versions = Von „{ $event }“ gibt es mehrere Fassungen. Es zählt die mit den meisten Ergebnissen, sonst die zuletzt geänderte. Löschen Sie die übrigen.
series-in-bin = „{ $event }“ liegt im Papierkorb und zählt nicht.
series-unreadable = „{ $event }“ ist nicht lesbar und zählt nicht.
series-missing = „{ $event }“ ist nicht auf diesem Gerät und zählt nicht.
series-first-places = Erste Plätze
series-all-results = Alle Ergebnisse
series-best-result = Bestes Ergebnis
series-events = Teilnahmen
series-last-event = Letztes Turnier
