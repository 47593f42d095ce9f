title-ceremony = Ablauf der Siegerehrung
title-winners-certificates = Urkunden für die Preisträger
title-all-certificates = Urkunden für alle
prize-overall = Gesamtwertung
prize-ranks = { $list }: { $first }–{ $last }
prize-rank = { $list }: { $rank }
prize-pooled = { $amounts }, geteilt durch { $players }
prize-not-awarded = nicht vergeben
prize-so-far = Das Turnier läuft noch, die Liste kann sich also ändern.
prize-total = Das Preisgeld beträgt insgesamt { $paid }.
prize-total-with-rest = Ausgezahlt: { $paid } von { $fund }. Nicht vergeben: { $left }.
prize-sharing-equally = Punktgleiche Spieler legen ihre Preise zusammen, höchstens einen pro Person, und teilen das Geld gleichmäßig. Spieler außerhalb einer Kategorie erhalten zusammen nie mehr als die Summe der übrigen Preise.
prize-sharing-hort = Hort-System: Punktgleiche Spieler legen ihre Preise zusammen, höchstens einen pro Person. Die Hälfte des Geldes wird nach Feinwertung vergeben, die andere gleichmäßig geteilt. Spieler außerhalb einer Kategorie erhalten zusammen nie mehr als die Summe der übrigen Preise.
prize-sharing-by-tiebreak = Preisgeld wird nur geteilt, wenn auch alle Feinwertungen gleich sind.
prize-trophies-note = Geteilt wird nur Geld. Sachpreise werden nach Feinwertung vergeben.
prize-trophy-tied = { $trophies } (noch gleichauf)
prize-trophy-tied-note = Bei „noch gleichauf“ sind alle Feinwertungen gleich; über den Sachpreis muss ein Stichkampf oder das Los entscheiden.
prize-ceremony-note = Von oben nach unten vorlesen. Jede Liste führt vom niedrigsten zum höchsten Preis.
prize-teams = Mannschaften
prize-heading-trophy = Sachpreis
prize-heading-amount-in = Betrag, { $currency }
prize-currency-words = euro euros eur franken fr sfr chf pfund gbp dollar usd kronen kr zł kč ft lei
prize-and = und
prize-place-words = platz preis rang
prize-bad-amount = „{ $text }“ ist kein eindeutiger Betrag. Schreiben Sie Beträge wie 1500 € oder 12,50 € und trennen Sie die Preise mit Komma und Leerzeichen.
prize-two-currencies = Diese Liste enthält sowohl { $one } als auch { $other }. Geben Sie alle Geldpreise in einer Währung an.
category-set-juniors = U8 bis U18
category-set-girls = Mädchen U8 bis U18
category-set-seniors = Senioren 50+ und 65+
category-set-rating-bands = Elo-Klassen
category-under = U{ $age }
category-girls-under = Mädchen U{ $age }
category-seniors = Senioren { $age }+
category-band = Elo { $least }–{ $most }
category-rated-under = Elo unter { $rating }
category-born-between = Jahrgänge { $first } bis { $last }
category-born-from = Jahrgang { $year } und jünger
category-born-by = Jahrgang { $year } und älter
clubs-total =
    { $best ->
        [one] Für einen Verein zählen die Punkte seines besten Spielers.
       *[other] Für einen Verein zählt die Summe der Punkte seiner { $best } besten Spieler.
    }
clubs-girls =
    { $girls ->
        [one] Ein Platz jeder Mannschaft ist einem Mädchen oder einer Frau vorbehalten.
       *[other] { $girls } Plätze jeder Mannschaft sind Mädchen oder Frauen vorbehalten.
    }
clubs-too-small = Vereine mit weniger als { $smallest } Spielern werden nicht gewertet: { $clubs }.
clubs-in-all = Die Punkte eines Vereins sind die Summe seiner Ergebnisse in den Gruppen.
title-clubs-in-all =
    Vereine in allen Gruppen · { $is-over ->
        [yes] Endstand
       *[no] Zwischenstand
    }
clubs-separation = { $club } liegt nach Feinwertung ({ $tiebreak }) vor { $other }: { $sum } gegenüber { $other-sum }.
certificate-heading = Urkunde
certificate-awarded-to = Verliehen an
certificate-place =
    { $is-shared ->
        [yes] Geteilter { $place }. Platz
       *[no] { $place }. Platz
    }
certificate-prize =
    { $is-shared ->
        [yes] Geteilter { $place }. Preis
       *[no] { $place }. Preis
    }
certificate-taking-part = Für die Teilnahme
certificate-in-category = Kategorie: { $category }
certificate-among-teams = Mannschaftswertung
certificate-among-all-teams = Mannschaftswertung, alle Gruppen
certificate-score =
    Herzlichen Glückwunsch zu { $points ->
        [0.5] einem halben Punkt
        [one] { $points } Punkt
       *[other] { $points } Punkten
    } aus { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
certificate-team-score =
    { $points ->
        [0.5] Gemeinsam erzielte die Mannschaft einen halben Punkt.
        [one] Gemeinsam erzielte die Mannschaft { $points } Punkt.
       *[other] Gemeinsam erzielte die Mannschaft { $points } Punkte.
    }
certificate-thanks = Danke fürs Mitspielen.
certificate-days = { $first-day }.–{ $last-date }
certificate-place-and-date = Ort und Datum
certificate-arbiter = Turnierleitung
certificate-named-arbiter = { $name }, Turnierleitung
