play-off-name = Fase final
preliminary-name = Fase previa
stage-numbered = Fase final { $number }
split-snake-about = Los mejores jugadores se reparten del primer grupo al último, luego en sentido inverso, y así sucesivamente. Cada grupo es una liga.
places-going-on = Puestos que clasifican
make-groups =
    Crear { $count ->
        [one] un grupo
       *[other] { $count } grupos
    } y una fase final
groups-heading = { $players } jugadores en { $groups } grupos
groups-cost =
    { $games ->
        [one] Una partida
       *[other] { $games } partidas
    } en los grupos y después { $ties ->
        [one] un duelo
       *[other] { $ties } duelos
    } en la fase final
groups-limits = Esta página admite hasta { $players } jugadores, repartidos en un número de grupos entre 2 y { $groups }, de al menos dos jugadores cada uno.
crossing-about = B2 es el segundo del grupo B. Los dos de un mismo grupo solo pueden volver a enfrentarse en la final.
next-stage = Siguiente fase
next-stage-about = Los mejores pasan a un grupo nuevo cuando terminan todas las partidas. Es una eliminatoria, salvo que le elijas otro sistema.
add-stage = Añadir una fase final
stage-waits = Aún no se ha clasificado nadie: { $section } no ha terminado.
stage-is-ready =
    { $count ->
        [one] Un jugador se ha
       *[other] { $count } jugadores se han
    } clasificado para «{ $stage }».
stage-is-tied = Los puestos { $places } de { $section } están compartidos. Para saber quién pasa, selecciona el puesto en su clasificación y anota un play-off o haz un sorteo.
stage-is-reopened = { $section } vuelve a estar sin terminar, así que los clasificados para «{ $stage }» pueden cambiar.
stage-seeds-changed = Tras una corrección se clasifican para «{ $stage }» los mismos jugadores, pero en otro orden, lo que daría otros emparejamientos.
stage-qualifiers-changed = Una corrección ha cambiado quién se clasifica para «{ $stage }»: { $come } en lugar de { $gone }.
stage-qualifiers-come = Tras una corrección, también se clasifican para «{ $stage }»: { $come }.
stage-qualifiers-gone = Tras una corrección, ya no se clasifican para «{ $stage }»: { $gone }.
stage-results-stay =
    { $results ->
        [one] El resultado que ya tiene se conserva
       *[other] Los { $results } resultados que ya tiene se conservan
    }, salvo que empieces de nuevo esa fase desde sus ajustes.
enter-qualifiers = Inscribir a los clasificados
draw-stage-again = Rehacer el cuadro
keep-stage = Dejarla como está
stage-settings = Abrir sus ajustes
