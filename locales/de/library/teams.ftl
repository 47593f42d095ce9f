system-league = Liga
system-team-swiss = Schweizer System (Teams)
system-team-knockout = Mannschaftspokal
system-schiller = Schiller
measure-match-points = Mannschaftspunkte
measure-game-points = Brettpunkte
measure-match-points-short = MP
measure-game-points-short = BP
match-home = Heim
match-away = Gast
match-forfeited = { $team } nicht angetreten
match-forfeited-by-both = beide Mannschaften nicht angetreten
match-unfinished = nicht beendet
match-won-on = { $team } gewinnt nach Feinwertung: { $tiebreak }
match-empty-board = Unbesetzt
team-has-no-match = die Mannschaft ist spielfrei
board-won-by-forfeit = kampflos gewonnen
penalty-line = { $team }, Runde { $round }: { $amounts }.
title-team-table = Mannschaftstabelle
title-team-crosstable = Kreuztabelle der Mannschaften
title-player-scores = Einzelergebnisse
title-matches = Alle Kämpfe
title-boards = Brettpreise
title-rosters = Mannschaften und ihre Spieler
title-team-pages = Eine Seite je Mannschaft
title-team-matches = { $team }: Kämpfe
title-team-players = { $team }: Spieler
title-match-cards = Spielberichte · { $round }
title-line-up-forms = Aufstellungsbögen · { $round }
title-match-card = { $round } · Kampf { $number }: { $teams }
title-line-up-form = { $round } · Aufstellung von { $team }
heading-match = Kampf
heading-team-board = Brett
heading-matches-letter = Sp.
heading-matches-played = gespielte Kämpfe
heading-date = Datum
match-own-day = am { $day }
match-card-day = Termin: { $day }
heading-venue = Spielort
heading-reserves = Ersatz
heading-total = Gesamt
mark-too-few-for-prize = zu wenige Partien
note-open-matches =
    { $count ->
        [one] Ein Kampf ist noch nicht beendet und zählt
       *[other] { $count } Kämpfe sind noch nicht beendet und zählen
    } nicht.
note-team-crosstable = Ein Feld zeigt die Brettpunkte der Mannschaft in dieser Zeile.
note-team-rounds = Ein Feld zeigt die Nummer des Gegners, die Farbe an Brett 1 und die erzielten Brettpunkte.
note-team-players = Ein Feld zeigt das Brett, die Farbe und das Ergebnis.
note-board-prizes =
    Gewertet wird am gemeldeten Brett, nach { $by-performance ->
        [yes] Turnierleistung, dann nach Prozent
       *[no] Prozent
    }, dann nach der größeren Zahl an Partien. Für eine Platzierung { $games ->
        [one] ist eine gespielte Partie
       *[other] sind { $games } gespielte Partien
    } nötig.
note-captains-sign = Unterschriften der Kapitäne: ______________________   ______________________
note-line-up-form =
    Gegen { $opponent }. Diese Mannschaft hat an Brett 1 { $colour ->
        [white] Weiß
       *[black] Schwarz
    }. Tragen Sie die Bretter 1 bis { $boards } neben den eingesetzten Spielern ein.
note-captain-signs = Unterschrift des Kapitäns: ______________________
tiebreak-pts = Punkte
tiebreak-pts-meaning = Die Gesamtpunktzahl der Mannschaft.
tiebreak-mpvgp = Zweitwertung
tiebreak-mpvgp-meaning = Brettpunkte, wenn zuerst Mannschaftspunkte zählen, und Mannschaftspunkte, wenn zuerst Brettpunkte zählen.
tiebreak-emmsb = Sonneborn-Berger, Mannschaftspunkte
tiebreak-emmsb-meaning = Die Mannschaftspunkte jedes Gegners mal die gegen ihn erzielten Mannschaftspunkte.
tiebreak-emgsb = Sonneborn-Berger, MP × BP
tiebreak-emgsb-meaning = Die Mannschaftspunkte jedes Gegners mal die gegen ihn erzielten Brettpunkte.
tiebreak-egmsb = Sonneborn-Berger, BP × MP
tiebreak-egmsb-meaning = Die Brettpunkte jedes Gegners mal die gegen ihn erzielten Mannschaftspunkte.
tiebreak-eggsb = Sonneborn-Berger, Brettpunkte
tiebreak-eggsb-meaning = Die Brettpunkte jedes Gegners mal die gegen ihn erzielten Brettpunkte.
tiebreak-ede = Direkter Vergleich der Mannschaften
tiebreak-ede-meaning = Die Kämpfe der Punktgleichen untereinander, nach der Erst- und dann nach der Zweitwertung.
tiebreak-sssc = Punkte und Gegnerstärke
tiebreak-sssc-meaning = Die Zweitwertung plus ein Anteil der Buchholz-Wertung.
tiebreak-then-by-boards = Bleiben zwei Mannschaften gleichauf: { $names }.
tiebreak-measure =
    Gezählt wird in { $is-match-points ->
        [yes] Mannschaftspunkten
       *[no] Brettpunkten
    }.
tiebreak-unsuited-not-team-table = { $code } ordnet die Mannschaften in einer Liga oder im Schweizer System und wird hier daher nicht verwendet.
tiebreak-unsuited-not-for-teams = { $code } beruht auf den Farben oder der Elo eines Spielers und wird daher nicht für Mannschaften verwendet.
tiebreak-unsuited-no-divisor = Bei so wenigen Runden ist der FIDE-Teiler für { $code } 0. Geben Sie einen an, etwa SSSC/K2.
separation-by-place = { $above } liegt nach dieser Feinwertung vor { $below }: { $tiebreak }.
refusal-club-blocks-round = Runde { $round } lässt sich nicht auslosen, solange Vereinskollegen getrennt bleiben. Das größte Hindernis ist { $club } mit { $players } Spielern.
refusal-no-team = { $name } gehört zu keiner Mannschaft. Geben Sie für jeden Spieler eine Mannschaft oder einen Verein an.
refusal-no-such-team = Es gibt keine Mannschaft „{ $name }“, und der Spielplan kann keine neue aufnehmen.
refusal-team-name-is-taken = Eine andere Mannschaft heißt schon „{ $name }“.
refusal-too-few-teams = Es sind mindestens zwei Mannschaften nötig. Sie ergeben sich aus der Spalte „Mannschaft“ oder „Verein“ der Liste.
refusal-too-many-teams = Dieses System erlaubt höchstens { $limit } Mannschaften.
refusal-too-many-games = Ein Mannschaftsturnier kann höchstens { $limit } Partien haben.
refusal-boards-out-of-range = Ein Kampf hat in diesem System 1 bis { $limit } Bretter.
refusal-penalties-out-of-range = Möglich sind { $limit } Strafen von je bis zu { $points } Punkten.
refusal-no-such-match = Diesen Kampf gibt es nicht mehr.
refusal-match-has-results = Dabei ginge ein Ergebnis dieses Kampfes verloren. Löschen Sie es zuerst.
history-penalties = Strafen geändert
history-swap-boards = { $player } und { $other } in der Meldeliste getauscht
history-match-forfeited = Kampflos: { $teams }
history-line-up = Aufstellung geändert: { $teams }
history-match-day = Termin geändert: { $teams }
note-schiller-squares = Ein Feld nennt die Runde, in der die beiden Spieler aufeinandertreffen. Es ist hell, wenn der Spieler der Zeile Weiß hat, und dunkel bei Schwarz.
note-white-first = Weiß wird zuerst genannt.
title-all-match-cards = Spielberichte
title-all-line-up-forms = Aufstellungsbögen
refusal-matches-open =
    { $count ->
        [one] Kampf { $matches } der Runde { $round } ist nicht beendet.
       *[other] Die Kämpfe { $matches } der Runde { $round } sind nicht beendet.
    }
refusal-played-for-team = Wer schon ein Ergebnis für eine Mannschaft hat, kann weder aus ihr entfernt noch in eine andere verschoben werden.
refusal-empty-team-name = Eine Mannschaft braucht einen Namen.
note-fifty-percent-teams = 50-%-Regel: Eine Mannschaft, die zurücktritt und weniger als die Hälfte ihrer Kämpfe gespielt hat, wird nicht platziert, und diese Kämpfe zählen für niemanden.
