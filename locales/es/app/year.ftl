sections = Grupos
all-sections = Todos los grupos
overview = Resumen
section-count =
    { $count ->
        [one] { $count } grupo
       *[other] { $count } grupos
    }
split-into-sections = Dividir en grupos
move-to-section = Pasar a otro grupo
this-section = Este grupo
this-section-about = Los grupos comparten nombre, lugar, fechas y árbitros. Cada uno tiene su sistema, sus rondas y sus premios.
own-tiebreaks = Tiene sus propios desempates
own-timetable = Tiene su propio ritmo de juego y horario
arrange-sections = Renombrar, añadir o unir grupos y numerar sus mesas
keep-one-section = Hay que marcar al menos un grupo.
sections-export-about = Un solo archivo para todos los grupos marcados. Los listados sueltos están en la pestaña Exportar de cada grupo.
prize-lists = Listas de premios
file-of-sections = Archivo de Quadrille
rating-reports-about = Un informe por cada grupo marcado, todos en un archivo ZIP.
members-and-series = Socios y circuitos
series = Circuitos
event-count =
    { $count ->
        [one] { $count } torneo
       *[other] { $count } torneos
    }
add-to-members = Añadir a los socios
next-evening = Próxima jornada
next-evening-of = Próxima jornada tras «{ $event }»
next-evening-about = Crea un torneo nuevo con los mismos ajustes y jugadores, todos sin confirmar. Este se queda como está.
open-all-and-club = Abrir todos ({ $events }), con socios y circuitos
restore-club = Restaurar socios y circuitos
club-restored = Se han restaurado los socios y los circuitos.
club-left-out = La lista de socios y circuitos no se puede leer y se omite.
club-not-loaded = Ahora mismo no se pueden leer los socios y los circuitos, así que no se ha cambiado nada.
club-not-saved = El navegador no ha guardado los socios y los circuitos. Haz una copia de todos los torneos antes de cerrar esta pestaña.
boards-clash = { $first } y { $second } tienen ahora un número de mesa en común. Si renumeras las mesas, vuelve a imprimir los emparejamientos.
renumber-boards = Renumerar las mesas
