lesson-fair-match-title = Ein fairer Wettkampf
lesson-fair-match-summary = Drei Wünsche der Veranstalter und ein Problem von 1970.

lesson-fair-match-wishes-title = Drei Wünsche
lesson-fair-match-wishes-story = Weiß zieht zuerst, und das ist ein Vorteil. In einem dunklen Feld hat Schwarz, wer links steht. Veranstalter haben drei Wünsche; sie stehen unten.
lesson-fair-match-wishes-task = Tippe Felder an, bis der erste und der dritte Wunsch zugleich erfüllt sind.
lesson-fair-match-wishes-moral = Alle haben abwechselnd Weiß und Schwarz. Aber in jeder Runde hat eine ganze Mannschaft Weiß, und so sagt der Stand nach Runde 1 wenig aus.

lesson-fair-match-every-round-title = Fair in jeder Runde
lesson-fair-match-every-round-story = In einem dunklen Feld hat Schwarz, wer links steht. Damit die Farben [fair](fair-shading) verteilt sind, muss jede Zeile, jede Spalte und jede Runde zur Hälfte dunkel sein.
lesson-fair-match-every-round-task = Färbe das Quadrat so, dass jeder Zähler 2:2 zeigt.
lesson-fair-match-every-round-moral = Die ersten beiden Wünsche sind erfüllt, aber jetzt der dritte nicht. War das nur Pech?

lesson-fair-match-clash-title = Warum sich zwei Wünsche widersprechen
lesson-fair-match-clash-story = Runde 1 ist fair: Anna hat Weiß, und Finn aus der anderen Mannschaft auch. In irgendeiner Runde müssen die beiden aufeinandertreffen.
lesson-fair-match-clash-task = Ihre Partie ist jetzt hell: Wer hat zweimal nacheinander Weiß? Mache sie dunkel. Können beide weiter die Farben abwechseln?
lesson-fair-match-clash-moral = Zwei Spieler, die mit derselben Farbe beginnen und immer wechseln, brauchen in jeder Runde dieselbe Farbe und können daher nie aufeinandertreffen. Wie groß die Mannschaften auch sind: Die Wünsche 2 und 3 lassen sich nicht zugleich erfüllen.

lesson-fair-match-by-mate-title = Färben mit einem Partner
lesson-fair-match-by-mate-story = Bei acht gegen acht dauert Probieren lange. Aber jeder Buchstabe eines [Partners](mate) kommt in jeder Zeile, in jeder Spalte und mit jeder Zahl einmal vor.
lesson-fair-match-by-mate-task = Tippe auf einen Buchstaben, um alle seine Felder dunkel zu färben. Wähle vier beliebige Buchstaben.
lesson-fair-match-by-mate-moral = Das geht bei jeder geraden [Ordnung](order), zu der es ein [orthogonales](orthogonal) Paar gibt, also bei allen außer 2 und 6.

lesson-fair-match-six-a-side-title = Sechs gegen sechs
lesson-fair-match-six-a-side-story = 1970 spielte die UdSSR an sechs Brettern gegen Jugoslawien, und die Veranstalter fanden keinen fairen Spielplan. Kein Quadrat der Ordnung 6 hat einen [Partner](mate), der helfen könnte.
lesson-fair-match-six-a-side-task = Versuche, das [zyklische Quadrat](cyclic) zu färben, von Hand oder mit der Suche des Computers. Wenn es nicht geht, probiere andere Quadrate.
lesson-fair-match-six-a-side-moral = Das naheliegende Quadrat lässt sich nicht fair färben, dieses aber schon. Ein Partner garantiert einen fairen Wettkampf, doch ein fairer Wettkampf braucht keinen Partner.

lesson-fair-match-solved-title = Das Problem von 1970, gelöst
lesson-fair-match-solved-story = A. Bitman übergab die Frage einem Computer: Welche der [wesentlich verschiedenen](class) Quadrate der Ordnung 6 lassen sich [fair färben](fair-shading)?
lesson-fair-match-solved-task = Wiederhole seine Rechnung. Öffne dann ein gefärbtes Quadrat und spiele es als Wettkampf.
lesson-fair-match-solved-moral = Mit den meisten Quadraten hätte es geklappt. Das zyklische, das jeder zuerst probiert, gehört zu den wenigen, bei denen es nicht geht.

lesson-fair-match-topic = Ausgewogenheit, Parität und Unmöglichkeit
lesson-fair-match-questions =
    Was könnte „fair“ hier heißen: fair für jeden Spieler oder fair für jede Mannschaft in jeder Runde?
    Welche drei Zähler ändern sich, wenn du ein Feld dunkel färbst?
    Zwei Spieler beginnen mit Weiß und wechseln immer ab. Welche Farben brauchen sie in Runde 2? Und in Runde 3?
    Warum geht es mit vier Buchstaben des Partners, egal welche du wählst?
    Kein Quadrat der Ordnung 6 hat einen Partner. Folgt daraus, dass sich keines fair färben lässt?
lesson-fair-match-mistakes =
    Die Lernenden lesen den Farbwechsel entlang einer Zeile ab. Die Runden sind aber die Zahlen: Man muss den Feldern eines Spielers in der Reihenfolge 1, 2, 3, 4 folgen.
    Sie vergessen, dass in einem dunklen Feld Weiß hat, wer oben steht.
    Sie färben wie ein Schachbrett. Das gleicht Zeilen und Spalten aus, macht in diesem Quadrat aber jede Runde ganz hell oder ganz dunkel.
    Sie verwechseln „gleich oft Weiß wie Schwarz“ mit „abwechselnd Weiß und Schwarz“. Weiß, Weiß, Schwarz, Schwarz erfüllt den ersten Wunsch, aber nicht den dritten.
    Sie machen aus „ein Partner liefert eine faire Färbung“ den Satz „ohne Partner keine faire Färbung“. Schritt 5 ist das Gegenbeispiel.
lesson-fair-match-support =
    Geben Sie acht Lernenden je eine Karte mit einer weißen und einer schwarzen Seite und spielen Sie die Runden nach.
    Gehen Sie Runde für Runde vor: erst zwei der vier Einsen färben, dann zwei der Zweien, und dabei auf die Zähler am Rand achten.
    Die Schritte 1 bis 3 füllen eine ganze Stunde. Die übrigen setzen die Lektion „{ lesson-orthogonal-title }“ voraus.
lesson-fair-match-extension =
    Warum gibt es bei fünf gegen fünf keine faire Färbung? (Fünf Partien lassen sich nicht halbieren. Besser als drei zu zwei geht es nicht.)
    Das zyklische Quadrat der Ordnung 4 hat keinen Partner. Lässt es sich fair färben? (Ja, auf 12 Arten.)
    Beweise, dass es beim zyklischen Quadrat der Ordnung 6 nicht geht. (Zähle ab 0. Über die dunklen Felder summiert ergäben die Zeilen, die Spalten und die Symbole jeweils 45. Ein Symbol ist aber Zeile plus Spalte, gegebenenfalls minus 6, also ist die Summe der Symbole gerade.)
lesson-fair-match-solution =
    Schritt 1: Man färbt jede 2 und jede 4 oder jede 1 und jede 3. Anders geht es nicht: Zwei Spieler, die beide abwechseln, können sich nur treffen, wenn sie mit verschiedenen Farben begonnen haben. Also muss eine ganze Mannschaft gleich beginnen.
    Schritt 2: Es gibt 12 Lösungen. In einer haben Anna und Ben dunkle Felder gegen Eva und Gina, Chen und Dara gegen Finn und Hugo.
    Schritt 3: Ist das Feld hell, hat Anna zweimal nacheinander Weiß; ist es dunkel, dann Finn. Bei jeder Mannschaftsgröße hat in einer fairen ersten Runde jemand aus jeder Mannschaft Weiß, und wenn diese beiden sich treffen, muss einer den Wechsel unterbrochen haben.
    Schritt 4: Es geht mit vier beliebigen der acht Buchstaben, das sind 70 Lösungen. Jeder Buchstabe färbt ein Feld in jeder Zeile, Spalte und Runde, vier Buchstaben also vier von acht.
    Schritt 5: Die Suche zeigt, dass das zyklische Quadrat keine faire Färbung hat. Drücken Sie „Zufallsquadrat“ und färben Sie erneut: Bei etwa 19 von 20 Quadraten geht es.
    Schritt 6: Von den 22 Klassen lassen sich 16 fair färben. Die übrigen sechs enthalten nur 480 der 9408 reduzierten Quadrate, darunter das zyklische.
