system-keizer = Keizer
bye-with-notice = ausente con aviso
bye-for-the-club = juega por el club
heading-keizer-score = Puntuación
heading-keizer-value = Valor
heading-keizer-share = Parte
keizer-own-value = Valor propio
title-keizer-sum = Puntuación: { $score }
note-keizer = La puntuación es el valor propio del jugador, más el valor del rival por cada victoria y la mitad por cada empate. Una ronda sin partida aporta una parte del valor propio: { $notice } con aviso, { $none } sin aviso, { $club } por jugar por el club y { $odd } por un descanso. A igual puntuación decide el número inicial.
note-keizer-one-pass = Los valores son los de la clasificación de la ronda anterior.
note-keizer-restless = Algunos puestos cambian cada vez que se recalculan las puntuaciones. Los valores son los de la penúltima clasificación.
tiebreak-unsuited-keizer = { $code } no se usa en un Keizer, donde a igual puntuación decide el número inicial.
breach-too-soon = { $names } se enfrentaron en la ronda { $round }, así que repiten antes de lo que indican los ajustes. El emparejamiento solo lo hace cuando no hay otra opción.
refusal-keizer-out-of-range = El primer puesto puede valer de 1 a { $limit }, y una ausencia puede aportar como máximo el valor completo del jugador.
rounds-both = Rondas { $first } y { $second }
refusal-sitting-open =
    { $are-several ->
        [yes] Las mesas { $boards } aún no tienen
       *[no] La mesa { $boards } aún no tiene
    } los dos resultados.
note-two-games = Cada pareja juega dos veces, la segunda con los colores invertidos. En los dos resultados van primero los puntos del jugador de la izquierda.
system-double-elimination = Doble eliminación
cup-winners-bracket = Cuadro de ganadores
cup-losers-bracket = Cuadro de perdedores
cup-grand-final = Gran final
cup-reset = Segunda gran final
cup-loser-of = Perdedor del { $number }
section-lettered = Grupo { $letter }
history-groups =
    Creación de { $groups ->
        [one] un grupo
       *[other] { $groups } grupos
    } y una fase final
history-draw-stage = Clasificados inscritos
history-keep-stage = Cuadro mantenido tras una corrección
refusal-stage-has-results = Esta fase tiene resultados. Para rehacer su cuadro, elige antes «Volver a la lista de inscritos» en sus ajustes.
refusal-nobody-has-qualified = Aún no se sabe quién se ha clasificado.
