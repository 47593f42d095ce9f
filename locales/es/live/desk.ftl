live-about = Un solo código QR para todo el torneo. Los móviles y las pantallas siguen al momento los emparejamientos, los resultados y la clasificación, y los ayudantes pueden anotar resultados.
before-going-live = Antes de iniciar el directo
what-leaves = La lista de inscritos y los emparejamientos, resultados y clasificaciones publicados salen de este dispositivo, con los nombres, títulos, Elo y clubes que muestran.
who-reads = Cualquiera que tenga el enlace o vea el cartel puede leerlos. Nadie puede cambiar nada con ese enlace.
what-relay-sees = Pasan por un servidor llamado relé, cifrados con una clave que solo está en el enlace. El relé no puede leerlos. Ve direcciones de red, horas y tamaños, y puede conservar lo que recibe.
what-stays = Los borradores, las fechas de nacimiento y los demás datos de los jugadores se quedan aquí, salvo que configures un portátil de reserva. Los espectadores nunca los reciben.
relay-address = Dirección del relé
relay-about = Necesitas un relé Nostr al que puedan acceder este portátil y los móviles.
how-to-get-relay = Cómo instalar uno
go-live = Iniciar el directo
bad-relay = Escribe la dirección del relé, como wss://relay.example.org o ws://192.168.1.20:6969.
insecure-relay = Esta página se ha abierto por https, así que el navegador solo admite un relé cuya dirección empiece por wss://.
keys-not-stored = El almacenamiento del navegador está lleno o bloqueado, así que no se pueden guardar las claves ni las anotaciones del directo. Elimina un torneo antiguo y vuelve a intentarlo.
keys-unreadable = Las claves del directo de este torneo están dañadas o son de una versión más reciente de Quadrille. Actualiza Quadrille, o bien olvida las claves e inicia de nuevo el directo con otros enlaces.
too-large-for-live = Este torneo es demasiado grande para enviarlo.
desk-online = Este torneo está en directo. Mantenlo abierto en esta pestaña; si no, no se envía nada.
desk-offline = El relé no responde. Sigue como siempre: todo se enviará en cuanto responda.
sent-by-other-tab = La pestaña conectada es la que edita este torneo.
have-a-look = Ver

badge-live = En directo
badge-offline = Directo: sin conexión
badge-standby = Reserva
badge-standby-offline = Reserva: sin conexión
badge-ending = Directo: cerrando
badge-disputes =
    { $count ->
        [one] { $count } resultado por decidir
       *[other] { $count } resultados por decidir
    }

viewers = Espectadores
viewers-about = Un enlace y un cartel sirven para todas las rondas y todos los grupos.
print-poster = Imprimir el cartel
projector-link = Enlace para TV o proyector
poster-live = Escanea para ver emparejamientos, resultados y clasificación
poster-lasts = Este código es el mismo durante todo el torneo.
revoke-poster = Revocar el cartel
revoke-poster-warning = El cartel y su enlace dejan de funcionar, y recibes otros nuevos para repartir. Los enlaces de los ayudantes siguen funcionando.
links-are-local = Este enlace solo funciona en este ordenador. En «Direcciones», escribe unas a las que puedan acceder otros dispositivos.
the-link = Enlace

deputies = Ayudantes
deputies-about = Cada ayudante anota resultados en un móvil, con su propio enlace. Si un resultado no coincide con el tuyo, queda a la espera de tu decisión.
deputy-name = Nombre del ayudante
add-deputy = Añadir ayudante
bad-deputy-name = Escribe el nombre del ayudante, con un máximo de { $most } caracteres.
deputy-name-taken = Ya hay un ayudante con el nombre { $name }.
too-many-deputies = Un torneo puede tener hasta { $most } ayudantes, contando los de enlace revocado.
link-for = Enlace para { $name }
deputy-link-about = Quien tenga este enlace puede anotar resultados con este nombre. Deja que el ayudante lo escanee y no lo cuelgues en la pared.
show-link = Mostrar el enlace
revoke-link = Revocar el enlace
revoked = Enlace revocado
revoke-deputy-warning = { $name } ya no podrá anotar resultados. Los que han llegado al puesto central se conservan; los que sigan en el móvil aparecerán allí en una lista.
all-entries = Resultados de otros dispositivos ({ $count })
other-laptop = otro portátil
section-gone = Un grupo eliminado
player-gone = un jugador eliminado
round-number = Ronda { $round }

disputes = Resultados por decidir
disputes-about = Han llegado de otro dispositivo y no coinciden con lo que consta ahora en el torneo. Nada cambia hasta que elijas.
results-wait =
    { $count ->
        [one] { $count } resultado de otro dispositivo espera tu decisión.
       *[other] { $count } resultados de otros dispositivos esperan tu decisión.
    }
entered-by = De { $sender }: { $result }
desk-has = En el puesto central: { $result }
desk-has-none = El puesto central no tiene resultado para esta partida. Se deshizo o se borró, o bien la partida se emparejó de nuevo o se registró en el otro portátil.
not-paired-now = Estos dos jugadores no tienen ahora ninguna partida publicada en esa ronda.
enter-result = Anotar { $result }
keep-result = Mantener { $result }
leave-open = Dejar sin resultado
dismiss-entry = Descartar
enter-missing =
    { $count ->
        [one] Anotar { $count } resultado que falta
       *[other] Anotar los { $count } resultados que faltan
    }
decline-all = Rechazar todos
decline-all-warning = El torneo queda como está en todas estas partidas ({ $count }). Los resultados rechazados siguen en la lista de «Ayudantes».

standby = Portátil de reserva
standby-about = Un segundo portátil guarda una copia del torneo y puede tomar el relevo si este falla.
copy-would-be-sent = El portátil de reserva recibe todo el torneo, con borradores y fechas de nacimiento. La copia se cifra con una clave que no tienen ni los espectadores ni los ayudantes.
copy-is-sent = Se está enviando todo el torneo para un portátil de reserva, cifrado con una clave que no tienen ni los espectadores ni los ayudantes.
set-up-standby = Configurar la reserva
show-standby-link = Mostrar el enlace de reserva
standby-link = Enlace para el portátil de reserva
standby-link-about = Abre este enlace en el segundo portátil. Quien lo tenga puede leerlo todo y tomar el control del torneo. Solo se puede revocar terminando el directo.
ask-to-stand-by = Este portátil se conectará al relé de { $relay } y guardará una copia de todo el torneo en este navegador.
become-standby = Usar este portátil de reserva
standing-by = Este portátil sigue al puesto central y no puede editar. Mantén el torneo abierto aquí; si no, la copia se queda atrasada.
no-copy-yet = Esperando la copia del puesto central.
become-desk = Pasar a ser el puesto central
take-over-warning = Este portátil pasa a ser el puesto central, y el otro quedará de reserva en cuanto reciba el aviso. Si aquel tiene resultados que faltan en esta copia, se conservan y se te muestran.
stop-standing-by = Dejar de ser la reserva
stop-warning = Este portátil olvida las claves. Su copia se queda aquí como un torneo normal y deja de seguir al puesto central.
other-laptop-took-over = Otro portátil ha pasado a ser el puesto central. Este queda ahora de reserva.
other-version-kept = Dos portátiles han editado este torneo mientras no tenían conexión entre sí. Se conservan las dos versiones.
other-versions = Otras versiones
other-versions-about = Dos portátiles han editado este torneo mientras no tenían conexión entre sí. La versión sustituida se conserva entera y aparece también en la página de inicio. En el puesto central se muestran todos los resultados que difieren.
open-version = Abrir la versión { $number }
hide-versions = Ocultar este aviso

addresses = Direcciones
addresses-about = Las dos forman parte de cada enlace. Tras un cambio, vuelve a imprimir el cartel y a repartir los enlaces. Lo que guarde un relé anterior no se retira.
site-address = Dirección de Quadrille para otros dispositivos
bad-site = Escribe una dirección web, como http://192.168.1.20:8080/.
the-end = Después del torneo
end-about = Al terminar el directo se retira todo del relé. Si no haces nada, el último estado se podrá leer durante 30 días.
end-live = Terminar el directo
end-warning = Todos los enlaces dejan de funcionar y se borra la lista de quién anotó cada resultado. El torneo y sus resultados se quedan aquí. Si vuelves a iniciar el directo, tendrás enlaces nuevos.
withdrawing = Retirando los datos del relé…
forget-keys = Olvidar las claves
forget-warning = Lo que aún guarde el relé ya no se podrá retirar. Quienes tengan los enlaces podrán leerlo durante un máximo de 30 días.
live-has-ended = El directo ha terminado y sus datos se han retirado.
