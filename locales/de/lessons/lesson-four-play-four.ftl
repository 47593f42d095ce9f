lesson-four-play-four-title = Vier gegen vier
lesson-four-play-four-summary = Der Spielplan eines Mannschaftskampfs ist ein lateinisches Quadrat.

lesson-four-play-four-schedule-title = Jeder gegen jeden
lesson-four-play-four-schedule-story = Zwei Mannschaften haben je vier Spieler. Jeder muss gegen jeden aus der anderen Mannschaft spielen, und niemand kann zwei Partien zugleich spielen. Jedes Feld ist eine Partie.
lesson-four-play-four-schedule-task = Schreibe in jedes Feld eine Runde von 1 bis 4. Tippe auf ein Feld und dann auf eine Zahl.
lesson-four-play-four-schedule-moral = Jede Runde kommt in jeder Zeile und in jeder Spalte einmal vor. Eine solche Tabelle heißt [lateinisches Quadrat](latin-square).

lesson-four-play-four-rule-title = Eine Regel für jede Größe
lesson-four-play-four-rule-story = Bei zwanzig gegen zwanzig kommt man mit Probieren nicht weit. Sieh dir an, wie die zweite Zeile aus der ersten entsteht.
lesson-four-play-four-rule-task = Mache bis zur letzten Zeile so weiter. Probiere dann eine andere [Ordnung](order) (die Zahl der Zeilen).
lesson-four-play-four-rule-moral = Das ist das [zyklische Quadrat](cyclic). Die Runde in jedem Feld ist `Zeile + Spalte − 1`; ist das mehr als die Ordnung, ziehst du die Ordnung ab. Das ist wie Addieren auf dem Zifferblatt und geht bei jeder Ordnung.

lesson-four-play-four-swap-title = Tauschen: Es bleibt lateinisch
lesson-four-play-four-swap-story = Anna möchte zuletzt gegen Eva spielen und Ben zuerst. Dafür musst du nicht von vorn anfangen.
lesson-four-play-four-swap-task = Verschiebe Zeilen oder Spalten an ihren Namen, bis beide Wünsche erfüllt sind.
lesson-four-play-four-swap-moral = Beim Tauschen entsteht nie ein Konflikt, denn jede Zeile und jede Spalte behält ihre Symbole. Aus einem lateinischen Quadrat werden so viele andere.

lesson-four-play-four-play-title = Jetzt wird gespielt
lesson-four-play-four-play-story = Eines fehlt noch: Wer hat Weiß? In einem hellen Feld, wer links steht, in einem dunklen, wer oben steht. Die Lektion „{ lesson-fair-match-title }“ zeigt, wie man die Farben verteilt.
lesson-four-play-four-play-task = Spiele dieses Quadrat als Wettkampf, mit euren eigenen Namen.
lesson-four-play-four-play-moral = Im Schach heißt das Scheveninger System, nach dem niederländischen Seebad, in dem 1923 so gespielt wurde.

lesson-four-play-four-topic = Muster und Logik
lesson-four-play-four-questions =
    Bevor jemand schreibt: Wie viele Partien gibt es, und wie viele Runden sind dafür mindestens nötig?
    Was würden zwei Dreien in einer Zeile für diesen Spieler bedeuten? Und zwei Dreien in einer Spalte?
    Bei welchem Feld kannst du als Nächstes sicher sein, und woher weißt du das?
    Jede Zeile ist die vorige, um einen Platz versetzt. Warum kann sich dann in keiner Spalte eine Zahl wiederholen?
    Was geschieht mit den Zahlen in jeder Spalte, wenn zwei Zeilen die Plätze tauschen?
lesson-four-play-four-mistakes =
    Die Kinder lesen eine Zahl als Ergebnis oder als Brett. Zeigen Sie auf ein Feld und lassen Sie es vorlesen: „Anna spielt in Runde 1 gegen Eva.“
    Sie prüfen die Zeilen und vergessen die Spalten. Lassen Sie den Konflikt auf dem Bildschirm stehen und fragen Sie, wer doppelt spielt.
    Sie meinen, es komme auch auf die Diagonalen oder wie beim Sudoku auf die 2×2-Blöcke an. Es zählen nur Zeilen und Spalten.
    Sie glauben, ein Quadrat ohne Konflikt lasse sich immer ergänzen. Beginnt eine Zeile mit 1, 2, 3 und steht in der letzten Spalte schon eine 4, geht es nicht.
    In Schritt 3 verschieben sie die Zeilen für Anna und verderben dabei Bens Wunsch. Lassen Sie sie nur auf Evas Spalte achten.
lesson-four-play-four-support =
    Acht Kinder stehen sich in zwei Reihen gegenüber. Nach jeder Runde rückt eine Reihe einen Platz weiter, und die Klasse notiert, wer sich getroffen hat.
    Beginnen Sie auf Papier mit drei gegen drei und Plättchen in drei Farben.
    Lassen Sie erst alle vier Einsen setzen, dann alle vier Zweien: Jede Zahl ist eine ganze Runde.
lesson-four-play-four-extension =
    Wann trifft bei zwanzig gegen zwanzig der 13. Spieler auf den 15. der anderen Mannschaft? (In Runde 7, denn `13 + 15 − 1 − 20 = 7`.)
    Versetze jede Zeile um zwei Plätze statt um einen. Bei welchen Ordnungen ist das Quadrat lateinisch? (Bei den ungeraden. Mit k Plätzen geht es, wenn k und die Ordnung [teilerfremd](coprime) sind.)
    Lässt sich das zyklische Quadrat durch Tauschen in `1234 / 2143 / 3412 / 4321` verwandeln? (Nein. In diesem Quadrat zerfallen je zwei Zeilen in zwei 2×2-Blöcke der Form `ab / ba`. Diese Eigenschaft bleibt beim Tauschen erhalten, und dem zyklischen Quadrat fehlt sie.)
lesson-four-play-four-solution =
    Schritt 1: Es gibt 16 Partien und höchstens 4 pro Runde, also sind vier Runden nötig. Eine Lösung ist, Zeile für Zeile, `1234 / 2143 / 3412 / 4321`. Jedes der 576 lateinischen Quadrate der Ordnung 4 wird anerkannt.
    Schritt 2: Die letzten drei Zeilen sind `34512 / 45123 / 51234`. In einer Spalte kommt nach unten jedes Mal 1 hinzu, und auf 5 folgt 1. So erscheinen alle fünf Zahlen, bevor eine wiederkehrt. Das gilt für jede Ordnung.
    Schritt 3: Evas Spalte muss mit 4, 1 beginnen. Die letzte Spalte tut das schon, also zieht man sie nach vorn; oder man zieht die unterste Zeile nach oben. Die Namen bleiben stehen, die Runden wandern.
    Schritt 4: Drücken Sie „Als Wettkampf spielen“ und geben Sie zwei Mannschaften ein. Das Quadrat ist das aus Schritt 1, so gefärbt, dass alle zweimal Weiß haben. Wie das geht, erklärt die Lektion „{ lesson-fair-match-title }“.
