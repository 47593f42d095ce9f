knockout-heading =
    { $players ->
        [one] Eliminatoria para { $players } jugador
       *[other] Eliminatoria para { $players } jugadores
    }
not-for-this-list = no sirve para esta lista
not-known-yet = Jugadores por determinar
each-tie = Cada duelo
own-format = Cambiar los detalles
games = Partidas
rate = Ritmo del desempate
tie-break = Desempate { $number }
add-tie-break = Añadir un desempate
remove-tie-break = Quitar este desempate
if-still-level = Si acaba en empate
play-off = Play-off
none = No hay
third-place = Tercer puesto
true-second = Repesca por el 2.º puesto
districts = Copas por zonas
by-club = Por club
by-sizes = Por tamaño
district-sizes = Jugadores de cada zona, como 8, 5, 3
not-sizes = Escribe cuántos jugadores hay en cada zona, con comas entre los números.
match-length = Duración
fixed-games = Un número de partidas
first-to = Hasta un número de victorias
play-on = Jugar todas las partidas aunque el match esté decidido
legs = Mangas
board-one = Color del primer equipo en el tablero 1
tie-may-change = Puedes cambiar estas reglas mientras no afecten a ninguna partida ya jugada.
champion = Gana: { $player }
have-byes = Pasan sin jugar: { $names }.
upsets = Mayores sorpresas
bracket = Cuadro
goes-through = se clasifica
bracket-keys = Selecciona un duelo para ver sus partidas. También puedes llegar a él con el tabulador y pulsar 1, = o 0 para anotar su siguiente resultado, desde el lado de las blancas.
see-bracket = Ver el cuadro
on-to = Siguiente: { $round }
whole-tie = Todo el duelo
lot-is-due = { $names }: el duelo está empatado, así que se decide por sorteo.
settle-it = Decidirlo
draw-the-lot = Sortear
won-the-lot = { $player } ganó el sorteo
withdraws = Sin jugar: { $player } se retira
is-back = { $player } se reincorpora
opponent-walks-over = Su próximo rival pasa sin jugar.
results-set-aside = Estos resultados posteriores ya no cuentan, porque se ha cambiado uno anterior. Volverán a contar si deshaces ese cambio.
forget-them = Descartarlos
running-score = Marcador
preset-classical = Copa clásica
preset-club = Tarde de club
preset-world-cup-2019 = Copa del Mundo 2019
preset-world-cup-2023 = Copa del Mundo 2023
preset-world-cup-2025 = Copa del Mundo 2025
