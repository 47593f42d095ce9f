lesson-field-trial-title = Fishers Feldversuch
lesson-field-trial-summary = Warum ein lateinisches Quadrat besser ist als ausgeloste Parzellen, und wann nicht.

lesson-field-trial-seasons-title = Fünf Weizensorten
lesson-field-trial-seasons-story = In den 1920er-Jahren fragte Ronald Fisher, wie man Sorten auf ungleichmäßigem Boden vergleicht. Unsere Sorten A bis E sind insgeheim alle gleich, jeder Abstand zwischen ihren Erträgen ist also ein Fehler. Der Zufall ändert jede Parzelle um bis zu 3 kg.
lesson-field-trial-seasons-task = Sage voraus, welche Anordnung am fairsten ist. Säe einmal in Streifen und je dreimal auf die anderen Arten.
lesson-field-trial-seasons-moral = Streifen begünstigen immer die Sorte mit der besten Zeile. Zufallsparzellen begünstigen auf Dauer keine, in einem einzelnen Jahr aber vielleicht doch. Das [lateinische Quadrat](latin-square) sieht besser aus, doch wenige Jahre können täuschen.

lesson-field-trial-simulation-title = Zweitausend Jahre
lesson-field-trial-simulation-story = Jedes Jahr bringt eine neue Anordnung und neuen Zufall. Sein Fehler ist der Ertrag von A minus der von B. Der typische Fehler ist die Wurzel aus dem mittleren quadratischen Fehler, und „deutlich besser“ heißt: um mehr als 10 % kleiner.
lesson-field-trial-simulation-task = Wähle eine Vermutung und prüfe sie auf den drei Äckern.
lesson-field-trial-simulation-moral = Am Hang senkt das lateinische Quadrat den typischen Fehler auf etwa ein Drittel. Auf gleichmäßigem Boden bringt es nichts, und bei einem diagonalen Streifen ist es etwas schlechter als Zufallsparzellen.

lesson-field-trial-cancel-proof-title = Beweis: Der Hang fällt heraus
lesson-field-trial-cancel-proof-story = Am Hang bringt eine Parzelle 20 kg, dazu einen Beitrag ihrer Zeile, einen Beitrag ihrer Spalte und den Zufall. Das Bild zeigt diese beiden Beiträge.
lesson-field-trial-cancel-proof-task = Beweise, dass der Hang in einem lateinischen Quadrat keine Sorte begünstigen kann.
lesson-field-trial-cancel-proof-moral = Das Argument gilt für beliebige Beiträge, man muss den Boden also nicht vermessen. Nötig ist nur, dass sich die Beiträge von Zeile und Spalte addieren.

lesson-field-trial-variance-proof-title = Beweis: Der Fehler ist kleiner
lesson-field-trial-variance-proof-story = Die [Varianz](variance) eines Fehlers mit Mittelwert 0 ist der Mittelwert seines Quadrats. Werden unabhängige Fehler addiert oder subtrahiert, addieren sich ihre Varianzen.
lesson-field-trial-variance-proof-task = Berechne den Fehler des lateinischen Quadrats und vergleiche ihn mit dem der Zufallsparzellen.
lesson-field-trial-variance-proof-moral = Die Theorie ergibt 6,3 kg, und die Simulation bestätigt das. Fisher riet, die vorhersehbaren Unterschiede auszugleichen und das Quadrat auszulosen, um sich gegen die übrigen zu schützen.

lesson-field-trial-topic = Statistik und Experimente
lesson-field-trial-questions =
    Warum testen wir die Anordnungen mit Sorten, die alle gleich sind?
    Zufallsparzellen sind im Mittel fair. Warum genügt das einem Landwirt nicht, der nur ein Jahr Zeit hat?
    Wenn A am Hang 20 kg mehr bringt als B, hältst du A dann für besser? Antworte für jede Anordnung.
    Wofür könnten Zeilen und Spalten bei einer Verkostung oder bei einem Reifentest stehen?
lesson-field-trial-mistakes =
    Die Lernenden verwechseln Verzerrung und Streuung. Streifen sind verzerrt; die beiden anderen Anordnungen liegen im Mittel bei 0 und streuen verschieden stark.
    Sie halten einen kleinen Unterschied zwischen zwei Simulationen für echt. Ändern Sie bei gleichmäßigem Boden den Startwert, um zu zeigen, wie stark die Zahlen schwanken.
    Sie subtrahieren Varianzen, wenn Erträge subtrahiert werden, oder addieren Standardabweichungen.
    Sie folgern, ein lateinisches Quadrat helfe immer. Es beseitigt nur Unterschiede zwischen ganzen Zeilen und ganzen Spalten.
lesson-field-trial-support =
    Addieren Sie die Bodenwerte unter A und unter B von Hand, für eine zufällige Anordnung und für ein lateinisches Quadrat.
    Achten Sie im Diagramm nur auf die Breite: Ein schmalerer Berg bedeutet kleinere Fehler.
    Lassen Sie Schritt 4 weg, wenn die Klasse die Varianz nicht kennt. Für die Schritte 1 bis 3 genügt Addieren.
lesson-field-trial-extension =
    Entwirf einen Acker, auf dem ein bestimmtes lateinisches Quadrat möglichst unfair ist. Warum schützt es davor, das Quadrat auszulosen?
    Teste auf denselben 25 Parzellen zusätzlich fünf Dünger. (Mit einem orthogonalen Quadrat.)
    Zufallsparzellen erhöhen die Varianz um `10/24` der Summe der quadrierten Abweichungen des Bodens von seinem Mittelwert. Prüfe das an der Simulation. (Am Hang ist die Summe 650, der typische Fehler also 17,6 kg.)
lesson-field-trial-solution =
    Schritt 1: Streifen ergeben einen Abstand von etwa 60 kg. Lateinische Quadrate ergeben meist die kleinsten Abstände.
    Schritt 2: Es ist besser, wenn sich ganze Zeilen oder Spalten unterscheiden. Theoretisch betragen die typischen Fehler von Zufallsparzellen und lateinischem Quadrat am Hang 17,6 und 6,3 kg, auf gleichmäßigem Boden beide 6,3 kg und beim diagonalen Streifen 16,7 und 20 kg.
    Schritt 3: Jede Sorte erhält 30 kg von den Zeilen und 20 kg von den Spalten, in einer Differenz fällt der Boden also heraus.
    Schritt 4: Der Zufall einer Parzelle hat die Varianz 4, zehn Parzellen ergeben 40. Bei Zufallsparzellen kommt die Varianz des Bodens hinzu.

trial-strips = Streifen
trial-random = Zufallsparzellen
trial-latin = Lateinisches Quadrat
trial-field = Acker
trial-sloping = Hang
trial-even = Gleichmäßig
trial-diagonal = Diagonalstreifen
trial-seed = Startwert
trial-case = { $field }, Startwert { $seed }

trial-opening = Ein lateinisches Quadrat ist deutlich besser als Zufallsparzellen…
trial-when-always = auf jedem Acker.
trial-when-uneven = immer, wenn der Boden ungleichmäßig ist.
trial-when-lines-differ = wenn sich ganze Zeilen oder Spalten unterscheiden.
trial-when-never = auf keinem Acker.

trial-soil = Was der Boden hergäbe, in kg
trial-harvest = Die Ernte dieses Jahres, in kg
trial-luck = Der Zufall eines Jahres, in kg
trial-effects = Zeilenbeitrag + Spaltenbeitrag, in kg
trial-effect-sums = Zeilen und Spalten zusammen, in kg. { $sums }
trial-choose = Wähle eine Anordnung für die Aussaat.
trial-gaps = Der Abstand zwischen bestem und schlechtestem Ertrag in jedem Jahr, in kg
trial-totals = Die Erträge sind { $totals }. Der Abstand beträgt { $gap } kg.
trial-typical = { $layout }: typischer Fehler { $error } kg
trial-axis-error = Fehler: Ertrag A minus Ertrag B (kg)
trial-axis-seasons = Jahre von { $seasons }

proof-cancel-plots-question = Was wissen wir über die Parzellen der Sorte A?
proof-cancel-plots-line = A hat in jeder Zeile und in jeder Spalte eine Parzelle.
proof-cancel-plots-slip-1 = Jede Parzelle von A hat durchschnittlich guten Boden.
proof-cancel-plots-reason-1 = Manche sind fruchtbar, manche karg. Sieh dir an, wo sie liegen.
proof-cancel-plots-slip-2 = A hat in jedem lateinischen Quadrat dieselben fünf Parzellen.
proof-cancel-plots-reason-2 = Das Quadrat wird jedes Jahr neu ausgelost. Was gilt für alle lateinischen Quadrate?

proof-cancel-rows-question = Wie viele Kilogramm tragen die Zeilen zum Ertrag von A bei?
proof-cancel-rows-line = Also erhält A den Beitrag jeder Zeile einmal, zusammen 30 kg, und den jeder Spalte einmal, zusammen 20 kg.
proof-cancel-rows-hint = Addiere die ersten Zahlen aller Parzellen von A.

proof-cancel-subtract-question = Was bleibt, wenn wir den Ertrag von B von dem von A abziehen?
proof-cancel-subtract-line = B erhält dieselben Beiträge, also bleibt in der Differenz nur der Zufall.
proof-cancel-subtract-slip-1 = B erhält dieselben Beiträge, also ist die Differenz genau 0.
proof-cancel-subtract-reason-1 = Der Boden fällt heraus, aber der Ertrag einer Parzelle hat noch einen weiteren Anteil.
proof-cancel-subtract-slip-2 = B hat andere Parzellen, also bleibt in der Differenz etwas vom Hang übrig.
proof-cancel-subtract-reason-2 = Auch B hat in jeder Zeile und Spalte eine Parzelle. Addiere die Beiträge.

proof-cancel-random-question = Warum versagt dieses Argument bei Zufallsparzellen?
proof-cancel-random-line = Bei Zufallsparzellen kann eine Sorte in einer Zeile fehlen, also muss der Boden nicht herausfallen.
proof-cancel-random-slip-1 = Bei Zufallsparzellen kann eine Sorte mehr Parzellen bekommen als eine andere.
proof-cancel-random-reason-1 = Jede Sorte bekommt weiterhin fünf Parzellen. Nur ihre Lage wird ausgelost.
proof-cancel-random-slip-2 = Bei Zufallsparzellen bekommt die zuerst gezogene Sorte im Mittel besseren Boden.
proof-cancel-random-reason-2 = Das Los behandelt alle Sorten gleich. Das Problem ist, was in einem einzelnen Jahr geschehen kann.

proof-variance-plot-question = Der Zufall einer Parzelle beträgt −3, −2, −1, 0, 1, 2 oder 3 kg, jeweils gleich wahrscheinlich. Wie groß ist seine Varianz?
proof-variance-plot-line = Der Zufall einer Parzelle hat die Varianz `28/7 = 4`.
proof-variance-plot-hint = Quadriere die sieben Werte, addiere sie und teile durch 7.

proof-variance-totals-question = Im lateinischen Quadrat ist der Fehler der Zufall der fünf Parzellen von A minus der Zufall der fünf von B.
proof-variance-totals-line = Der Fehler eines lateinischen Quadrats hat die Varianz `5·4 + 5·4 = 40`, typisch sind also `√40` kg.
proof-variance-totals-slip-1 = Der Fehler eines lateinischen Quadrats hat die Varianz `5·4 − 5·4 = 0`, typisch sind also 0 kg.
proof-variance-totals-reason-1 = Der Zufall bei B hebt den bei A nicht auf. Wer einen unabhängigen Fehler abzieht, vergrößert die Unsicherheit.
proof-variance-totals-slip-2 = Der Fehler eines lateinischen Quadrats hat die Varianz `(10·2)² = 400`, typisch sind also 20 kg.
proof-variance-totals-reason-2 = Das addiert die typischen Fehler, als zögen alle zehn Parzellen in dieselbe Richtung. Addiere die Varianzen.

proof-variance-random-question = Bei Zufallsparzellen enthält der Fehler denselben Zufall und einen davon unabhängigen Anteil des Bodens.
proof-variance-random-line = Bei Zufallsparzellen kommt die Varianz des Bodenanteils hinzu, also hat ihr Fehler eine Varianz über 40.
proof-variance-random-slip-1 = Der Bodenanteil ist im Mittel 0, also ist die Varianz bei Zufallsparzellen ebenfalls 40.
proof-variance-random-reason-1 = Sein Mittelwert ist 0, der Mittelwert seines Quadrats aber nicht.
proof-variance-random-slip-2 = Der Bodenanteil kann den Zufall ausgleichen, also liegt die Varianz bei Zufallsparzellen unter 40.
proof-variance-random-reason-2 = Genauso oft verstärkt er den Zufall. Eine Varianz ist nie negativ.

proof-variance-limit-question = Was haben wir über den Boden vorausgesetzt?
proof-variance-limit-line = Das gilt, wenn der Boden die Summe aus Zeilen- und Spaltenbeitrag ist und nicht überall gleich.
proof-variance-limit-slip-1 = Das gilt nur, wenn der Boden von Zeile zu Zeile in gleichen Schritten besser wird.
proof-variance-limit-reason-1 = Fünf beliebige Beiträge fielen heraus, denn jede Sorte erhält jeden davon einmal.
proof-variance-limit-slip-2 = Das gilt für jeden beliebigen Boden, solange das Quadrat ausgelost wird.
proof-variance-limit-reason-2 = Denk an den diagonalen Streifen: Eine Sorte kann mehrere seiner fruchtbaren Parzellen bekommen.
