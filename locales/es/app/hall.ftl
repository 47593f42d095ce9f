paper = Imprimir
paper-about = Emparejamientos, clasificación, hojas de resultado, carteles de mesa y más, en A4 o Carta.
choose-and-print = Elegir qué imprimir
what-to-print = Qué imprimir
print-pages =
    { $pages ->
        [one] Imprimir { $pages } página
       *[other] Imprimir { $pages } páginas
    }
which-pages = Páginas
pages-of = { $first }–{ $last } de { $all }
pages-not-previewed =
    { $pages ->
        [one] La vista previa termina aquí. Se imprimirá { $pages } página más.
       *[other] La vista previa termina aquí. Se imprimirán { $pages } páginas más.
    }
event-is-deleted = Este torneo se ha eliminado
draft-not-printed = La próxima ronda es todavía un borrador. Publícala para imprimirla.
projector = Proyector
projector-about = Abre una segunda ventana para la pantalla de la sala. Se actualiza a medida que anotas resultados y solo muestra las rondas publicadas.
open-projector = Abrir la ventana del proyector
window-blocked = El navegador ha bloqueado la ventana. Permite las ventanas emergentes en este sitio.
projector-shows = Mostrar
by-board = Emparejamientos
by-name = Emparejamientos por nombre
hall-square = Cuadrado del match
hall-message = Un mensaje para la sala
message-is-cut = En el proyector caben unos { $most } caracteres, así que el final puede cortarse.
projected-round = Ronda que se muestra
round-in-play = Ronda actual
minutes-to-round = Minutos hasta la ronda
start-countdown = Iniciar la cuenta atrás
stop-countdown = Parar la cuenta atrás
round-in = La ronda empieza en { $time }
round-starts = Empieza la ronda
previous-page = Página anterior
next-page = Página siguiente
hold-page = Fijar esta página
full-screen = Pantalla completa
phones = Móviles de los jugadores
phones-about = Los jugadores pueden abrir una copia de solo lectura de los emparejamientos, sin fechas de nacimiento. Comparte un enlace nuevo cuando anotes más resultados.
share = Compartir
one-round = Una ronda
qr-code = Código QR del enlace
print-qr = Imprimir el código QR
scan-to-find = Escanéalo para ver tu mesa
copy-link = Copiar el enlace
open-link = Abrir el enlace
as-page = Descargar como página web
too-large-for-qr = Es demasiado grande para un código QR. Muestra menos columnas, o envía el enlace o la página web.
too-large-for-link = Es demasiado grande para un enlace. Descárgalo como página web y envía ese archivo.
link-is-local = Este enlace solo funciona en este ordenador. Para otros dispositivos, envía la página web o abre Quadrille desde una dirección web a la que tengan acceso.
snapshot-taken = Esta copia se hizo el { $time }. No cambia con los resultados posteriores.
find-your-name = Busca tu nombre
link-does-not-open = Este enlace no se abre
link-damaged = El enlace está dañado o cortado. Pide a la organización que lo envíe de nuevo, o como archivo.
link-too-large = Este enlace es demasiado grande para que Quadrille lo abra. Pide a la organización que envíe un archivo.
link-newer = Este enlace se creó con una versión más reciente de Quadrille. Actualiza Quadrille para abrirlo.
live = En directo
live-in-brief = Un solo código QR para todo el torneo, un televisor en otra sala, un portátil de reserva y resultados desde los móviles de los ayudantes. Hace falta un servidor, llamado relé.
set-up-live = Configurar el modo en directo
manage-live = Cartel, ayudantes y reserva
standby-cannot-edit = Este portátil es de reserva. Para editar aquí, pulsa Reserva junto al nombre del torneo y toma el control.
