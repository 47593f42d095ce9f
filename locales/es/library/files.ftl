file-quoted-name = «{ $name }»
open-no-event = En este archivo no hay ningún torneo. Elige un archivo de Quadrille, un informe de torneo (TRF), un archivo PGN o una copia de seguridad de Coronate.
open-unsupported = Quadrille no lee este tipo de archivo ({ $kind }). Guárdalo como XLSX o CSV, o pega su texto.
open-paired-twice = «{ $name }» tiene dos emparejamientos en la ronda { $round }. Quita uno de ellos en el programa que creó el archivo y vuelve a exportarlo.
open-backup-too-large = La copia de seguridad es demasiado grande para abrirla: el límite es de { $limit } GB.
open-unreadable = No se puede leer el archivo. Puede que se haya movido o modificado; vuelve a elegirlo.
damaged-cut-short =
    { $is-coronate ->
        [yes] Esta copia de seguridad de Coronate está dañada: el texto se corta antes del final, como ocurre cuando se interrumpe una descarga. Intenta conseguir una copia completa.
       *[no] Los datos están dañados: el texto se corta antes del final, como ocurre cuando se interrumpe una descarga. Intenta conseguir una copia completa.
    }
damaged-garbled =
    { $is-coronate ->
        [yes] Esta copia de seguridad de Coronate está dañada: en la línea { $line } falta un carácter, o está fuera de lugar, al final de «{ $near }».
       *[no] Los datos están dañados: en la línea { $line } falta un carácter, o está fuera de lugar, al final de «{ $near }».
    }
damaged-wrong-value =
    { $is-coronate ->
        [yes] Esta copia de seguridad de Coronate está dañada: falta un valor, o es incorrecto, al final de «{ $near }».
       *[no] Los datos están dañados: falta un valor, o es incorrecto, al final de «{ $near }».
    }
pgn-too-many-games = Un archivo PGN puede tener como máximo { $games } partidas.
pgn-broken-tag = Línea { $line }: se esperaba una etiqueta como [White "Linares, Marta"].
pgn-unclosed-comment = Línea { $line }: a un comentario le falta la llave de cierre.
pgn-no-player = Línea { $line }: la partida no nombra a los dos jugadores.
pgn-own-opponent = Línea { $line }: el mismo jugador lleva las blancas y las negras.
pgn-unknown-result = Línea { $line }: «{ $found }» no es un resultado.
remark-repeated-game = Línea { $line }: esta partida repite la de la línea { $other-line } y solo se cuenta una vez.
remark-two-results = Línea { $line }: el resultado que sigue a las jugadas no coincide con la etiqueta Result. Quadrille se guía por la etiqueta.
remark-unknown-opponent = Línea { $line }: se desconoce el rival de «{ $name }» («?»), así que la partida cuenta como un descanso con los mismos puntos.
remark-unknown-player = Línea { $line }: la partida no nombra a ningún jugador y se omite.
remark-byes-without-result = Algunos descansos no tienen resultado, así que no puntúan. Líneas: { $lines }.
remark-two-names = «{ $player }» y «{ $other }» se leen como un solo jugador, porque comparten el ID FIDE { $fide-id }.
remark-removed = Los jugadores eliminados en Coronate figuran aquí como retirados: { $names }.
remark-no-round-tags = Algunas partidas no llevan número de ronda, así que las rondas se deducen del orden de las partidas.
remark-some-rounds = En el archivo faltan algunas rondas. Las que contiene ({ $rounds }) se renumeran desde 1.
remark-several-names = Las partidas llevan { $count } nombres de torneo distintos, pero se leen como un solo torneo.
remark-no-byes = El formato PGN no registra los descansos, así que quien no tiene partida en una ronda cuenta como ausente.
remark-byes-ahead = Los descansos de la ronda { $round } se conservan y contarán en cuanto esa ronda tenga un resultado.
remark-nameless = El jugador { $number } no tiene nombre en el archivo, así que se usa el número como nombre.
remark-adjustments = No se aplican los ajustes de puntuación hechos en Coronate.
remark-disputed-results = Algunos resultados del archivo no coinciden con los ya anotados, que se han conservado. Mesas: { $boards }.
remark-reversed-colours = Algunas partidas del archivo tienen los colores al revés. Cada jugador recibe los puntos que le da el archivo. Mesas: { $boards }.
saved-foreign = Este archivo no es de Quadrille.
saved-newer = Esto se guardó con una versión más reciente de Quadrille, en el formato { $version }. Esta versión lee hasta el formato { $known-version }. Actualiza Quadrille para abrirlo.
saved-inconsistent = Los datos guardados son incoherentes. { $explanation }
text-too-large = El archivo es demasiado grande para abrirlo: el límite es de { $limit } MB.
text-not-text = La línea { $line } contiene datos que no son texto. El archivo está dañado o es de un tipo que Quadrille no lee.
doubt-heading = «{ $name }» se lee como jugador, pero parece un encabezado.
doubt-total = «{ $name }» se lee como jugador, pero parece un total.
doubt-stand-in = «{ $name }» se lee como jugador, pero parece indicar un descanso o una plaza vacía.
doubt-alike = «{ $player }» y «{ $other }» se leen como dos jugadores, pero podrían ser la misma persona.
doubt-shared-id = «{ $player }» y «{ $other }» se leen como dos jugadores, pero comparten el ID FIDE { $fide-id }.
doubt-twice-in-round = «{ $name }» aparece dos veces en la ronda { $round }, y cuentan las dos. Revisa la ronda y comprueba si hay dos jugadores con ese nombre.
doubt-no-games = No se han encontrado partidas de { $names }. Si las hubo, sus líneas del archivo están dañadas.
loss-list = { $format } no conserva lo siguiente: { $list }. El archivo propio de Quadrille (.json) lo conserva todo.
loss-event = el torneo en una forma que se pueda volver a abrir
loss-no-shows = los jugadores que nunca se presentaron
loss-players = algunos de los jugadores
loss-system = el tipo de torneo
loss-results = algunos resultados o descansos
loss-next-step = las rondas que faltan
loss-draft = los emparejamientos sin publicar
loss-absences = las retiradas y los descansos de rondas posteriores
loss-names = los nombres completos
loss-clubs = los clubes
loss-particulars = algunos datos de los jugadores (fecha de nacimiento, sexo, etiquetas, factor K o datos de inscripción)
loss-fixed-tables = las mesas fijas
loss-tiebreaks = las reglas de desempate
loss-prizes = los premios y las categorías
