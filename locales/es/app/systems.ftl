who-competes = Quién juega
individuals = Individual
other-systems = Otros sistemas…
choose-a-system = Elige un sistema
how-much-time = ¿Cuánto tiempo hay?
hours-in-all = Horas en total
minutes-a-round = Minutos por ronda
not-hours = «{ $typed }» no es un número de horas. Escribe uno como 3 o 2,5.
about-hours =
    { $hours ->
        [0.5] cerca de { $hours } hora
        [one] cerca de { $hours } hora
       *[other] unas { $hours } horas
    }
any-number-of-rounds = cualquier número de rondas
keizer-in-brief = Una clasificación para un club que se reúne cada semana. Se empareja a quien viene.
double-elimination-in-brief = Una copa con segunda oportunidad, para que nadie se vaya a casa tras una partida.
groups = Liguillas
groups-and-play-off = Liguillas y fase final
groups-in-brief = Ligas en grupos pequeños y una copa para los mejores. Varias partidas para todos, y una final.
keizer-gap = Rondas antes de repetir rival
keizer-values = Valores y ausencias
keizer-top = Valor del primer puesto
keizer-values-about = Cada puesto vale uno menos que el anterior. Si no indicas un valor, el primer puesto vale 1½ veces el número de jugadores. Una ronda sin partida aporta esta parte del valor propio del jugador:
keizer-with-notice = Con aviso
keizer-without-notice = Sin aviso
keizer-for-the-club = Juega por el club
keizer-odd-one-out = Descanso
keizer-passes = Calcular las puntuaciones
keizer-repeated = Hasta fijar el orden
keizer-once = Una vez por ronda
keizer-help = Selecciona una puntuación para ver cómo se calcula, o un nombre para ver sus partidas.
missed-with-notice = Contar las rondas no jugadas como ausencias con aviso
end-season = Cerrar la temporada
go-on-with-season = Continuar la temporada
progress-in-round = ronda { $round }
progress-before-round = antes de la ronda { $round }
two-games-a-round = Dos partidas por ronda, con los colores invertidos
both-games-at-once = Jugar las dos partidas a la vez
double-rounds = Rondas dobles
pair-rounds = Emparejar las rondas { $first } y { $second }
publish-rounds = Publicar las rondas { $first } y { $second }
take-back-rounds = Anular las rondas { $first } y { $second }
reset-final = Repetir la gran final si la pierde quien llega invicto
double-heading = Doble eliminación para { $players }
more-systems = Más sistemas
keizer-score-is = puntuación { $score }
half-for-missed-games = Dar ½ punto por cada partida no jugada
double-about = Los dos cuadros se juegan en paralelo y comparten la numeración de las rondas, así que cada uno descansa en algunas.
