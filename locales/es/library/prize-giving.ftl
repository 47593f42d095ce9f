title-ceremony = Orden de entrega de premios
title-winners-certificates = Diplomas para los premiados
title-all-certificates = Diplomas para todos
prize-overall = General
prize-ranks = { $list }: { $first }–{ $last }
prize-rank = { $list }: { $rank }
prize-pooled = { $amounts }, a repartir entre { $players }
prize-not-awarded = desierto
prize-so-far = El torneo no ha terminado, así que esta lista aún puede cambiar.
prize-total = Los premios en metálico suman { $paid }.
prize-total-with-rest = Pagado: { $paid } de { $fund }. Sin adjudicar: { $left }.
prize-sharing-equally = Los empatados a puntos suman sus premios, como máximo uno cada uno, y se reparten el dinero a partes iguales. Los jugadores ajenos a una categoría nunca reciben entre todos más de lo que suman los demás premios.
prize-sharing-hort = Sistema Hort: los empatados a puntos suman sus premios, como máximo uno cada uno. La mitad del dinero se adjudica por desempate y la otra mitad se reparte a partes iguales. Los jugadores ajenos a una categoría nunca reciben entre todos más de lo que suman los demás premios.
prize-sharing-by-tiebreak = Los premios en metálico solo se reparten si ningún desempate separa a los jugadores.
prize-trophies-note = Solo se reparte el dinero. Los trofeos se adjudican por desempate.
prize-trophy-tied = { $trophies } (sigue el empate)
prize-trophy-tied-note = Donde pone «sigue el empate», ningún desempate separa a los jugadores, así que el trofeo debe decidirse en un play-off o por sorteo.
prize-ceremony-note = Se lee de arriba abajo. Cada lista va del premio menor al mayor.
prize-teams = Equipos
prize-heading-trophy = Trofeo
prize-heading-amount-in = Importe, { $currency }
prize-currency-words = euro euros eur dólar dólares dolar dolares usd peso pesos mxn ars cop clp sol soles bolívares bolivianos bs quetzales colones guaraníes lempiras córdobas libra libras gbp franco francos chf
prize-and = y
prize-place-words = puesto premio lugar clasificado clasificada
prize-bad-amount = «{ $text }» no es un importe claro. Escribe importes como 1500 o 12,50, con una coma y un espacio entre los premios.
prize-two-currencies = Esta lista mezcla { $one } y { $other }. Escribe todos los premios en una sola moneda.
category-set-juniors = De sub-8 a sub-18
category-set-girls = Femenino de sub-8 a sub-18
category-set-seniors = Veteranos +50 y +65
category-set-rating-bands = Tramos de Elo
category-under = Sub-{ $age }
category-girls-under = Sub-{ $age } femenino
category-seniors = Veteranos +{ $age }
category-band = Elo { $least }–{ $most }
category-rated-under = Elo inferior a { $rating }
category-born-between = Nacidos entre { $first } y { $last }
category-born-from = Nacidos en { $year } o después
category-born-by = Nacidos en { $year } o antes
clubs-total =
    { $best ->
        [one] El total de un club es la puntuación de su mejor jugador.
       *[other] El total de un club es la suma de los puntos de sus { $best } mejores jugadores.
    }
clubs-girls =
    { $girls ->
        [one] En cada equipo se reserva una plaza para una jugadora.
       *[other] En cada equipo se reservan { $girls } plazas para jugadoras.
    }
clubs-too-small = Los clubes con menos de { $smallest } jugadores no entran en la clasificación: { $clubs }.
clubs-in-all = Los puntos de un club son la suma de sus totales en los grupos.
title-clubs-in-all =
    Clubes en todos los grupos · { $is-over ->
        [yes] final
       *[no] provisional
    }
clubs-separation = { $club } supera a { $other } por desempate ({ $tiebreak }): { $sum } frente a { $other-sum }.
certificate-heading = Diploma
certificate-awarded-to = Otorgado a
certificate-place =
    { $is-shared ->
        [yes] { $place ->
            [1] Primer puesto compartido
            [2] Segundo puesto compartido
            [3] Tercer puesto compartido
            [4] Cuarto puesto compartido
            [5] Quinto puesto compartido
            [6] Sexto puesto compartido
            [7] Séptimo puesto compartido
            [8] Octavo puesto compartido
            [9] Noveno puesto compartido
            [10] Décimo puesto compartido
           *[other] Puesto { $place } compartido
        }
       *[no] { $place ->
            [1] Primer puesto
            [2] Segundo puesto
            [3] Tercer puesto
            [4] Cuarto puesto
            [5] Quinto puesto
            [6] Sexto puesto
            [7] Séptimo puesto
            [8] Octavo puesto
            [9] Noveno puesto
            [10] Décimo puesto
           *[other] Puesto { $place }
        }
    }
certificate-prize =
    { $is-shared ->
        [yes] { $place ->
            [1] Primer premio compartido
            [2] Segundo premio compartido
            [3] Tercer premio compartido
            [4] Cuarto premio compartido
            [5] Quinto premio compartido
            [6] Sexto premio compartido
            [7] Séptimo premio compartido
            [8] Octavo premio compartido
            [9] Noveno premio compartido
            [10] Décimo premio compartido
           *[other] Premio n.º { $place } compartido
        }
       *[no] { $place ->
            [1] Primer premio
            [2] Segundo premio
            [3] Tercer premio
            [4] Cuarto premio
            [5] Quinto premio
            [6] Sexto premio
            [7] Séptimo premio
            [8] Octavo premio
            [9] Noveno premio
            [10] Décimo premio
           *[other] Premio n.º { $place }
        }
    }
certificate-taking-part = Por su participación
certificate-in-category = Categoría: { $category }
certificate-among-teams = Competición por equipos
certificate-among-all-teams = Competición por equipos, todos los grupos
certificate-score =
    Enhorabuena por haber logrado { $points ->
        [0.5] medio punto
        [one] { $points } punto
       *[other] { $points } puntos
    } en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }.
certificate-team-score =
    { $points ->
        [0.5] El equipo sumó en total medio punto.
        [one] El equipo sumó en total { $points } punto.
       *[other] El equipo sumó en total { $points } puntos.
    }
certificate-thanks = Gracias por participar.
certificate-days = { $first-day }–{ $last-date }
certificate-place-and-date = Lugar y fecha
certificate-arbiter = Árbitro principal
certificate-named-arbiter = Árbitro principal: { $name }
