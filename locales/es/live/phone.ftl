follow-live = Sigue el torneo en directo
ask-to-connect = Este enlace obtiene los emparejamientos y los resultados de un servidor en { $relay }, que verá tu dirección de red. Conéctate solo si el enlace viene de la organización.
connect = Conectar
live-link-damaged = El enlace está dañado o incompleto. Vuelve a escanear el código o pide el enlace a la organización.
link-withdrawn = Este enlace se ha retirado
link-withdrawn-about = La organización ha terminado el directo o ha puesto un cartel nuevo. Si el torneo sigue en marcha, escanea el nuevo código.
nothing-yet = Aún no ha llegado nada del portátil de la organización. Si sigue así, comprueba que la fecha de este dispositivo sea correcta.
connecting = Conectando…
no-connection = Sin conexión.
relay-refused = El relé lo rechaza: { $reason }
desk-silent = El puesto central no está enviando ahora.
updated-just-now = Actualizado ahora mismo.
updated-seconds-ago =
    { $count ->
        [one] Actualizado hace { $count } segundo.
       *[other] Actualizado hace { $count } segundos.
    }
updated-minutes-ago =
    { $count ->
        [one] Actualizado hace { $count } minuto.
       *[other] Actualizado hace { $count } minutos.
    }
updated-on = Última actualización: { $time }.
live-section = Grupo
live-round = Ronda
board-number = Mesa { $table }
match-and-board = Encuentro { $table }, tablero { $board }
played-on = Este encuentro es el { $day }.
game-between = { $white } – { $black }
table-is-cut = Solo se muestran las primeras { $count } líneas. Usa la búsqueda para ver las demás.

find-my-player = Busca a tu jugador y este móvil lo recordará
my-player = Mi jugador
change-player = Cambiar
plays-against =
    { $colour ->
        [white] Blancas contra { $opponent }
       *[black] Negras contra { $opponent }
    }
as-projector = Mostrar en TV o proyector

entering-as = Los resultados se anotan en nombre de { $name }.
find-game = Buscar mesa o jugador
no-round-yet = Aún no se ha publicado ninguna ronda.
second-game = Partida 2
player-wins = Gana { $name }
drawn = Tablas
forfeits = No jugada
desk-has-already = El puesto central ya tiene { $result }. Un resultado distinto quedará a la espera del árbitro.
your-entries = Tus anotaciones
entries-waiting =
    { $count ->
        [one] El puesto central aún no ha confirmado { $count } anotación. Mantén esta página abierta.
       *[other] El puesto central aún no ha confirmado { $count } anotaciones. Mantén esta página abierta.
    }
entries-not-stored = El almacenamiento de este móvil está lleno o bloqueado. No cierres esta página hasta que se acepten todas las anotaciones.
too-many-entries = Con un enlace se pueden anotar hasta { $most } resultados. Pide otro al árbitro.
deputy-revoked = El árbitro ha revocado este enlace o ha terminado el directo.
tell-the-arbiter = Puede que las anotaciones de abajo que no están aceptadas no hayan llegado al puesto central. Enséñaselas al árbitro.

entry-queued = En cola
entry-sent = Enviada
entry-accepted = Aceptada
entry-disputed = En conflicto
entry-declined = Rechazada
entry-replaced = Corregida
