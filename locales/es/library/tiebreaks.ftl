tiebreak-de = Resultado particular
tiebreak-de-meaning = Los puntos de las partidas entre los empatados.
tiebreak-win = Victorias
tiebreak-win-meaning = El número de victorias, incluidas las obtenidas por incomparecencia y los descansos de un punto.
tiebreak-won = Partidas ganadas
tiebreak-won-meaning = El número de partidas ganadas sobre el tablero.
tiebreak-bpg = Partidas con negras
tiebreak-bpg-meaning = El número de partidas jugadas con negras.
tiebreak-bwg = Victorias con negras
tiebreak-bwg-meaning = El número de partidas ganadas sobre el tablero con negras.
tiebreak-ps = Progresivo
tiebreak-ps-meaning = La suma de las puntuaciones tras cada ronda, que favorece a quien empieza bien.
tiebreak-rep = Rondas que eligió jugar
tiebreak-rep-meaning = El número de rondas, sin contar los descansos pedidos ni las derrotas por incomparecencia.
tiebreak-std = Puntos estándar
tiebreak-std-meaning = La puntuación con 1 por victoria y ½ por tablas, sea cual sea la del torneo.
tiebreak-tpn = Número inicial
tiebreak-tpn-meaning = Va primero el número más bajo.
tiebreak-bh = Buchholz
tiebreak-bh-meaning = La suma de las puntuaciones de los rivales.
tiebreak-aob = Buchholz de los rivales
tiebreak-aob-meaning = El Buchholz medio de los rivales con los que se ha jugado.
tiebreak-fb = Buchholz anticipado
tiebreak-fb-meaning = El Buchholz como si todas las partidas de la última ronda acabaran en tablas.
tiebreak-sb = Sonneborn-Berger
tiebreak-sb-meaning = La suma de la puntuación de cada rival multiplicada por los puntos logrados contra él.
tiebreak-ks = Koya
tiebreak-ks-meaning = Los puntos logrados contra los rivales que acabaron con el 50 % o más.
tiebreak-aro = Elo de los rivales
tiebreak-aro-meaning = El Elo medio de los rivales con los que se ha jugado.
tiebreak-tpr = Performance
tiebreak-tpr-meaning = El Elo medio de los rivales, más la diferencia que da la tabla de la FIDE para la puntuación.
tiebreak-ptp = Performance perfecta
tiebreak-ptp-meaning = El Elo más bajo con el que cabría esperar esta puntuación contra estos rivales.
tiebreak-apro = Performance de los rivales
tiebreak-apro-meaning = La performance media de los rivales con los que se ha jugado.
tiebreak-appo = Performance perfecta de los rivales
tiebreak-appo-meaning = La media de la performance perfecta de los rivales con los que se ha jugado.
tiebreak-rtng = Elo
tiebreak-rtng-meaning = Va primero el Elo más alto.
tiebreak-bc = Recuento por tableros
tiebreak-bc-meaning = El número de cada tablero multiplicado por los puntos logrados en él; gana la suma menor.
tiebreak-tbr = Primeros tableros
tiebreak-tbr-meaning = Los puntos del primer tablero; si hay empate, los del segundo, y así sucesivamente.
tiebreak-bbe = Eliminación del último tablero
tiebreak-bbe-meaning = La puntuación sin el último tablero; si hay empate, sin los dos últimos, y así sucesivamente.
tiebreak-cut = { $name } −{ $count }
tiebreak-median = { $name }, mediano { $count }
tiebreak-rounds-left-out = Se empieza a contar después de la ronda { $count }.
tiebreak-lowest-left-out =
    { $count ->
        [one] Se descarta el valor más bajo.
       *[other] Se descartan los { $count } valores más bajos.
    }
tiebreak-both-ends-left-out =
    { $count ->
        [one] Se descartan el valor más bajo y el más alto.
       *[other] Se descartan los { $count } valores más bajos y los { $count } más altos.
    }
tiebreak-limit-moved = El límite se desplaza { $shift } medios puntos.
tiebreak-by-fore-buchholz = Se usa el Buchholz anticipado.
tiebreak-forfeits-count = Las incomparecencias cuentan como partidas.
tiebreak-reversed = Aquí el orden se invierte.
tiebreak-unrated-count-as = Los jugadores sin Elo cuentan como { $rating }.
tiebreak-unsuited-not-swiss = { $tiebreak } es para un suizo (C.07, artículo 8): si todos tienen los mismos rivales, no puede distinguirlos.
tiebreak-unsuited-unrated = { $tiebreak } exige que todos tengan Elo (C.07, artículo 10). Asigna uno a quienes no lo tienen, como en { $tiebreak }/U1400.
tiebreak-unsuited-not-team-match = { $tiebreak } es para un match por equipos, tablero contra tablero.
tiebreak-unsuited-ties = Una eliminatoria o un match se deciden jugando, no por { $tiebreak }.
tiebreak-bad-code = No existe el desempate «{ $name }».
tiebreak-bad-modifier = { $code } no admite «/{ $modifier }».
tiebreak-bad-too-many = Una lista tiene como máximo { $limit } desempates.
tiebreak-term-bye = se usa la puntuación del propio jugador, sin superar la que daría hacer tablas en todas las rondas (16.4)
tiebreak-term-forfeit = incomparecencia: se usa la puntuación del propio jugador, sin superar la del rival (16.4)
tiebreak-term-adjusted = las últimas rondas que el rival no jugó cuentan como tablas (16.3)
tiebreak-term-unplayed = no jugada
tiebreak-term-below-limit = por debajo del límite
separation-none = Ningún desempate separa a { $player } de { $other }, así que comparten el puesto.
separation-lot = { $player } supera a { $other } por sorteo.
separation-play-off = { $player } supera a { $other } por un play-off.
separation-direct-encounter =
    { $is-first ->
        [yes] { $player } supera a { $other } por el resultado particular.
       *[no] { $player } supera a { $other } por el resultado particular, tras empatar en { $level-on }.
    }
separation-games-among-tied =
    { $is-first ->
        [yes] { $player } supera a { $other } por las partidas entre los { $tied } empatados.
       *[no] { $player } supera a { $other } por las partidas entre los { $tied } empatados, tras empatar en { $level-on }.
    }
separation-tiebreak =
    { $is-first ->
        [yes] { $player } supera a { $other } en { $name }: { $figure } frente a { $other-figure }.
       *[no] { $player } supera a { $other } en { $name }: { $figure } frente a { $other-figure }, tras empatar en { $level-on }.
    }
