cup-final = Final
cup-semi-finals = Semifinales
cup-quarter-finals = Cuartos de final
cup-round-of =
    { $ties ->
        [8] Octavos de final
        [16] Dieciseisavos de final
       *[other] Ronda de { $players }
    }
cup-final-cup = Copa final
cup-third-place = Por el tercer puesto
cup-second-place = Por el segundo puesto
cup-district = Zona { $number }
cup-districts = Zonas
cup-game = Partida { $number }
phase-main = Partidas principales
phase-tiebreak = Desempate { $rate }
tie-step-white-is-out = cae quien llevaba blancas
tie-step-armageddon = Armagedón, donde las tablas clasifican a las negras
tie-step-sudden-death = partidas sueltas hasta la primera victoria
tie-step-lot = sorteo
tie-steps =
    { $games ->
        [one] { $games } partida { $rate }; después, { $later }
       *[other] { $games } partidas { $rate }; después, { $later }
    }
tie-format =
    { $games ->
        [one] { $games } partida. En caso de empate: { $steps }.
       *[other] { $games } partidas. En caso de empate: { $steps }.
    }
decider-white-is-out = Caen las blancas
decider-armageddon = Armagedón
decider-sudden-death = Muerte súbita
decider-lot = Sorteo
decider-none = Match empatado
round-leg = Manga { $leg }
round-numbered = Ronda { $round }
date-in-words =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
date-with-weekday =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    } { $date }
date-with-time = { $date }, { $time }
verdict-waiting = A la espera de un resultado anterior.
verdict-awaits-lot = Empate. Decide un sorteo.
verdict-level = El match termina en empate.
verdict-void = No se presentó ninguno de los dos, así que nadie gana.
verdict-score = Gana { $name }.
verdict-draw = Gana { $name }, al hacer tablas con negras.
verdict-lot = Gana { $name } por sorteo.
verdict-walkover = Gana { $name } sin jugar.
