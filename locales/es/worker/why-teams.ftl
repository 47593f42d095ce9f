why-team-mates-parted = Solo con las reglas del sistema holandés, { $white } llevaría blancas contra { $black }. Se han intercambiado rivales entre jugadores con los mismos puntos para que se enfrenten menos compañeros de club.
why-team-bye = El número de equipos es impar, así que uno descansa: el de menor puntuación; a igualdad, el que más encuentros ha jugado, y después el de número más alto. Es { $team }, con una puntuación de { $score }.
why-team-needed = Estos irían antes, pero sin cualquiera de ellos no se podría emparejar a todos los demás: { $teams }.
why-team-group = Los { $teams } equipos sin emparejar con una puntuación de { $score } pueden emparejarse entre sí, así que no sube ningún otro.
why-team-upfloaters =
    { $teams ->
        [one] Un equipo sin emparejar tiene
       *[other] { $teams } equipos sin emparejar tienen
    } una puntuación de { $score }. Para completar el grupo sube el menor número posible de equipos, empezando por los de más puntos: { $upfloaters }.
why-team-opposite = Por orden de número, la mitad superior del grupo se enfrenta a la inferior si es posible. Así, { $team } queda frente a { $other }.
why-team-apart = { $team } y { $other } no se enfrentan. { $reason }

why-team-round-left-open = Si lo hicieran, no se podría emparejar a todos los demás equipos.
why-team-floated-up = Uno de los dos hace falta en un grupo de mayor puntuación, que se empareja antes.
why-team-more-upfloaters = Si lo hicieran, tendrían que subir más equipos desde puntuaciones inferiores.
why-team-lower-upfloater = Si lo hicieran, subiría un equipo desde una puntuación más baja de lo necesario.
why-team-next-group = Si lo hicieran, el grupo siguiente necesitaría más equipos de abajo.
why-team-floats-again = Si lo hicieran, subiría un equipo que ya tuvo un rival de distinta puntuación en la ronda anterior.
why-team-later-upfloater = Nada empeoraría, pero, de los equipos que podrían subir, las reglas eligen los de número más bajo.
why-team-bracket-left-open = Si lo hicieran, no se podría emparejar al resto de su grupo.
why-team-wishes = Si lo hicieran, más equipos se quedarían sin el color que les corresponde.
why-team-strong-wishes = Si lo hicieran, más equipos se quedarían sin un color por el que tienen preferencia fuerte.
why-team-floater-meets-upfloater = Si lo hicieran, un equipo que tuvo un rival de distinta puntuación en la ronda anterior volvería a tenerlo.
why-team-order = Nada empeoraría, pero entre emparejamientos igual de buenos las reglas eligen el primero por orden de número.

why-team-has-not-played = { $team } aún no ha jugado ningún encuentro y no tiene preferencia de color.
why-team-no-wish = En el tablero 1, { $team } ha llevado { $had }, y no tiene preferencia de color.
why-team-wish =
    En el tablero 1, { $team } ha llevado { $had }, y tiene { $is-strong ->
        [yes] preferencia
       *[no] preferencia leve
    } por las { $colour ->
        [white] blancas
       *[black] negras
    }.
why-team-colours = { $team } lleva blancas en el tablero 1. { $reason }
why-team-colour-initial = Ninguno ha jugado, así que el equipo mejor situado recibe el color sorteado para la ronda 1 si su número es impar, y el otro color si es par.
why-team-colour-granted = Así se respetan todas las preferencias de color.
why-team-colour-stronger = A ambos les corresponde el mismo color, y prevalece la preferencia más fuerte.
why-team-colour-balance = En comparación con las negras, ha llevado blancas menos veces que el otro equipo.
why-team-colour-latest = Se invierten los colores de la última vez que los dos los tuvieron distintos.
why-team-colour-first = Los dos han llevado los mismos colores, así que el equipo mejor situado recibe el que le corresponde.
why-team-colour-alternation = Ningún otro criterio decide, así que el equipo mejor situado cambia de color respecto a su último encuentro.
