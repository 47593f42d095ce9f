lesson-euler-title = Eulers 36 Offiziere
lesson-euler-summary = Eine berühmte Parade und eine Vermutung, die 177 Jahre hielt.

lesson-euler-try-title = Stelle die Offiziere auf
lesson-euler-try-story = Euler fragte 1782: Sechs Regimenter stellen je sechs Offiziere, einen von jedem Rang. Können die 36 so im Quadrat stehen, dass jeder Rang und jedes Regiment in jeder Zeile und Spalte einmal vorkommt? Vier Regimenter stehen schon.
lesson-euler-try-task = Setze in jede Zeile und jede Spalte ein E und ein F. Wie nah kommst du an 36 verschiedene Offiziere heran?
lesson-euler-try-moral = Wenn kein Regiment zweimal in einer Zeile oder Spalte steht, schafft niemand mehr als 34: Zwei Offiziere fehlen, und zwei andere kommen doppelt vor.

lesson-euler-search-title = Der Computer sucht
lesson-euler-search-story = Vielleicht standen die ersten vier Regimenter ungünstig. Ein [Partner](mate) braucht sechs [Transversalen](transversal) ohne gemeinsames Feld, und der Computer kann alle durchprobieren.
lesson-euler-search-task = Suche einen Partner. Nimm dann andere Zufallsquadrate und suche erneut.
lesson-euler-search-moral = Es scheitert jedes Mal. Ein Beweis ist das aber nicht: Es gibt 812 851 200 Quadrate der [Ordnung](order) 6.

lesson-euler-census-title = Alle auf einmal
lesson-euler-census-story = Das Vertauschen von Zeilen, Spalten oder Symbolen ändert nichts daran, ob ein Quadrat einen [Partner](mate) hat. Es genügt also, die Quadrate in [Klassen](class) zu sortieren und aus jeder eines zu prüfen.
lesson-euler-census-task = Sortiere alle Quadrate der Ordnung 6 und suche für jede Klasse einen Partner.
lesson-euler-census-moral = Die 36 Offiziere lassen sich nicht so aufstellen, wie Euler es verlangte. Gaston Tarry bewies das 1900, indem er die Fälle von Hand durchging.

lesson-euler-order-ten-title = Bei 10 irrte Euler
lesson-euler-order-ten-story = Die Ordnungen 2 und 6 scheitern. Deshalb [vermutete](conjecture) Euler, dass auch 10, 14, 18 und so weiter scheitern. Die Vermutung hielt 177 Jahre.
lesson-euler-order-ten-task = Schiebe die beiden Quadrate übereinander. Probiere dann die Ordnungen 14 und 18.
lesson-euler-order-ten-moral = Parker fand 1959 ein Paar der Ordnung 10. Bis 1960 hatten er, Bose und Shrikhande gezeigt, dass nur 2 und 6 unmöglich sind.

lesson-euler-topic = Vermutung und Beweis durch Fallunterscheidung
lesson-euler-questions =
    Jede Zeile hat zwei leere Felder. Was steht noch fest, sobald du in einer Zeile den Platz für E gewählt hast?
    Könnte es genau 35 verschiedene Offiziere geben?
    Der Computer ist an zehn Quadraten gescheitert. Was wissen wir jetzt mehr als vorher, und was wissen wir immer noch nicht?
    Warum genügt es, aus jeder Klasse ein Quadrat zu prüfen?
    Welche Anhaltspunkte hatte Euler für die Ordnung 10? Wie viele Beispiele braucht man, um ihn zu widerlegen?
lesson-euler-mistakes =
    Die Lernenden kommen auf 36 verschiedene Offiziere, indem sie ein Regiment zweimal in eine Zeile oder Spalte setzen. Das verletzt die Regel, und der Konflikt wird markiert: Die Grenze 34 gilt für Quadrate, die die Regel einhalten.
    Sie halten genügend viele erfolglose Suchen für einen Beweis. Schritt 2 prüft ein paar Quadrate, Schritt 3 erfasst alle.
    Sie glauben, ein Quadrat mit Transversalen müsse einen Partner haben. Es braucht sechs ohne gemeinsames Feld.
    Sie halten größere Ordnungen für schwieriger, sodass mit 6 auch 10 scheitern müsse. Größere Quadrate lassen aber mehr Freiheit.
lesson-euler-support =
    Behandeln Sie zuerst die Lektion „{ lesson-orthogonal-title }“, zumindest ihre neun Offiziere.
    Setzen Sie ein E in das erste leere Feld und folgen Sie den erzwungenen Feldern von Zeile zu Spalte zu Zeile, bis sich die Kette schließt.
    Vergleichen Sie die Klassen mit dem Umstecken der Karten auf der Hand: Die Reihenfolge ändert sich, aber nicht, was sich mit dem Blatt machen lässt.
lesson-euler-extension =
    Beweise, dass Ordnung 2 unmöglich ist. (In jedem der beiden Quadrate steht auf einer Diagonale zweimal dasselbe Symbol, also wiederholt sich dort das Paar.)
    Beweise, dass 35 nicht erreichbar ist. (Fehlt der Turm von E, so kommt ein Turm doppelt vor und ebenso ein Offizier von E. Das sind verschiedene Offiziere, also sind mindestens zwei doppelt.)
    Zeige, dass das zyklische Quadrat der Ordnung 6 keine Transversale hat. (Die Summe von sechs Feldern aus verschiedenen Zeilen und Spalten ist ein Vielfaches von 6, und 21 ist keines.)
lesson-euler-solution =
    Schritt 1: Die leeren Felder bilden drei Ketten, die sich auf je zwei Arten füllen lassen. Vier der acht Möglichkeiten ergeben 34 Offiziere, vier ergeben 30. Für 34 füllt man die Lücken der sechs Zeilen von links nach rechts mit EF, FE, EF, EF, FE und FE. Der Turm von E und der Bauer von F kommen dann doppelt vor.
    Schritt 2: Dieses Quadrat hat 8 Transversalen, aber höchstens vier davon haben kein Feld gemeinsam, und ein Partner braucht sechs. Auch jedes andere Quadrat der Ordnung 6 scheitert.
    Schritt 3: Die 9408 reduzierten Quadrate zerfallen in 22 Klassen. Zehn haben keine Transversale, acht haben 8, drei haben 24, eine hat 32, und keine hat einen Partner. Vertauscht man in beiden Quadraten gleich, bleiben sie orthogonal; ein Fehlschlag erledigt also eine ganze Klasse.
    Schritt 4: Alle 100 Paare kommen einmal vor, und dieses eine Beispiel widerlegt die Vermutung. Die Ordnungen 14 und 18 zeigen 196 und 324 Paare.
