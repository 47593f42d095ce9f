berger-table = Tabla de Berger
berger-heading =
    { $players ->
        [one] Tabla de Berger para { $players } jugador
       *[other] Tabla de Berger para { $players } jugadores
    }
scheveningen-heading = Match Scheveningen, { $rows } contra { $columns }
rounds-and-games =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }, { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
run-this = Organizarlo como torneo
names = Nombres
one-name-a-line = Un nombre por línea
no-room-for = Hay más nombres que plazas en el calendario, así que se deja fuera a { $names }.
player-numbered = Jugador { $number }
team-size = Tamaño del equipo
other-team-size = Tamaño del otro equipo
cycles = Número de partidas
cycle = Vuelta { $number }
round-count = Rondas
swap-rounds = Intercambiar las dos últimas rondas de la primera vuelta, para que nadie lleve el mismo color tres veces seguidas
colours = Colores
fair = Lo más justo
simple = Mismo color para todo el equipo
crosstable = Cuadro cruzado
square = Cuadrado
round-heading = Ronda
round = Ronda { $number }
board = Mesa { $number }
rests = Descansa
berger-legend = Los jugadores figuran con su número inicial.
crosstable-legend = El número pequeño es la ronda.
berger-square-legend = Cada casilla indica la ronda en que se enfrentan sus dos jugadores. Es un cuadrado latino simétrico.
row-has-white = el jugador de la izquierda lleva blancas
row-has-black = el jugador de la izquierda lleva negras
teams-legend = El número de cada casilla es la ronda.
how-fair = ¿Es justo?
ideal-schedule = Un calendario ideal
condition-players = Cada jugador lleva blancas tantas veces como negras.
condition-rounds = En cada ronda, cada equipo tiene tantas blancas como negras.
condition-alternation = Cada jugador cambia de color en cada ronda.
conditions-clash = Se comprueban partida a partida. Ningún calendario cumple a la vez la 2 y la 3, porque dos rivales que empezaran con el mismo color y alternaran siempre nunca podrían enfrentarse. Un calendario ideal cumple la 1 y la 2, y no da a nadie el mismo color tres veces seguidas.
holds = se cumple
nearly-holds = se cumple en lo posible
does-not-hold = no se cumple
two-cannot-be-fair = Un encuentro de dos contra dos a una vuelta no puede ser justo. Si cada equipo lleva blancas en un tablero en ambas rondas, alguien repite color. Jugarlo otra vez con los colores invertidos lo compensa.
play-two-cycles = Jugarlo a doble vuelta
imbalance =
    { $difference ->
        [0] Exactamente.
        [1] Con una diferencia de uno como máximo, porque un número impar no se puede partir por la mitad.
       *[other] Con una diferencia de hasta { $difference }.
    }
repeats =
    { $longest-run ->
        [0] Sin repeticiones.
        [1] Sin repeticiones.
        [2] { $repeats ->
            [one] { $repeats } repetición en total, y nunca el mismo color tres veces seguidas.
           *[other] { $repeats } repeticiones en total, y nunca el mismo color tres veces seguidas.
        }
       *[other] { $repeats ->
            [one] { $repeats } repetición, con el mismo color hasta { $longest-run } veces seguidas.
           *[other] { $repeats } repeticiones, con el mismo color hasta { $longest-run } veces seguidas.
        }
    }
games-per-opponent = Partidas contra cada rival
single-cycle = Una
double-cycle = Dos
more-cycles = 3 o más
