system = System
suggested = empfohlen
numbers = Setzliste
seeding-rating = Wertung für die Setzliste
by-lot = Per Los
by-rating = Nach Elo
by-hand = Von Hand
clubs-apart = Vereinskollegen in den letzten Runden trennen
start-round-one = Runde 1 starten
rounds-impossible =
    Zu viele Runden: { $players ->
        [one] { $players } Spieler kann
       *[other] { $players } Spieler können
    } höchstens { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } spielen, ohne dass sich eine Paarung wiederholt.
rounds-uncertain =
    { $players ->
        [one] Bei { $players } Spieler können nach Runde { $round } die Paarungen ausgehen.
       *[other] Bei { $players } Spielern können nach Runde { $round } die Paarungen ausgehen.
    } Wählen Sie weniger Runden oder ein Rundenturnier.
settings = Einstellungen
schedule-is-fixed = Der Spielplan wurde beim Start festgelegt.
scoring = Punktsystem
scoring-about = Eine Änderung gilt für alle Partien, auch für die schon gespielten.
win-draw-loss = Sieg, Remis, Niederlage
custom = Eigenes
win = Sieg
draw = Remis
loss = Niederlage
bye = Freilos
not-points = „{ $typed }“ ist keine Punktzahl. Geben Sie eine Zahl wie 3, ½ oder 0,7 ein.
lots = Losentscheide
lots-about = Alles, was das Los entscheidet, ergibt sich aus dem Startwert, sodass es jeder nachvollziehen kann.
lot-number = Startwert
new-lot = Neuer Startwert
not-a-seed = Geben Sie als Startwert eine ganze Zahl mit bis zu 19 Stellen ein.
start-over = Neu beginnen
start-over-about = Alle Runden werden entfernt, die Spieler bleiben. Sie können das rückgängig machen, und eine Kopie mit den Ergebnissen bleibt im Papierkorb auf der Startseite.
back-to-entries = Zurück zur Teilnehmerliste
file = Datei
file-about = Ein Browser kann seinen Speicher leeren. Speichern Sie das Turnier als Datei, um es zu sichern oder auf einem anderen Computer zu öffnen.
round-robin-in-brief = Jeder gegen jeden. Am fairsten, für ein kleines Feld.
swiss-in-brief = Punktgleiche spielen gegeneinander. Für viele Spieler und wenige Runden.
knockout-in-brief = Wer verliert, scheidet aus. Der schnellste Weg zum Sieger.
match-in-brief = Zwei Spieler tragen mehrere Partien aus.
team-match-in-brief = Zwei Mannschaften spielen Brett gegen Brett. Für einen Abend.
scheveningen-in-brief = Jeder spielt gegen alle der anderen Mannschaft. Für zwei kleine Mannschaften.
