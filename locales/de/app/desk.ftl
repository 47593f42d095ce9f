find-board = Name eingeben, Enter findet das Brett
method = Auslosung
dutch = FIDE Holländisch
initial-colour = Farbe der Nr. 1 in Runde 1
baku = Baku-Beschleunigung, für ein großes Feld mit wenigen Runden
kept-apart = Paarungsverbote
kept-apart-about = Diese Spieler werden nie gegeneinander gepaart. Zu viele solcher Paare können die Auslosung einer Runde unmöglich machen.
clubs-never-meet = Vereinskollegen spielen nie gegeneinander
keep-apart = Zwei Spieler trennen
and-whom = spielt nicht gegen
allow = { $names } zulassen
pairing = Auslosung läuft…
working-it-out = Berechnung läuft…
worker-failed = Die Berechnung ließ sich nicht ausführen. Nichts wurde geändert. Prüfen Sie die Verbindung und versuchen Sie es erneut.
draft = Entwurf
draft-about = Prüfen Sie die Paarungen, ändern Sie sie bei Bedarf und veröffentlichen Sie sie dann.
publish-round = Runde { $round } veröffentlichen
pair-again = Neu auslosen
pair-by-hand = Von Hand paaren
pair-the-rest = Rest auslosen
pair-on = Nächste Runde auslosen, offene Partien als Remis zählen
discard-draft = Entwurf verwerfen
draft-is-stale = Seit diesem Entwurf haben sich Ergebnisse, Spieler oder Einstellungen geändert.
has-no-game = noch ohne Partie
bye-worth =
    { $points ->
        [0.5] { $bye }, { $points } Punkt
        [one] { $bye }, { $points } Punkt
       *[other] { $bye }, { $points } Punkte
    }
without-game = Anwesend, aber ohne Partie: { $players } Spieler. Wenn Sie die Runde so veröffentlichen, gilt als abwesend, wer keine Partie hat.
hall-is-empty = Für die nächste Runde sind weniger als zwei Spieler als anwesend markiert.
counted-as-draw = Eine Partie ohne Ergebnis zählt für die Auslosung als Remis.
did-not-come = Kampflos verloren: { $names }.
later-rounds-stay = Die Runde wurde korrigiert. Die Paarungen ab Runde { $round } bleiben unverändert.
place-moved = Platz { $from } → { $to }
points-moved =
    { $to ->
        [0.5] { $from } → { $to } Punkt
        [one] { $from } → { $to } Punkt
       *[other] { $from } → { $to } Punkte
    }
half-for-missed = ½ Punkt für jede verpasste Runde geben
second-half-point = { $player } hat jetzt mehr als ein Bye mit halbem Punkt. Prüfen Sie, ob die Ausschreibung das erlaubt.
could-play = { $white } und { $black } haben in Runde { $round } keine Partie und könnten gegeneinander spielen.
seat-them = Paaren
player = Spieler
why = Warum?
why-this = Diese Paarung erklären oder ändern
why-not = Warum nicht…
why-not-these = Warum nicht { $player } gegen { $opponent }?
against-whom = Gegen
change = Ändern
with-whom = Tauschen oder paaren mit
swap-colours = Farben tauschen
swap-seats = { $first } und { $second } tauschen die Plätze
pair-these = { $white } hat Weiß gegen { $black }
break-up = Paarung auflösen
give-bye = Freilos geben
fixed-table = Festes Brett
do-it-anyway = Trotzdem ausführen
few-letters = Name oder Nummer
nobody-found = Kein Spieler passt zu diesem Namen.
several-found = Mehrere Spieler passen. Geben Sie mehr Buchstaben oder die Startnummer ein.
entry-list = Liste
attendance = Anwesenheit
check-in = Name eingeben, Enter checkt ein
open-check-in = Check-in öffnen
checked-in = { $player } ist für Runde { $round } eingecheckt.
present-of = { $present } von { $all } anwesend
was-paired = gepaart
present-in-round = Runde { $round }: { $present } von { $all } anwesend
attendance-of = { $player } in Runde { $round }
draft-is-ready = Runde { $round } ist ausgelost. Der Entwurf liegt im Reiter „Runden“ bereit.
remove-no-shows = { $players } Spieler ohne Check-in entfernen
gone-or-not-come = zurückgetreten oder nicht eingecheckt
