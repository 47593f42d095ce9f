members = Mitglieder
members-about = Führen Sie eine Liste aller, die in Ihrem Verein spielen. Ein neues Turnier kann seine Spieler daraus übernehmen, und jedes Mitglied erhält eine Seite mit Turnieren, Partien und Ergebnissen. Die Liste bleibt in diesem Browser und enthält keine Kontaktdaten.
add-members = Mitglieder hinzufügen
members-from-file = Aus einer Datei
members-from-event = Aus einem Turnier
all-events = Alle Turniere
members-names = Namen, einer pro Zeile
find-member = Mitglied suchen
members-added = Neue Mitglieder: { $count }.
members-added-and-known = Neue Mitglieder: { $count }. Schon in der Liste: { $known }.
same-person = Ist das dieselbe Person?
different-people = Nein, verschiedene Personen
merge-as = Als „{ $name }“ zusammenführen
merged = „{ $old }“ wurde mit „{ $name }“ zusammengeführt.
table-not-copied = Der Browser hat das Kopieren nicht erlaubt. Speichern Sie die Tabelle stattdessen als Datei.
club-out-of-reach = Die Mitglieder und Serien sind nicht erreichbar
club-unreadable = Die Mitglieder und Serien sind nicht lesbar
no-such-member = Dieses Mitglied gibt es auf diesem Gerät nicht
member-events = Turniere
head-to-head = Direkte Bilanz
member-record = { $wins } gewonnen, { $draws } remis, { $losses } verloren
member-has-not-played = Aus den Turnieren auf diesem Gerät gibt es hier noch nichts zu zeigen.
member-rated = Elo { $rating }
member-born = Jahrgang { $year }
edit-member = Mitglied bearbeiten
first-club-rating = Erste Vereins-Elo
merge-with = Weiteren Eintrag derselben Person suchen
merge-in = Mit „{ $name }“ zusammenführen
remove-member = Aus der Liste entfernen
member-removed = { $name } steht nicht mehr in der Liste. In den Turnieren bleibt der Name erhalten.
make-anonymous = Anonymisieren
anonymous-warning = Name, Geburtsdatum, Verein und IDs werden aus der Liste und aus allen Turnieren auf diesem Gerät gelöscht, und diese Turniere verlieren ihre Sicherungspunkte. Partien und Wertungszahlen bleiben unter einem Namen wie „Ehemaliges Mitglied 1“ erhalten. Schon gespeicherte Dateien ändern sich nicht. Das lässt sich nicht rückgängig machen.
former-member = Ehemaliges Mitglied { $number }
now-anonymous = Die Partien stehen jetzt unter dem Namen „{ $name }“.
rated-games =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
rated-games-provisional =
    { $games ->
        [one] vorläufig, nach { $games } Partie
       *[other] vorläufig, nach { $games } Partien
    }
rating-course = Die Wertungszahl hat sich von { $start } auf { $now } entwickelt. Ihr Tiefststand war { $least }, ihr Höchststand { $most }.
club-rating = Vereins-Elo
keep-club-rating = Vereins-Elo führen
club-rating-about = Die Vereins-Elo ist eine Elo-Zahl aus den Partien Ihrer Mitglieder untereinander, in zeitlicher Reihenfolge. Korrigieren Sie ein altes Ergebnis, ziehen alle späteren Zahlen nach. Standard, Schnellschach und Blitz werden getrennt geführt, und jede dieser Zahlen kann die Setzliste eines Turniers bestimmen.
pace = Art der Wertung
no-rated-games = Es gibt noch keine gewertete Partie dieser Art zwischen zwei Mitgliedern.
rating-rules = So wird gerechnet
rating-rules-about = Ein Mitglied beginnt mit der Wertungszahl, die es bei der Aufnahme in die Liste hatte. Jede Partie ändert sie um K mal die Differenz zwischen Ergebnis und Gewinnerwartung. In den ersten zehn Partien wird K verdoppelt.
rating-start = Anfangswert ohne Elo
rated-events = Gewertete Turniere
rated-events-about = Ein Turnier zählt je nach Bedenkzeit als Standard, Schnellschach oder Blitz. Wählen Sie „Nicht gewertet“ für einen Probelauf oder eine Kopie.
usual-pace = Ein Turnier ohne Bedenkzeit zählt als
pace-as-usual = Keine Bedenkzeit angegeben
pace-by-clock = { $pace }, laut Bedenkzeit
rating-left-out = Nicht gewertet
pace-of = Wertung von „{ $event }“
add-member = Mitglied hinzufügen
tick-who-came = Anwesende abhaken
ticking-done = Fertig
no-member-left = Keines der noch fehlenden Mitglieder heißt so.
is-in-section = { $player } ist schon in der Gruppe „{ $section }“.
seed-by-club-rating = Nach Vereins-Elo setzen
update-club-ratings = Vereins-Elo aktualisieren
evening-made = „{ $event }“ ist bereit. Checken Sie die Anwesenden ein.
evening-made-in-series = „{ $event }“ ist bereit und zählt für { $series }. Checken Sie die Anwesenden ein.
