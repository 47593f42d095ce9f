lesson-cycle-title = Drei im Kreis
lesson-cycle-summary = Kann den Sieger bestimmen, wer die Paarungen festlegt?

lesson-cycle-strongest-title = Wer ist der Stärkste?
lesson-cycle-strongest-story = Um 1900 schlug Lasker Tschigorin, Tschigorin schlug Pillsbury, und Pillsbury behielt gegen Lasker die Oberhand. Jeder Pfeil zeigt vom Sieger zum Verlierer.
lesson-cycle-strongest-task = Ordne sie so, dass niemand gegen einen schlechter Platzierten verloren hat. Probiere mindestens drei Reihenfolgen.
lesson-cycle-strongest-moral = Wer auch vorn steht, er hat gegen jemanden verloren. „Stärker als“ ist nicht wie „größer als“: Es ist nicht [transitiv](transitive) und kann im Kreis herumführen.

lesson-cycle-choose-winner-title = Bestimme den Sieger
lesson-cycle-choose-winner-story = Die drei spielen einen [Pokal](knockout) aus, und jede Partie endet so, wie die Pfeile es zeigen. Einer muss in der ersten Runde [aussetzen](bye), und du entscheidest, wer.
lesson-cycle-choose-winner-task = Lass jeden der drei einmal den Pokal gewinnen.
lesson-cycle-choose-winner-moral = Wer aussetzt, gewinnt: Der Einzige, der ihn schlagen könnte, scheidet gegen den aus, den er selbst schlägt. In einem echten Pokal zeigt die Ansicht „Einblicke“, wie viel von den Paarungen abhängt.

master-lasker = Lasker
master-chigorin = Tschigorin
master-pillsbury = Pillsbury

lesson-cycle-topic = Ordnen und Logik
lesson-cycle-questions =
    Anna ist größer als Ben, und Ben ist größer als Chen. Was weißt du dann? Ist das bei „hat geschlagen“ auch so?
    Wie viele Reihenfolgen gibt es für drei Spieler? Musst du alle probieren, um sicher zu sein, dass keine passt?
    Kannst du sagen, wer gewinnen wird, bevor du wählst, wer aussetzt?
    Muss der Sieger eines Pokals der beste Spieler sein?
lesson-cycle-mistakes =
    Die Lernenden lesen einen Pfeil verkehrt herum. Er zeigt vom Sieger zum Verlierer.
    Sie prüfen nur Nachbarn. In der Reihenfolge Lasker, Tschigorin, Pillsbury zeigen beide Pfeile vorwärts, aber der Letzte hat den Ersten geschlagen.
    Sie meinen, ein Ergebnis müsse Zufall gewesen sein. Durch verschiedene Spielstile kann ein solcher Kreis von Dauer sein.
    Sie sagen, wer aussetzt, gewinne, weil er ausgeruht sei. Die Ergebnisse stehen fest; es ändert sich nur, wer auf wen trifft.
lesson-cycle-support =
    Nennen Sie die Spieler Stein, Schere und Papier; das kennen die Kinder schon.
    Drei Kinder stellen sich im Dreieck auf, jedes zeigt auf das, das es schlägt. Dann versuchen sie, sich der Stärke nach aufzustellen.
lesson-cycle-extension =
    Drei Partien ohne Remis können auf acht Arten ausgehen. Wie viele davon sind Kreise? (Zwei.)
    Drei Würfel tragen 2, 4, 9; 1, 6, 8 und 3, 5, 7, jede Zahl zweimal. Welcher ist der beste? (Keiner: Jeder schlägt den nächsten und der letzte den ersten, in fünf von neun Fällen.)
    Ein vierter Spieler kommt hinzu, der gegen alle drei verliert. Kann der Veranstalter den Sieger immer noch bestimmen? (Ja: Er lässt seinen Favoriten gegen den Neuen spielen.)
lesson-cycle-solution =
    Schritt 1: Keine Reihenfolge passt. Jeder hat gegen einen der anderen verloren, der Erste also gegen einen schlechter Platzierten. Von den sechs Reihenfolgen widersprechen drei einem Ergebnis und drei sogar zweien. Der Schritt ist erledigt, sobald drei probiert wurden.
    Schritt 2: Setzt Lasker aus, schlägt Tschigorin Pillsbury und verliert gegen Lasker. Setzt Tschigorin aus, schlägt Pillsbury Lasker und verliert gegen Tschigorin. Setzt Pillsbury aus, schlägt Lasker Tschigorin und verliert gegen Pillsbury.
