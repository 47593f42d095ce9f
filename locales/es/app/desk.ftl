find-board = Escribe un nombre y pulsa Intro para ver su mesa
method = Emparejamiento
dutch = Holandés FIDE
initial-colour = Color del n.º 1 en la ronda 1
baku = Aceleración de Bakú, para muchos jugadores y pocas rondas
kept-apart = No se enfrentan
kept-apart-about = Estos jugadores nunca se emparejan entre sí. Demasiadas parejas así pueden impedir emparejar una ronda.
clubs-never-meet = No enfrentar a compañeros de club
keep-apart = Separar a dos jugadores
and-whom = no debe enfrentarse a
allow = Permitir { $names }
pairing = Emparejando…
working-it-out = Calculando…
worker-failed = No se ha podido hacer el cálculo. No ha cambiado nada. Comprueba la conexión y vuelve a intentarlo.
draft = borrador
draft-about = Revisa los emparejamientos, cambia los que haga falta y publícalos.
publish-round = Publicar la ronda { $round }
pair-again = Volver a emparejar
pair-by-hand = Emparejar a mano
pair-the-rest = Emparejar el resto
pair-on = Emparejar la siguiente ronda, contando como tablas las partidas sin terminar
discard-draft = Descartar el borrador
draft-is-stale = Los resultados, los jugadores o los ajustes han cambiado desde que se hizo este borrador.
has-no-game = aún sin partida
bye-worth =
    { $points ->
        [0.5] { $bye }, { $points } punto
        [one] { $bye }, { $points } punto
       *[other] { $bye }, { $points } puntos
    }
without-game =
    { $players ->
        [one] Presente pero sin partida: { $players } jugador.
       *[other] Presentes pero sin partida: { $players } jugadores.
    } Si publicas la ronda así, quien no tenga partida contará como ausente.
hall-is-empty = Hay menos de dos jugadores marcados como presentes para la próxima ronda.
counted-as-draw = Para emparejar, una partida sin resultado cuenta como tablas.
did-not-come = Derrota por incomparecencia: { $names }.
later-rounds-stay = La ronda se ha corregido. Los emparejamientos a partir de la ronda { $round } quedan como estaban.
place-moved = puesto { $from } → { $to }
points-moved =
    { $to ->
        [0.5] { $from } → { $to } punto
        [one] { $from } → { $to } punto
       *[other] { $from } → { $to } puntos
    }
half-for-missed = Dar ½ punto por cada ronda no jugada
second-half-point = { $player } tiene ya más de un descanso de medio punto. Comprueba que las bases del torneo lo permiten.
could-play = { $white } y { $black } no tienen partida en la ronda { $round } y podrían enfrentarse.
seat-them = Emparejarlos
player = Jugador
why = ¿Por qué?
why-this = Explicar o cambiar este emparejamiento
why-not = ¿Por qué no…?
why-not-these = ¿Por qué no { $player } contra { $opponent }?
against-whom = Contra
change = Cambiar
with-whom = Intercambiar o emparejar con
swap-colours = Invertir colores
swap-seats = { $first } y { $second } intercambian sus sitios
pair-these = { $white } lleva blancas contra { $black }
break-up = Desemparejarlos
give-bye = Dar el descanso
fixed-table = Mesa fija
do-it-anyway = Hacerlo igualmente
few-letters = Nombre o número
nobody-found = Ningún jugador coincide con ese nombre.
several-found = Coinciden varios jugadores. Escribe más letras o el número inicial.
entry-list = Lista
attendance = Asistencia
check-in = Escribe un nombre y pulsa Intro para confirmar
open-check-in = Pasar lista
checked-in = { $player }: asistencia confirmada para la ronda { $round }.
present-of = Presentes: { $present } de { $all }
was-paired = con partida
present-in-round = Ronda { $round }: { $present } de { $all } presentes
attendance-of = { $player } en la ronda { $round }
draft-is-ready = La ronda { $round } está emparejada. Su borrador espera en la pestaña Rondas.
remove-no-shows =
    { $players ->
        [one] Quitar a { $players } jugador sin confirmar
       *[other] Quitar a { $players } jugadores sin confirmar
    }
gone-or-not-come = retirado o sin confirmar
