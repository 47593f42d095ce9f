league-gap-board-order =
    Für { $matches ->
        [one] einen Wettkampf
       *[other] { $matches } Wettkämpfe
    } fehlt in der Datei die Brettfolge. Dort sind die Bretter nach Elo geordnet; das beeinflusst die Feinwertungen nach Brettern, aber keinen Punktestand.
league-gap-match-points = Die Datei gibt nicht an, wie ein Wettkampf gewertet wird. Hier zählen zuerst die Mannschaftspunkte, 2 für einen Sieg und 1 für ein Unentschieden; das können Sie in den Einstellungen ändern.
league-gap-schedule = Die Wettkämpfe ergeben nicht den Spielplan einer einzigen Liga: Vielleicht gibt es mehrere Staffeln, oder es fehlen Runden. Sie werden so geöffnet, wie sie gespielt wurden, als Runden eines Mannschaftsturniers im Schweizer System.
league-gap-forfeited-matches =
    In { $count ->
        [one] einem Fall
       *[other] { $count } Fällen
    } gewinnen die Spieler einer Mannschaft kampflos, ohne dass die Datei einen Gegner nennt. Die Mannschaft ist spielfrei und erhält die volle Punktzahl.
league-gap-tiebreak = Die Feinwertung „{ $code }“ ist unbekannt und wird weggelassen.
league-gap-abnormal-points = Datensatz 299 legt für eine Ergebnisart abweichende Punkte fest. Das wird nicht übernommen.
league-misfit = Die Partien lassen sich nicht zu Wettkämpfen zusammenstellen. { $reason }
league-no-rosters = Die Datei gibt nicht an, wer für welche Mannschaft spielt: Sie enthält keinen Datensatz 013 oder 310.
league-not-in-one-team = { $name } gehört zu keiner Mannschaft oder zu zweien.
league-not-one-opponent = In Runde { $round } treffen die Spieler von { $team } nicht alle auf dieselbe andere Mannschaft.
league-bad-record = Der Mannschaftsdatensatz in Zeile { $line } ist unlesbar oder nennt eine Mannschaft oder einen Spieler, die in der Datei fehlen.
league-gap-empty-boards = Zu manchen Wettkämpfen oder Brettern enthält die Datei keine Partien. Eine PGN-Datei erfasst weder Siege gegen ein unbesetztes Brett noch kampflose Wettkämpfe; prüfen Sie daher die Ergebnisse der Wettkämpfe.
trf-flaw-matches-open = Bei manchen Wettkämpfen liegt erst ein Teil der Ergebnisse vor. Andere Programme zählen diese Partien schon mit und kommen daher bei den Mannschaften auf andere Punktzahlen.
