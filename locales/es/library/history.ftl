history-rename = Nombre cambiado a «{ $name }»
history-system-settings = Cambio en los ajustes del sistema
history-set-system = Sistema: { $system }
history-set-scoring = Puntuación: { $win }–{ $draw }–{ $loss }
history-tiebreaks = Desempates: { $tiebreaks }
history-by-lot = Orden decidido por sorteo: { $names }
history-by-play-off = Orden decidido en un play-off: { $names }
history-place-shared = Un puesto vuelve a ser compartido
history-prizes = Cambio de premios o categorías
history-set-details = Cambio de lugar, fechas o árbitros
history-refresh =
    { $players ->
        [one] Actualización con la lista de Elo: { $players } jugador
       *[other] Actualización con la lista de Elo: { $players } jugadores
    }
history-set-outcomes = { $round-name }, resultados de un archivo: { $count }
history-set-seed = Semilla aleatoria fijada en { $seed }
history-added-player = Alta de { $name }
history-added-players =
    { $players ->
        [one] Alta de { $players } jugador
       *[other] Alta de { $players } jugadores
    }
history-edit-player = Cambio en los datos de { $name }
history-remove-players = Baja de { $names }
history-swap-numbers = { $player } y { $other } intercambian sus números iniciales
history-set-team =
    { $is-reserve ->
        [yes] { $name }: { $team }, suplente
       *[no] { $name }: { $team }
    }
history-start = Comienzo del torneo
history-reset = Vuelta a la lista de inscritos
history-restore = Vuelta a un punto de restauración
history-swap-colours = { $player } y { $other } intercambian los colores
history-award = { $name } gana el sorteo
history-withdraw = { $name } se retira
history-return = { $name } se reincorpora
history-cancel-substitution = Anulada la sustitución de { $name } desde la ronda { $round }
history-substitute = { $name } ocupa la plaza { $seat } desde la ronda { $round }
history-result = { $round-name }, { $white } – { $black }: { $result }
history-result-changed = { $round-name }, { $white } – { $black }: { $result } (antes, { $old-result })
history-reported = { $result } · anotado por { $deputy }
history-draft = Borrador de la ronda { $round } creado
history-discard = Borrador de la ronda { $round } descartado
history-publish = Ronda { $round } publicada
history-take-back = Ronda { $round } anulada
history-pin = { $name } se queda en la mesa { $table }
history-unpin = { $name } no tiene mesa fija
history-attend = Ronda { $round }, { $name }: { $attendance }
history-open-check-in = Pase de lista abierto para la ronda { $round }
history-late-player =
    { $gets-halves ->
        [yes] Inscripción tardía: { $name }, con ½ por cada ronda no jugada
       *[no] Inscripción tardía: { $name }
    }
history-late-players =
    Inscripción tardía: { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }{ $gets-halves ->
        [yes] , con ½ por cada ronda no jugada
       *[no] { "" }
    }
history-by-hand-swap-colours = Ronda { $round }, a mano: colores invertidos en la mesa de { $names }
history-by-hand-swap-seats = Ronda { $round }, a mano: { $names } intercambian sus sitios
history-by-hand-pair = Ronda { $round }, a mano: { $names } se enfrentan
history-by-hand-unseat = Ronda { $round }, a mano: se desempareja a { $names }
history-by-hand-give-bye = Ronda { $round }, a mano: descansa { $names }
history-seed-by = Elo para el orden inicial: { $rating }
history-request-byes = Cambio en los descansos pedidos por { $name }
history-remove-many =
    { $players ->
        [one] Baja de { $players } jugador
       *[other] Baja de { $players } jugadores
    }
history-label =
    { $players ->
        [one] Etiqueta «{ $label }» puesta a { $players } jugador
       *[other] Etiqueta «{ $label }» puesta a { $players } jugadores
    }
history-unlabel =
    { $players ->
        [one] Etiqueta «{ $label }» quitada a { $players } jugador
       *[other] Etiqueta «{ $label }» quitada a { $players } jugadores
    }
history-paid =
    { $players ->
        [one] Pago anotado a { $players } jugador
       *[other] Pago anotado a { $players } jugadores
    }
history-unpaid =
    { $players ->
        [one] { $players } jugador marcado como pendiente de pago
       *[other] { $players } jugadores marcados como pendientes de pago
    }
history-present =
    { $players ->
        [one] { $players } jugador marcado como presente
       *[other] { $players } jugadores marcados como presentes
    }
history-absent =
    { $players ->
        [one] { $players } jugador marcado como ausente
       *[other] { $players } jugadores marcados como ausentes
    }
history-absent-from =
    { $players ->
        [one] { $players } jugador marcado como ausente en la ronda { $round }
       *[other] { $players } jugadores marcados como ausentes en la ronda { $round }
    }
history-move =
    { $players ->
        [one] { $players } jugador pasa a { $team }
       *[other] { $players } jugadores pasan a { $team }
    }
