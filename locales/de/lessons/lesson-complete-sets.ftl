lesson-complete-sets-title = Vollständige Sätze von Quadraten
lesson-complete-sets-summary = Endliche Körper, eine Geometrie aus 16 Punkten und Abendessen, bei denen jeder jeden einmal trifft.

lesson-complete-sets-modulo-title = Viele Quadrate auf einmal
lesson-complete-sets-modulo-story = Hier sind die Tafeln von `a·i + j` [modulo n](modulo) für jedes `a` von 1 bis `n − 1`. Sind alle lateinisch und je zwei [orthogonal](orthogonal), bilden sie einen [vollständigen Satz](complete-set).
lesson-complete-sets-modulo-task = Wähle eine Vermutung und ändere dann `n`, bis du die anderen ausgeschlossen hast.
lesson-complete-sets-modulo-moral = Für eine Primzahl `n` ist jedes `a` und jede Differenz `a − b` [teilerfremd](coprime) zu `n`, der Satz ist also vollständig. Ordnung 4 scheitert hier, aber vielleicht liegt das nur an der Art zu rechnen.

lesson-complete-sets-four-title = Anders rechnen mit vier Zahlen
lesson-complete-sets-four-story = In einem [Körper](field) können wir durch alles außer 0 teilen. Wir bauen einen aus 0, 1, `x` und `x + 1`, mit der Regel `1 + 1 = 0`, also auch `x + x = 0`.
lesson-complete-sets-four-task = Finde heraus, warum es modulo 4 scheitert, und berechne dann die neue Multiplikationstafel.
lesson-complete-sets-four-moral = In jeder Zeile steht eine 1, also hat jedes Element außer 0 ein Inverses. Von nun an schreiben wir 2 für `x` und 3 für `x + 1`. Einen Körper mit `q` Elementen gibt es genau dann, wenn `q` eine Primzahlpotenz ist.

lesson-complete-sets-together-title = Die Quadrate eines Körpers
lesson-complete-sets-together-story = Das sind wieder die Tafeln von `a·i + j`, jetzt im [Körper](field) mit `q` Elementen berechnet. Unsere [Vermutung](conjecture): Je zwei sind orthogonal.
lesson-complete-sets-together-task = Wähle `a` und `b`, um alle drei Paare für `q = 4` zu prüfen. Prüfe dann ein Paar für 8 oder 9.
lesson-complete-sets-together-moral = Die Ordnungen 4, 8 und 9 scheiterten modulo `n`, aber in einem Körper gelingen sie. Allein bei Ordnung 9 wären 28 Paare zu prüfen; ein Beweis geht schneller.

lesson-complete-sets-field-proof-title = Beweis: Ein Körper liefert einen vollständigen Satz
lesson-complete-sets-field-proof-story = Nimm einen beliebigen [Körper](field) mit `q` Elementen und für jedes `a` außer 0 die Tafel von `a·i + j`. Entlang einer Zeile ändert sich nur `j`, also wiederholt sich in keiner Zeile etwas.
lesson-complete-sets-field-proof-task = Beweise, dass die Tafeln lateinisch und je zwei orthogonal sind.
lesson-complete-sets-field-proof-moral = Zu jeder Primzahlpotenz `q` gibt es `q − 1` paarweise orthogonale Quadrate. Im Beweis haben wir nur subtrahiert und durch etwas anderes als 0 geteilt.

lesson-complete-sets-fourth-title = Ist Platz für ein viertes?
lesson-complete-sets-fourth-story = Hier sind drei paarweise [orthogonale](orthogonal) Quadrate der Ordnung 4 und die oberste Zeile eines vierten. Glaubst du, dass es sich ergänzen lässt?
lesson-complete-sets-fourth-task = Probiere im markierten Feld jedes der vier Symbole.
lesson-complete-sets-fourth-moral = Schon an einem Feld scheitern wir: Jedes Quadrat hat dort eines der Symbole verbraucht. Das legt nahe, dass es zur Ordnung `n` nie mehr als `n − 1` solche Quadrate gibt.

lesson-complete-sets-bound-proof-title = Beweis: Mehr als n − 1 geht nicht
lesson-complete-sets-bound-proof-story = Nimm beliebige paarweise orthogonale lateinische Quadrate der [Ordnung](order) `n`, wobei `n` mindestens 2 ist. Sie müssen nicht aus einer Formel stammen.
lesson-complete-sets-bound-proof-task = Beweise, dass es höchstens `n − 1` sind.
lesson-complete-sets-bound-proof-moral = Deshalb heißt ein Satz aus `n − 1` Quadraten [vollständig](complete-set). Die Schranke wird nicht immer erreicht: Zur Ordnung 6 gibt es nicht einmal ein Paar.

lesson-complete-sets-plane-title = Eine Geometrie mit 16 Punkten
lesson-complete-sets-plane-story = Wir nennen die 16 Felder Punkte. Eine Gerade ist eine Zeile, eine Spalte oder besteht aus den vier Feldern, die in einem unserer drei Quadrate dasselbe Symbol enthalten. Wie viele Geraden erwartest du durch zwei Punkte?
lesson-complete-sets-plane-task = Wähle Paare von Punkten, bis du von jeder der fünf Arten eine Gerade gefunden hast.
lesson-complete-sets-plane-moral = Jedes Mal gab es genau eine Gerade, auch wenn sie nicht immer gerade aussieht. Die 20 Geraden verteilen sich auf fünf Richtungen mit je vier Parallelen.

lesson-complete-sets-plane-proof-title = Beweis: Eine Gerade durch zwei Punkte
lesson-complete-sets-plane-proof-story = Die Geraden sind die Zeilen, die Spalten und die Felder je eines Symbols in einem Quadrat eines [vollständigen Satzes](complete-set). Wir könnten alle 120 Punktepaare prüfen, aber Abzählen geht schneller.
lesson-complete-sets-plane-proof-task = Beweise, dass je zwei Punkte auf genau einer Geraden liegen.
lesson-complete-sets-plane-proof-moral = Außerdem geht durch jeden Punkt eine Gerade jeder Richtung. Parallelen verhalten sich also wie in Euklids Geometrie. Ein solches System heißt [affine Ebene](affine-plane).

lesson-complete-sets-dinner-title = Sechzehn Gäste an Vierertischen
lesson-complete-sets-dinner-story = Sechzehn Personen essen an mehreren Abenden zusammen, an vier Vierertischen. Gib jeder Person ein Feld. Dann können die Zeilen, die Spalten oder die Symbole eines Quadrats bestimmen, wer an einem Tisch sitzt.
lesson-complete-sets-dinner-task = Wähle die Abende so, dass je zwei Personen genau einmal am selben Tisch sitzen.
lesson-complete-sets-dinner-moral = Personen sind Punkte, Tische sind Geraden und Abende sind Richtungen. Jede Person muss 15 andere treffen, immer drei auf einmal. Mit weniger als fünf Abenden geht es also nicht.

lesson-complete-sets-topic = Endliche Körper und Geometrie
lesson-complete-sets-questions =
    Was genau geht modulo 4 schief, und was ist im Körper anders?
    Warum dürfen wir die Symbole eines Quadrats umbenennen, ohne die anderen anzurühren?
    Verspricht „höchstens `n − 1`“, dass es auch `n − 1` gibt?
    In welchem Sinn sind vier verstreute Felder eine Gerade?
    Bevor du den Plan aufstellst: Wie viele Abende muss er haben?
lesson-complete-sets-mistakes =
    Die Lernenden lesen 2 und 3 im Körper als gewöhnliche Zahlen. Diese stehen aber für `x` und `x + 1`, also ist `2·2 = 3` und `2 + 2 = 0`.
    Sie vergleichen jedes Quadrat nur mit dem ersten. „Paarweise“ meint jedes Paar.
    Sie glauben, wenn eine Konstruktion scheitert, gebe es die Quadrate nicht. Ordnung 4 scheitert modulo 4 und hat trotzdem einen vollständigen Satz.
    Sie erwarten, dass jedes lateinische Quadrat einen neuen Abend liefert. Das zyklische Quadrat steht zur Wahl, um das zu widerlegen.
lesson-complete-sets-support =
    Behandeln Sie zuerst die Lektion zum Rechnen modulo `n`, zumindest ihre Schritte 3 bis 6.
    Schreiben Sie vor Schritt 2 die Additionstafel der vier Elemente an.
    Beginnen Sie mit dem Essen: Lassen Sie auf Papier neun Personen an Dreiertischen probieren und setzen Sie dann sechzehn aus der Klasse nach dem Plan.
    Die Schritte 5 bis 9 kommen ohne Algebra aus, wenn man die drei Quadrate als gegeben hinnimmt.
lesson-complete-sets-extension =
    Setze 25 Personen an Fünfertische. Wie viele Abende sind nötig? (Sechs.)
    Zeige, dass sich 36 Personen an Sechsertischen nicht alle genau einmal treffen können. (Zwei der sieben Abende ergäben Zeilen und Spalten, die übrigen fünf orthogonale Quadrate der Ordnung 6.)
    Nimm für jede Richtung einen neuen Punkt hinzu und eine Gerade durch die neuen Punkte. Prüfe, dass sich nun je zwei der 21 Geraden einmal schneiden.
    Baue den Körper mit neun Elementen aus den Zahlen modulo 3 und einem `x` mit `x² = −1`.
lesson-complete-sets-solution =
    Schritt 1: `n` muss eine Primzahl sein. Der Fall `n = 9` schließt die beiden anderen Vermutungen aus.
    Schritt 2: Modulo 4 ist `2·2 = 0`. Im Körper gilt `x·x = x + 1`, `x·(x + 1) = 1` und `(x + 1)·(x + 1) = x`.
    Schritte 3 und 4: Die Paare sind 1 und 2, 1 und 3 sowie 2 und 3. Man teilt `a·(i − k) = 0` durch `a` und `(a − b)·(i − k) = 0` durch `a − b`. Zur Ordnung 9 gibt es 8 Quadrate.
    Schritte 5 und 6: Man ordnet jede oberste Zeile. Im Feld unter der Ecke kann keine 0 stehen, und in jedem Quadrat steht dort etwas anderes. Zur Ordnung 10 gibt es höchstens 9 Quadrate.
    Schritt 7: Man nimmt den Punkt links oben mit seinem rechten Nachbarn und dann mit jedem Punkt der zweiten Zeile.
    Schritt 8: Ein Punkt liegt auf 5 Geraden, die 15 verschiedene Punkte erreichen.
    Schritt 9: Man nimmt die Zeilen, die Spalten und die Quadrate 1, 2 und 3, aber nicht das zyklische Quadrat.

sets-modulo-opening = Diese Tafeln bilden einen vollständigen Satz…
sets-field-of-four = Multiplikation im Körper mit vier Elementen
sets-pairs-checked = Geprüfte Paare von Quadraten für q = { $order }: { $checked } von { $all }.
sets-square = Quadrat { $number }
sets-rows = Zeilen
sets-columns = Spalten
sets-cyclic = Zyklisches Quadrat
sets-fourth-symbol = Symbol
sets-fourth-choose = Wähle ein Symbol für das markierte Feld von Quadrat 4.
sets-fourth-column = In der ersten Spalte von Quadrat 4 stehen jetzt zwei Nullen.
sets-fourth-repeats = Die Quadrate { $square } und 4 zeigen jetzt zweimal das Paar ({ $symbol },{ $symbol }), sind also nicht orthogonal.
sets-pick-points = Wähle zwei Punkte.
sets-joined-by = Eine Gerade verbindet diese Punkte. Ihre Art: { $direction }.
sets-lines-through = Was jeden Punkt mit P verbindet: Zeile, Spalte oder Quadrat
sets-guests = Die Gäste
sets-times-met = Wie oft sich je zwei getroffen haben
sets-schedule = Wer zusammensitzt
sets-evening = Abend { $number }
sets-meetings = Paare, die sich einmal treffen: { $once }. Nie: { $never }. Mehrmals: { $repeatedly }.

proof-four-fault-question = Warum bilden die Zahlen modulo 4 keinen Körper?
proof-four-fault-line = Modulo 4 ist kein Vielfaches von 2 gleich 1, also können wir nicht durch 2 teilen.
proof-four-fault-slip-1 = Modulo 4 ist `3·3` gleich 1, also können wir nicht durch 3 teilen.
proof-four-fault-reason-1 = Damit ist 3 zu sich selbst invers, wir können also durch 3 teilen. In welcher Zeile steht keine 1?
proof-four-fault-slip-2 = Ein Körper kann keine gerade Anzahl von Elementen haben.
proof-four-fault-reason-2 = Die Zahlen modulo 2 bilden einen Körper. Suche eine Zeile ohne 1.

proof-four-square-question = Die neue Tafel muss lateinisch sein und darf keine 0 enthalten. Was ist `x·x`?
proof-four-square-line = Es muss `x·x = x + 1` gelten.
proof-four-square-slip-1 = Es muss `x·x = 1` gelten.
proof-four-square-reason-1 = Dann wäre `x·(x + 1) = 1 + x`, und das steht schon in der letzten Spalte.
proof-four-square-slip-2 = Es muss `x·x = x` gelten.
proof-four-square-reason-2 = In dieser Zeile steht schon `x·1 = x`.

proof-four-mixed-question = Multipliziere `x·(x + 1)` aus.
proof-four-mixed-line = Dann ist `x·(x + 1) = x·x + x = 1`.
proof-four-mixed-slip-1 = Dann ist `x·(x + 1) = x·x + 1 = x`.
proof-four-mixed-reason-1 = Beide Summanden in der Klammer müssen mit `x` multipliziert werden.
proof-four-mixed-slip-2 = Dann ist `x·(x + 1) = x·x + x = 0`.
proof-four-mixed-reason-2 = Ersetze `x·x` durch `x + 1`. Die beiden `x` heben sich auf, aber etwas bleibt übrig.

proof-four-last-question = Multipliziere `(x + 1)·(x + 1)` aus.
proof-four-last-line = Schließlich ist `(x + 1)² = x·x + 1 = x`.
proof-four-last-slip-1 = Schließlich ist `(x + 1)² = x·x + x + 1 = 0`.
proof-four-last-reason-1 = Es gibt zwei gemischte Glieder, und `x + x = 0`.
proof-four-last-slip-2 = Schließlich ist `(x + 1)² = x·x = x + 1`.
proof-four-last-reason-2 = Du hast das Glied `1·1` verloren.

proof-field-columns-question = Angenommen, die Zeilen `i` und `k` stimmen in einer Spalte überein. Was folgt daraus?
proof-field-columns-line = Eine Wiederholung in einer Spalte ergibt `a·(i − k) = 0`. Teilen durch `a` liefert `i = k`.
proof-field-columns-slip-1 = Eine Wiederholung in einer Spalte ergibt `a·(i − k) = 0`. Da `q` prim ist, folgt `i = k`.
proof-field-columns-reason-1 = Die Zahl der Elemente muss nicht prim sein: Im Bild ist sie 4. Was können wir in jedem Körper tun?
proof-field-columns-slip-2 = Eine Wiederholung in einer Spalte ergibt `a·(i − k) = 1`, was in keinem Körper geht.
proof-field-columns-reason-2 = Ziehe `a·k + j` von `a·i + j` ab. Gleiche Einträge haben die Differenz 0.

proof-field-pairs-question = Angenommen, die Quadrate zu `a` und `b` zeigen in den Zeilen `i` und `k` dasselbe Paar.
proof-field-pairs-line = Ein wiederholtes Paar ergibt `(a − b)·(i − k) = 0`. Teilen durch `a − b` liefert `i = k` und damit dasselbe Feld.
proof-field-pairs-slip-1 = Ein wiederholtes Paar ergibt `(a − b)·(i − k) = 0`. Teilen durch `i − k` liefert `a = b`, also sind alle Quadrate gleich.
proof-field-pairs-reason-1 = Wir haben zwei verschiedene Quadrate gewählt. Also ist `a − b` der Faktor, von dem wir wissen, dass er nicht 0 ist.
proof-field-pairs-slip-2 = Kein Paar kann sich wiederholen, denn zwei verschiedene lateinische Quadrate sind immer orthogonal.
proof-field-pairs-reason-2 = Modulo 4 sind `i + j` und `3·i + j` beide lateinisch und zeigen doch nur 8 Paare.

proof-field-count-question = Wie viele Quadrate liefert der Körper mit neun Elementen?
proof-field-count-line = Zu jedem `a` außer 0 gibt es ein Quadrat, zusammen also `q − 1`.
proof-field-count-hint = Zähle die Werte von `a`. Welcher ist nicht erlaubt?

proof-bound-rename-question = Wie machen wir die obersten Zeilen gleich, sodass die Quadrate orthogonal bleiben?
proof-bound-rename-line = Benenne die Symbole jedes Quadrats so um, dass seine oberste Zeile 0, 1, 2, … lautet.
proof-bound-rename-slip-1 = Stelle die Spalten jedes Quadrats so um, dass seine oberste Zeile 0, 1, 2, … lautet.
proof-bound-rename-reason-1 = Stellt man die Spalten eines Quadrats um, liegen andere Felder übereinander, und Paare können sich wiederholen.
proof-bound-rename-slip-2 = Radiere die oberste Zeile jedes Quadrats aus und schreibe dort 0, 1, 2, … hin.
proof-bound-rename-reason-2 = Ändert man nur eine Zeile, entstehen Wiederholungen in den Spalten.

proof-bound-zero-question = Was kann im Feld unter der linken oberen Ecke stehen?
proof-bound-zero-line = Im Feld unter der Ecke steht keine 0, denn seine Spalte hat schon eine.
proof-bound-zero-slip-1 = Im Feld unter der Ecke steht 1, denn es liegt in der nächsten Zeile.
proof-bound-zero-reason-1 = Nur die obersten Zeilen wurden geordnet. Sieh dir Quadrat 2 an.
proof-bound-zero-slip-2 = Im Feld unter der Ecke kann jedes der `n` Symbole stehen.
proof-bound-zero-reason-2 = Jedes Quadrat ist lateinisch. Was steht direkt über diesem Feld?

proof-bound-differ-question = Können zwei Quadrate in diesem Feld dasselbe Symbol `s` haben?
proof-bound-differ-line = Keine zwei Quadrate haben dort dasselbe Symbol `s`, denn ihre obersten Zeilen zeigen schon `(s,s)`.
proof-bound-differ-slip-1 = Keine zwei Quadrate haben dort dasselbe Symbol, denn orthogonale Quadrate unterscheiden sich in jedem Feld.
proof-bound-differ-reason-1 = Sie stimmen in der ganzen obersten Zeile überein. Auch jedes Paar wie (2,2) muss einmal vorkommen.
proof-bound-differ-slip-2 = Zwei Quadrate dürfen dort dasselbe Symbol haben, wenn sie sich anderswo unterscheiden.
proof-bound-differ-reason-2 = Lege die beiden Quadrate übereinander. Wo würdest du das Paar `(s,s)` noch sehen?

proof-bound-count-question = Wie viele paarweise orthogonale Quadrate der Ordnung 10 kann es also höchstens geben?
proof-bound-count-line = Jedes Quadrat braucht ein eigenes Symbol von 1 bis `n − 1`, also gibt es höchstens `n − 1` Quadrate.
proof-bound-count-hint = Die Symbole gehen von 0 bis 9. Wie viele davon können in diesem Feld stehen?

proof-plane-twice-question = Warum können zwei Punkte nicht auf zwei verschiedenen Geraden liegen?
proof-plane-twice-line = Durch zwei Punkte geht höchstens eine Gerade, sonst gäbe es in einer Zeile, einer Spalte oder einer Überlagerung eine Wiederholung.
proof-plane-twice-slip-1 = Durch zwei Punkte geht höchstens eine Gerade, denn zwei gerade Linien können sich nur einmal schneiden.
proof-plane-twice-reason-1 = Unsere Geraden sind Mengen von Feldern und müssen nicht gerade verlaufen. Nutze, was du über die Quadrate weißt.
proof-plane-twice-slip-2 = Durch zwei Punkte geht höchstens eine Gerade, denn verschiedene Geraden haben nie einen Punkt gemeinsam.
proof-plane-twice-reason-2 = Jede Zeile schneidet jede Spalte. Nur Geraden derselben Art schneiden sich nie.

proof-plane-lines-question = Wie viele Geraden gehen durch einen Punkt P?
proof-plane-lines-line = Ein Punkt P liegt auf 5 Geraden: seiner Zeile, seiner Spalte und einer für jedes Quadrat.
proof-plane-lines-hint = Der Punkt hat in jedem der kleinen Bilder eine Zahl.

proof-plane-points-question = Wie viele andere Punkte erreichen diese Geraden insgesamt?
proof-plane-points-line = Auf jeder liegen 3 weitere Punkte, und keiner wird doppelt gezählt. Sie erreichen also `5·3 = 15` Punkte.
proof-plane-points-hint = Lass P selbst weg und zähle den Rest jeder Geraden.

proof-plane-general-question = Das sind alle anderen Punkte. Wie lautet dieselbe Rechnung für die Ordnung `n`?
proof-plane-general-line = Bei Ordnung `n` erreichen sie `(n + 1)·(n − 1) = n² − 1` Punkte, also alle anderen.
proof-plane-general-slip-1 = Bei Ordnung `n` erreichen sie `(n − 1)·(n − 1)` Punkte, also alle anderen.
proof-plane-general-reason-1 = Das zählt die Geraden aus den Quadraten, aber nicht die Zeile und die Spalte.
proof-plane-general-slip-2 = Bei Ordnung `n` erreichen sie `(n + 1)·n = n² + n` Punkte, also alle anderen.
proof-plane-general-reason-2 = Es gibt nur `n²` Punkte. Du hast P auf jeder Geraden mitgezählt.
