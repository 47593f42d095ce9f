split-how = Cómo dividir
split-by-column = Por la columna «{ $column }»
split-by-rating = Por tramos de Elo
split-by-age = Por edad
split-into-groups = En grupos iguales
split-into-quads = En cuadrangulares
split-by-hand = A mano
split-rating-limits = Elo inferior a
split-age-limits = Menores de
split-group-size = Jugadores por grupo
split-by-column-about = Los jugadores que tienen el mismo valor en esta columna forman un grupo.
split-by-rating-about = Cada jugador va al grupo más bajo que le permite su Elo. Quienes no tienen Elo van al más bajo de todos.
split-by-age-about = Cada jugador va al grupo de menor edad en el que puede jugar. Si no se conoce su edad, va al abierto.
split-into-groups-about = Los grupos se llenan por Elo, de mayor a menor. Si sobran solo unos pocos jugadores, se suman al último grupo.
split-into-quads-about = Cada cuatro jugadores, por orden de Elo, juegan una liga de tres rondas. Si sobran jugadores, los últimos (de cinco a siete) juegan un suizo de tres rondas.
split-by-hand-about = Todos empiezan en el primer grupo. Después puedes mover jugadores o pegar una lista en cada grupo.
split-makes-one = Así quedarían todos en un solo grupo.
split-makes-too-many = Así saldrían demasiados grupos: { $count }. El límite es { $limit }.
split-into =
    { $count ->
        [one] Dividir en { $count } grupo
       *[other] Dividir en { $count } grupos
    }
section-name-of = Nombre del grupo «{ $section }»
pair-all = Emparejar los que estén listos
pair-ready =
    { $count ->
        [one] Emparejar { $count } grupo
       *[other] Emparejar { $count } grupos
    }
publish-ready =
    { $count ->
        [one] Publicar la ronda de { $count } grupo
       *[other] Publicar la ronda de { $count } grupos
    }
none-is-ready = Ningún grupo está listo para emparejar.
print-results = Imprimir la clasificación
ready-to-start = Listo para empezar
ready-to-pair = Listo para emparejar la ronda { $round }
ready-to-publish = La ronda { $round } está emparejada, pero sin publicar
draft-needs-a-look = El borrador de la ronda { $round } está desfasado o incompleto. Abre el grupo para corregirlo.
waits-for-a-lot = Un duelo está pendiente de sorteo.
section-is-over = Terminado
boards-open =
    { $count ->
        [one] { $count } mesa sigue en juego: { $boards }
       *[other] { $count } mesas siguen en juego: { $boards }
    }
board-range = Mesas { $first }–{ $last }
section-results = Resultados: { $done } de { $all }
find-or-check-in = Busca un jugador y pulsa Intro para confirmar
section-heading = Grupo
name-or-board = Nombre o número de mesa
present-heading = Presente
is-present = { $player } está presente
section-of = Grupo de { $player }
sections-about = La numeración de las mesas continúa de un grupo al siguiente, salvo que indiques la primera mesa de un grupo. Abre un grupo para fijar su sistema, sus rondas y sus premios.
first-board = Primera mesa
add-section = Añadir un grupo
remove-section = Unir a otro grupo
raise-section = Subir
remove-section-about = El grupo desaparece y sus jugadores pasan al que elijas. Es posible mientras no se les haya emparejado.
merge-into = Unir a { $section }
join-sections = Unir todos en una lista
