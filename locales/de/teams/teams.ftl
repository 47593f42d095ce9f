teams-in-list =
    { $count ->
        [one] Eine Mannschaft
       *[other] { $count } Mannschaften
    } in der Liste.
venues-are-shared =
    { $count ->
        [one] Zwei davon teilen sich ein Spiellokal
       *[other] { $count } Paare davon teilen sich je ein Spiellokal
    } und erhalten Nummern, mit denen nie beide zugleich Heimrecht haben.
boards-a-match = Bretter
players-a-team = Spieler pro Mannschaft
teams-meet = Begegnungen
meet-once = Einmal
meet-twice = Zweimal
match-for-third = Kampf um Platz 3
roster-order = Reihenfolge der Spieler
as-listed = Wie in der Liste
team-numbers = Nummern der Mannschaften
ranked-by = Wertung nach
first-is-at-home = Die erstgenannte Mannschaft hat Heimrecht
colours-of-first = Die erstgenannte Mannschaft hat
colours-odd-white = Weiß an ungeraden Brettern
colours-odd-black = Weiß an geraden Brettern
colours-in-pairs = Weiß an Brett 1, 4, 5, 8…
colours-all-white = Weiß an allen Brettern
board-order = Warnen, wenn nicht so aufgestellt
order-of-roster = Nach der Meldeliste
order-by-rating = Nach Elo
order-free = Beliebig
order-tolerance = Toleranz (Elo-Punkte)
colour-preferences = Farbpräferenzen
preferences-a = Typ A: nur starke
preferences-b = Typ B: auch schwache
preferences-none = Keine
secondary-for-colours = Die Zweitwertung entscheidet über die Farben mit
bye-game-points = Brettpunkte für das Freilos
team-tiebreaks = Feinwertungen der Mannschaften
team-tiebreaks-about = Sie entscheiden in dieser Reihenfolge zwischen punktgleichen Mannschaften.
level-match-about = Sie entscheiden in dieser Reihenfolge einen unentschiedenen Kampf. Bleibt es beim Gleichstand, tragen Sie den Sieger nach Stichkampf oder Los ein.
teams-apart-about = Diese Mannschaften werden nie gegeneinander gepaart.
board-prizes = Brettpreise
board-prizes-about = Ohne Angabe einer Partienzahl muss ein Spieler in der Hälfte der Kämpfe seiner Mannschaft gespielt haben.
by-percentage = Prozent
by-performance = Leistung
least-games = Mindestzahl Partien
penalties = Strafen
penalties-about = Punkte, die einer Mannschaft abgezogen werden. Die Rangliste nennt den Grund. Eine negative Zahl ist ein Bonus.
match-points-off = Abzug Mannschaftspunkte
game-points-off = Abzug Brettpunkte
penalty-reason = Grund
add-penalty = Strafe eintragen
penalty-is-incomplete = Geben Sie an, wie viele Punkte abgezogen werden und warum.
rosters-about = Es spielen die ersten Spieler jeder Mannschaft, sofern Sie die Aufstellung eines Kampfes nicht ändern. Um einen Spieler in eine andere Mannschaft zu verschieben, wählen Sie seinen Namen.
in-no-team = Ohne Mannschaft: { $names }. Weisen Sie in der Teilnehmerliste eine zu.
team-is-short =
    { $count ->
        [one] Ein Brett bleibt
       *[other] { $count } Bretter bleiben
    } unbesetzt.
team-rating = Elo-Schnitt der besten Spieler
add-a-player = Spieler hinzufügen
add-to-team = Spieler zu { $team } hinzufügen
not-a-player = „{ $typed }“ enthält keinen Namen.
venue = Spiellokal
team-page = Kämpfe und Ergebnisse
team-withdraws = Mannschaft zurückziehen
team-returns = Mannschaft wieder aufnehmen
line-ups-and-date = Aufstellungen und Termin
line-ups-done = Fertig
own-date = Termin, falls abweichend
who-plays = Wer spielt
tap-who-is-out = Tippen Sie an, wer nicht spielt. Die anderen rücken auf, und ein Ersatzspieler kommt dazu.
board-numbered = Brett { $board }
usual-line-up = Zurück zur Stammaufstellung
forfeits-match = Kampflos abgeben
wrong-board-order = { $team } hält die Brettfolge nicht ein: { $above } sitzt vor { $below }.
boards-and-players = Bretter und Spieler
schiller-heading = Schiller-System für { $teams } Mannschaften zu je { $players }
schiller-limits = Das Schiller-System erlaubt 2 bis { $teams } Mannschaften mit je 1 bis { $players } Spielern.
team-lettered = Mannschaft { $letter }
schiller-fairness = Ist das fair?
schiller-is-complete = Jeder trifft einmal auf jeden Spieler der anderen Mannschaften und hat nie zwei Partien in einer Runde.
schiller-imbalance =
    { $most ->
        [0] Alle haben gleich oft Weiß und Schwarz.
       *[other] Die Zahl der Weiß- und Schwarzpartien eines Spielers unterscheidet sich höchstens um { $most }.
    }
schiller-longest-run =
    { $most ->
        [1] Niemand hat zweimal in Folge dieselbe Farbe.
       *[other] Niemand hat öfter als { $most }-mal in Folge dieselbe Farbe.
    }
