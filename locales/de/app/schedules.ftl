berger-table = Berger-Tabelle
berger-heading = Berger-Tabelle für { $players } Spieler
scheveningen-heading = Scheveninger System, { $rows } gegen { $columns }
rounds-and-games =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }, { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
run-this = Als Turnier durchführen
names = Namen
one-name-a-line = Ein Name pro Zeile
no-room-for = Es gibt mehr Namen als Plätze im Spielplan. Nicht dabei: { $names }.
player-numbered = Spieler { $number }
team-size = Mannschaftsgröße
other-team-size = Größe der anderen Mannschaft
cycles = Durchgänge
cycle = Durchgang { $number }
round-count = Runden
swap-rounds = Die letzten beiden Runden des ersten Durchgangs tauschen, damit niemand dreimal in Folge dieselbe Farbe hat
colours = Farben
fair = Am fairsten
simple = Eine Farbe je Mannschaft
crosstable = Kreuztabelle
square = Quadrat
round-heading = Runde
round = Runde { $number }
board = Brett { $number }
rests = Spielfrei
berger-legend = Die Spieler erscheinen mit ihren Startnummern.
crosstable-legend = Die kleine Zahl ist die Runde.
berger-square-legend = Jedes Feld zeigt die Runde, in der seine beiden Spieler aufeinandertreffen. Das ist ein symmetrisches lateinisches Quadrat.
row-has-white = der Spieler links hat Weiß
row-has-black = der Spieler links hat Schwarz
teams-legend = Die Zahl im Feld ist die Runde.
how-fair = Wie fair ist das?
ideal-schedule = Ein idealer Spielplan
condition-players = Jeder Spieler hat gleich oft Weiß und Schwarz.
condition-rounds = In jeder Runde hat jede Mannschaft gleich oft Weiß und Schwarz.
condition-alternation = Jeder Spieler wechselt in jeder Runde die Farbe.
conditions-clash = Geprüft wird Partie für Partie. Kein Spielplan erfüllt 2 und 3 zugleich, denn zwei Gegner, die mit derselben Farbe beginnen und stets wechseln, könnten nie aufeinandertreffen. Ein idealer Spielplan erfüllt 1 und 2 und gibt niemandem dreimal in Folge dieselbe Farbe.
holds = erfüllt
nearly-holds = so gut wie möglich erfüllt
does-not-hold = nicht erfüllt
two-cannot-be-fair = Ein einfacher Kampf zwei gegen zwei kann nicht fair sein. Hat jede Mannschaft in beiden Runden einmal Weiß, so hat jemand zweimal dieselbe Farbe. Ein Rückkampf mit vertauschten Farben gleicht das aus.
play-two-cycles = Doppelrundig spielen
imbalance =
    { $difference ->
        [0] Genau.
        [1] Höchstens um eins daneben, weil sich eine ungerade Zahl nicht halbieren lässt.
       *[other] Um bis zu { $difference } daneben.
    }
repeats =
    { $longest-run ->
        [0] Keine Wiederholungen.
        [1] Keine Wiederholungen.
        [2] { $repeats ->
            [one] Insgesamt { $repeats } Wiederholung, und nie dreimal in Folge dieselbe Farbe.
           *[other] Insgesamt { $repeats } Wiederholungen, und nie dreimal in Folge dieselbe Farbe.
        }
       *[other] { $repeats ->
            [one] { $repeats } Wiederholung, bis zu { $longest-run }-mal in Folge dieselbe Farbe.
           *[other] { $repeats } Wiederholungen, bis zu { $longest-run }-mal in Folge dieselbe Farbe.
        }
    }
games-per-opponent = Partien gegen jeden Gegner
single-cycle = Eine
double-cycle = Zwei
more-cycles = 3 oder mehr
