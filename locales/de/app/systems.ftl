who-competes = Wer spielt
individuals = Einzelspieler
other-systems = Weitere Systeme…
choose-a-system = System wählen
how-much-time = Wie viel Zeit haben Sie?
hours-in-all = Stunden insgesamt
minutes-a-round = Minuten pro Runde
not-hours = „{ $typed }“ ist keine Stundenzahl. Geben Sie z. B. 3 oder 2,5 ein.
about-hours =
    etwa { $hours ->
        [0.5] { $hours } Stunde
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
any-number-of-rounds = beliebig viele Runden
keizer-in-brief = Eine Rangliste für den wöchentlichen Vereinsabend. Wer kommt, wird gepaart.
double-elimination-in-brief = Ein Pokal mit zweiter Chance, damit niemand nach einer Partie heimfährt.
groups = Gruppen
groups-and-play-off = Gruppen und Endrunde
groups-in-brief = Kleine Rundenturniere, dann ein Pokal für die Besten. Mehrere Partien für alle und ein Finale.
keizer-gap = Runden bis zur Revanche
keizer-values = Werte und Abwesenheiten
keizer-top = Wert des ersten Platzes
keizer-values-about = Jeder Platz ist eins weniger wert als der davor. Ohne Angabe ist der erste Platz das 1½-Fache der Spielerzahl wert. Eine Runde ohne Partie bringt diesen Anteil des eigenen Werts:
keizer-with-notice = Entschuldigt
keizer-without-notice = Unentschuldigt
keizer-for-the-club = Einsatz für den Verein
keizer-odd-one-out = Freilos
keizer-passes = Wertung berechnen
keizer-repeated = Bis die Rangfolge steht
keizer-once = Einmal pro Runde
keizer-help = Wählen Sie eine Wertung, um ihre Berechnung zu sehen, oder einen Namen für die Partien des Spielers.
missed-with-notice = Verpasste Runden als entschuldigt zählen
end-season = Saison beenden
go-on-with-season = Saison fortsetzen
progress-in-round = Runde { $round }
progress-before-round = vor Runde { $round }
two-games-a-round = Zwei Partien pro Runde, mit Farbwechsel
both-games-at-once = Beide Partien auf einmal spielen
double-rounds = Doppelrunden
pair-rounds = Runden { $first } und { $second } auslosen
publish-rounds = Runden { $first } und { $second } veröffentlichen
take-back-rounds = Runden { $first } und { $second } zurücknehmen
reset-final = Das große Finale wiederholen, wenn der ungeschlagene Spieler es verliert
double-heading = Doppel-K.-o. für { $players }
more-systems = Weitere Systeme
keizer-score-is = Wertung { $score }
half-for-missed-games = ½ Punkt für jede verpasste Partie geben
double-about = Gewinner- und Verliererseite laufen nebeneinander und teilen sich die Rundennummern, daher setzt jede in manchen Runden aus.
