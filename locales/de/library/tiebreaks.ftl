tiebreak-de = Direkter Vergleich
tiebreak-de-meaning = Die Punkte aus den Partien der Punktgleichen untereinander.
tiebreak-win = Siege
tiebreak-win-meaning = Die Zahl der Siege, einschließlich kampfloser Siege und Freilose mit ganzem Punkt.
tiebreak-won = Gewonnene Partien
tiebreak-won-meaning = Die Zahl der am Brett gewonnenen Partien.
tiebreak-bpg = Partien mit Schwarz
tiebreak-bpg-meaning = Die Zahl der mit Schwarz gespielten Partien.
tiebreak-bwg = Siege mit Schwarz
tiebreak-bwg-meaning = Die Zahl der mit Schwarz am Brett gewonnenen Partien.
tiebreak-ps = Fortschrittswertung
tiebreak-ps-meaning = Die Summe der Punktstände nach jeder Runde; sie belohnt eine frühe Führung.
tiebreak-rep = Angetretene Runden
tiebreak-rep-meaning = Die Zahl der Runden ohne beantragte Byes und kampflose Niederlagen.
tiebreak-std = Standardpunkte
tiebreak-std-meaning = Die Punktzahl mit 1 für einen Sieg und ½ für ein Remis, unabhängig vom Punktsystem des Turniers.
tiebreak-tpn = Startnummer
tiebreak-tpn-meaning = Die niedrigere Nummer liegt vorn.
tiebreak-bh = Buchholz
tiebreak-bh-meaning = Die Summe der Punkte der Gegner.
tiebreak-aob = Buchholz der Gegner
tiebreak-aob-meaning = Die durchschnittliche Buchholz-Wertung der Gegner, gegen die gespielt wurde.
tiebreak-fb = Fore-Buchholz
tiebreak-fb-meaning = Buchholz, als wären alle Partien der letzten Runde remis ausgegangen.
tiebreak-sb = Sonneborn-Berger
tiebreak-sb-meaning = Die Summe der Punkte aller Gegner, jeweils multipliziert mit den gegen sie erzielten Punkten.
tiebreak-ks = Koya
tiebreak-ks-meaning = Die Punkte gegen Gegner, die am Ende mindestens 50 % erreicht haben.
tiebreak-aro = Gegnerschnitt
tiebreak-aro-meaning = Die durchschnittliche Elo der Gegner, gegen die gespielt wurde.
tiebreak-tpr = Turnierleistung
tiebreak-tpr-meaning = Der Elo-Schnitt der Gegner plus die Differenz, die die FIDE-Tabelle für das Ergebnis angibt.
tiebreak-ptp = Perfekte Turnierleistung
tiebreak-ptp-meaning = Die niedrigste Elo, mit der gegen diese Gegner diese Punktzahl zu erwarten wäre.
tiebreak-apro = Leistung der Gegner
tiebreak-apro-meaning = Die durchschnittliche Turnierleistung der Gegner, gegen die gespielt wurde.
tiebreak-appo = Perfekte Leistung der Gegner
tiebreak-appo-meaning = Die durchschnittliche perfekte Turnierleistung der Gegner, gegen die gespielt wurde.
tiebreak-rtng = Elo
tiebreak-rtng-meaning = Die höhere Elo liegt vorn.
tiebreak-bc = Brettwertung
tiebreak-bc-meaning = Jede Brettnummer mal die dort erzielten Punkte; die kleinere Summe gewinnt.
tiebreak-tbr = Vordere Bretter
tiebreak-tbr-meaning = Die Punkte an Brett 1, bei Gleichstand an Brett 2 und so weiter.
tiebreak-bbe = Streichung hinterer Bretter
tiebreak-bbe-meaning = Die Punkte ohne das letzte Brett, bei Gleichstand ohne die letzten beiden und so weiter.
tiebreak-cut = { $name }, Cut { $count }
tiebreak-median = { $name }, Median { $count }
tiebreak-rounds-left-out = Gezählt wird erst nach Runde { $count }.
tiebreak-lowest-left-out =
    { $count ->
        [one] Der niedrigste Wert wird gestrichen.
       *[other] Die { $count } niedrigsten Werte werden gestrichen.
    }
tiebreak-both-ends-left-out =
    { $count ->
        [one] Der niedrigste und der höchste Wert werden gestrichen.
       *[other] Die { $count } niedrigsten und die { $count } höchsten Werte werden gestrichen.
    }
tiebreak-limit-moved = Verschiebung der Grenze in halben Punkten: { $shift }.
tiebreak-by-fore-buchholz = Verwendet wird Fore-Buchholz.
tiebreak-forfeits-count = Kampflose Partien zählen wie gespielte.
tiebreak-reversed = Hier gilt die umgekehrte Reihenfolge.
tiebreak-unrated-count-as = Spieler ohne Elo zählen mit { $rating }.
tiebreak-unsuited-not-swiss = { $tiebreak } ist für das Schweizer System gedacht (C.07, Artikel 8): Haben alle dieselben Gegner, unterscheidet diese Wertung nichts.
tiebreak-unsuited-unrated = Für { $tiebreak } brauchen alle eine Elo (C.07, Artikel 10). Geben Sie für Spieler ohne Elo eine an, etwa { $tiebreak }/U1400.
tiebreak-unsuited-not-team-match = { $tiebreak } ist für einen Mannschaftskampf Brett gegen Brett gedacht.
tiebreak-unsuited-ties = Im K.-o.-System und im Zweikampf fällt die Entscheidung am Brett, nicht durch { $tiebreak }.
tiebreak-bad-code = Es gibt keine Feinwertung „{ $name }“.
tiebreak-bad-modifier = { $code } erlaubt den Zusatz „/{ $modifier }“ nicht.
tiebreak-bad-too-many = Eine Liste hat höchstens { $limit } Feinwertungen.
tiebreak-term-bye = es zählt die eigene Punktzahl, höchstens aber so viel wie ein Remis in jeder Runde (16.4)
tiebreak-term-forfeit = kampflos: es zählt die eigene Punktzahl, höchstens aber die des Gegners (16.4)
tiebreak-term-adjusted = die versäumten letzten Runden des Gegners zählen als Remis (16.3)
tiebreak-term-unplayed = nicht gespielt
tiebreak-term-below-limit = unter der Grenze
separation-none = { $player } und { $other } sind in allen Feinwertungen gleich und teilen sich den Platz.
separation-lot = { $player } liegt durch Los vor { $other }.
separation-play-off = { $player } liegt nach Stichkampf vor { $other }.
separation-direct-encounter =
    { $is-first ->
        [yes] { $player } liegt im direkten Vergleich vor { $other }.
       *[no] { $player } liegt im direkten Vergleich vor { $other }. Zuvor gleich: { $level-on }.
    }
separation-games-among-tied =
    { $is-first ->
        [yes] { $player } liegt nach den Partien der { $tied } Punktgleichen untereinander vor { $other }.
       *[no] { $player } liegt nach den Partien der { $tied } Punktgleichen untereinander vor { $other }. Zuvor gleich: { $level-on }.
    }
separation-tiebreak =
    { $is-first ->
        [yes] { $player } liegt in der Wertung „{ $name }“ vor { $other }: { $figure } zu { $other-figure }.
       *[no] { $player } liegt in der Wertung „{ $name }“ vor { $other }: { $figure } zu { $other-figure }. Zuvor gleich: { $level-on }.
    }
