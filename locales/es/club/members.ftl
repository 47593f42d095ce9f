members = Socios
members-about = Lleva una lista de quienes juegan en tu club. Un torneo nuevo podrá tomar de ella sus jugadores, y cada socio tendrá una página con sus torneos, partidas y puntos. La lista se queda en este navegador y no contiene datos de contacto.
add-members = Añadir socios
members-from-file = De un archivo
members-from-event = De un torneo
all-events = Todos los torneos
members-names = Nombres, uno por línea
find-member = Buscar un socio
members-added = Socios nuevos: { $count }.
members-added-and-known = Socios nuevos: { $count }. Ya estaban en la lista: { $known }.
same-person = ¿Son la misma persona?
different-people = No, son personas distintas
merge-as = Unir como «{ $name }»
merged = «{ $old }» se ha unido a «{ $name }».
table-not-copied = El navegador no ha permitido copiar. Guarda el listado como archivo.
club-out-of-reach = No se puede acceder a los socios y los circuitos
club-unreadable = No se pueden leer los socios y los circuitos
no-such-member = Ese socio no está en este dispositivo
member-events = Torneos
head-to-head = Cara a cara
member-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
member-has-not-played = Ningún torneo de este dispositivo tiene aún nada que mostrar aquí.
member-rated = Elo { $rating }
member-born = nació en { $year }
edit-member = Editar la ficha
first-club-rating = Elo inicial del club
merge-with = Buscar otra ficha de la misma persona
merge-in = Unir con «{ $name }»
remove-member = Quitar de la lista
member-removed = { $name } ya no está en la lista. Los torneos conservan el nombre.
make-anonymous = Anonimizar
anonymous-warning = El nombre, la fecha de nacimiento, el club y los ID se borrarán de la lista y de todos los torneos de este dispositivo, y esos torneos perderán sus puntos de restauración. Las partidas y el Elo se conservan, con un nombre como «Antiguo socio 1». Los archivos que ya hayas guardado no cambian. No se puede deshacer.
former-member = Antiguo socio { $number }
now-anonymous = Las partidas figuran ahora a nombre de «{ $name }».
rated-games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
rated-games-provisional =
    { $games ->
        [one] provisional, tras { $games } partida
       *[other] provisional, tras { $games } partidas
    }
rating-course = El Elo ha pasado de { $start } a { $now }. El mínimo fue { $least } y el máximo, { $most }.
club-rating = Elo del club
keep-club-rating = Llevar un Elo del club
club-rating-about = El Elo del club se calcula con las partidas entre tus socios, por orden de fecha. Si corriges un resultado antiguo, se recalculan todas las cifras posteriores. Estándar, rápidas y blitz van por separado, y cualquiera de ellos puede dar el orden inicial de un torneo.
pace = Tipo de Elo
no-rated-games = Aún no hay partidas válidas de este tipo entre socios.
rating-rules = Cómo se calcula
rating-rules-about = Cada socio parte del Elo que tenía al entrar en la lista. Cada partida lo hace variar en K veces la diferencia entre la puntuación obtenida y la esperada. K se duplica en las diez primeras partidas.
rating-start = Valor inicial sin Elo
rated-events = Torneos que cuentan
rated-events-about = Un torneo cuenta como estándar, de rápidas o de blitz según su ritmo de juego. Elige «No válido» para una prueba o una copia.
usual-pace = Un torneo sin ritmo de juego cuenta como
pace-as-usual = Sin ritmo indicado
pace-by-clock = { $pace }, por su ritmo de juego
rating-left-out = No válido
pace-of = Elo de «{ $event }»
add-member = Añadir un socio
tick-who-came = Marcar quién ha venido
ticking-done = Listo
no-member-left = Ningún socio de los que faltan por llegar se llama así.
is-in-section = { $player } ya está en el grupo { $section }.
seed-by-club-rating = Ordenar por Elo del club
update-club-ratings = Actualizar el Elo del club
evening-made = «{ $event }» está listo. Confirma a quienes han venido.
evening-made-in-series = «{ $event }» está listo y puntúa para { $series }. Confirma a quienes han venido.
