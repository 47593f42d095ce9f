lesson-uses-title = Wozu sie gut sind
lesson-uses-summary = Ein Code, der seine Fehler selbst korrigiert, und ein magisches Schachbrett.

lesson-uses-find-error-title = Ein Quadrat erkennt einen Fehler
lesson-uses-find-error-story = Gib jedem Buchstaben ein Feld in einem [lateinischen Quadrat](latin-square) der Größe 8×8. Um einen Buchstaben zu senden, sendest du seine Zeile, seine Spalte und das Symbol in diesem Feld.
lesson-uses-find-error-task = Spiele die Störung in der Leitung: Tippe auf eine Ziffer, um sie zu ändern.
lesson-uses-find-error-moral = Je zwei der Ziffern legen die dritte fest, also fällt eine falsche Ziffer immer auf. Der Empfänger kann aber nicht erkennen, welche falsch ist.

lesson-uses-mend-error-title = Zwei Quadrate korrigieren ihn
lesson-uses-mend-error-story = Sende nun ein viertes Symbol, aus einem [orthogonalen Partner](mate). Zwei beliebige der vier genügen, um das Feld zu finden.
lesson-uses-mend-error-task = Ändere eines der vier Symbole, die für einen Buchstaben gesendet werden. Probiere es dann mit zweien.
lesson-uses-mend-error-moral = Drei richtige Symbole überstimmen ein falsches, aber zwei falsche sind zu viel. QR-Codes überstehen Kratzer dank eines größeren Codes aus derselben Familie.

lesson-uses-magic-title = Ein magisches Quadrat
lesson-uses-magic-story = Die Zahl wählt eine Vierergruppe (`1–4`, `5–8`, `9–12`, `13–16`) und der Buchstabe einen Platz in dieser Gruppe. So ist 1A die 1, 2A die 5 und 4D die 16.
lesson-uses-magic-task = Ergänze den [Partner](mate) und beobachte die Summen.
lesson-uses-magic-moral = Verschiedene Paare ergeben verschiedene Zahlen. In jeder Zeile und Spalte kommt jede Gruppe und jeder Platz einmal vor, also haben alle dieselbe Summe. Hier gilt das auch für die Diagonalen: ein [magisches Quadrat](magic-square).

lesson-uses-chessboard-title = 260 auf dem Schachbrett
lesson-uses-chessboard-story = Ein [orthogonales](orthogonal) Paar der [Ordnung](order) 8 nummeriert das Schachbrett von 1 bis 64. Zeilen und Spalten haben immer die richtige Summe, aber die Diagonalen hängen von der Reihenfolge der Zeilen ab.
lesson-uses-chessboard-task = Zwei benachbarte Zeilen haben die Plätze getauscht. Ziehe sie zurück.
lesson-uses-chessboard-moral = Beide Quadrate haben jetzt auch auf jeder Diagonale alle Symbole oder Symbole mit derselben Summe. Und 260 ist ein Achtel von `1 + 2 + … + 64`.

message = Nachricht
first-message = SPRINGER
not-in-alphabet = „{ $character }“ gibt es im Code nicht. Verwende A bis Z (ohne Umlaute) oder russische Buchstaben, Leerzeichen und die Zeichen . , ! ?
sent = Gesendet
received = Decodiert
row = Zeile
column = Spalte
symbol = Symbol
mate = Partner
digit-of = { $part } von Buchstabe { $position }: { $sign }
mended = korrigiert
misread = verfälscht
error-seen = Fehler

lesson-uses-topic = Codes und Stellenwerte
lesson-uses-questions =
    Zeile und Spalte bestimmen den Buchstaben schon. Was bringt es, auch das Symbol zu senden?
    Eine von drei Ziffern ist falsch. Wie viele Buchstaben könnten gemeint sein?
    An wie vielen der vier Stellen können die Codes zweier verschiedener Buchstaben übereinstimmen?
    Warum kommt jede Zahl von 1 bis 16 genau einmal vor?
    Findest du die Summe einer Zeile, ohne das Quadrat anzusehen?
lesson-uses-mistakes =
    Die Lernenden glauben, der Code halte die Nachricht geheim. Jeder kann sie lesen; der Code soll Fehler überstehen.
    Sie verwechseln das Erkennen eines Fehlers mit dem Korrigieren. Der Empfänger sieht nicht, welche Ziffer umrandet ist: Decken Sie die oberste Zeile ab und fragen Sie, was gesendet wurde.
    Sie glauben, mit zwei Quadraten lasse sich jeder Schaden beheben. Zwei Fehler können den falschen Buchstaben ergeben, ohne dass der Empfänger gewarnt wird.
    Sie berechnen 2A als `4 · 2 + 1`. Die Zahl 2 bedeutet, dass eine Vierergruppe vorausgeht, also ist es `4 · 1 + 1`.
    Sie erwarten, dass jedes orthogonale Paar ein magisches Quadrat ergibt. Zeilen und Spalten stimmen immer, die Diagonalen aber nicht unbedingt.
lesson-uses-support =
    Lassen Sie zu zweit mit einem Quadrat der Ordnung 3 spielen: Ein Kind nennt Zeile, Spalte und Symbol und darf dabei einmal lügen. Das andere sagt, ob gelogen wurde.
    Schreiben Sie vor Schritt 3 die Tabelle von `1A = 1` bis `4D = 16` auf.
    Die zwei Schritte zu Codes und die zwei zu magischen Quadraten lassen sich auf verschiedene Tage verteilen.
lesson-uses-extension =
    Ändere in Schritt 1 zwei Ziffern so, dass der Fehler unbemerkt bleibt. (Ändere die Spalte und setze dann das Symbol des neuen Feldes ein.)
    Warum sendet man nicht einfach Zeile und Spalte dreimal? (Auch das korrigiert einen Fehler, braucht aber sechs Ziffern statt vier.)
    Baue ein magisches Quadrat der Ordnung 5. (Versetze die Zeilen im einen Quadrat um zwei Plätze und im anderen um drei. Die Summe ist 65.)
lesson-uses-solution =
    Schritt 1: Jede einzelne Änderung ergibt „?“. Zwei Felder eines lateinischen Quadrats stimmen in höchstens einer der Angaben Zeile, Spalte und Symbol überein, also macht eine Änderung nie aus einem Buchstaben einen anderen. Vertraut man aber je zwei der drei Ziffern, erhält man drei verschiedene Buchstaben.
    Schritt 2: Zwei Buchstaben stimmen an höchstens einer der vier Stellen überein. Nach einem Fehler passt der richtige Buchstabe an drei Stellen zum Empfangenen, jeder andere an höchstens zwei. Nach zwei Fehlern ist der Buchstabe unlesbar oder wird falsch gelesen.
    Schritt 3: Die letzten beiden Zeilen sind BADC und CDAB. Das magische Quadrat hat die Zeilen `1, 6, 11, 16`; `12, 15, 2, 5`; `14, 9, 8, 3` und `7, 4, 13, 10`. In jeder Linie ergeben die Gruppen `0 + 4 + 8 + 12` und die Plätze `1 + 2 + 3 + 4`, zusammen 34.
    Schritt 4: Man vertauscht die Zeilen 2 und 3. In jeder Linie ergeben die Gruppen `8 · (0 + 1 + … + 7) = 224` und die Plätze `1 + 2 + … + 8 = 36`, zusammen 260.
