note-open-games =
    { $games ->
        [one] Provisional: falta el resultado de { $games } partida.
       *[other] Provisional: falta el resultado de { $games } partidas.
    }
note-early-games =
    { $games ->
        [one] Los puntos incluyen { $games } partida adelantada.
       *[other] Los puntos incluyen { $games } partidas adelantadas.
    }
note-fifty-percent = Regla del 50 %: quien se retira habiendo jugado menos de la mitad de las partidas queda sin puesto, y esas partidas no cuentan para nadie (FIDE C.05, 6.6). En el cuadro cruzado van entre paréntesis.
note-booked-forfeits = Las incomparecencias de las rondas a las que aún no se ha llegado van entre paréntesis y todavía no se suman a los puntos.
note-cup-places = En una eliminatoria, los puestos dependen de la ronda alcanzada, no de los puntos.
note-berger-legend = El primer número de cada pareja lleva blancas.
note-square-legend = Cada casilla indica la ronda y, si lo hay, el resultado. Casillas claras: el jugador de la izquierda lleva blancas.
note-square-columns = Las columnas son los jugadores de { $team }.
note-ratings = Estimación según las tablas de la FIDE, con todas las partidas válidas contra rivales con Elo, incluidas las que no cuentan en la clasificación.
note-assumed-year = El torneo no tiene fechas, así que K es 40 para quienes son juveniles en { $year }.
note-substitution-from-leg = { $substitute } sustituye a { $player } desde la manga { $round }.
note-substitution = { $substitute } sustituye a { $player } desde la ronda { $round }.
team-verdict-drawn = El encuentro termina en empate.
team-verdict-wins = Gana { $team }.
team-verdict-wins-on-tiebreak = Gana { $team } por desempate ({ $tiebreak }): { $figure } frente a { $other-figure }.
