paste-names = Pega una lista o escribe los nombres
list-example =
    Marta Linares 2140
    Iker Verdejo 1985 La Ribera
    Ocaña, Amaia

    También valen celdas de una hoja de cálculo.
add-hint = Escribe un nombre, con Elo y club si quieres, y pulsa Intro.
add-reserve = Añadir un suplente
add-latecomer = Inscripción tardía
add-players =
    { $players ->
        [one] Añadir { $players } jugador
       *[other] Añadir { $players } jugadores
    }
add-names-first = Aún quedan nombres en el recuadro. Añádelos primero.
namesakes = Figuran más de una vez: { $names }. No pasa nada si son personas distintas.
same-name = mismo nombre
number-short = N.º
number-of = Número de { $player }
name-of = Nombre de { $team }
move-up = Subir a { $player }
move-down = Bajar a { $player }
edit = Editar a { $player }
club = Club
title = Título
team = Equipo
is-reserve = Suplente
not-a-rating = «{ $typed }» no es un Elo. Déjalo vacío si el jugador no tiene.
in-place-of = Juega en lugar de
from-round = Desde la ronda
nobody = Nadie
cancel-substitution = Anular la sustitución
check-in-now = Confirmar
left-out = Estos jugadores no han confirmado su asistencia y quedarán fuera al empezar el torneo: { $names }.
remove = Quitar de la lista
withdraw = Retirar
bring-back = Reincorporar
fifty-percent-rule = Las partidas restantes se pierden por incomparecencia. Si ha jugado menos de la mitad de las partidas, esos resultados no cuentan en la clasificación.
rest-is-forfeited = Las partidas restantes se pierden por incomparecencia, salvo que las juegue un suplente.
no-longer-paired = Conserva los resultados que lleva y no entra en los emparejamientos de las rondas siguientes.
list-select = Seleccionar
list-columns = Columnas
list-show = Mostrar
list-everyone = Todos
list-not-checked-in = Sin confirmar
list-paid = Pagado
list-not-paid = Sin pagar
list-in-section = Grupo: { $section }
list-with-label = Etiqueta: { $label }
list-shown-of = En pantalla: { $shown } de { $all }
list-nobody-matches = Ningún jugador coincide con esta búsqueda o filtro.
list-select-all = Seleccionar a todos los que coinciden
list-select-player = Seleccionar a { $player }
list-selected =
    { $players ->
        [one] { $players } seleccionado
       *[other] { $players } seleccionados
    }
list-mark-absent = Marcar ausente
list-mark-present = Marcar presente
list-mark-paid = Marcar pagado
list-mark-unpaid = Marcar sin pagar
list-move-to = Pasar a { $team }
list-label = Etiquetar…
list-remove = Quitar
list-label-name = Etiqueta
list-label-about = Puedes filtrar la lista por una etiqueta o darle su propia categoría de premios.
list-label-missing = Escribe primero una etiqueta.
list-add-label = Poner la etiqueta
list-remove-label = Quitar la etiqueta
list-absent-from = ausente en la ronda { $round }
list-mixed-teams = Estos jugadores son de { $clubs } clubes, así que los dos equipos no se han formado por club. Revisa las dos listas y usa Seleccionar para pasar jugadores al otro equipo.
list-national-rating-is = Elo nacional { $rating }
list-age-is = edad: { $age }
sign-up-details = Grupo, pago y más
not-an-age = «{ $typed }» no es una edad. Escribe un número de años, como 11.
not-rounds = «{ $typed }» no es una lista de rondas. Escribe sus números, como 2, 4.
list-label-players =
    { $players ->
        [one] Etiquetar a { $players } jugador
       *[other] Etiquetar a { $players } jugadores
    }
list-byes-are =
    { $count ->
        [one] descanso en la ronda { $rounds }
       *[other] descansos en las rondas { $rounds }
    }
sections-are-mixed = Los grupos { $sections } se emparejarán juntos. Para separarlos, divide la lista.
byes-are-unmet = Solo un suizo puede conceder los descansos que han pedido estos jugadores: { $names }.
