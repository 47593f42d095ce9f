why-group =
    { $score ->
        [0.5] el grupo de { $score } punto
        [one] el grupo de { $score } punto
       *[other] el grupo de { $score } puntos
    }

why-departure = Este no es el emparejamiento que dan las reglas: se hizo a mano, o algo ha cambiado desde que se emparejó la ronda.
why-departure-impossible = Las reglas no permiten ningún emparejamiento para esta ronda, así que debe decidir el árbitro.
why-departure-elsewhere = { why-departure } La diferencia está en otras mesas.
why-departure-board = { why-departure } Según las reglas, { $white } llevaría blancas contra { $black }.
why-departure-bye = { why-departure } Según las reglas, descansaría { $player }.

why-absent = { $player } no participa en esta ronda.
why-unseated = { $player } no tiene mesa asignada.
why-paired = { $player } y { $other } sí se enfrentan en esta ronda.
why-paired-by-rules = Según las reglas, { $player } y { $other } se enfrentarían.
why-virtual-points =
    { $points ->
        [0.5] El emparejamiento es acelerado, así que la puntuación de { $player } incluye { $points } punto que solo cuenta para emparejar.
        [one] El emparejamiento es acelerado, así que la puntuación de { $player } incluye { $points } punto que solo cuenta para emparejar.
       *[other] El emparejamiento es acelerado, así que la puntuación de { $player } incluye { $points } puntos que solo cuentan para emparejar.
    }
why-bye =
    { $score ->
        [0.5] El número de jugadores es impar, así que descansa alguien con la puntuación más baja que permiten las reglas: { $player } tiene { $score } punto.
        [one] El número de jugadores es impar, así que descansa alguien con la puntuación más baja que permiten las reglas: { $player } tiene { $score } punto.
       *[other] El número de jugadores es impar, así que descansa alguien con la puntuación más baja que permiten las reglas: { $player } tiene { $score } puntos.
    }
why-bye-barred = No puede recibir el descanso quien ya lo haya tenido o haya obtenido sin jugar los puntos de una victoria. Eso descarta a { $players }.
why-last-for-bye = De quienes pueden descansar, { $player } ocupa el último lugar, por puntos y después por número inicial.
why-same-score =
    { $points ->
        [0.5] Tanto { $player } como { $other } tienen { $points } punto.
        [one] Tanto { $player } como { $other } tienen { $points } punto.
       *[other] Tanto { $player } como { $other } tienen { $points } puntos.
    }
why-scores =
    { $points ->
        [0.5] { $player } tiene { $points } punto y { $other } tiene { $other-points }.
        [one] { $player } tiene { $points } punto y { $other } tiene { $other-points }.
       *[other] { $player } tiene { $points } puntos y { $other } tiene { $other-points }.
    }

why-last-in-bracket = Los últimos de un grupo son los primeros en bajar, y ahí es donde está { $player }.
why-meets-resident =
    { $gave-way ->
        [yes] Tras bajar, lo normal es que { $player } se enfrente al jugador mejor situado que siga sin emparejar en el nuevo grupo. Es { $opponent }, pero ha prevalecido otra regla.
       *[no] Tras bajar, lo normal es que { $player } se enfrente al jugador mejor situado que siga sin emparejar en el nuevo grupo. Es { $opponent }.
    }
why-halves =
    { $players ->
        [one] En { why-group } queda { $players } jugador por emparejar: la mitad superior ({ $top }) contra el resto. Por orden de número inicial, { $player } ocupa entre ellos el lugar { $place } y { $other }, el { $other-place }.
       *[other] En { why-group } quedan { $players } jugadores por emparejar: la mitad superior ({ $top }) contra el resto. Por orden de número inicial, { $player } ocupa entre ellos el lugar { $place } y { $other }, el { $other-place }.
    }
why-only-two = Son los dos únicos que quedan en el grupo, una vez emparejados quienes hayan bajado a él.
why-opposite = El primero de la mitad superior se enfrenta al primero de la inferior, el segundo al segundo, y así sucesivamente. { $player } y { $other } ocupan el mismo lugar en sus mitades.
why-transposed = En el orden normal, { $player } se enfrentaría a { $opposite }, pero se ha reordenado la mitad inferior.
why-exchanged = Ambos estaban al principio en la misma mitad del grupo. Se han intercambiado jugadores entre las mitades porque ninguna reordenación de la inferior daba un emparejamiento igual de bueno.
why-alone-in-group = En { why-group } solo está { $player }, que por eso baja.
why-odd-group =
    { $players ->
        [one] En { why-group } hay { $players } jugador, contando a quienes hayan bajado a él. Es un número impar, así que alguien tiene que bajar: { $player }.
       *[other] En { why-group } hay { $players } jugadores, contando a quienes hayan bajado a él. Es un número impar, así que alguien tiene que bajar: { $player }.
    }
why-no-game-in-group = Las reglas no admiten en { why-group } ninguna partida que permita emparejar el resto de la ronda, así que { $player } baja.
why-few-games-in-group =
    { $players ->
        [one] En { why-group } hay { $players } jugador, pero, para poder emparejar el resto de la ronda, las reglas solo permiten { $games ->
                [one] { $games } partida
               *[other] { $games } partidas
            } en él. Por eso baja { $player }.
       *[other] En { why-group } hay { $players } jugadores, pero, para poder emparejar el resto de la ronda, las reglas solo permiten { $games ->
                [one] { $games } partida
               *[other] { $games } partidas
            } entre ellos. Por eso baja { $player }.
    }

why-due-neither = { $player } aún no ha jugado, así que no tiene preferencia de color.
why-due-colour-name =
    { $colour ->
        [white] blancas
       *[black] negras
    }
why-due-mild =
    { $colour ->
        [white] { $player } ha llevado { $history }, así que tiene preferencia leve por las blancas, para alternar los colores.
       *[black] { $player } ha llevado { $history }, así que tiene preferencia leve por las negras, para alternar los colores.
    }
why-due-strong =
    { $colour ->
        [white] { $player } ha llevado { $history }, así que tiene preferencia fuerte por las blancas, para igualar los colores.
       *[black] { $player } ha llevado { $history }, así que tiene preferencia fuerte por las negras, para igualar los colores.
    }
why-due-absolute =
    { $colour ->
        [white] { $player } ha llevado { $history }, así que tiene preferencia absoluta por las blancas. Se da tras dos partidas seguidas con negras, o con al menos dos más con negras que con blancas.
       *[black] { $player } ha llevado { $history }, así que tiene preferencia absoluta por las negras. Se da tras dos partidas seguidas con blancas, o con al menos dos más con blancas que con negras.
    }

why-colours-both = Las reglas dan las blancas a { $white }: las preferencias son compatibles, así que se respetan todas.
why-colours-stronger = Las reglas dan las blancas a { $white }: ambos prefieren el mismo color, y prevalece la preferencia más fuerte.
why-colours-alternate = Las reglas dan las blancas a { $white }: las preferencias son igual de fuertes, así que se invierten los colores de la última vez que uno llevó blancas y el otro, negras.
why-colours-rank = Las reglas dan las blancas a { $white }: las preferencias son igual de fuertes y los colores anteriores no deciden, así que se respeta la del jugador mejor situado.
why-colours-initial =
    { $initial ->
        [white] Las reglas dan las blancas a { $white }. En el sorteo de la ronda 1 salieron las blancas, así que el jugador mejor situado lleva blancas si su número entre los que participan es impar, y negras si es par.
       *[black] Las reglas dan las blancas a { $white }. En el sorteo de la ronda 1 salieron las negras, así que el jugador mejor situado lleva negras si su número entre los que participan es impar, y blancas si es par.
    }

why-lot-in-order = En la ronda 1, los presentes se emparejan por orden de número inicial: 1–2, 3–4, etc. El primero de cada pareja lleva blancas y, si al final sobra alguien, descansa.
why-lot-first-colour =
    { $colour ->
        [white] { $player } aún no ha jugado y empieza con blancas.
       *[black] { $player } aún no ha jugado y empieza con negras.
    }
why-lot-same-colour =
    { $colour ->
        [white] { $player } vuelve a llevar blancas.
       *[black] { $player } vuelve a llevar negras.
    }
why-lot-other-colour =
    { $colour ->
        [white] { $player } llevó negras la última vez y ahora lleva blancas.
       *[black] { $player } llevó blancas la última vez y ahora lleva negras.
    }
why-lot-bye =
    { $is-first ->
        [yes] Descansa { $player }, que tiene { $score ->
                [0.5] { $score } punto
                [one] { $score } punto
               *[other] { $score } puntos
            } y aún no había descansado.
       *[no] Descansa { $player }, que tiene { $score ->
                [0.5] { $score } punto
                [one] { $score } punto
               *[other] { $score } puntos
            } y ya había descansado antes.
    }
why-lot-priorities = Nadie repite rival. Después, el emparejamiento procura, por este orden, que nadie descanse por segunda vez, que nadie lleve el mismo color tres veces seguidas, que descanse quien menos puntos tiene, que los rivales tengan puntuaciones parecidas y que se alternen los colores.
why-lot-drawn = Ningún otro emparejamiento cumple mejor estos objetivos. Lo que quedaba por decidir se ha sorteado.
