refusal-too-many-members = El número máximo de socios es { $limit }.
club-title-members = Socios
club-title-events = Torneos
club-title-opponents = Cara a cara
club-heading-event = Torneo
club-heading-events = Torneos
club-heading-date = Fecha
club-heading-last = Última partida
club-heading-after = Elo del club
club-pace-standard = Estándar
club-pace-rapid = Rápidas
club-pace-blitz = Blitz
club-title-ratings = Elo del club · { $pace }
club-provisional = provisional
series-unnamed = Nuevo circuito
series-total = Total
series-heading-game-points = Puntos de partida
series-heading-points = Puntos de circuito
series-dropped = descartado
series-too-few = torneos: { $played } de { $needed }
series-shared = la media de { $points }, por los puestos { $places }
series-by-points = Cada torneo da los puntos que el jugador hizo en él.
series-by-place = Puntos por puesto: { $points }. Los demás puestos reciben { $rest }.
series-best =
    { $best ->
        [one] Cuenta el mejor resultado. Los demás van entre paréntesis.
       *[other] Cuentan los { $best } mejores resultados. Los demás van entre paréntesis.
    }
series-least = El mínimo de torneos para entrar en la clasificación es { $least }.
series-unfinished = «{ $event }» no ha terminado y cuenta tal como va.
series-has-versions = Hay varias versiones de «{ $event }». Cuenta la que tiene más resultados o, en caso de igualdad, la última que se modificó. Elimina las demás.
series-in-bin = «{ $event }» está en la papelera y no cuenta.
series-unreadable = «{ $event }» no se puede leer y no cuenta.
series-missing = «{ $event }» no está en este dispositivo y no cuenta.
series-first-places = Primeros puestos
series-all-results = Todos los resultados
series-best-result = Mejor resultado
series-events = Torneos jugados
series-last-event = Último torneo
