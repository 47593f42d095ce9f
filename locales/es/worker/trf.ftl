trf-no-players = Esto no es un informe de torneo (TRF): no tiene líneas de jugadores, que empiezan por 001.
trf-collapsed = Línea { $line }: se han perdido los espacios que mantienen los campos en sus columnas, como ocurre al pegar un informe en un correo o en una página web. Abre el archivo original.
trf-too-many-players = Línea { $line }: un informe puede tener como máximo { $limit } jugadores.
trf-too-many-rounds = Línea { $line }: un suizo puede tener como máximo { $limit } rondas.
trf-number-used-twice = Línea { $line }: el número inicial { $number } ya se usa en la línea { $other-line }.
trf-unknown-player = Línea { $line }: ningún jugador tiene el número inicial { $number }.
trf-own-opponent = Línea { $line }: el jugador figura como su propio rival en la ronda { $round }.
trf-opponents-disagree = Línea { $line }: la partida de la ronda { $round } falta en el registro del rival, en la línea { $other-line }.
trf-colours-disagree = Línea { $line }: el color de la ronda { $round } no concuerda con el del rival, en la línea { $other-line }. Un jugador debe llevar blancas y el otro, negras.
trf-results-disagree = Línea { $line }: el resultado de la ronda { $round } contradice el del rival, en la línea { $other-line }.
trf-unsound-scoring = Línea { $line }: no se puede usar este sistema de puntuación. { $explanation }
trf-uneven-scoring = Línea { $line }: no se puede usar este sistema de puntuación. Quadrille necesita un valor para todas las victorias y los descansos de un punto, otro para las tablas y los descansos de medio punto, otro para las derrotas en el tablero y otro para las incomparecencias y las ausencias.
trf-accelerated-twice = Línea { $line }: el jugador { $number } ya tiene puntos virtuales en la ronda { $round }.
trf-baku-without-rounds = Línea { $line }: la aceleración de Bakú necesita el número de rondas. Indícalo en el registro 142.

trf-expected-starting-number =
    { $is-blank ->
        [yes] Línea { $line }: se esperaba un número inicial, pero no hay nada.
       *[no] Línea { $line }: se esperaba un número inicial, pero aparece «{ $found }».
    }
trf-expected-rating =
    { $is-blank ->
        [yes] Línea { $line }: se esperaba un Elo en las columnas 49–52, pero no hay nada.
       *[no] Línea { $line }: se esperaba un Elo en las columnas 49–52, pero aparece «{ $found }».
    }
trf-expected-points =
    { $is-blank ->
        [yes] Línea { $line }: se esperaba una puntuación, como 4.5, pero no hay nada.
       *[no] Línea { $line }: se esperaba una puntuación, como 4.5, pero aparece «{ $found }».
    }
trf-expected-cell =
    { $is-blank ->
        [yes] Línea { $line }: se esperaban el rival, el color y el resultado de la ronda { $round } en las columnas { $first }–{ $last }, como «  12 w 1» o «0000 - H», pero no hay nada.
       *[no] Línea { $line }: se esperaban el rival, el color y el resultado de la ronda { $round } en las columnas { $first }–{ $last }, como «  12 w 1» o «0000 - H», pero aparece «{ $found }».
    }
trf-expected-round =
    { $is-blank ->
        [yes] Línea { $line }: se esperaba el número de una ronda, pero no hay nada.
       *[no] Línea { $line }: se esperaba el número de una ronda, pero aparece «{ $found }».
    }
trf-expected-colour =
    { $is-blank ->
        [yes] Línea { $line }: se esperaba un color (W o B), pero no hay nada.
       *[no] Línea { $line }: se esperaba un color (W o B), pero aparece «{ $found }».
    }
trf-expected-kind-of-bye =
    { $is-blank ->
        [yes] Línea { $line }: se esperaba un tipo de descanso (F, H o Z), pero no hay nada.
       *[no] Línea { $line }: se esperaba un tipo de descanso (F, H o Z), pero aparece «{ $found }».
    }
trf-expected-kind-of-result =
    { $is-blank ->
        [yes] Línea { $line }: se esperaba un tipo de resultado, como W o D, pero no hay nada.
       *[no] Línea { $line }: se esperaba un tipo de resultado, como W o D, pero aparece «{ $found }».
    }

trf-warning-total = Línea { $line }: la columna de puntos indica { $stated }, pero los resultados suman { $counted }. Quadrille se guía por los resultados. Si el sistema de puntuación no es 1, ½, 0, indícalo en el registro 162. Líneas con un total incorrecto: { $lines }.
trf-warning-rounds-exceeded = Línea { $line }: hay más rondas emparejadas de las que anuncia el archivo, así que la ronda { $paired } se considera la última.
trf-warning-other-system = Línea { $line }: el archivo indica otro sistema de emparejamiento, pero se lee como un suizo con las reglas del sistema holandés de 2026.
trf-warning-abnormal-points = Línea { $line }: no se aplican las bonificaciones ni las penalizaciones del registro 299.
trf-warning-lines-like-it = Líneas afectadas: { $lines }.
trf-warning-unmarked-bye =
    { $points ->
        [0.5] Línea { $line }: de la columna de puntos se deduce un descanso no indicado de { $name }. Se ha anotado con { $points } punto en la ronda { $round }.
        [one] Línea { $line }: de la columna de puntos se deduce un descanso no indicado de { $name }. Se ha anotado con { $points } punto en la ronda { $round }.
       *[other] Línea { $line }: de la columna de puntos se deduce un descanso no indicado de { $name }. Se ha anotado con { $points } puntos en la ronda { $round }.
    }
trf-warning-unknown-tiebreak = Línea { $line }: Quadrille no conoce el desempate «{ $code }» y lo ha omitido.
trf-warning-points-not-first = Línea { $line }: no se sigue el orden de clasificación del registro 212. Quadrille clasifica primero por puntos y después por los desempates.
trf-warning-stale-outline = Este archivo lo creó Quadrille, pero después se ha cambiado en él algo que no son resultados. El tipo de torneo se ha deducido solo de las partidas, así que compruébalo antes de seguir.
trf-warning-inferred-scoring = De la columna de puntos se deduce que la victoria, las tablas y la derrota valen { $win }–{ $draw }–{ $loss }, y el descanso, { $bye }.
trf-warning-league = Es un torneo por equipos. Sus partidas se leen como individuales, y los equipos que figuren en el archivo pasan a ser clubes.

trf-mended-shifted = Línea { $line }: los campos no están en sus columnas y se han leído donde están.
trf-mended-french-colours = Línea { $line }: los colores están en francés (B y N), así que B se lee como blancas.
trf-mended-no-colour = Línea { $line }: una partida no tiene colores, así que los ha elegido Quadrille.
trf-mended-one-sided-forfeit = Línea { $line }: una partida figura como incomparecencia solo para uno de sus jugadores, y se lee como incomparecencia.
trf-mended-early-bye = Línea { $line }: hay un descanso asignado por emparejamiento (U) en una ronda aún sin emparejar, así que se lee como descanso pedido.
trf-mended-unknown-result = Línea { $line }: hay un resultado desconocido (?), así que la partida aún no puntúa y cuenta como tablas para emparejar.
trf-mended-unknown-title = Línea { $line }: el título no es uno de los títulos de jugador de la FIDE y se omite.
trf-mended-second-bye = Línea { $line }: una ronda tiene más de un descanso asignado por emparejamiento (U), y cuentan todos.

trf-flaw-unfinished = El torneo no ha terminado.
trf-flaw-no-name = Escribe el nombre del torneo.
trf-flaw-no-city = Escribe la ciudad donde se juega el torneo.
trf-flaw-no-federation = Escribe el código de tres letras de la federación del torneo, como ESP.
trf-flaw-no-dates = Indica el primer y el último día del torneo.
trf-flaw-dates-out-of-order = Las fechas no están en orden. Revisa el primer día, la fecha de cada ronda y el último día.
trf-flaw-no-round-dates = Indica la fecha de cada ronda.
trf-flaw-no-arbiter = Escribe el nombre del árbitro principal.
trf-flaw-no-time-control = Indica el ritmo de juego.
trf-flaw-unclear-time-control = El ritmo de juego no se puede convertir al código de la FIDE. Escríbelo como «90+30» o «90 min/40 + 30 min + 30 s», o añade el código en segundos, como «[5400+30]».
trf-flaw-no-fide-id = Escribe el ID FIDE de { $names }.
trf-flaw-shared-fide-id = Estos jugadores tienen el mismo ID FIDE que otra persona: { $names }.
trf-flaw-no-player-federation = Escribe un código de federación de tres letras, como ESP, para { $names }.
trf-flaw-no-birth-year = Los jugadores sin Elo necesitan año de nacimiento. Escribe el de { $names }.
trf-flaw-name-too-long = Los nombres de más de 33 caracteres se recortarán: { $names }.
trf-flaw-name-not-latin = Estos nombres no están en alfabeto latino: { $names }. Reescríbelos o haz que se transliteren al exportar.
