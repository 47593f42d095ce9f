plan-junior-ages = 8–11 Jahre
plan-junior-title = In jeder Zeile einmal: eine Stunde für 8- bis 11-Jährige
plan-junior-lead = Niemand muss Schach können. Sie brauchen einen Bildschirm, Karopapier, für je zwei Kinder die Buben, Damen, Könige und Asse eines Kartenspiels und für jedes ein Arbeitsblatt. Am Ende kann die Klasse sagen, was ein lateinisches Quadrat ist, eines bauen und jedes Feld begründen.
plan-junior-pitfalls =
    Kinder prüfen die Zeilen und vergessen die Spalten. Lassen Sie eines auf die Zeilen achten, das andere auf die Spalten.
    Im Spielplan ist eine Zahl eine Runde, kein Ergebnis. Lesen Sie ein Feld als Satz vor: „Anna spielt in Runde 1 gegen Eva.“
    Sind die Kartenwerte von Zeile zu Zeile um einen Platz versetzt, gehen die Farben nie auf. Loben Sie den Versuch und bitten Sie um eine andere zweite Zeile.

plan-middle-ages = 11–15 Jahre
plan-middle-title = Vom Wettkampf zu Euler: eine Stunde für 11- bis 15-Jährige
plan-middle-lead = Niemand muss Schach können. Sie brauchen einen Bildschirm und für alle ein Arbeitsblatt. Am Ende kann die Klasse ein lateinisches Quadrat jeder Größe bauen, die Quadrate der Ordnung 4 zählen und erkennen, wann zwei orthogonal sind.
plan-middle-pitfalls =
    Durch Vertauschen erreicht man nicht jedes Quadrat: Ab Ordnung 4 gibt es mehr als eine Klasse von Quadraten.
    Ein zyklisches Quadrat gerader Ordnung hat keinen Partner, und gerade darauf kommen die meisten.
    An den 36 Offizieren zu scheitern, ist kein Beweis. Tarrys Beweis ging alle Fälle durch.

plan-senior-ages = Ab 16 Jahren
plan-senior-title = Vermuten und beweisen: eine Stunde ab 16 Jahren
plan-senior-lead = Die Klasse sollte Reste und gemeinsame Teiler kennen. Sie brauchen einen Bildschirm und Papier für alle. An jeder Station wird erst vermutet, dann am Bildschirm geprüft und zuletzt bewiesen.
plan-senior-pitfalls =
    Viele Beispiele sind kein Beweis. Fragen Sie jedes Mal, was geprüft und was gezeigt wurde.
    Modulo n darf man nicht immer kürzen: `2 · 1` und `2 · 4` sind modulo 6 gleich.
    Der Körper mit vier Elementen ist nicht das Rechnen modulo 4, wo `2 · 2 = 0` gilt.

plan-schedule-doing = Einen Spielplan für vier gegen vier aufstellen.
plan-schedule-point = Warum sind drei Runden zu wenig? Alle haben vier Partien. Lassen Sie Felder zurufen und einen Konflikt stehen, damit die Klasse ihn erklärt.
plan-shift-doing = Eine Regel für jede Größe finden.
plan-shift-point = Jede Zeile ist die vorige, um einen Platz versetzt. Warum wiederholt sich in keiner Spalte etwas?
plan-junior-shift-point = Fünf Kinder stehen mit Zahlenkarten in einer Reihe; für jede neue Zeile geht das erste nach hinten. Steht jemand zweimal am selben Platz?
plan-swaps-doing = Zeilen und Spalten tauschen.
plan-swaps-point = Fragen Sie vorher, ob ein Konflikt entstehen kann. Das Quadrat bleibt lateinisch: Aus einem werden viele.
plan-twelve-doing = Alle 3×3-Quadrate finden.
plan-twelve-point = Für die erste Zeile gibt es `3 · 2 · 1 = 6` Möglichkeiten. Nennen Sie das `3!` und fragen Sie nach `4!`, also 24.
plan-reduced-doing = Zu zweit alle Ergänzungen finden.
plan-reduced-point = Gehen Sie die Fälle für Zeile 2, Spalte 2 durch. Es gibt vier reduzierte Quadrate. Woher wissen wir, dass keines fehlt?
plan-sorting-doing = Sortieren, dann rückwärts denken.
plan-sorting-point = Jedes reduzierte Quadrat liefert `4! · 3! = 144` Quadrate, also gibt es 576.
plan-guessing-doing = Vor jedem Zählen schätzen.
plan-guessing-point = Die Ordnungen 1 bis 5 haben 1, 2, 12, 576 und 161 280 Quadrate.
plan-nine-doing = Jedem Offizier ein Regiment geben.
plan-nine-point = Zwei lateinische Quadrate sind orthogonal, wenn jedes Paar einmal vorkommt. Im Wettkampf könnte das zweite jeder Partie ihren Tisch zuweisen.
plan-officers-doing = Eulers 36 Offiziere probieren.
plan-officers-point = Erst probieren lassen, dann verraten: Mehr als 34 verschiedene Offiziere schafft niemand. Auch Ordnung 2 scheitert. Lassen Sie nun über Ordnung 10 abstimmen.
plan-ten-doing = Sehen, wer recht hatte.
plan-ten-point = Euler schloss aus zwei Fällen und irrte. Nur die Ordnungen 2 und 6 sind unmöglich.
plan-ranks-doing = Zu zweit die Karten nach Werten legen.
plan-ranks-point = Das ist wieder der Spielplan, mit Kartenwerten statt Runden. Fragen Sie, was gleich geblieben ist.
plan-suits-doing = Gemeinsam die fehlenden Farben wählen.
plan-suits-point = Jetzt gelten zwei Regeln zugleich. Fragen Sie bei jeder Karte, welche Farben ausscheiden und warum.
plan-cards-doing = Zu zweit alle sechzehn Karten legen.
plan-cards-point = Alle beginnen mit der ersten Zeile vom Bildschirm. Ein Paar trägt dort seine Lösung ein, und die Klasse sucht die vier Könige.
plan-formula-doing = Eine Vermutung wählen und prüfen.
plan-formula-point = Probieren Sie `n = 6` mit `a = 2, 4, 5`. Ein Fall kann eine Vermutung widerlegen, aber nicht beweisen.
plan-coprime-doing = Sich auf jede Beweiszeile einigen.
plan-coprime-point = „Genau dann“ braucht zwei Argumente. Wo wird benutzt, dass `a` und `n` teilerfremd sind?
plan-pairs-doing = Paare suchen, die scheitern.
plan-pairs-point = Halten Sie `n` fest und ändern Sie `a` und `b`. Nur `a − b` zählt.
plan-difference-doing = Erst auf Papier beweisen.
plan-difference-point = Beim Subtrahieren fällt `j` weg, und es bleibt der vorige Beweis. Warum scheitert jedes gerade `n`?
plan-primes-doing = Vorhersagen, welche Ordnungen gehen.
plan-primes-point = Die Primzahlen. Ist Ordnung 4 unmöglich, oder versagt nur diese Methode?
plan-field-doing = Die Tafel der Produkte berechnen.
plan-field-point = Modulo 4 können wir nicht durch 2 teilen. In der neuen Tafel hat jede Zeile eine 1.
plan-set-doing = Die drei Paare der Ordnung 4 prüfen.
plan-set-point = Die Formel ist dieselbe, nur gerechnet wird anders.
plan-dividing-doing = Den früheren Beweis anpassen.
plan-dividing-point = Das Teilen durch `a − b` ersetzt die Teilerfremdheit.
plan-fourth-doing = Ein viertes Quadrat versuchen.
plan-fourth-point = Gehen Sie alle Symbole durch; die Klasse sagt, welches Quadrat es jeweils ausschließt.
plan-bound-doing = Daraus einen Beweis machen.
plan-bound-point = Nichts hängt hier an einer Formel, die Schranke gilt also für alle Quadrate. Hausaufgabe: das Essen für sechzehn.
plan-exit-doing = Allein auf Papier lösen.
plan-exit-point = Lassen Sie ein Feld begründen. Dies ist das erste Rätsel des Arbeitsblatts:
