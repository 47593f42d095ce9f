lesson-elo-title = Die Elo-Kurve
lesson-elo-summary = Was zwei Elo-Zahlen über eine Partie sagen.

lesson-elo-difference-title = Nur die Differenz zählt
lesson-elo-difference-story = Eine [Elo-Zahl](rating) ist eine Vorhersage. Die Kurve macht aus der Differenz zweier Elo-Zahlen die Punkte, die Anna aus 100 Partien gegen Ben erwarten kann.
lesson-elo-difference-task = Verschiebe die Elo-Zahlen, bis Anna 75 Punkte erwarten kann.
lesson-elo-difference-moral = Ein Vorsprung von etwa 190 Elo bringt drei von vier Punkten, bei Anfängern wie bei Meistern. Die Kurve flacht ab, weil niemand mehr als 100 % holen kann.

lesson-elo-change-title = Wie sich die Elo-Zahl ändert
lesson-elo-change-story = Nach einer Partie ändert sich die [Elo-Zahl](rating) um `K × (Ergebnis − Erwartung)`, wobei ein Sieg 1 zählt und ein Remis ½. Für die meisten ist K gleich 20.
lesson-elo-change-task = Finde Elo-Zahlen, bei denen ein Remis Anna mindestens 5 Elo-Punkte bringt.
lesson-elo-change-moral = Nur Überraschungen verändern die Elo-Zahl, und bei gleichem K gewinnt der eine, was der andere verliert. Außer bei den Allerbesten wertet die FIDE eine Differenz über 400 als 400, sodass ein Sieg immer etwas einbringt.

axis-lead = Annas Elo minus Bens Elo
axis-score = Annas Punkte aus 100 Partien
rating-down = { $player }: { $points } weniger
rating-up = { $player }: { $points } mehr
expects =
    { $score ->
        [one] Bei einer Elo-Differenz von { $lead } erwartet Anna { $score } Punkt von 100.
       *[other] Bei einer Elo-Differenz von { $lead } erwartet Anna { $score } Punkte von 100.
    }
changes-for = Ihre Elo-Zahl ändert sich um { $win } bei einem Sieg, um { $draw } bei einem Remis und um { $loss } bei einer Niederlage.

lesson-elo-topic = Graphen und Erwartungswert
lesson-elo-questions =
    Was zeigen die beiden Achsen? Wo liegt der Punkt, wenn die Elo-Zahlen gleich sind?
    Was geschieht mit dem Punkt, wenn beide Elo-Zahlen um 200 steigen?
    Wenn Anna 75 Punkte erwartet, wie viele erwartet Ben? Wie zeigt sich das an der Form der Kurve?
    Warum kann der Graph keine Gerade sein?
    Kann man Elo-Punkte verlieren, ohne die Partie zu verlieren?
lesson-elo-mistakes =
    Die Lernenden lesen 75 Punkte als 75 Siege. Es könnten auch 50 Siege und 50 Remis sein.
    Sie vergleichen Elo-Zahlen über ihr Verhältnis. Für 1600 gegen 1400 gilt dieselbe Vorhersage wie für 2200 gegen 2000.
    Sie verdoppeln den Vorsprung und erwarten den doppelten Vorteil. Ein Vorsprung von 190 ergibt 75 Punkte, einer von 380 aber nur 91.
    Sie setzen 75 statt 0,75 in die Formel ein. Die Erwartung gilt dort für eine Partie.
    Sie erwarten, dass ein Remis nichts ändert. Das stimmt nur, wenn beide einen halben Punkt erwarten.
lesson-elo-support =
    Lassen Sie Ben bei 1600 und verschieben Sie nur Anna. Legen Sie eine Tabelle für die Vorsprünge 0, 100, 200 und 400 an. (Die Punktzahlen sind 50, 64, 76 und 92.)
    Sagen Sie die Regel zuerst in Worten: das Erreichte minus das Erwartete, und das Ganze mal 20.
lesson-elo-extension =
    Anna erwartet 0,25 pro Partie. Zeige, dass ihre Elo-Zahl auf Dauer gleich bleibt, wenn sie im Mittel genau so viel holt. (Ein Sieg und drei Niederlagen ergeben `15 − 3 · 5 = 0`.)
    Vergleiche die Kurve mit `100 / (1 + 10^(−d/400))` für einen Vorsprung d. (Für 190 ergibt sich 74,9 und für 400 ergibt sich 90,9, wo die FIDE-Tabelle 92 hat.)
    Warum haben Neulinge `K = 40` und die Stärksten `K = 10`? (Ein großes K korrigiert eine unpassende Zahl schnell, ein kleines hält eine passende stabil.)
lesson-elo-solution =
    Schritt 1: Anna muss 190 über Ben liegen, zum Beispiel 1790 gegen 1600. Die FIDE-Tabelle ergibt 75 Punkte für jeden Vorsprung von 189 bis 197, und die Regler gehen in Zehnerschritten.
    Schritt 2: Ein Remis bringt `20 · (0,5 − E)`, wobei E Annas Erwartung ist. Das sind mindestens 5, wenn E höchstens 0,25 ist. Anna muss also 190 oder mehr unter Ben liegen. Mit 1600 gegen 1790 gewinnt sie 15 bei einem Sieg und 5 bei einem Remis und verliert 5 bei einer Niederlage.
