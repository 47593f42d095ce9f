lesson-berger-title = Bergers Regel
lesson-berger-summary = Ein Rundenturnier als Kreis, der sich dreht, und dann als Summe.

lesson-berger-circle-title = Ein Kreis dreht sich
lesson-berger-circle-story = Um ein [Rundenturnier](round-robin) zu planen, setzt man den letzten Spieler in die Mitte und die anderen auf einen Kreis. Eine Speiche und lauter parallele Sehnen verbinden alle zu Paaren.
lesson-berger-circle-task = Drehe die Linien Runde für Runde weiter. Trifft sich ein Paar zweimal?
lesson-berger-circle-moral = Jede Sehne hat nur eine Richtung, und jede Runde benutzt eine neue Richtung. Also trifft jeder genau einmal auf jeden. Bei ungerader Spielerzahl bleibt die Mitte leer, und die Speiche zeigt, wer [spielfrei](bye) ist.

lesson-berger-sum-title = Der Kreis als Summe
lesson-berger-sum-story = Parallele Sehnen verbinden Nummern mit derselben Summe, wenn man im Kreis herum zählt. Bei n Spielern trifft i in Runde `i + j − 1` auf j; ist das n oder mehr, ziehe `n − 1` ab. Für die Partie gegen Spieler n setzt du deine eigene Nummer für i und für j ein.
lesson-berger-sum-task = Wähle zwei Nummern, berechne ihre Runde und tippe sie an.
lesson-berger-sum-moral = Die Summe verrät auch die Farben: Ist `i + j` ungerade, hat die kleinere Nummer Weiß, sonst die größere. Gegen Spieler n hat Weiß, wer in der ersten Hälfte der Liste steht.

turn = Drehen
rounds-white-first = Runden, Weiß zuerst genannt
two-different-numbers = Wähle zwei verschiedene Nummern.
which-round = In welcher Runde trifft { $first } auf { $second }, wenn `n = { $players }` ist?
round-worked-out = Ja: `{ $sum }`. Nummer { $white } hat Weiß.
not-that-round = Nein: In Runde { $round } trifft Nummer { $player } auf { $opponent }.
nudge-add = Addiere die beiden Nummern und ziehe 1 ab.
nudge-wrap = Ist `i + j − 1` zu groß für eine Runde? Auf dem Kreis stehen nur { $players } Spieler.
nudge-middle = Nummer { $player } steht in der Mitte, also nimm die andere Nummer zweimal.

lesson-berger-topic = Symmetrie und Rechnen auf der Uhr
lesson-berger-questions =
    Wie viele Partien brauchen acht Spieler, und wie viele Runden sind dafür mindestens nötig?
    Wähle zwei Spieler auf dem Kreis. In wie vielen Stellungen der Linien sind sie verbunden?
    Addiere in einer Runde die beiden Nummern jeder Sehne. Was fällt dir auf?
    Wer auf dem Kreis bleibt in jeder Runde ohne Sehne, und gegen wen spielt diese Person?
lesson-berger-mistakes =
    Die Lernenden kommen auf `8 · 7 = 56` Partien und zählen damit jede doppelt, oder sie erwarten bei acht Spielern acht Runden.
    Sie ziehen n statt `n − 1` ab. Auf dem Kreis stehen nur `n − 1` Spieler.
    Sie nehmen für Spieler n die gewöhnliche Summe. Er steht aber in der Mitte, also wird die andere Nummer verdoppelt.
    Sie bestimmen die Farben nach der Runde. Es kommt aber darauf an, ob die Summe `i + j` gerade oder ungerade ist.
lesson-berger-support =
    Beginnen Sie mit vier, dann sechs Spielern, und haken Sie jedes Paar in einer Tabelle ab, sobald es vorkommt.
    Zeichnen Sie die Linien auf Transparentpapier, heften Sie es in die Mitte eines Zahlenkreises und drehen Sie es von Hand.
    Beginnen Sie in Schritt 2 mit Nummern, deren Summe höchstens 10 ist. Nach einer falschen Antwort zeigt der Kreis die gewählte Runde, sodass man sieht, wer dort spielt.
lesson-berger-extension =
    Warum muss auf dem Kreis eine ungerade Zahl von Spielern stehen? (Bei einer geraden Zahl verbinden manche Richtungen alle, und die übrigen lassen zwei aus.)
    Beweise, dass die Regel jedem Spieler eine Partie pro Runde gibt. (In Runde r braucht Spieler i den Gegner `j = r + 1 − i` [modulo](modulo) `n − 1`. Da `n − 1` ungerade ist, gilt `j = i` für genau einen Spieler, und der trifft auf n.)
    Wer hat öfter Weiß als Schwarz? (Die erste Hälfte der Nummern, und zwar einmal öfter. Deshalb werden die Nummern ausgelost.)
lesson-berger-solution =
    Schritt 1: Kein Paar trifft sich zweimal. Runde 1 ist `1–8, 2–7, 3–6, 4–5`, Runde 2 ist `8–5, 6–4, 7–3, 1–2`. Die sieben Runden benutzen jede der sieben Sehnenrichtungen einmal und enthalten `7 · 4 = 28` Partien, also alle Paare.
    Schritt 2: Die Spieler 2 und 5 treffen sich in Runde `2 + 5 − 1 = 6`; ihre Summe ist ungerade, also hat 2 Weiß. Die Spieler 6 und 8 treffen sich in Runde `6 + 8 − 1 − 9 = 4`; ihre Summe ist gerade, also hat 8 Weiß. Die Spieler 7 und 10 treffen sich in Runde `7 + 7 − 1 − 9 = 4`, und 10 hat Weiß.
