lesson-cups-title = Wie viele Partien hat ein Pokal?
lesson-cups-summary = Zähle die Partien im K.-o.-System und finde heraus, wer wirklich am zweitbesten ist.

lesson-cups-play-title = Einen Pokal ausspielen
lesson-cups-play-story = In einem [Pokal](knockout) scheidet aus, wer eine Partie verliert. Geht die Zahl der Spieler nicht auf, sind einige in der ersten Runde [spielfrei](bye).
lesson-cups-play-task = Schätze, wie viele Partien nötig sind. Tippe dann in jeder Partie auf einen Sieger, bis nur einer übrig ist.
lesson-cups-play-moral = Die beiden Zahlen sind immer gleich, denn mit jeder Partie scheidet genau ein Spieler aus. Alle außer dem Sieger müssen ausscheiden, also brauchen n Spieler `n − 1` Partien.

lesson-cups-districts-title = Bezirkspokale
lesson-cups-districts-story = Elf Spieler wohnen in drei Bezirken. Jeder Bezirk spielt seinen eigenen [Pokal](knockout) aus, und die drei Sieger spielen dann eine Endrunde im K.-o.-System.
lesson-cups-districts-task = Ließe sich mit anders großen Bezirken eine Partie sparen? Probiere drei andere Aufteilungen.
lesson-cups-districts-moral = Der Turnierbaum ändert sich, aber es müssen immer zehn Spieler ausscheiden, einer in jeder Partie.

lesson-cups-second-best-title = Wer ist am zweitbesten?
lesson-cups-second-best-story = In diesem Pokal hat in jeder Partie der Stärkere gewonnen. Silber ging an den Verlierer des Finales.
lesson-cups-second-best-task = Markiere alle, die in Wahrheit am zweitstärksten sein könnten.
lesson-cups-second-best-moral = Der Zweitstärkste kann nur gegen den Stärksten verlieren. Es muss also jemand sein, den der Sieger geschlagen hat, und das kann in jeder Runde gewesen sein.

lesson-cups-play-off-title = Ein Stechen um Platz zwei
lesson-cups-play-off-story = In einem Pokal mit n Spielern spielt der Sieger höchstens `⌈log₂ n⌉` Partien, hier drei. Diese drei Gegner spielen nun einen eigenen kleinen Pokal aus.
lesson-cups-play-off-task = Tippe auf jede Partie des Stechens, um zu sehen, wer stärker ist.
lesson-cups-play-off-moral = Der Zweitstärkste war in Runde 1 ausgeschieden. Um die besten zwei zu finden, braucht man insgesamt `n + ⌈log₂ n⌉ − 2` Partien, hier 9, und kein Verfahren kommt sicher mit weniger aus.

games-and-losers = Gespielte Partien: { $games }. Ausgeschieden: { $out }.
games-in-all = Partien: `{ $sum } = { $games }`.
games-so-far = Gespielte Partien: { $games }.
first-district = Bezirk 1
second-district = Bezirk 2
two-are-stronger = { $player } kann es nicht sein: Sowohl { $opponent } als auch der Sieger sind stärker.
candidates-left = Noch zu finden: { $count }.

lesson-cups-topic = Zählen durch Zuordnen
lesson-cups-questions =
    Wie viele Partien erwartest du bei 7 Spielern? Bei 16? Bei 100?
    Was geschieht in jeder Partie, egal wer gewinnt?
    Findest du die Zahl der Partien, ohne den Turnierbaum zu zeichnen?
    Wer könnte den Zweitstärksten geschlagen haben?
    Warum kann Anna nicht am zweitstärksten sein, obwohl sie eine Partie gewonnen hat?
lesson-cups-mistakes =
    Die Lernenden zählen Runden statt Partien oder zählen ein [Freilos](bye) als Partie. Durch ein Freilos scheidet niemand aus.
    Sie halbieren und addieren, `4 + 2 + 1`, und kommen bei ungeraden Zahlen durcheinander. Besser zählt man die Verlierer.
    Sie vergessen beim Addieren der Bezirke die zwei Partien der Endrunde.
    Sie halten den Verlierer des Finales für den Zweitbesten. Er ist aber nur der Beste einer Hälfte des Turnierbaums.
    Sie schließen alle aus, die in Runde 1 verloren haben. Es kommt darauf an, gegen wen man verloren hat, nicht wann.
lesson-cups-support =
    Spielen Sie einen Pokal in Schere, Stein, Papier. Wer verliert, setzt sich und legt ein Plättchen in einen Topf; am Ende zählt die Klasse nach.
    Legen Sie eine Tabelle der Spieler und Partien für 2, 3, 4 und 5 Spieler an, bevor Sie nach einer Regel fragen.
    Teilen Sie für die Schritte 3 und 4 acht Zahlenkarten verdeckt aus; ein Schiedsrichter sagt nur, welche von zweien höher ist. Jüngere können `⌈log₂ n⌉` als „die Zahl der Runden“ lesen.
lesson-cups-extension =
    Ein Pokal hat 100 Spieler. Wie viele Partien, Runden und Freilose gibt es? (99 Partien, 7 Runden und 28 Freilose.)
    Wie viele Partien gibt es, wenn man erst nach zwei Niederlagen ausscheidet? (`2n − 2`, oder `2n − 1`, wenn der Sieger einmal verliert.)
    Acht Spieler werden auf die Plätze gelost, und immer gewinnt der Stärkere. Mit welcher Wahrscheinlichkeit erreicht der Zweitstärkste das Finale? (`4/7`: Vier der sieben anderen Plätze liegen in der anderen Hälfte.)
lesson-cups-solution =
    Schritt 1: Sieben Spieler brauchen 6 Partien, egal wer gewinnt. Man ordnet jeder Partie ihren Verlierer zu: Alle außer dem Sieger kommen genau einmal vor, also brauchen n Spieler `n − 1` Partien.
    Schritt 2: Jede Aufteilung braucht 10 Partien. Bezirke mit a, b und c Spielern brauchen `(a − 1) + (b − 1) + (c − 1) = 8` Partien, die drei Sieger 2 weitere.
    Schritt 3: Zu markieren sind Finn, Ben und Eva, die gegen Chen auf Platz eins verloren haben. Alle anderen haben gegen jemanden verloren, der schwächer ist als Chen, und haben daher mindestens zwei Stärkere vor sich.
    Schritt 4: Die drei Kandidaten brauchen zwei weitere Partien, und Finn gewinnt, obwohl er in Runde 1 verloren hat. Das macht `7 + 2 = 9` Partien. Allgemein sind es `n − 1` für den Pokal und höchstens `⌈log₂ n⌉ − 1` für das Stechen.
