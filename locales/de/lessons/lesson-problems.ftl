lesson-problems-title = Drei Aufgaben
lesson-problems-summary = Erst probieren, dann die Lösung ansehen.

lesson-problems-did-they-meet-title = Sind sie sich begegnet?
lesson-problems-did-they-meet-story = Zwei Spieler traten von einem [Rundenturnier](round-robin) zurück, der eine nach 10 Partien, der andere nach einer. Insgesamt wurden 55 Partien gespielt. Haben die beiden gegeneinander gespielt?
lesson-problems-did-they-meet-task = Finde ein Turnier mit genau 55 Partien.
lesson-problems-did-they-meet-moral = Die anderen spielten untereinander `55 − 10 = 45` Partien, wenn die beiden sich begegnet sind, und sonst 44. Ein vollständiges Rundenturnier hat 1, 3, 6, …, 36, 45, 55 Partien, aber nie 44. Sie sind sich also begegnet, und es waren 12 Spieler.

lesson-problems-twenty-games-title = Zwanzig Partien
lesson-problems-twenty-games-story = Ein Spieler trainiert 77 Tage lang: mindestens eine Partie pro Tag und höchstens 12 pro Woche. Muss es aufeinanderfolgende Tage mit zusammen genau 20 Partien geben?
lesson-problems-twenty-games-task = Finde solche Tage in diesem Tagebuch: Tippe auf den ersten und den letzten.
lesson-problems-twenty-games-moral = Ja, immer. Schreibe die 77 Zwischensummen auf und dann noch einmal, jede um 20 erhöht. Das sind 154 Zahlen, keine größer als `132 + 20 = 152`. [Zwei müssen gleich sein](pigeonhole), und sie müssen aus verschiedenen Listen stammen. Also ist eine Zwischensumme um 20 größer als eine andere.

lesson-problems-masters-title = Meister und Großmeister
lesson-problems-masters-story = In einem [Rundenturnier](round-robin) mit a Meistern und b Großmeistern holte jeder die Hälfte seiner Punkte gegen Meister. Daraus folgt: Jede Gruppe holte gegen die andere so viele Punkte, wie sie unter sich verteilte.
lesson-problems-masters-task = Es muss also innerhalb der Gruppen (■) so viele Partien geben wie zwischen ihnen (●). Finde drei Turniergrößen, bei denen das stimmt.
lesson-problems-masters-moral = Die Gleichung `a(a − 1)/2 + b(b − 1)/2 = ab` ist gleichwertig mit `a + b = (a − b)²`. Die Zahl der Spieler ist also eine Quadratzahl.

show-solution = Lösung zeigen
hide-solution = Lösung verbergen
the-two-met = Sie sind sich begegnet
staircase-legend = Jedes Zeichen ist eine Partie zwischen den Spielern, deren Nummern darüber und rechts davon stehen.
diary-legend = Jede Zeile ist eine Woche, und jede Zahl gibt die Partien eines Tages an.
games-of-leavers = Partien der anderen untereinander (■) und Partien der beiden Zurückgetretenen (●): `{ $others } + { $theirs } = { $all }`.
day-games = Tag { $day }: { $games }
games-in-run = Partien an den gewählten Tagen: { $games }.
another-diary = Anderes Tagebuch
masters = Meister, a
grandmasters = Großmeister, b
within-and-between = Partien innerhalb der Gruppen (■): { $within }. Zwischen ihnen (●): { $between }. Gefundene Größen: { $sizes }.

lesson-problems-topic = Dreieckszahlen, Schubfachprinzip und Algebra
lesson-problems-questions =
    Wie viele Partien hat ein vollständiges Rundenturnier mit m Spielern? Welche Anzahlen kommen nie vor?
    Wenn die beiden Zurückgetretenen gegeneinander gespielt haben: An wie vielen Partien war mindestens einer von ihnen beteiligt?
    Wie erhält man die Partien aufeinanderfolgender Tage aus zwei Zwischensummen?
    Wie groß kann die letzte Zwischensumme höchstens sein?
    Wie viele Punkte holen die Meister gegeneinander, egal wie die Partien ausgehen?
lesson-problems-mistakes =
    Die Lernenden zählen für die beiden Zurückgetretenen 11 Partien, auch wenn diese sich begegnet sind. Deren gemeinsame Partie zählt dann doppelt.
    Sie finden ein passendes Turnier und hören auf. Die Frage ist erst geklärt, wenn der andere Fall ausgeschlossen ist.
    Sie halten einen Fund in einem Tagebuch für eine Antwort über alle Tagebücher.
    Sie finden unter den 154 Zahlen zwei gleiche, ohne zu begründen, warum diese in verschiedenen Listen stehen. Die Zwischensummen steigen ständig, weil an jedem Tag gespielt wird.
    Sie wollen in der dritten Aufgabe herausfinden, wer welche Partie gewonnen hat. Jede Partie vergibt einen Punkt, also genügt es, Partien zu zählen.
lesson-problems-support =
    Listen Sie zuerst die Partien für 2, 3, 4, … Spieler auf und vergleichen Sie die Zahlen mit der Treppe im Bild.
    Probieren Sie ein kleines Tagebuch: 7 Tage, insgesamt höchstens 10 Partien, gesucht sind genau 3. Derselbe Beweis hat 14 Zahlen, keine größer als 13.
    Bleiben Sie in der dritten Aufgabe bei einem Großmeister und ändern Sie die Zahl der Meister, bis die Anzahlen übereinstimmen. Probieren Sie dann drei Großmeister.
    Jede Aufgabe steht für sich und dauert etwa 15 Minuten.
lesson-problems-extension =
    Was wäre, wenn in der ersten Aufgabe 56 Partien gespielt wurden? (Die anderen spielten 46 oder 45, also sind sich die beiden nicht begegnet.)
    Gilt der Beweis für 20 Partien auch für 21? Für 22? (Für 21 ja. Für 22 nimmt man die Zwischensumme 0 in die Liste auf: Das ergibt 156 Zahlen von 0 bis 154.)
    Finde in der dritten Aufgabe alle Paare a, b. (Unterscheiden sie sich um k, sind es die Dreieckszahlen `k(k + 1)/2` und `k(k − 1)/2`.)
lesson-problems-solution =
    Schritt 1: Wählen Sie 12 Spieler und kreuzen Sie „Sie sind sich begegnet“ an. Die anderen m Spieler spielten `m(m − 1)/2` Partien: 45, wenn die beiden sich begegnet sind, und sonst 44. Neun Spieler ergeben 36 und zehn 45, also ist 44 unmöglich.
    Schritt 2: Zum Suchen beginnt man bei Tag 1, nimmt den nächsten Tag hinzu, solange die Summe unter 20 liegt, und lässt den ersten weg, solange sie darüber liegt. Zum Beweis: Die 77 Zwischensummen sind verschieden und höchstens `11 · 12 = 132`. Zusammen mit den um 20 erhöhten sind es 154 Zahlen von 1 bis 152, also ist eine Zwischensumme gleich einer früheren plus 20. Auf die Tage dazwischen fallen genau 20 Partien.
    Schritt 3: Die Paare 3 und 1, 6 und 3, 10 und 6 sowie 15 und 10 ergeben 4, 9, 16 und 25 Spieler. Die Meister verteilen unter sich `a(a − 1)/2` Punkte und holen daher ebenso viele gegen die Großmeister. Genauso holen die Großmeister `b(b − 1)/2` gegen die Meister. Zusammen sind das alle `ab` Partien zwischen den Gruppen. Verdoppeln ergibt `a² − a + b² − b = 2ab`, also `a + b = (a − b)²`.
