lesson-modular-title = Gruppentafeln und Rechnen mod n
lesson-modular-summary = Baue lateinische Quadrate nach einer Formel und beweise, wann das gelingt.

lesson-modular-tables-title = Addieren und multiplizieren
lesson-modular-tables-story = Beim Rechnen [modulo n](modulo) behalten wir nur den Rest bei der Division durch `n`. Die Additionstafel ist immer ein [lateinisches Quadrat](latin-square). Und die Multiplikationstafel, wenn wir die 0 weglassen?
lesson-modular-tables-task = Wähle eine Vermutung und ändere dann `n`, bis du die anderen ausgeschlossen hast.
lesson-modular-tables-moral = Ist `n = a·b` mit kleineren Faktoren, so ergibt `a·b` den Rest 0 und verdirbt die Tafel. Ist `n` eine Primzahl, lässt sich jede Multiplikation umkehren, und die Zahlen von 1 bis `n − 1` bilden eine [Gruppe](group).

lesson-modular-group-proof-title = Beweis: Jede Gruppentafel ist lateinisch
lesson-modular-group-proof-story = In einer [Gruppe](group) darf man Klammern versetzen, die Multiplikation mit 1 ändert nichts, und jedes Element hat ein Inverses, mit dem es 1 ergibt.
lesson-modular-group-proof-task = Beweise mit diesen Regeln, dass sich in keiner Zeile oder Spalte etwas wiederholt.
lesson-modular-group-proof-moral = Jede Gruppe liefert ein lateinisches Quadrat, weil wir mit dem Inversen kürzen können. Auch die Addition modulo `n` bildet eine Gruppe, mit 0 anstelle von 1.

lesson-modular-latin-title = Ein Quadrat nach Formel
lesson-modular-latin-story = Nummeriere die Zeilen `i` und die Spalten `j` ab 0. Schreibe in jedes Feld `a·i + j` [modulo n](modulo). Jede Zeile ist dann die vorige, um `a` Plätze nach links versetzt.
lesson-modular-latin-task = Wähle eine Vermutung und ändere dann `n` und `a`, um die anderen auszuschließen.
lesson-modular-latin-moral = Das Quadrat scheint genau dann lateinisch zu sein, wenn `a` und `n` [teilerfremd](coprime) sind. Beispiele können nicht jedes `n` erfassen, also ist das noch eine [Vermutung](conjecture).

lesson-modular-latin-proof-title = Beweis: Wann das Quadrat lateinisch ist
lesson-modular-latin-proof-story = Wir behaupten: `a·i + j` modulo `n` ist genau dann lateinisch, wenn `a` und `n` [teilerfremd](coprime) sind. Das Zeichen `≡` bedeutet „lässt bei der Division durch `n` denselben Rest“.
lesson-modular-latin-proof-task = Baue den Beweis Zeile für Zeile auf.
lesson-modular-latin-proof-moral = „Genau dann“ brauchte zwei Argumente: Ein gemeinsamer Teiler erzwingt eine Wiederholung, und ohne ihn gibt es keine. Für eine Primzahl `n` geht jedes `a` von 1 bis `n − 1`.

lesson-modular-pairs-title = Zwei Formeln zugleich
lesson-modular-pairs-story = Lege die Tafel von `a·i + j` auf die Tafel von `b·i + j`. Sie sind [orthogonal](orthogonal), wenn alle `n²` Paare vorkommen, egal ob sie selbst lateinisch sind.
lesson-modular-pairs-task = Wähle eine Vermutung und finde dann Fälle, die die anderen ausschließen.
lesson-modular-pairs-moral = Die Differenz `a − b` scheint zu entscheiden. Für zwei orthogonale lateinische Quadrate müssten `a`, `b` und `a − b` alle [teilerfremd](coprime) zu `n` sein.

lesson-modular-pairs-proof-title = Beweis: Wann zwei orthogonal sind
lesson-modular-pairs-proof-story = Wir behaupten: `a·i + j` und `b·i + j` sind genau dann [orthogonal](orthogonal), wenn `a − b` teilerfremd zu `n` ist. Es gibt `n²` Felder, also kommen alle Paare vor, wenn sich keines wiederholt.
lesson-modular-pairs-proof-task = Baue den Beweis Zeile für Zeile auf.
lesson-modular-pairs-proof-moral = Für jedes ungerade `n` liefern `a = 2` und `b = 1` orthogonale lateinische Quadrate. Für gerades `n` gelingt keine Wahl: `a` und `b` müssen ungerade sein, und dann ist `a − b` gerade.

lesson-modular-by-hand-title = Eine Transversale suchen
lesson-modular-by-hand-story = Eine [Transversale](transversal) hat in jeder Zeile und jeder Spalte ein Feld und zeigt jedes Symbol einmal. Ein Quadrat kann nur dann einen orthogonalen [Partner](mate) haben, wenn es Transversalen hat.
lesson-modular-by-hand-task = Wähle fünf solche Felder für `n = 5`. Wähle dann fünf für `n = 6` und suche ein sechstes.
lesson-modular-by-hand-moral = Für `n = 6` wiederholt das eine Feld in der freien Zeile und der freien Spalte ein Symbol. War das Pech, oder ist es immer so?

lesson-modular-search-title = Jede Auswahl durchsuchen
lesson-modular-search-story = Die Additionstafel modulo `n` heißt [zyklisches Quadrat](cyclic). Der Computer probiert jetzt jede Auswahl der Felder und zählt die [Transversalen](transversal).
lesson-modular-search-task = Wähle eine Vermutung und ändere dann `n`, bis du die anderen ausgeschlossen hast.
lesson-modular-search-moral = Für ungerades `n` ist die Hauptdiagonale eine Transversale, denn dort steht `2·i`, und 2 ist teilerfremd zu `n`. Für gerades `n` findet die Suche keine, sagt aber nicht, warum.

lesson-modular-transversal-proof-title = Beweis: Keine Transversale für gerades n
lesson-modular-transversal-proof-story = Angenommen, `n` ist gerade und das [zyklische Quadrat](cyclic) hat doch eine Transversale. Wir addieren ihre Symbole auf zwei Arten.
lesson-modular-transversal-proof-task = Baue den Beweis auf, bis du auf einen Widerspruch stößt.
lesson-modular-transversal-proof-moral = Ein zyklisches Quadrat gerader Ordnung hat keine Transversale und daher überhaupt keinen [Partner](mate). Andere Quadrate gerader Ordnung können einen haben, wie die nächste Lektion zeigt.

lesson-modular-topic = Rechnen mit Resten und Beweisen
lesson-modular-questions =
    Welcher Fall würde diese beiden Vermutungen unterscheiden? Sage das Ergebnis voraus, bevor du ihn probierst.
    Warum entscheidet ein Gegenbeispiel über eine Vermutung, zehn passende Fälle aber nicht?
    Wann dürfen wir modulo `n` einen Faktor kürzen, und in welcher Zeile jedes Beweises geschieht das?
    Wo benutzt der letzte Beweis, dass `n` gerade ist?
lesson-modular-mistakes =
    Die Lernenden kürzen wie bei gewöhnlichen Zahlen. Zeigen Sie, dass `4·1 ≡ 4·4` modulo 6 gilt.
    Sie verwechseln „ungerade“ mit „prim“, bis sie 9 probieren, und „teilt nicht“ mit „teilerfremd“, bis sie `a = 4` mit `n = 6` probieren.
    Sie beweisen nur eine Richtung von „genau dann“.
    Sie zählen ab 1, wie in den früheren Lektionen. Hier beginnen Zeilen, Spalten und Symbole bei 0.
    Sie folgern, kein Quadrat gerader Ordnung habe einen Partner. Der Beweis betrifft nur zyklische Quadrate.
lesson-modular-support =
    Zeichnen Sie eine Uhr mit `n` Stunden und gehen Sie immer `a` Stunden weiter. Die besuchten Stunden bilden die erste Spalte.
    Gehen Sie jeden Beweis erst mit den Zahlen aus seinem Bild durch und dann mit Buchstaben.
    Für eine kürzere Stunde eignen sich die Schritte 3 bis 6 oder 7 bis 9. Keiner der beiden Teile braucht Gruppen.
lesson-modular-extension =
    Lassen Sie den Bildschirm schließen und einen Beweis aus dem Gedächtnis aufschreiben.
    Wann ist `a·i + b·j` lateinisch? (Wenn `a` und `b` beide teilerfremd zu `n` sind.)
    Wie viele Quadrate `a·i + j` können lateinisch und paarweise orthogonal sein? (Eines weniger als der kleinste Primfaktor von `n`.)
    Ist jedes lateinische Quadrat eine Gruppentafel? Finde eines der Ordnung 5 mit geordneter erster Zeile und Spalte, in dem `(x·y)·z` und `x·(y·z)` verschieden sein können.
lesson-modular-solution =
    Schritt 1: `n` muss eine Primzahl sein. Der Fall `n = 9` schließt die beiden anderen Vermutungen aus.
    Schritt 2: Man nimmt `g·x = g·y` an und multipliziert von links mit dem Inversen von `g`. Die gesuchte Zahl ist 5.
    Schritte 3 und 4: `a` und `n` müssen teilerfremd sein. Probieren Sie `n = 6` mit `a = 4` und `a = 3`, dann mit `a = 5`. In einer Spalte wiederholt sich ein Eintrag, wenn `n` ein Teiler von `a·(i − k)` ist. Die gesuchte Zahl ist 3.
    Schritte 5 und 6: `a − b` muss teilerfremd zu `n` sein. Probieren Sie `n = 4`, `a = 3`, `b = 1`. Ein wiederholtes Paar ergibt `(a − b)·(i − k) ≡ 0`. Die gesuchte Zeile ist 2.
    Schritt 7: Für `n = 5` nimmt man die Hauptdiagonale, für `n = 6` in den Zeilen 0 bis 4 die Spalten 0, 1, 2, 4 und 5.
    Schritte 8 und 9: `n` muss ungerade sein; probieren Sie 4 und 9. Die Summe der Symbole ist `S = n·(n − 1)/2`, für `n = 6` also 15, und zugleich `2·S` modulo `n`. Also ist `n` ein Teiler von `S`, was für gerades `n` nicht stimmt.

modular-tables-opening = Die Multiplikationstafel ist lateinisch…
modular-latin-opening = Das Quadrat ist lateinisch…
modular-pairs-opening = Die beiden Tafeln sind orthogonal…
modular-search-opening = Das zyklische Quadrat hat eine Transversale…
modular-when-always = für jedes `n`.
modular-when-odd-or-two = genau dann, wenn `n` ungerade oder 2 ist.
modular-when-prime = genau dann, wenn `n` eine Primzahl ist.
modular-when-coprime = genau dann, wenn `a` und `n` keinen gemeinsamen Teiler außer 1 haben.
modular-when-no-divisor = genau dann, wenn `a` gleich 1 oder kein Teiler von `n` ist.
modular-when-one-odd = außer wenn `a` und `n` beide gerade sind.
modular-when-different = immer dann, wenn sie verschieden sind.
modular-when-slopes-coprime = genau dann, wenn `a` und `b` teilerfremd sind.
modular-when-difference-coprime = genau dann, wenn `a − b` und `n` teilerfremd sind.
modular-when-odd = genau dann, wenn `n` ungerade ist.
modular-when-odd-prime = genau dann, wenn `n` eine ungerade Primzahl ist.
modular-when-not-two-or-six = außer wenn `n` gleich 2 oder 6 ist.

modular-addition = Addition modulo { $n }
modular-multiplication = Multiplikation modulo { $n }
modular-rule = { $formula } modulo { $n }
modular-two-rules = { $first } und { $second } modulo { $n }
modular-is-latin = { $latin ->
    [yes] { $formula } ist lateinisch
   *[no] { $formula } ist nicht lateinisch
}
modular-pairs-shown = { $orthogonal ->
    [yes] { $shown } von { $all } Paaren: orthogonal
   *[no] { $shown } von { $all } Paaren: nicht orthogonal
}
modular-transversals-found = Transversalen: { $count }
modular-cells-chosen = Gewählte Felder: { $count } von { $all }.
modular-cells-clash = Die gestrichelten Felder haben eine Zeile, eine Spalte oder ein Symbol gemeinsam. Wähle eines noch einmal, um es zu entfernen.

proof-group-suppose-question = Wir wollen zeigen, dass sich in Zeile `g` nichts wiederholt. Wie beginnen wir?
proof-group-suppose-line = Angenommen, in den Spalten `x` und `y` gilt `g·x = g·y`.
proof-group-suppose-slip-1 = Angenommen, es gilt `x = y` und damit `g·x = g·y`.
proof-group-suppose-reason-1 = Das setzt voraus, was wir zeigen wollen. Geh von zwei gleichen Einträgen aus.
proof-group-suppose-slip-2 = Nimm `g = 3` und lies im Bild diese Zeile ab.
proof-group-suppose-reason-2 = Das prüft eine Zeile einer Gruppe. Der Beweis muss alle erfassen.

proof-group-inverse-question = Im Bild ist `g = 3`. Für welche Zahl `h` ist `h·3` gleich 1 modulo 7?
proof-group-inverse-line = Es gibt ein Inverses `h` mit `h·g = 1`. Im Bild ergibt `5·3` den Rest 1.
proof-group-inverse-hint = Suche die 1 in der Spalte unter der 3.

proof-group-cancel-question = Wie werden wir `g` los?
proof-group-cancel-line = Multipliziere von links mit `h`: `h·g·x = h·g·y`, also `x = y`.
proof-group-cancel-slip-1 = Subtrahiere auf beiden Seiten `g`; es bleibt `x = y`.
proof-group-cancel-reason-1 = Eine Gruppe hat nur eine Verknüpfung, eine Subtraktion gibt es also nicht.
proof-group-cancel-slip-2 = Multipliziere von rechts mit `h`: `g·x·h = g·y·h`, also `x = y`.
proof-group-cancel-reason-2 = Dann steht `h` nicht neben `g`, und die Regeln erlauben nicht, Faktoren zu vertauschen.

proof-group-columns-question = In keiner Zeile wiederholt sich also etwas. Und in den Spalten?
proof-group-columns-line = Aus `x·g = y·g` folgt `x = y`, wenn man von rechts mit `h` multipliziert.
proof-group-columns-slip-1 = Jede Spalte gleicht einer Zeile, denn in jeder Gruppe gilt `x·g = g·x`.
proof-group-columns-reason-1 = Das gilt im Bild, aber nicht in jeder Gruppe. Beim Drehen und Spiegeln eines Dreiecks kommt es auf die Reihenfolge an.
proof-group-columns-slip-2 = Wenn sich in keiner Zeile etwas wiederholt, dann auch in keiner Spalte.
proof-group-columns-reason-2 = Denk an eine Tafel, deren Zeilen alle gleich sind.

proof-latin-rows-question = Was geschieht entlang einer Zeile?
proof-latin-rows-line = Entlang einer Zeile ändert sich nur `j`, also wiederholt sich in keiner Zeile etwas.
proof-latin-rows-slip-1 = Die Einträge wachsen um `a`, also kann sich in einer Zeile etwas wiederholen.
proof-latin-rows-reason-1 = Um `a` wachsen sie in einer Spalte. Entlang einer Zeile bleibt `a·i` gleich.
proof-latin-rows-slip-2 = Eine Zeile ist nur dann frei von Wiederholungen, wenn `n` eine Primzahl ist.
proof-latin-rows-reason-2 = Im Bild ist `n = 6`. Lies irgendeine Zeile ab.

proof-latin-columns-question = Wann haben die Zeilen `i` und `k` in Spalte `j` denselben Eintrag?
proof-latin-columns-line = Die Zeilen `i` und `k` stimmen überein, wenn `n` ein Teiler von `a·(i − k)` ist.
proof-latin-columns-slip-1 = Die Zeilen `i` und `k` stimmen nur überein, wenn `a·i` gleich `a·k` ist.
proof-latin-columns-reason-1 = Nur die Reste müssen gleich sein. Im Bild ergeben `4·1` und `4·4` beide 4.
proof-latin-columns-slip-2 = Die Zeilen `i` und `k` stimmen überein, wenn `n` ein Teiler von `a·(i + k)` ist.
proof-latin-columns-reason-2 = Zwei Zahlen haben denselben Rest, wenn `n` ihre Differenz teilt.

proof-latin-factor-question = Nach wie vielen Zeilen wiederholt sich eine Spalte zum ersten Mal, wenn `n = 6` und `a = 4` ist?
proof-latin-factor-line = Haben `a` und `n` einen gemeinsamen Teiler `d > 1`, so ist `n` ein Teiler von `a·(n/d)`, also wiederholt Zeile `n/d` die Zeile 0.
proof-latin-factor-hint = Suche das erste Vielfache von 4, das durch 6 teilbar ist. Wie viele Vieren sind das?

proof-latin-coprime-question = Nun seien `a` und `n` teilerfremd, und `n` sei ein Teiler von `a·(i − k)`.
proof-latin-coprime-line = Sind sie teilerfremd, so ist `n` ein Teiler von `i − k`. Beide Zeilennummern sind kleiner als `n`, also ist `i = k`.
proof-latin-coprime-slip-1 = Jede Zahl, die ein Produkt teilt, teilt einen seiner Faktoren, also ist `i = k`.
proof-latin-coprime-reason-1 = Das gilt nicht für jede Zahl: 6 teilt `4·3`. Du musst „teilerfremd“ benutzen.
proof-latin-coprime-slip-2 = Sind sie teilerfremd, so muss `n` ein Teiler von `a` sein, und das ist ein Widerspruch.
proof-latin-coprime-reason-2 = Kein Primfaktor von `n` steckt in `a`. Wo müssen sie dann alle stecken?

proof-pairs-suppose-question = Was bedeutet es, dass die Felder `(i, j)` und `(k, l)` dasselbe Paar zeigen?
proof-pairs-suppose-line = Angenommen, es gilt `a·i + j ≡ a·k + l` und `b·i + j ≡ b·k + l`.
proof-pairs-suppose-slip-1 = Angenommen, es gilt `a·i + j ≡ b·i + j` und `a·k + l ≡ b·k + l`.
proof-pairs-suppose-reason-1 = Das besagt, dass in jedem der Felder zweimal dasselbe steht, etwa (3,3). Vergleiche das eine Feld mit dem anderen.
proof-pairs-suppose-slip-2 = Angenommen, es gilt `a·i + j ≡ b·k + l` und `b·i + j ≡ a·k + l`.
proof-pairs-suppose-reason-2 = Dann ist das eine Paar die Umkehrung des anderen, aber (1,2) und (2,1) sind verschiedene Paare.

proof-pairs-subtract-question = Wie werden wir die Spalten `j` und `l` los?
proof-pairs-subtract-line = Subtrahieren ergibt `(a − b)·(i − k) ≡ 0`.
proof-pairs-subtract-slip-1 = Addieren ergibt `(a + b)·(i − k) ≡ 0`.
proof-pairs-subtract-reason-1 = Beim Addieren bleibt `2·j` auf der einen Seite und `2·l` auf der anderen.
proof-pairs-subtract-slip-2 = Dividieren ergibt `a/b ≡ i/k`.
proof-pairs-subtract-reason-2 = Durch Dividieren verschwindet kein Summand, und modulo `n` ist es nicht immer möglich.

proof-pairs-coprime-question = Was folgt, wenn `a − b` teilerfremd zu `n` ist?
proof-pairs-coprime-line = Ist `a − b` teilerfremd zu `n`, so folgt `i = k` und damit `j = l`: Es ist dasselbe Feld.
proof-pairs-coprime-slip-1 = Ist `a − b` teilerfremd zu `n`, so folgt `a ≡ b`, und die beiden Tafeln sind gleich.
proof-pairs-coprime-reason-1 = Kürzen dürfen wir den teilerfremden Faktor. Was bleibt übrig?
proof-pairs-coprime-slip-2 = Ist `a − b` teilerfremd zu `n`, so folgt `i = k`, und ein Paar wiederholt sich innerhalb einer Zeile.
proof-pairs-coprime-reason-2 = Setze `i = k` in die erste Beweiszeile ein. Was sagt sie über `j` und `l`?

proof-pairs-factor-question = Nun ist `n = 4` und `a − b = 2`. In welcher anderen Zeile kommt das Paar (0,0) vor?
proof-pairs-factor-line = Haben `a − b` und `n` einen gemeinsamen Teiler `d > 1`, so stimmen die Tafeln in der ganzen Zeile `n/d` überein, und (0,0) kommt dort wieder vor.
proof-pairs-factor-hint = Du brauchst eine Zeile `i` außer 0, für die `2·i` durch 4 teilbar ist.

proof-transversal-symbols-question = Eine Transversale zeigt jedes Symbol einmal. Wie groß ist deren gewöhnliche Summe für `n = 6`?
proof-transversal-symbols-line = Die Symbole ergeben zusammen `S = n·(n − 1)/2`, die Summe der Zahlen von 0 bis `n − 1`.
proof-transversal-symbols-hint = Die Symbole sind 0, 1, 2, 3, 4 und 5.

proof-transversal-lines-question = Jedes Symbol ist `i + j` modulo `n`. Was sagt uns das über die Summe?
proof-transversal-lines-line = Jede Zeile und Spalte wird einmal benutzt, also ist die Summe auch `S + S` modulo `n`.
proof-transversal-lines-slip-1 = Jede Zeile und Spalte wird einmal benutzt, also ist die Summe auch `n + n` modulo `n`.
proof-transversal-lines-reason-1 = Das zählt die Zeilen und Spalten. Wir müssen aber ihre Nummern addieren.
proof-transversal-lines-slip-2 = Mehr lässt sich nicht sagen, solange wir die gewählten Felder nicht kennen.
proof-transversal-lines-reason-2 = Addiere erst alle `i` und dann alle `j`. Kommt es auf die Reihenfolge an?

proof-transversal-compare-question = Was folgt aus den beiden Summen?
proof-transversal-compare-line = Also gilt `S ≡ 2·S`, das heißt, `n` ist ein Teiler von `S`.
proof-transversal-compare-slip-1 = Also gilt `S = 2·S`, das heißt, `S` ist 0.
proof-transversal-compare-reason-1 = Die Summen haben denselben Rest, müssen aber nicht gleich sein.
proof-transversal-compare-slip-2 = Also gilt `S ≡ 2·S`, und Kürzen von `S` ergibt `1 ≡ 2`.
proof-transversal-compare-reason-2 = Kürzen dürfen wir nur eine Zahl, die teilerfremd zu `n` ist. So wären auch ungerade Ordnungen ausgeschlossen.

proof-transversal-even-question = Warum ist das für gerades `n` unmöglich?
proof-transversal-even-line = Aber `S/n = (n − 1)/2` ist keine ganze Zahl, da `n − 1` ungerade ist.
proof-transversal-even-slip-1 = Aber `S` ist immer ungerade, und eine gerade Zahl teilt keine ungerade.
proof-transversal-even-reason-1 = Für `n = 4` ist die Summe 6, also gerade.
proof-transversal-even-slip-2 = Aber `S` ist kleiner als `n` und daher nicht durch `n` teilbar.
proof-transversal-even-reason-2 = Für `n = 6` hast du `S = 15` gefunden.
