system-round-robin = Rundenturnier
system-swiss = Schweizer System
system-knockout = K.-o.-System
system-match = Zweikampf
system-team-match = Mannschaftskampf
system-scheveningen = Scheveninger System
seed-by-fide-else-national = FIDE, sonst national
seed-by-national-else-fide = National, sonst FIDE
seed-by-fide = Nur FIDE
seed-by-national = Nur national
seed-by-higher = Die höhere von beiden
seed-by-club = Vereins-Elo
colour-white = Weiß
colour-black = Schwarz
unnamed-event = Neues Turnier
unnamed-first-team = Mannschaft I
unnamed-second-team = Mannschaft II
bye-allocated = Freilos
bye-full = Bye (ganzer Punkt)
bye-half = Bye (halber Punkt)
bye-absent = abwesend
bye-rest = spielfrei
outcome-pending = kein Ergebnis
outcome-unrated = { $outcome }, ohne Elo-Wertung
outcome-white-by-forfeit = Weiß gewinnt kampflos
outcome-black-by-forfeit = Schwarz gewinnt kampflos
outcome-double-forfeit = beide verlieren kampflos
attendance-present = anwesend
attendance-withdrawn = zurückgetreten
count-points =
    { $points ->
        [0.5] { $points } Punkt
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
count-players = { $players } Spieler
