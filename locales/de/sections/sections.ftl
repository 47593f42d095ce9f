split-how = Art der Aufteilung
split-by-column = Nach der Spalte „{ $column }“
split-by-rating = Nach Elo-Klassen
split-by-age = Nach Alter
split-into-groups = In gleich große Gruppen
split-into-quads = In Vierergruppen
split-by-hand = Von Hand
split-rating-limits = Elo unter
split-age-limits = Alter unter
split-group-size = Spieler pro Gruppe
split-by-column-about = Spieler mit demselben Eintrag in dieser Spalte bilden eine Gruppe.
split-by-rating-about = Jeder kommt in die niedrigste Gruppe, die seine Elo zulässt. Spieler ohne Elo kommen in die unterste.
split-by-age-about = Jeder kommt in die jüngste Gruppe, die sein Alter zulässt. Spieler unbekannten Alters kommen in die offene Gruppe.
split-into-groups-about = Die Gruppen werden von oben nach Elo gefüllt. Bleiben nur wenige Spieler übrig, kommen sie zur letzten Gruppe.
split-into-quads-about = Je vier Spieler nach Elo spielen ein Rundenturnier über drei Runden. Bleiben Spieler übrig, spielen die letzten fünf bis sieben drei Runden Schweizer System.
split-by-hand-about = Alle beginnen in der ersten Gruppe. Danach können Sie Spieler verschieben oder in jede Gruppe eine Liste einfügen.
split-makes-one = So kämen alle in dieselbe Gruppe.
split-makes-too-many = Das ergäbe zu viele Gruppen: { $count }. Die Grenze liegt bei { $limit }.
split-into =
    { $count ->
        [one] In { $count } Gruppe aufteilen
       *[other] In { $count } Gruppen aufteilen
    }
section-name-of = Name der Gruppe „{ $section }“
pair-all = Auslosen, wo möglich
pair-ready =
    { $count ->
        [one] { $count } Gruppe auslosen
       *[other] { $count } Gruppen auslosen
    }
publish-ready =
    { $count ->
        [one] Paarungen von { $count } Gruppe veröffentlichen
       *[other] Paarungen von { $count } Gruppen veröffentlichen
    }
none-is-ready = Keine Gruppe ist bereit zur Auslosung.
print-results = Ranglisten drucken
ready-to-start = Startbereit
ready-to-pair = Bereit zur Auslosung von Runde { $round }
ready-to-publish = Runde { $round } ist ausgelost, aber noch nicht veröffentlicht
draft-needs-a-look = Der Entwurf für Runde { $round } ist veraltet oder unvollständig. Öffnen Sie die Gruppe, um ihn zu korrigieren.
waits-for-a-lot = Ein Duell wartet auf den Losentscheid.
section-is-over = Beendet
boards-open =
    { $count ->
        [one] An { $count } Brett wird noch gespielt: { $boards }
       *[other] An { $count } Brettern wird noch gespielt: { $boards }
    }
board-range = Bretter { $first }–{ $last }
section-results = Ergebnisse: { $done } von { $all }
find-or-check-in = Spieler suchen, Enter checkt ein
section-heading = Gruppe
name-or-board = Name oder Brettnummer
present-heading = Anwesend
is-present = { $player } ist anwesend
section-of = Gruppe von { $player }
sections-about = Die Brettnummern laufen von Gruppe zu Gruppe weiter, sofern Sie für eine Gruppe kein erstes Brett angeben. Öffnen Sie eine Gruppe, um System, Runden und Preise festzulegen.
first-board = Erstes Brett
add-section = Gruppe hinzufügen
remove-section = In andere Gruppe eingliedern
raise-section = Nach oben
remove-section-about = Die Gruppe wird aufgelöst, und ihre Spieler kommen in die Gruppe Ihrer Wahl. Das geht, solange sie noch nicht gepaart wurden.
merge-into = In { $section } eingliedern
join-sections = Alle zu einer Liste vereinen
