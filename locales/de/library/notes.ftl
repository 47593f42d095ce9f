note-open-games =
    { $games ->
        [one] Vorläufig: Für { $games } Partie fehlt noch das Ergebnis.
       *[other] Vorläufig: Für { $games } Partien fehlt noch das Ergebnis.
    }
note-early-games =
    { $games ->
        [one] Die Punkte enthalten { $games } vorgespielte Partie.
       *[other] Die Punkte enthalten { $games } vorgespielte Partien.
    }
note-fifty-percent = 50-%-Regel: Wer zurücktritt und weniger als die Hälfte der Partien gespielt hat, wird nicht platziert, und diese Partien zählen für niemanden (FIDE C.05, 6.6). In der Kreuztabelle stehen sie in Klammern.
note-booked-forfeits = Kampflose Ergebnisse künftiger Runden stehen in Klammern und sind in den Punkten noch nicht enthalten.
note-cup-places = Im K.-o.-System entscheidet die erreichte Runde über den Platz, nicht die Punktzahl.
note-berger-legend = Die erste Nummer eines Paares hat Weiß.
note-square-legend = Ein Feld nennt die Runde und, falls vorhanden, das Ergebnis. Helle Felder: Der Spieler links hat Weiß.
note-square-columns = In den Spalten stehen die Spieler von { $team }.
note-ratings = Eine Schätzung nach den FIDE-Tabellen aus allen gewerteten Partien gegen Gegner mit Elo, auch solchen, die für die Rangliste nicht zählen.
note-assumed-year = Das Turnier hat kein Datum, daher gilt K = 40 für alle, die im Jahr { $year } Jugendliche sind.
note-substitution-from-leg = { $substitute } ersetzt { $player } ab Durchgang { $round }.
note-substitution = { $substitute } ersetzt { $player } ab Runde { $round }.
team-verdict-drawn = Der Kampf endet unentschieden.
team-verdict-wins = { $team } gewinnt.
team-verdict-wins-on-tiebreak = { $team } gewinnt nach Feinwertung ({ $tiebreak }): { $figure } zu { $other-figure }.
