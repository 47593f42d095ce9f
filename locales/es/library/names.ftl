system-round-robin = Liga
system-swiss = Suizo
system-knockout = Eliminatoria
system-match = Match
system-team-match = Match por equipos
system-scheveningen = Scheveningen
seed-by-fide-else-national = FIDE o, si no, nacional
seed-by-national-else-fide = Nacional o, si no, FIDE
seed-by-fide = Solo FIDE
seed-by-national = Solo nacional
seed-by-higher = El mayor de los dos
seed-by-club = Elo del club
colour-white = Blancas
colour-black = Negras
unnamed-event = Nuevo torneo
unnamed-first-team = Equipo I
unnamed-second-team = Equipo II
bye-allocated = descanso
bye-full = descanso de un punto
bye-half = descanso de ½ punto
bye-absent = ausente
bye-rest = descansa
outcome-pending = sin resultado
outcome-unrated = { $outcome }, no válida para Elo
outcome-white-by-forfeit = incomparecencia de las negras
outcome-black-by-forfeit = incomparecencia de las blancas
outcome-double-forfeit = doble incomparecencia
attendance-present = presente
attendance-withdrawn = se retira
count-points =
    { $points ->
        [0.5] { $points } punto
        [one] { $points } punto
       *[other] { $points } puntos
    }
count-players =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
