system = Sistema
suggested = sugerido
numbers = Orden inicial
seeding-rating = Elo para el orden inicial
by-lot = Por sorteo
by-rating = Por Elo
by-hand = A mano
clubs-apart = Separar a los compañeros de club en las últimas rondas
start-round-one = Empezar la ronda 1
rounds-impossible =
    Demasiadas rondas: { $players ->
        [one] { $players } jugador puede
       *[other] { $players } jugadores pueden
    } jugar como máximo { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } sin repetir rival.
rounds-uncertain =
    { $players ->
        [one] Con { $players } jugador, los emparejamientos pueden agotarse tras la ronda { $round }.
       *[other] Con { $players } jugadores, los emparejamientos pueden agotarse tras la ronda { $round }.
    } Elige menos rondas o una liga.
settings = Ajustes
schedule-is-fixed = El calendario quedó fijado al empezar.
scoring = Puntuación
scoring-about = Un cambio se aplica a todas las partidas, también a las ya jugadas.
win-draw-loss = Victoria, tablas, derrota
custom = Otra
win = Victoria
draw = Tablas
loss = Derrota
bye = Descanso
not-points = «{ $typed }» no es un número de puntos. Escribe un número como 3, ½ o 0,7.
lots = Sorteos
lots-about = Todo lo que se decide por sorteo depende de la semilla aleatoria, así que cualquiera puede repetirlo.
lot-number = Semilla aleatoria
new-lot = Nueva semilla
not-a-seed = Escribe como semilla aleatoria un número entero de hasta 19 cifras.
start-over = Empezar de nuevo
start-over-about = Borra todas las rondas y conserva a los jugadores. Puedes deshacerlo, y en la papelera de la página de inicio queda una copia con los resultados.
back-to-entries = Volver a la lista de inscritos
file = Archivo
file-about = Un navegador puede vaciar su almacenamiento. Guarda el torneo en un archivo para tenerlo a salvo o para abrirlo en otro ordenador.
round-robin-in-brief = Todos contra todos. Lo más justo, si hay pocos jugadores.
swiss-in-brief = Se enfrentan quienes llevan los mismos puntos. Para muchos jugadores y pocas rondas.
knockout-in-brief = Quien pierde queda fuera. La forma más rápida de tener un ganador.
match-in-brief = Dos jugadores disputan una serie de partidas.
team-match-in-brief = Dos equipos se enfrentan tablero contra tablero. Para una tarde.
scheveningen-in-brief = Cada jugador se enfrenta a todos los del otro equipo. Para dos equipos pequeños.
