close = Cerrar
cancel = Cancelar
save = Guardar
more = Más
print = Imprimir
page = Página
view = Vista
name = Nombre
rating = Elo
players = Jugadores
rounds = Rondas
and-more = y { $count } más
player-count =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
point-count =
    { $points ->
        [0.5] { $points } punto
        [one] { $points } punto
       *[other] { $points } puntos
    }
fewer = { $field }: uno menos
more-of = { $field }: uno más
number-between = Escribe un número entero entre { $least } y { $most }.
on-to-page = Siguientes: { $range }
date-locale = es
calendar-date = { $day }/{ $month }/{ $year }
lab = Taller
open-in-lab = Abrir en el taller
own-square = Este encuentro sigue un cuadrado del taller.
use-usual-schedule = Usar el calendario habitual
copied = Copiado.
counting = Contando…
