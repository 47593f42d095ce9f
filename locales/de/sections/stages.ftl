play-off-name = Endrunde
preliminary-name = Vorrunde
stage-numbered = Endrunde { $number }
split-snake-about = Die besten Spieler werden von der ersten bis zur letzten Gruppe verteilt, dann zurück und so weiter. Jede Gruppe spielt ein Rundenturnier.
places-going-on = Aufstiegsplätze
make-groups =
    { $count ->
        [one] Eine Gruppe
       *[other] { $count } Gruppen
    } und Endrunde anlegen
groups-heading = { $players } Spieler in { $groups } Gruppen
groups-cost =
    { $games ->
        [one] Eine Partie
       *[other] { $games } Partien
    } in den Gruppen, dann { $ties ->
        [one] ein Duell
       *[other] { $ties } Duelle
    } in der Endrunde
groups-limits = Diese Seite erlaubt bis zu { $players } Spieler in 2 bis { $groups } Gruppen zu mindestens zwei Spielern.
crossing-about = B2 ist der Zweite der Gruppe B. Die beiden aus einer Gruppe können sich erst im Finale wieder begegnen.
next-stage = Nächste Phase
next-stage-about = Sobald alle Partien beendet sind, ziehen die Besten in eine neue Gruppe ein. Sie spielt im K.-o.-System, sofern Sie kein anderes wählen.
add-stage = Endrunde hinzufügen
stage-waits = Noch ist niemand qualifiziert: { $section } ist nicht beendet.
stage-is-ready =
    { $count ->
        [one] Ein Spieler hat
       *[other] { $count } Spieler haben
    } sich für „{ $stage }“ qualifiziert.
stage-is-tied = Die Plätze { $places } in { $section } sind geteilt. Um zu klären, wer weiterkommt, wählen Sie den Platz in der dortigen Rangliste und tragen Sie einen Stichkampf ein oder lassen Sie das Los entscheiden.
stage-is-reopened = { $section } ist nicht mehr beendet; die Qualifizierten für „{ $stage }“ können sich also ändern.
stage-seeds-changed = Nach einer Korrektur qualifizieren sich dieselben Spieler für „{ $stage }“, aber in anderer Reihenfolge, was andere Paarungen ergäbe.
stage-qualifiers-changed = Eine Korrektur hat geändert, wer sich für „{ $stage }“ qualifiziert: { $come } statt { $gone }.
stage-qualifiers-come = Nach einer Korrektur zusätzlich für „{ $stage }“ qualifiziert: { $come }.
stage-qualifiers-gone = Nach einer Korrektur nicht mehr für „{ $stage }“ qualifiziert: { $gone }.
stage-results-stay =
    { $results ->
        [one] Das dort schon eingetragene Ergebnis bleibt
       *[other] Die dort schon eingetragenen { $results } Ergebnisse bleiben
    } bestehen, sofern Sie diese Phase nicht in ihren Einstellungen neu beginnen.
enter-qualifiers = Qualifizierte eintragen
draw-stage-again = Neu auslosen
keep-stage = So lassen
stage-settings = Einstellungen öffnen
