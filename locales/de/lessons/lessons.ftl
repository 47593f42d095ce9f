sort-and-search = Sortieren und suchen
classes-found = Die { $reduced } reduzierten Quadrate zerfallen in { $classes } Klassen.
classes-with-mate = Klassen mit Partner: { $count }.
classes-shaded = Klassen, die sich fair färben lassen: { $count }.
transversal-count =
    { $count ->
        [one] { $count } Transversale
       *[other] { $count } Transversalen
    }
shading-count =
    { $count ->
        [one] { $count } Färbung
       *[other] { $count } Färbungen
    }
is-cyclic = (zyklisch)
no-shading = unmöglich

beat = gewann gegen
lost-to = verlor gegen
but-lost = Aber { $loser } hat gegen { $winner } verloren.
change-places = { $first } und { $second } vertauschen
sits-out = Setzt in Runde 1 aus
cup-winners = Bisherige Sieger: { $names }.
arrows-backward = Pfeile, die rückwärts zeigen: { $count }.
next-comes = Wo kann { $player } stehen?
here = Hier

lessons-lead = In jedem Schritt gibt es etwas zu tun, und erledigte Schritte werden in diesem Browser abgehakt.
lessons-to-plans = Für eine ganze Klasse gibt es fertige Stundenentwürfe.
section-squares = Lateinische Quadrate
section-uses = Lateinische Quadrate im Einsatz
section-algebra = Algebra und Beweise
section-tournaments = Turniere
section-problems = Aufgaben und Rätsel
lesson-from-age = Ab { $age } Jahren
lesson-minutes = { $minutes } Min.
steps-ticked = Erledigte Schritte: { $done } von { $steps }
step-ticked = { $step } (erledigt)
clear-progress = Fortschritt löschen
progress-cleared = Die Häkchen und die Arbeit an den Schritten wurden gelöscht.

notes-link = Hinweise
notes-on-lesson = Hinweise zu „{ $lesson }“
notes-questions = Leitfragen
notes-mistakes = Typische Fehler
notes-support = Hilfen
notes-extension = Vertiefung
notes-solution = Lösung
notes-solution-help = Die Lösung wird nur gedruckt, wenn sie aufgeklappt ist.

conclusion-heading = Fazit
show-conclusion = Fazit zeigen
hide-conclusion = Fazit verbergen
conclusion-keys = B, Punkt oder die Schwarzbild-Taste des Presenters drücken
steps = Schritte
step-back = Zurück
step-on = Weiter
next-lesson = Nächste Lektion
all-lessons = Alle Lektionen
present = Vorführen
stop-presenting = Vorführung beenden
to-workbench = Auf der Werkbank öffnen
