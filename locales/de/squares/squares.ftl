figure-circle =
    { $is-hollow ->
        [yes] „Kreis“ (weiß)
       *[no] „Kreis“
    }
figure-triangle =
    { $is-hollow ->
        [yes] „Dreieck“ (weiß)
       *[no] „Dreieck“
    }
figure-square =
    { $is-hollow ->
        [yes] „Quadrat“ (weiß)
       *[no] „Quadrat“
    }
figure-star =
    { $is-hollow ->
        [yes] „Stern“ (weiß)
       *[no] „Stern“
    }
figure-cross =
    { $is-hollow ->
        [yes] „Kreuz“ (weiß)
       *[no] „Kreuz“
    }
figure-heart =
    { $is-hollow ->
        [yes] „Herz“ (weiß)
       *[no] „Herz“
    }
figure-king =
    { $is-hollow ->
        [yes] „König“ (weiß)
       *[no] „König“
    }
figure-queen =
    { $is-hollow ->
        [yes] „Dame“ (weiß)
       *[no] „Dame“
    }
figure-rook =
    { $is-hollow ->
        [yes] „Turm“ (weiß)
       *[no] „Turm“
    }
figure-bishop =
    { $is-hollow ->
        [yes] „Läufer“ (weiß)
       *[no] „Läufer“
    }
figure-knight =
    { $is-hollow ->
        [yes] „Springer“ (weiß)
       *[no] „Springer“
    }
figure-pawn =
    { $is-hollow ->
        [yes] „Bauer“ (weiß)
       *[no] „Bauer“
    }
card-rank =
    { $rank ->
        [0] „Ass“
        [1] „König“
        [2] „Dame“
       *[other] „Bube“
    }
card-suit =
    { $suit ->
        [0] „Pik“
        [1] „Herz“
        [2] „Karo“
       *[other] „Kreuz“
    }

square-row-clash =
    { $times ->
        [2] Zeile { $number } enthält zweimal das Symbol { $symbol }.
       *[other] Zeile { $number } enthält das Symbol { $symbol } gleich { $times }-mal.
    }
square-column-clash =
    { $times ->
        [2] Spalte { $number } enthält zweimal das Symbol { $symbol }.
       *[other] Spalte { $number } enthält das Symbol { $symbol } gleich { $times }-mal.
    }
square-too-large = Quadrille kann das nur für Quadrate bis zur Ordnung { $limit } berechnen.
square-no-pair = Zwei orthogonale lateinische Quadrate der Ordnung { $order } kann es nicht geben. Ein Paar gibt es für jede Ordnung außer 2 und 6.
square-match-needs-latin = Ein Wettkampf braucht ein vollständiges lateinisches Quadrat. Bitte zuerst die leeren Felder füllen und alle Konflikte beheben.
square-match-too-large = Ein Wettkampf kann höchstens { $limit } Spieler je Mannschaft haben.

square-unreadable-empty = Hier steht kein Quadrat. Schreiben Sie die Zeilen untereinander.
square-unreadable-too-large = Das ist zu groß: Ein Quadrat darf höchstens { $limit } Zeilen und Spalten haben.
square-unreadable-ragged =
    { $cells ->
        [one] Zeile { $row } hat { $cells } Feld, Zeile 1 aber { $expected }. Schreiben Sie für ein leeres Feld einen Punkt.
       *[other] Zeile { $row } hat { $cells } Felder, Zeile 1 aber { $expected }. Schreiben Sie für ein leeres Feld einen Punkt.
    }
square-unreadable-not-square =
    { $rows ->
        [one] Das ist kein Quadrat: Es hat { $rows } Zeile und { $columns ->
                [one] { $columns } Spalte
               *[other] { $columns } Spalten
            }.
       *[other] Das ist kein Quadrat: Es hat { $rows } Zeilen und { $columns ->
                [one] { $columns } Spalte
               *[other] { $columns } Spalten
            }.
    }
square-unreadable-stray = Zeile { $row } enthält „{ $symbol }“. Das ist keines der { $order } Symbole eines Quadrats dieser Ordnung.
square-unreadable-cut = Ein Teil dieses Links fehlt oder wurde verändert. Bitten Sie noch einmal darum und kopieren Sie ihn vollständig.

square-method-cyclic = Bei ungerader Ordnung ist das eine Quadrat Zeile + Spalte und das andere 2 × Zeile + Spalte, jeweils modulo der Ordnung.
square-method-field = Ist die Ordnung eine Zweierpotenz, entsteht das Paar durch Rechnen in einem endlichen Körper.
square-method-product = Dieses Paar ist ein Produkt: Jedes Feld eines Paares der Ordnung { $outer-order } wird durch ein Paar der Ordnung { $inner-order } ersetzt.
square-method-differences = Euler hielt diese Ordnung für unmöglich. Einige Felder werden entlang der Diagonalen verschoben, und ein Paar der Ordnung 3 füllt die Ecke.
square-method-wilson = Euler hielt diese Ordnung für unmöglich. Wilsons Konstruktion setzt sie als 3 × { $part } + { $rest } zusammen.

square-stuck-symbol =
    { $forced ->
        [0] Das Quadrat lässt sich nicht ergänzen: In Zeile { $row }, Spalte { $column } passt kein Symbol.
        [one] Das Quadrat lässt sich nicht ergänzen: Sobald { $forced } erzwungenes Feld gefüllt ist, passt in Zeile { $row }, Spalte { $column } kein Symbol.
       *[other] Das Quadrat lässt sich nicht ergänzen: Sobald die { $forced } erzwungenen Felder gefüllt sind, passt in Zeile { $row }, Spalte { $column } kein Symbol.
    }
square-stuck-column =
    { $forced ->
        [0] Das Quadrat lässt sich nicht ergänzen: In Zeile { $row } ist kein Platz für { $symbol }.
        [one] Das Quadrat lässt sich nicht ergänzen: Sobald { $forced } erzwungenes Feld gefüllt ist, bleibt in Zeile { $row } kein Platz für { $symbol }.
       *[other] Das Quadrat lässt sich nicht ergänzen: Sobald die { $forced } erzwungenen Felder gefüllt sind, bleibt in Zeile { $row } kein Platz für { $symbol }.
    }
square-stuck-row =
    { $forced ->
        [0] Das Quadrat lässt sich nicht ergänzen: In Spalte { $column } ist kein Platz für { $symbol }.
        [one] Das Quadrat lässt sich nicht ergänzen: Sobald { $forced } erzwungenes Feld gefüllt ist, bleibt in Spalte { $column } kein Platz für { $symbol }.
       *[other] Das Quadrat lässt sich nicht ergänzen: Sobald die { $forced } erzwungenen Felder gefüllt sind, bleibt in Spalte { $column } kein Platz für { $symbol }.
    }

square-nudge-symbol = Ein Blick auf Zeile { $row }, Spalte { $column } hilft: Zeile und Spalte schließen alle Symbole bis auf eines aus.
square-nudge-column = Ein Blick auf Zeile { $row } hilft: Dort fehlt noch das Symbol { $symbol }, und die Spalten lassen nur einen Platz dafür.
square-nudge-row = Ein Blick auf Spalte { $column } hilft: Dort fehlt noch das Symbol { $symbol }, und die Zeilen lassen nur einen Platz dafür.
square-nudge-guess = Noch ist kein Feld erzwungen, es gibt also eine Wahl. In Zeile { $row }, Spalte { $column } lohnt ein Versuch mit einem Symbol, das weder in dieser Zeile noch in dieser Spalte steht.
square-hint-symbol = In Zeile { $row }, Spalte { $column } passt nur { $symbol }: Jedes andere Symbol steht schon in dieser Zeile oder Spalte.
square-hint-column = In Zeile { $row } fehlt das Symbol { $symbol }, und der einzige Platz dafür ist Spalte { $column }.
square-hint-row = In Spalte { $column } fehlt das Symbol { $symbol }, und der einzige Platz dafür ist Zeile { $row }.
square-hint-guess = Noch ist kein Feld erzwungen. Ein Vorschlag: { $symbol } in Zeile { $row }, Spalte { $column }. Damit lässt sich das Quadrat noch ergänzen.

square-class = Isotopieklasse { $place } von { $total }.
square-class-reach =
    { $is-cyclic ->
        [yes] Durch Vertauschen von Zeilen, Spalten und Symbolen lässt sich dieses Quadrat in das zyklische überführen. So erreichbare reduzierte Quadrate: { $reduced }.
       *[no] Durch Vertauschen von Zeilen, Spalten und Symbolen lässt sich dieses Quadrat nicht in das zyklische überführen. So erreichbare reduzierte Quadrate: { $reduced }.
    }
square-not-latin = Dafür ist ein vollständiges lateinisches Quadrat nötig. Bitte zuerst die leeren Felder füllen und alle Konflikte beheben.
square-full = Das Quadrat ist schon voll.
square-clear-clash = Bitte zuerst den Konflikt beheben.
square-exhausted = Das Quadrat lässt sich nicht ergänzen: Alle Fortsetzungen wurden probiert, und jede führt zu einem Feld, in das kein Symbol passt.
square-completed = Die leeren Felder wurden gefüllt.
square-drawn = Dieses Quadrat wurde zufällig unter allen der Ordnung { $order } gezogen, mit der Irrfahrt von Jacobson und Matthews.
square-reduced = Das Quadrat ist jetzt reduziert: Erst wurden die Spalten, dann die Zeilen so sortiert, dass die erste Zeile und die erste Spalte geordnet sind.
square-no-transversal = Dieses Quadrat hat keine Transversale und daher keinen orthogonalen Partner. Ein Quadrat einer anderen Klasse kann einen haben.
square-transversal = Transversale { $number }: ein Feld in jeder Zeile und Spalte und jedes Symbol einmal.
square-transversal-of = Transversale { $number } von { $total }: ein Feld in jeder Zeile und Spalte und jedes Symbol einmal.
square-mate =
    { $transversals ->
        [one] Das Quadrat hat { $transversals } Transversale, darunter { $order } ohne Überschneidung. Bekommt jede davon ein eigenes Symbol, entsteht der Partner.
       *[other] Das Quadrat hat { $transversals } Transversalen, darunter { $order } ohne Überschneidung. Bekommt jede davon ein eigenes Symbol, entsteht der Partner.
    }
square-no-mate =
    { $transversals ->
        [one] Es gibt keinen Partner. Das Quadrat hat { $transversals } Transversale, aber welche { $order } man auch wählt, zwei davon überschneiden sich.
       *[other] Es gibt keinen Partner. Das Quadrat hat { $transversals } Transversalen, aber welche { $order } man auch wählt, zwei davon überschneiden sich.
    }
square-shaded-by-mate = Dunkel sind die Felder, in denen der Partner sein 2., 4., … Symbol hat. Jedes dieser Symbole kommt in jeder Zeile, Spalte und Runde einmal vor.
square-shaded-by-search = Eine Suche hat diese Färbung gefunden: Jede Zeile, Spalte und Runde ist zur Hälfte dunkel.
square-shaded-nearly = Eine ungerade Zahl von Partien lässt sich nicht halbieren. Hier unterscheiden sich Hell und Dunkel überall um eins, und besser geht es nicht.
square-no-shading = Alle Färbungen wurden probiert, und keine macht jede Zeile, Spalte und Runde dieses Quadrats zur Hälfte dunkel.
square-odd-too-large-to-shade = Bei ungerader Ordnung reicht die Suche nur bis 7. Für eine größere suchen Sie unter „Spielpläne“ die Scheveninger Tabelle und wählen „Im Labor öffnen“.
square-even-too-large-to-shade = Ein so großes Quadrat wird mithilfe seines Partners gefärbt, und die Suche nach einem Partner reicht nur bis zur Ordnung 12. Wenn Sie einen Partner kennen, tragen Sie ihn als zweites Quadrat ein.
square-no-mate-to-shade-by = Ein so großes Quadrat wird mithilfe seines Partners gefärbt, und dieses hat keinen. Eine faire Färbung kann es trotzdem geben; Sie können von Hand danach suchen.
