trf-no-players = Das ist kein Turnierbericht (TRF): Es fehlen die Spielerzeilen, die mit 001 beginnen.
trf-collapsed = Zeile { $line }: Die Leerzeichen, die die Felder in ihren Spalten halten, sind verloren gegangen. Das passiert, wenn ein Bericht in eine E-Mail oder Webseite eingefügt wird. Öffnen Sie stattdessen die Originaldatei.
trf-too-many-players = Zeile { $line }: Ein Bericht kann höchstens { $limit } Spieler enthalten.
trf-too-many-rounds = Zeile { $line }: Im Schweizer System sind höchstens { $limit } Runden möglich.
trf-number-used-twice = Zeile { $line }: Die Startnummer { $number } ist schon in Zeile { $other-line } vergeben.
trf-unknown-player = Zeile { $line }: Niemand hat die Startnummer { $number }.
trf-own-opponent = Zeile { $line }: Der Spieler ist in Runde { $round } als sein eigener Gegner eingetragen.
trf-opponents-disagree = Zeile { $line }: Die Partie aus Runde { $round } fehlt beim Gegner in Zeile { $other-line }.
trf-colours-disagree = Zeile { $line }: Die Farbe in Runde { $round } passt nicht zu der des Gegners in Zeile { $other-line }. Einer muss Weiß haben, der andere Schwarz.
trf-results-disagree = Zeile { $line }: Das Ergebnis der Runde { $round } widerspricht dem des Gegners in Zeile { $other-line }.
trf-unsound-scoring = Zeile { $line }: Dieses Punktsystem ist nicht verwendbar. { $explanation }
trf-uneven-scoring = Zeile { $line }: Dieses Punktsystem ist nicht verwendbar. Quadrille braucht einen Wert für alle Siege und Byes mit ganzem Punkt, einen für Remis und Byes mit halbem Punkt, einen für Niederlagen am Brett und einen für kampflose Niederlagen und Abwesenheit.
trf-accelerated-twice = Zeile { $line }: Spieler { $number } hat in Runde { $round } schon virtuelle Punkte.
trf-baku-without-rounds = Zeile { $line }: Die Baku-Beschleunigung braucht die Rundenzahl. Geben Sie sie in Datensatz 142 an.

trf-expected-starting-number =
    { $is-blank ->
        [yes] Zeile { $line }: Erwartet wird eine Startnummer, aber dort steht nichts.
       *[no] Zeile { $line }: Erwartet wird eine Startnummer, aber dort steht „{ $found }“.
    }
trf-expected-rating =
    { $is-blank ->
        [yes] Zeile { $line }: In den Spalten 49–52 wird eine Wertungszahl erwartet, aber dort steht nichts.
       *[no] Zeile { $line }: In den Spalten 49–52 wird eine Wertungszahl erwartet, aber dort steht „{ $found }“.
    }
trf-expected-points =
    { $is-blank ->
        [yes] Zeile { $line }: Erwartet wird eine Punktzahl wie 4.5, aber dort steht nichts.
       *[no] Zeile { $line }: Erwartet wird eine Punktzahl wie 4.5, aber dort steht „{ $found }“.
    }
trf-expected-cell =
    { $is-blank ->
        [yes] Zeile { $line }: In den Spalten { $first }–{ $last } werden Gegner, Farbe und Ergebnis der Runde { $round } erwartet, etwa „  12 w 1“ oder „0000 - H“, aber dort steht nichts.
       *[no] Zeile { $line }: In den Spalten { $first }–{ $last } werden Gegner, Farbe und Ergebnis der Runde { $round } erwartet, etwa „  12 w 1“ oder „0000 - H“, aber dort steht „{ $found }“.
    }
trf-expected-round =
    { $is-blank ->
        [yes] Zeile { $line }: Erwartet wird die Nummer einer Runde, aber dort steht nichts.
       *[no] Zeile { $line }: Erwartet wird die Nummer einer Runde, aber dort steht „{ $found }“.
    }
trf-expected-colour =
    { $is-blank ->
        [yes] Zeile { $line }: Erwartet wird eine Farbe (W oder B), aber dort steht nichts.
       *[no] Zeile { $line }: Erwartet wird eine Farbe (W oder B), aber dort steht „{ $found }“.
    }
trf-expected-kind-of-bye =
    { $is-blank ->
        [yes] Zeile { $line }: Erwartet wird die Art des Byes (F, H oder Z), aber dort steht nichts.
       *[no] Zeile { $line }: Erwartet wird die Art des Byes (F, H oder Z), aber dort steht „{ $found }“.
    }
trf-expected-kind-of-result =
    { $is-blank ->
        [yes] Zeile { $line }: Erwartet wird eine Ergebnisart wie W oder D, aber dort steht nichts.
       *[no] Zeile { $line }: Erwartet wird eine Ergebnisart wie W oder D, aber dort steht „{ $found }“.
    }

trf-warning-total = Zeile { $line }: In der Punktespalte steht { $stated }, die Summe der Ergebnisse ist aber { $counted }. Quadrille richtet sich nach den Ergebnissen. Ist das Punktsystem nicht 1, ½, 0, geben Sie es in Datensatz 162 an. Zeilen mit falscher Summe: { $lines }.
trf-warning-rounds-exceeded = Zeile { $line }: Es sind mehr Runden ausgelost, als die Datei ankündigt; daher gilt Runde { $paired } als die letzte.
trf-warning-other-system = Zeile { $line }: Die Datei nennt ein anderes Paarungssystem, wird aber als Schweizer System nach den holländischen Regeln von 2026 gelesen.
trf-warning-abnormal-points = Zeile { $line }: Die Bonus- und Strafpunkte aus Datensatz 299 werden nicht übernommen.
trf-warning-lines-like-it = Betroffene Zeilen: { $lines }.
trf-warning-unmarked-bye =
    { $points ->
        [0.5] Zeile { $line }: Die Punktespalte lässt auf ein nicht vermerktes Bye für { $name } schließen. Es wurde mit { $points } Punkt in Runde { $round } eingetragen.
        [one] Zeile { $line }: Die Punktespalte lässt auf ein nicht vermerktes Bye für { $name } schließen. Es wurde mit { $points } Punkt in Runde { $round } eingetragen.
       *[other] Zeile { $line }: Die Punktespalte lässt auf ein nicht vermerktes Bye für { $name } schließen. Es wurde mit { $points } Punkten in Runde { $round } eingetragen.
    }
trf-warning-unknown-tiebreak = Zeile { $line }: Quadrille kennt die Feinwertung „{ $code }“ nicht und hat sie weggelassen.
trf-warning-points-not-first = Zeile { $line }: Die Reihenfolge der Wertungen in Datensatz 212 wird nicht befolgt. Quadrille ordnet zuerst nach Punkten, dann nach den Feinwertungen.
trf-warning-stale-outline = Diese Datei stammt von Quadrille, doch seither wurde darin mehr als nur Ergebnisse geändert. Die Turnierart wurde allein aus den Partien erschlossen; prüfen Sie sie, bevor Sie weitermachen.
trf-warning-inferred-scoring = Nach der Punktespalte zählen Sieg, Remis und Niederlage { $win }–{ $draw }–{ $loss }, das Freilos zählt { $bye }.
trf-warning-league = Das ist ein Mannschaftsturnier. Seine Partien werden als Einzelpartien gelesen, und aus den Mannschaften in der Datei werden Vereine.

trf-mended-shifted = Zeile { $line }: Die Felder stehen nicht in den richtigen Spalten und wurden dort gelesen, wo sie stehen.
trf-mended-french-colours = Zeile { $line }: Die Farben sind französisch angegeben (B und N); B wird daher als Weiß gelesen.
trf-mended-no-colour = Zeile { $line }: Bei einer Partie fehlen die Farben; Quadrille hat sie festgelegt.
trf-mended-one-sided-forfeit = Zeile { $line }: Eine Partie ist nur bei einem der beiden Spieler als kampflos vermerkt und wird als kampflos gelesen.
trf-mended-early-bye = Zeile { $line }: Ein zugelostes Freilos (U) steht in einer noch nicht ausgelosten Runde und wird daher als beantragtes Bye gelesen.
trf-mended-unknown-result = Zeile { $line }: Ein Ergebnis ist unbekannt (?). Die Partie bringt noch keine Punkte und zählt für die Auslosung als Remis.
trf-mended-unknown-title = Zeile { $line }: Der Titel ist kein Spielertitel der FIDE und wird weggelassen.
trf-mended-second-bye = Zeile { $line }: In einer Runde gibt es mehr als ein zugelostes Freilos (U); sie zählen alle.

trf-flaw-unfinished = Das Turnier ist noch nicht beendet.
trf-flaw-no-name = Geben Sie einen Namen für das Turnier ein.
trf-flaw-no-city = Geben Sie den Austragungsort ein.
trf-flaw-no-federation = Geben Sie die Föderation des Turniers mit drei Buchstaben ein, etwa GER.
trf-flaw-no-dates = Geben Sie den ersten und den letzten Turniertag ein.
trf-flaw-dates-out-of-order = Die Reihenfolge der Termine stimmt nicht. Prüfen Sie den ersten Tag, das Datum jeder Runde und den letzten Tag.
trf-flaw-no-round-dates = Geben Sie für jede Runde ein Datum ein.
trf-flaw-no-arbiter = Geben Sie den Namen des Hauptschiedsrichters ein.
trf-flaw-no-time-control = Geben Sie die Bedenkzeit ein.
trf-flaw-unclear-time-control = Die Bedenkzeit lässt sich nicht in den FIDE-Code umwandeln. Schreiben Sie sie wie „90+30“ oder „90 min/40 + 30 min + 30 sec“, oder ergänzen Sie den Code in Sekunden, etwa „[5400+30]“.
trf-flaw-no-fide-id = Geben Sie für { $names } eine FIDE-ID ein.
trf-flaw-shared-fide-id = Diese Spieler haben dieselbe FIDE-ID wie jemand anderes: { $names }.
trf-flaw-no-player-federation = Geben Sie für { $names } die Föderation mit drei Buchstaben ein, etwa GER.
trf-flaw-no-birth-year = Spieler ohne Elo brauchen ein Geburtsjahr. Geben Sie es für { $names } ein.
trf-flaw-name-too-long = Namen mit mehr als 33 Zeichen werden gekürzt: { $names }.
trf-flaw-name-not-latin = Diese Namen sind nicht in lateinischer Schrift geschrieben: { $names }. Ändern Sie die Schreibweise, oder lassen Sie sie beim Export transliterieren.
