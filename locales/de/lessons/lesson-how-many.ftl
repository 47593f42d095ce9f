lesson-how-many-title = Wie viele gibt es?
lesson-how-many-summary = Erst schätzen, dann zählen.

lesson-how-many-collect-title = Sammle die Quadrate der Ordnung 3
lesson-how-many-collect-story = Es gibt ein [lateinisches Quadrat](latin-square) der [Ordnung](order) 1 und zwei der Ordnung 2. Jedes neue der Ordnung 3, das du baust, kommt ins Regal.
lesson-how-many-collect-task = Fülle das Quadrat. Verschiebe dann seine Zeilen und Spalten, um alle anderen zu finden.
lesson-how-many-collect-moral = Es sind zwölf: 6 Möglichkeiten für die erste Zeile, dann 2 für die zweite, und die dritte ist erzwungen.

lesson-how-many-reduced-title = Reduzierte Quadrate
lesson-how-many-reduced-story = Die Quadrate der Ordnung 4 passen in kein Regal. Betrachte deshalb nur die [reduzierten](reduced): Bei ihnen sind die erste Zeile und die erste Spalte geordnet.
lesson-how-many-reduced-task = Ergänze dieses Quadrat auf alle möglichen Arten. Drücke nach jeder „Zurücksetzen“.
lesson-how-many-reduced-moral = Es sind vier. Mit einer 3 oder 4 in Zeile 2, Spalte 2 ist der Rest erzwungen; eine 1 lässt dort zwei Möglichkeiten.

lesson-how-many-sort-title = Jedes Quadrat lässt sich reduzieren
lesson-how-many-sort-story = Es genügt, die [reduzierten Quadrate](reduced) zu zählen, denn jedes Quadrat lässt sich zu einem von ihnen sortieren.
lesson-how-many-sort-task = Verschiebe die Spalten, bis in der ersten Zeile `1 2 3 4` steht. Sortiere dann die drei Zeilen darunter.
lesson-how-many-sort-moral = Jetzt rückwärts: Die [`n!`](factorial) Anordnungen der Spalten und die `(n − 1)!` Anordnungen der unteren Zeilen ergeben lauter verschiedene Quadrate. Aus ℓ reduzierten Quadraten werden also insgesamt `L = n! · (n − 1)! · ℓ` Quadrate. Hier sind das `24 · 6 · 4 = 576`.

lesson-how-many-guess-title = Erst schätzen, dann zählen
lesson-how-many-guess-story = Der Computer macht es wie du: Er zählt die [reduzierten Quadrate](reduced) und multipliziert.
lesson-how-many-guess-task = Schätze für jede [Ordnung](order) die Zahl der Quadrate, bevor du zählen lässt. Mache bis zur Ordnung 7 weiter.
lesson-how-many-guess-moral = Niemand kennt eine schnelle Formel für ℓ. Für die Ordnungen 8 bis 11 brauchte die Forschung von 1967 bis 2005.

squares-found = Gefunden: { $count }
empty-shelf = Regal leeren
your-guess = Deine Schätzung für Ordnung { $order }
you-guessed = geschätzt: { $guess }
count-them = Zählen
look-up = Nachschlagen
order-n = Ordnung n
reduced-count = Reduzierte Quadrate ℓ
total-count = Alle Quadrate, `n! · (n − 1)! · ℓ`
published = veröffentlicht, nicht hier berechnet: { $source }

lesson-how-many-topic = Systematisches Zählen
lesson-how-many-questions =
    Auf wie viele Arten kann man bei Ordnung 3 die erste Zeile schreiben? Wie viel Wahl bleibt danach?
    Woher weißt du, dass du alle gefunden hast und keines doppelt?
    Welche Zahlen könnten im reduzierten Quadrat in Zeile 2, Spalte 2 stehen? Was folgt jeweils daraus?
    Warum ordnen wir alle vier Spalten um, aber nur drei der Zeilen?
    Die Anzahlen beginnen mit 1, 2, 12, 576. Was erwartest du als Nächstes, und warum?
lesson-how-many-mistakes =
    Die Lernenden halten ein gedrehtes oder umgefärbtes Quadrat für dasselbe. Hier sind zwei Quadrate verschieden, wenn sie sich in irgendeinem Feld unterscheiden.
    Sie addieren die Möglichkeiten, `6 + 2`, statt zu multiplizieren. Zeichnen Sie das Baumdiagramm: Jede der 6 ersten Zeilen hat 2 Äste.
    Sie hören bei drei reduzierten Quadraten auf und übersehen, dass eine 1 in Zeile 2, Spalte 2 zwei Ergänzungen zulässt.
    Sie multiplizieren mit `4! · 4!`. Das zählt jedes Quadrat viermal, denn jede seiner vier Zeilen hätte zur ersten sortiert werden können.
    Ihre Schätzungen für die Ordnungen 5 bis 7 sind viel zu niedrig. Schreiben Sie die Schätzungen vor jedem Zählen an: Auf die Überraschung kommt es an.
lesson-how-many-support =
    Sammeln Sie zuerst gemeinsam die sechs Reihenfolgen von 1, 2, 3 und geben Sie jeder Zweiergruppe eine davon als erste Zeile.
    Schneiden Sie ein Papierquadrat zum Sortieren in Spalten, kleben Sie es zusammen und schneiden Sie es dann in Zeilen.
    Jüngere können nach Schritt 2 gleich zum Schätzen übergehen, ohne die Formel.
lesson-how-many-extension =
    Zähle Ordnung 4 auf andere Weise. (Unter 1234 sind 9 zweite Zeilen möglich. Drei lassen sich auf 4 Arten ergänzen und sechs auf 2, zusammen 24; und `24 · 24 = 576`.)
    Wie lange würde es dauern, alle Quadrate der Ordnung 6 anzusehen, eines pro Sekunde? (Fast 26 Jahre.)
    Zeige ohne reduzierte Quadrate, dass die Zahl der Quadrate der Ordnung n immer durch `n!` teilbar ist. (Das Umbenennen der Symbole teilt sie in Familien dieser Größe ein.)
lesson-how-many-solution =
    Schritt 1: Unter der ersten Zeile 123 lauten die anderen `231 / 312` oder `312 / 231`. Es gibt 6 erste Zeilen, also `6 · 2 = 12` Quadrate. Zum Sammeln geht man die sechs Reihenfolgen der Spalten durch, vertauscht die beiden unteren Zeilen und geht sie noch einmal durch.
    Schritt 2: Unter der ersten Zeile lauten die vier Quadrate `2143 / 3412 / 4321`, `2143 / 3421 / 4312`, `2341 / 3412 / 4123` und `2413 / 3142 / 4321`. In Zeile 2, Spalte 2 kann keine 2 stehen; wer dort 1, 3 und 4 probiert, übersieht also nichts.
    Schritt 3: Man bringt die Spalten in die Reihenfolge zweite, vierte, erste, dritte und vertauscht dann die Zeilen 2 und 4. Das ergibt `1234 / 2143 / 3412 / 4321`. Jedes Quadrat lässt sich auf genau eine Art sortieren, also steht jedes reduzierte für `24 · 6 = 144` Quadrate.
    Schritt 4: Die Ordnungen 1 bis 7 haben 1, 1, 1, 4, 56, 9408 und 16 942 080 reduzierte Quadrate. Insgesamt sind es 1, 2, 12, 576, 161 280, 812 851 200 und 61 479 419 904 000. Zum Beispiel ist `120 · 24 · 56 = 161 280`.
