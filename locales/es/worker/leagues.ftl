league-gap-board-order =
    El archivo no indica el orden de los tableros en { $matches ->
        [one] un encuentro
       *[other] { $matches } encuentros
    }. En ese caso se ordenan por Elo, lo que afecta a los desempates por tableros, pero no a la puntuación.
league-gap-match-points = El archivo no indica cuánto vale un encuentro. Aquí cuentan primero los puntos de match, 2 por victoria y 1 por empate; puedes cambiarlo en los ajustes.
league-gap-schedule = Los encuentros no forman el calendario de una sola liga: puede que haya varias divisiones o que falten rondas. Se abren tal como se jugaron, como rondas de un suizo por equipos.
league-gap-forfeited-matches =
    En { $count ->
        [one] un caso
       *[other] { $count } casos
    }, los jugadores de un equipo ganan por incomparecencia y el archivo no indica ningún rival. El equipo recibe un descanso con la puntuación completa.
league-gap-tiebreak = El desempate «{ $code }» es desconocido y se omite.
league-gap-abnormal-points = El registro 299 da otra puntuación a un tipo de resultado. No se aplica.
league-misfit = Las partidas no se pueden agrupar en encuentros. { $reason }
league-no-rosters = El archivo no indica quién juega en cada equipo: no tiene ningún registro 013 ni 310.
league-not-in-one-team = { $name } no está en ningún equipo, o está en dos.
league-not-one-opponent = En la ronda { $round }, no todos los jugadores de { $team } se enfrentan a un mismo equipo rival.
league-bad-record = El registro de equipo de la línea { $line } no se puede leer, o menciona un equipo o un jugador que no está en el archivo.
league-gap-empty-boards = Algunos encuentros o tableros no tienen partidas en el archivo. Un PGN no recoge las victorias ante un tablero vacío ni los encuentros ganados por incomparecencia, así que revisa los marcadores.
trf-flaw-matches-open = Algunos encuentros solo tienen parte de sus resultados. Otros programas ya cuentan esas partidas, por lo que darán a los equipos puntuaciones distintas de estas.
