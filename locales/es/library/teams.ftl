system-league = Liga por equipos
system-team-swiss = Suizo por equipos
system-team-knockout = Eliminatoria por equipos
system-schiller = Schiller
measure-match-points = Puntos de match
measure-game-points = Puntos de partida
measure-match-points-short = PM
measure-game-points-short = PP
match-home = Local
match-away = Visitante
match-forfeited = incomparecencia de { $team }
match-forfeited-by-both = incomparecencia de ambos equipos
match-unfinished = sin terminar
match-won-on = Gana { $team } por desempate: { $tiebreak }
match-empty-board = Tablero vacío
team-has-no-match = el equipo descansa en esta ronda
board-won-by-forfeit = gana por incomparecencia
penalty-line = { $team }, ronda { $round }: { $amounts }.
title-team-table = Clasificación por equipos
title-team-crosstable = Cuadro cruzado por equipos
title-player-scores = Puntos de los jugadores
title-matches = Todos los encuentros
title-boards = Premios por tablero
title-rosters = Equipos y sus jugadores
title-team-pages = Una página por equipo
title-team-matches = { $team }: encuentros
title-team-players = { $team }: jugadores
title-match-cards = Actas · { $round }
title-line-up-forms = Hojas de alineación · { $round }
title-match-card = { $round } · Encuentro { $number }: { $teams }
title-line-up-form = { $round } · Alineación de { $team }
heading-match = Match
heading-team-board = Tablero
heading-matches-letter = J
heading-matches-played = encuentros jugados
heading-date = Fecha
match-own-day = el { $day }
match-card-day = Fecha: { $day }
heading-venue = Sede
heading-reserves = Suplentes
heading-total = Total
mark-too-few-for-prize = pocas partidas
note-open-matches =
    { $count ->
        [one] Un encuentro aún no ha terminado y no cuenta.
       *[other] { $count } encuentros aún no han terminado y no cuentan.
    }
note-team-crosstable = Cada casilla indica los puntos de partida que hizo el equipo de la fila.
note-team-rounds = Cada casilla indica el número del rival, el color en el primer tablero y los puntos de partida logrados.
note-team-players = Cada casilla indica el tablero, el color y el resultado.
note-board-prizes =
    Cada jugador compite en el tablero que ocupa en el orden de fuerza, por { $by-performance ->
        [yes] performance, luego por porcentaje
       *[no] porcentaje
    } y después por mayor número de partidas. Para clasificarse hay que haber jugado { $games ->
        [one] una partida
       *[other] { $games } partidas
    }.
note-captains-sign = Firmas de los capitanes: ______________________   ______________________
note-line-up-form =
    Contra { $opponent }. Este equipo lleva { $colour ->
        [white] blancas
       *[black] negras
    } en el primer tablero. Escribe los tableros del 1 al { $boards } junto a quienes juegan.
note-captain-signs = Firma del capitán: ______________________
tiebreak-pts = Puntuación
tiebreak-pts-meaning = El total del equipo.
tiebreak-mpvgp = La otra puntuación
tiebreak-mpvgp-meaning = Los puntos de partida si mandan los de match, y los de match si mandan los de partida.
tiebreak-emmsb = Sonneborn-Berger, puntos de match
tiebreak-emmsb-meaning = Los puntos de match de cada rival, multiplicados por los puntos de match logrados contra él.
tiebreak-emgsb = Sonneborn-Berger, puntos de match × de partida
tiebreak-emgsb-meaning = Los puntos de match de cada rival, multiplicados por los puntos de partida logrados contra él.
tiebreak-egmsb = Sonneborn-Berger, puntos de partida × de match
tiebreak-egmsb-meaning = Los puntos de partida de cada rival, multiplicados por los puntos de match logrados contra él.
tiebreak-eggsb = Sonneborn-Berger, puntos de partida
tiebreak-eggsb-meaning = Los puntos de partida de cada rival, multiplicados por los puntos de partida logrados contra él.
tiebreak-ede = Encuentros entre los empatados
tiebreak-ede-meaning = Sus encuentros entre sí, según la puntuación principal y después según la otra.
tiebreak-sssc = Puntuación y fuerza de los rivales
tiebreak-sssc-meaning = La otra puntuación, más una parte del Buchholz.
tiebreak-then-by-boards = Si dos equipos siguen empatados: { $names }.
tiebreak-measure =
    Se cuenta en puntos de { $is-match-points ->
        [yes] match
       *[no] partida
    }.
tiebreak-unsuited-not-team-table = { $code } ordena los equipos de una liga o un suizo por equipos, así que aquí no se usa.
tiebreak-unsuited-not-for-teams = { $code } depende de los colores o del Elo de un jugador, así que no se usa para equipos.
tiebreak-unsuited-no-divisor = Con tan pocas rondas, el divisor de la FIDE para { $code } es 0. Indica uno, como en SSSC/K2.
separation-by-place = { $above } supera a { $below } por este desempate: { $tiebreak }.
refusal-club-blocks-round = La ronda { $round } no se puede emparejar sin enfrentar a compañeros de club. El mayor obstáculo es { $club }, con { $players } jugadores.
refusal-no-team = { $name } no está en ningún equipo. Asigna a cada jugador un equipo o un club.
refusal-no-such-team = No hay ningún equipo llamado «{ $name }», y el calendario no admite equipos nuevos.
refusal-team-name-is-taken = Ya hay otro equipo llamado «{ $name }».
refusal-too-few-teams = Hacen falta al menos dos equipos. Se toman de la columna Equipo o Club de la lista.
refusal-too-many-teams = Este sistema admite como máximo { $limit } equipos.
refusal-too-many-games = Un torneo por equipos puede tener como máximo { $limit } partidas.
refusal-boards-out-of-range = En este sistema, un encuentro tiene de 1 a { $limit } tableros.
refusal-penalties-out-of-range = Puede haber { $limit } sanciones, de hasta { $points } puntos cada una.
refusal-no-such-match = Ese encuentro ya no existe.
refusal-match-has-results = Se perdería un resultado de este encuentro. Bórralo primero.
history-penalties = Cambio en las sanciones
history-swap-boards = { $player } y { $other } se intercambian en el orden de fuerza
history-match-forfeited = Incomparecencia en { $teams }
history-line-up = Cambio de alineación en { $teams }
history-match-day = Cambio de fecha de { $teams }
note-schiller-squares = Cada casilla indica la ronda en que se enfrentan los dos jugadores. Es clara si el de la fila lleva blancas y oscura si lleva negras.
note-white-first = Las blancas figuran en primer lugar.
title-all-match-cards = Actas de los encuentros
title-all-line-up-forms = Hojas de alineación
refusal-matches-open =
    { $count ->
        [one] El encuentro { $matches } de la ronda { $round } no ha terminado.
       *[other] Los encuentros { $matches } de la ronda { $round } no han terminado.
    }
refusal-played-for-team = Quien ya tiene un resultado con un equipo no puede salir de él ni pasar a otro.
refusal-empty-team-name = El equipo necesita un nombre.
note-fifty-percent-teams = Regla del 50 %: el equipo que se retira habiendo jugado menos de la mitad de sus encuentros queda sin puesto, y esos encuentros no cuentan para nadie.
