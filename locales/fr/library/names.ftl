system-round-robin = Toutes rondes
system-swiss = Système suisse
system-knockout = Élimination directe
system-match = Match
system-team-match = Match par équipes
system-scheveningen = Scheveningen
seed-by-fide-else-national = FIDE, sinon national
seed-by-national-else-fide = National, sinon FIDE
seed-by-fide = FIDE seulement
seed-by-national = National seulement
seed-by-higher = Le plus élevé des deux
seed-by-club = Elo du club
colour-white = Blancs
colour-black = Noirs
unnamed-event = Nouveau tournoi
unnamed-first-team = Équipe I
unnamed-second-team = Équipe II
bye-allocated = exempt
bye-full = exempt à 1 point
bye-half = exempt à ½ point
bye-absent = absent
bye-rest = au repos
outcome-pending = pas de résultat
outcome-unrated = { $outcome }, hors Elo
outcome-white-by-forfeit = gain des Blancs par forfait
outcome-black-by-forfeit = gain des Noirs par forfait
outcome-double-forfeit = double forfait
attendance-present = présent
attendance-withdrawn = abandon
count-points =
    { $points ->
        [0.5] { $points } point
        [one] { $points } point
       *[other] { $points } points
    }
count-players =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
