teams-in-list =
    { $count ->
        [one] Un equipo
       *[other] { $count } equipos
    } en la lista.
venues-are-shared =
    { $count ->
        [one] Dos de ellos comparten
       *[other] { $count } parejas de equipos comparten
    } sede y reciben números que evitan que jueguen en casa a la vez.
boards-a-match = Tableros
players-a-team = Jugadores por equipo
teams-meet = Se enfrentan
meet-once = Una vez
meet-twice = Dos veces
match-for-third = Encuentro por el tercer puesto
roster-order = Orden de fuerza
as-listed = Según la lista
team-numbers = Números de los equipos
ranked-by = Clasificación por
first-is-at-home = El equipo que figura primero es el local
colours-of-first = El equipo que figura primero lleva
colours-odd-white = Blancas en los tableros impares
colours-odd-black = Blancas en los tableros pares
colours-in-pairs = Blancas en los tableros 1, 4, 5, 8…
colours-all-white = Blancas en todos los tableros
board-order = Avisar si un equipo no se alinea
order-of-roster = Según su orden de fuerza
order-by-rating = Por Elo
order-free = En cualquier orden
order-tolerance = Margen (puntos de Elo)
colour-preferences = Preferencias de color
preferences-a = Tipo A: solo las fuertes
preferences-b = Tipo B: también las leves
preferences-none = Ninguna
secondary-for-colours = La otra puntuación ayuda a decidir los colores
bye-game-points = Puntos de partida por descansar
team-tiebreaks = Desempates de los equipos
team-tiebreaks-about = Separan a los equipos empatados, en este orden.
level-match-about = Deciden un encuentro empatado, en este orden. Si sigue el empate, tú indicas quién gana el play-off o el sorteo.
teams-apart-about = Estos equipos nunca se emparejan entre sí.
board-prizes = Premios por tablero
board-prizes-about = Si no indicas un número de partidas, hay que haber jugado la mitad de los encuentros del equipo.
by-percentage = Porcentaje
by-performance = Performance
least-games = Mínimo de partidas
penalties = Sanciones
penalties-about = Puntos que se restan a un equipo. La clasificación muestra el motivo. Un número negativo es una bonificación.
match-points-off = Restar puntos de match
game-points-off = Restar puntos de partida
penalty-reason = Motivo
add-penalty = Añadir la sanción
penalty-is-incomplete = Indica cuántos puntos se restan y por qué.
rosters-about = Juegan los primeros de cada equipo, salvo que cambies la alineación de un encuentro. Para pasar a un jugador a otro equipo, elige su nombre.
in-no-team = Sin equipo: { $names }. Asígnales uno en la lista de inscritos.
team-is-short =
    { $count ->
        [one] Queda un tablero vacío.
       *[other] Quedan { $count } tableros vacíos.
    }
team-rating = Elo medio de los mejores jugadores
add-a-player = Añadir un jugador
add-to-team = Añadir un jugador a { $team }
not-a-player = «{ $typed }» no contiene ningún nombre.
venue = Local de juego
team-page = Encuentros y resultados
team-withdraws = Retirar al equipo
team-returns = Reincorporar al equipo
line-ups-and-date = Alineaciones y fecha
line-ups-done = Listo
own-date = Fecha, si no es la de la ronda
who-plays = Quién juega
tap-who-is-out = Toca a quien no juega. Los demás suben de tablero y entra un suplente.
board-numbered = Tablero { $board }
usual-line-up = Volver a la alineación habitual
forfeits-match = No se presenta
wrong-board-order = { $team } no respeta el orden de tableros: { $above } juega por delante de { $below }.
boards-and-players = Tableros y jugadores
schiller-heading = Schiller para { $teams } equipos de { $players }
schiller-limits = Un Schiller admite de 2 a { $teams } equipos, de 1 a { $players } jugadores cada uno.
team-lettered = Equipo { $letter }
schiller-fairness = ¿Es justo?
schiller-is-complete = Todos se enfrentan una vez a cada jugador de los demás equipos, y nadie tiene dos partidas en una ronda.
schiller-imbalance =
    { $most ->
        [0] Todos llevan blancas tantas veces como negras.
       *[other] La diferencia entre las blancas y las negras de un jugador es como máximo de { $most }.
    }
schiller-longest-run =
    { $most ->
        [1] Nadie lleva el mismo color dos veces seguidas.
       *[other] Nadie lleva el mismo color más de { $most } veces seguidas.
    }
