paste-names = Liste einfügen oder Namen eingeben
list-example =
    Marta Lindner 2140
    Ilja Werbin 1985 Talheim
    Okonjo, Amara

    Zellen aus einer Tabelle gehen auch.
add-hint = Geben Sie einen Namen ein, auf Wunsch mit Elo und Verein, und drücken Sie Enter.
add-reserve = Ersatz hinzufügen
add-latecomer = Spieler nachmelden
add-players = { $players } Spieler hinzufügen
add-names-first = Im Eingabefeld stehen noch Namen. Fügen Sie sie zuerst hinzu.
namesakes = Mehrfach eingetragen: { $names }. Das ist in Ordnung, wenn es verschiedene Personen sind.
same-name = gleicher Name
number-short = Nr.
number-of = Nummer von { $player }
name-of = Name von { $team }
move-up = { $player } nach oben
move-down = { $player } nach unten
edit = { $player } bearbeiten
club = Verein
title = Titel
team = Mannschaft
is-reserve = Ersatz
not-a-rating = „{ $typed }“ ist keine Wertungszahl. Lassen Sie das Feld bei Spielern ohne Elo leer.
in-place-of = Spielt anstelle von
from-round = Ab Runde
nobody = Niemand
cancel-substitution = Wechsel aufheben
check-in-now = Einchecken
left-out = Diese Spieler sind nicht eingecheckt und werden beim Turnierstart weggelassen: { $names }.
remove = Aus der Liste entfernen
withdraw = Zurückziehen
bring-back = Wieder aufnehmen
fifty-percent-rule = Die restlichen Partien gehen kampflos verloren. Wurde weniger als die Hälfte der Partien gespielt, zählen diese Ergebnisse nicht für die Rangliste.
rest-is-forfeited = Die restlichen Partien gehen kampflos verloren, sofern kein Ersatzspieler sie übernimmt.
no-longer-paired = Die bisherigen Ergebnisse bleiben bestehen; in späteren Runden wird der Spieler nicht mehr gepaart.
list-select = Auswählen
list-columns = Spalten
list-show = Anzeigen
list-everyone = Alle
list-not-checked-in = Nicht eingecheckt
list-paid = Bezahlt
list-not-paid = Nicht bezahlt
list-in-section = Gruppe: { $section }
list-with-label = Merkmal: { $label }
list-shown-of = { $shown } von { $all } angezeigt
list-nobody-matches = Kein Spieler passt zu dieser Suche oder diesem Filter.
list-select-all = Alle passenden Spieler auswählen
list-select-player = { $player } auswählen
list-selected = { $players } ausgewählt
list-mark-absent = Ist abwesend
list-mark-present = Ist anwesend
list-mark-paid = Hat bezahlt
list-mark-unpaid = Hat nicht bezahlt
list-move-to = Zu { $team } verschieben
list-label = Merkmal…
list-remove = Entfernen
list-label-name = Merkmal
list-label-about = Nach einem Merkmal können Sie die Liste filtern oder eine eigene Preiskategorie bilden.
list-label-missing = Geben Sie zuerst ein Merkmal ein.
list-add-label = Merkmal vergeben
list-remove-label = Merkmal entfernen
list-absent-from = in Runde { $round } abwesend
list-mixed-teams = Diese Spieler kommen aus { $clubs } Vereinen, daher sind die beiden Mannschaften nicht nach Verein eingeteilt. Prüfen Sie beide Listen; mit „Auswählen“ verschieben Sie Spieler in die andere Mannschaft.
list-national-rating-is = nationale Wertung { $rating }
list-age-is = Alter { $age }
sign-up-details = Gruppe, Zahlung und mehr
not-an-age = „{ $typed }“ ist kein Alter. Geben Sie die Jahre an, z. B. 11.
not-rounds = „{ $typed }“ ist keine Liste von Runden. Geben Sie die Nummern an, z. B. 2, 4.
list-label-players = Merkmal für { $players } Spieler
list-byes-are =
    { $count ->
        [one] Bye in Runde { $rounds }
       *[other] Byes in den Runden { $rounds }
    }
sections-are-mixed = Die Gruppen { $sections } werden als ein Feld ausgelost. Um sie zu trennen, teilen Sie die Liste auf.
byes-are-unmet = Die Byes, die diese Spieler beantragt haben, gibt es nur im Schweizer System: { $names }.
