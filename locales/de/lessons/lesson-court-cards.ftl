lesson-court-cards-title = Die sechzehn Karten
lesson-court-cards-summary = Ein altes Kartenrätsel, bei dem zwei Regeln zugleich gelten.

lesson-court-cards-ranks-title = Zuerst die Werte
lesson-court-cards-ranks-story = Nimm die Buben, Damen, Könige und Asse aus einem Kartenspiel. Das sind die vier Werte. Die Farben sind erst einmal egal.
lesson-court-cards-ranks-task = Fülle das Quadrat so, dass in jeder Zeile und jeder Spalte alle vier Werte liegen.
lesson-court-cards-ranks-moral = Kein Wert kommt in einer Zeile oder Spalte zweimal vor. Du hast also ein [lateinisches Quadrat](latin-square) gelegt.

lesson-court-cards-suits-title = Jetzt die Farben
lesson-court-cards-suits-story = Die Werte liegen schon, und einige Karten haben ihre Farbe. In einem Spiel gibt es nur einen Herzkönig, und auch jede andere Karte nur einmal.
lesson-court-cards-suits-task = Gib jeder Karte eine Farbe. Jede Zeile und Spalte braucht alle vier Farben, und keine Karte darf zweimal vorkommen.
lesson-court-cards-suits-moral = Die Werte bilden ein lateinisches Quadrat und die Farben ein zweites. Zusammen zeigen sie jede Karte einmal. Zwei Quadrate, die so zusammenpassen, heißen [orthogonal](orthogonal).

lesson-court-cards-both-title = Alle sechzehn Karten
lesson-court-cards-both-story = Die erste Zeile liegt schon, die anderen zwölf Karten sind in der Ablage. Ziehe eine Karte auf das Quadrat oder wähle erst ein Feld und dann eine Karte.
lesson-court-cards-both-task = Lege den Rest so, dass in jeder Zeile und jeder Spalte alle vier Werte und alle vier Farben vorkommen.
lesson-court-cards-both-moral = Sieh dir die vier Könige an. Sie liegen in verschiedenen Zeilen und Spalten und haben verschiedene Farben. Das gilt für jeden Wert, und deshalb passen die beiden Regeln zusammen.

lesson-court-cards-diagonals-title = Auch die Diagonalen
lesson-court-cards-diagonals-story = Dieses Rätsel ist schwerer. Die Regeln gelten jetzt auch für die beiden langen Diagonalen von Ecke zu Ecke. Probiere zuerst die beiden unteren Ecken.
lesson-court-cards-diagonals-task = Lege die Karten so, dass in jeder Zeile, in jeder Spalte und auf beiden Diagonalen alle vier Werte und alle vier Farben vorkommen.
lesson-court-cards-diagonals-moral = Zehn Linien erfüllen beide Regeln. Sieh dir die vier Ecken an und die vier Karten in der Mitte: Auch dort kommen alle Werte und alle Farben vor.
lesson-court-cards-show-diagonals = Diagonalen zeigen
lesson-court-cards-diagonals-shown = Jede dieser beiden Diagonalen braucht alle vier Werte und alle vier Farben.
lesson-court-cards-diagonal-repeats =
    { $is-from-left ->
        [yes] Auf der Diagonale von links oben kommt { $symbol } mehrmals vor.
       *[no] Auf der Diagonale von rechts oben kommt { $symbol } mehrmals vor.
    }

lesson-court-cards-topic = Logik und planvolles Vorgehen
lesson-court-cards-questions =
    Welche Karten dürfen nicht auf dieses Feld? Woher weißt du das?
    Für welches Feld bleiben die wenigsten Möglichkeiten?
    Wo liegen die vier Könige? Was fällt dir an ihren Zeilen und Spalten auf?
    Hast du dieselbe Lösung wie das Kind neben dir? Können beide richtig sein?
lesson-court-cards-mistakes =
    Die Kinder prüfen die Zeilen und vergessen die Spalten.
    Sie geben jedem Wert immer dieselbe Farbe. Dann scheinen die Farben zu stimmen, aber eine Karte kommt viermal vor.
    Sie bilden jede Zeile der Werte, indem sie die vorige um einen Platz versetzen. Zu diesem Quadrat passen keine Farben, also müssen die Werte anders liegen: Es liegt nicht daran, dass falsch geprüft wurde.
lesson-court-cards-support =
    Geben Sie je zwei Kindern echte Karten oder drucken Sie unter „Arbeitsblätter“ die „Karten zum Ausschneiden“.
    Lassen Sie ein Kind die Werte prüfen und das andere die Farben.
    Beginnen Sie mit neun Karten: drei Werte in drei Farben.
lesson-court-cards-extension =
    Bei fester erster Zeile gibt es 12 Lösungen, und nur 2 davon erfüllen die Regeln auch auf den Diagonalen. Findet die Klasse beide?
    Die erste Zeile lässt sich auf `24 × 24 = 576` Arten legen. Wie viele Lösungen hat jedes Rätsel insgesamt? Es sind 6912 und 1152.
    Probiere es mit vier Karten: zwei Werte in zwei Farben. Warum geht das nicht?
lesson-court-cards-solution =
    Die Karten der ersten Zeile seien 1a, 2b, 3c und 4d; die Zahl steht für den Wert, der Buchstabe für die Farbe.
    Die anderen Zeilen können dann `3d 4c 1b 2a`, `4b 3a 2d 1c` und `2c 1d 4a 3b` sein. Das erfüllt die Regeln auch auf den Diagonalen.
    Im zweiten Schritt ist jede Lücke erzwungen: Man schließt die Farben ihrer Zeile, ihrer Spalte und der anderen Karten desselben Werts aus.
