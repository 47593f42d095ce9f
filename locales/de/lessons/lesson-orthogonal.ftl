lesson-orthogonal-title = Orthogonale Quadrate
lesson-orthogonal-summary = Zwei Quadrate in einem, und ein Quadrat ohne Partner.

lesson-orthogonal-nine-officers-title = Neun Offiziere
lesson-orthogonal-nine-officers-story = Die Regimenter A, B und C schicken je einen König, eine Dame und einen Turm. In jeder Zeile und Spalte müssen alle drei Ränge und alle drei Regimenter stehen. Die Ränge stehen schon.
lesson-orthogonal-nine-officers-task = Gib jedem Offizier ein Regiment, sodass keine zwei Offiziere gleich sind.
lesson-orthogonal-nine-officers-moral = Die Ränge bilden ein [lateinisches Quadrat](latin-square) und die Regimenter ein zweites, und zusammen zeigen sie jedes Paar einmal. Solche Quadrate heißen [orthogonal](orthogonal).

lesson-orthogonal-overlay-title = Eines über dem anderen
lesson-orthogonal-overlay-story = Euler schrieb das eine Quadrat mit lateinischen Buchstaben und das andere mit griechischen. Hier ist jede Zeile die vorige, im ersten Quadrat um einen Platz versetzt und im zweiten um zwei.
lesson-orthogonal-overlay-task = Kommt ein Paar zweimal vor? Schiebe die Quadrate übereinander.
lesson-orthogonal-overlay-moral = Alle 25 Paare kommen vor: Das ist ein griechisch-lateinisches Quadrat. Das Versetzen um einen und um zwei Plätze gelingt bei jeder ungeraden [Ordnung](order).

lesson-orthogonal-arrays-title = Zeilenschema und Spaltenschema
lesson-orthogonal-arrays-story = Hier benennt jeder Buchstabe einfach seine Zeile. Ein wiederholtes Paar bedeutet also, dass eine Zahl zweimal in einer Zeile steht. Buchstaben, die die Spalten benennen, prüfen ebenso die Spalten.
lesson-orthogonal-arrays-task = Ändere zwei Zahlen so, dass sich mit beiden Buchstabenschemata alle 16 Paare ergeben.
lesson-orthogonal-arrays-moral = Ein Schema ist genau dann lateinisch, wenn es zu diesen beiden [orthogonal](orthogonal) ist, obwohl keines der beiden selbst lateinisch ist.

lesson-orthogonal-no-mate-title = Ein Quadrat ohne Partner
lesson-orthogonal-no-mate-story = Ein Quadrat, das zu einem anderen orthogonal ist, heißt dessen [Partner](mate). In einem Partner dieses [zyklischen Quadrats](cyclic) stünden die vier A in verschiedenen Zeilen und Spalten und auf vier verschiedenen Zahlen. Eine solche Auswahl von Feldern heißt [Transversale](transversal).
lesson-orthogonal-no-mate-task = Versuche, vier A zu setzen. Wenn du nicht weiterkommst, lass dir eine Transversale zeigen.
lesson-orthogonal-no-mate-moral = Jede Zahl ist hier `Zeile + Spalte − 1` oder um 4 kleiner. Vier Felder in verschiedenen Zeilen und Spalten haben also die Summe `10 + 10 − 4 = 16`, minus einige Vieren. Eine Transversale hätte aber die Summe `1 + 2 + 3 + 4 = 10`, und das ist kein Vielfaches von 4.

lesson-orthogonal-other-kind-title = Die andere Art
lesson-orthogonal-other-kind-story = Kein noch so langes Tauschen macht aus dem [zyklischen Quadrat](cyclic) dieses hier, und dieses hat [Transversalen](transversal).
lesson-orthogonal-other-kind-task = Baue seinen [Partner](mate): Gib jedem Buchstaben eine eigene Transversale.
lesson-orthogonal-other-kind-moral = Ein Quadrat hat genau dann einen Partner, wenn sich seine Felder in Transversalen zerlegen lassen. Von den 576 Quadraten der Ordnung 4 haben 144 einen Partner.

lesson-orthogonal-topic = Geordnete Paare und Beweise
lesson-orthogonal-questions =
    Wie viele verschiedene Offiziere gibt es bei drei Rängen und drei Regimentern? Warum muss jeder genau einmal im Quadrat stehen?
    Warum können die Regimenter nicht einfach das Muster der Ränge übernehmen?
    Sieh dir nur die Felder eines Buchstabens an. Was gilt für ihre Zeilen, ihre Spalten und ihre Zahlen?
    Du hast drei A gesetzt, und das vierte passt nicht. Ist das Pech? Was würde jemanden überzeugen, der es nicht probiert hat?
    Welche Summe haben die Zahlen in vier Feldern aus verschiedenen Zeilen und Spalten des zyklischen Quadrats?
lesson-orthogonal-mistakes =
    Die Lernenden machen das zweite Quadrat lateinisch und hören auf. Es darf aber auch kein Paar zweimal vorkommen: Verweisen Sie auf die Tabelle der Paare.
    Sie nennen ein einzelnes Quadrat orthogonal. Dazu gehören zwei, wie bei „parallel“.
    Sie glauben, eine Transversale müsse eine Diagonale sein oder jede Diagonale sei eine. Die Hauptdiagonale in Schritt 5 besteht aus lauter Einsen.
    Sie setzen „ich habe keine gefunden“ mit „es gibt keine“ gleich. Erst die Summe in Schritt 4 macht aus dem einen das andere.
    Sie folgern aus Schritt 4, dass es zur Ordnung 4 kein Paar gibt. Nur diese Klasse von Quadraten scheitert, wie Schritt 5 zeigt.
lesson-orthogonal-support =
    Nehmen Sie neun Spielkarten: König, Dame und Bube in drei Farben. Karten können sich nicht wiederholen, also sind nur Zeilen und Spalten zu prüfen.
    Lassen Sie einen Buchstaben vollständig setzen, bevor der nächste an die Reihe kommt.
    Schritt 3 ist der abstrakteste, und die späteren brauchen ihn nicht. Lassen Sie in Schritt 4 mehrmals vier Felder wählen und addieren, bevor Sie das Argument zeigen.
lesson-orthogonal-extension =
    Warum scheitert das Versetzen um einen und um zwei Plätze bei gerader Ordnung? (Auf halber Höhe wiederholt das zweite Quadrat seine erste Zeile.)
    Übertrage die Summe aus Schritt 4 auf jedes zyklische Quadrat gerader Ordnung n. (Rechnet man [modulo](modulo) n, haben die Felder die Summe 0, aber `1 + 2 + … + n` lässt den Rest `n/2`.)
    Finde ein drittes Quadrat, das zu beiden Quadraten aus Schritt 5 orthogonal ist. (Die beiden Partner in der Lösung sind zueinander orthogonal.)
lesson-orthogonal-solution =
    Schritt 1: Die Regimenter sind, Zeile für Zeile, `ABC / CAB / BCA`. Das einzige andere lateinische Quadrat mit dieser ersten Zeile wiederholt das Muster der Ränge und ergibt nur drei verschiedene Offiziere.
    Schritt 2: Kein Paar wiederholt sich. Man zählt ab 0 und rechnet modulo 5: In Zeile z, Spalte s stehen `z + s` und `2z + s`. Ihre Differenz ergibt z, und dann liefert jede der beiden Zahlen s. Ein Paar gehört also nur zu einem Feld.
    Schritt 3: In Zeile 2 stehen zwei Zweien, in Zeile 4 zwei Vieren. Man ändert in Spalte 3 die 2 in eine 4 und die 4 in eine 2. Derselbe Tausch in Spalte 1 geht ebenso.
    Schritt 4: Es geht nicht. Vier Felder aus verschiedenen Zeilen und Spalten haben immer die Summe 4, 8, 12 oder 16, aber 1, 2, 3 und 4 ergeben 10. Ohne Transversale ist kein Platz für die A, also gibt es keinen Partner.
    Schritt 5: Das Quadrat hat 8 Transversalen, die seine Felder auf zwei Arten zerlegen. Mit der ersten Zeile ABCD sind die Partner `ABCD / CDAB / DCBA / BADC` und `ABCD / DCBA / BADC / CDAB`. Durch Umbenennen der Buchstaben erhält man insgesamt 48 Partner.
