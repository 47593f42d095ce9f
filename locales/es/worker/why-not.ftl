why-not-if =
    { $case ->
        [1] Si { $player } jugara contra { $opponent }
        [2] Si en su lugar bajara { $player }, que va por detrás
       *[3] Si descansara { $player }
    }

why-not-c6 = { why-not-if }, quedarían sin rival más jugadores en { why-group }: { $instead } en vez de { $best }.
why-not-c7 = { why-not-if }, bajarían desde { why-group } jugadores con más puntos: { $instead } en vez de { $best }.
why-not-c8 = { why-not-if }, quienes bajan desde { why-group } dejarían sin rival a más jugadores del grupo siguiente: { $instead } en vez de { $best }.
why-not-c8-scores = { why-not-if }, quienes bajan desde { why-group } obligarían a bajar del grupo siguiente a jugadores con más puntos: { $instead } en vez de { $best }.
why-not-c9 = { why-not-if }, en { why-group } descansaría un jugador con más rondas no jugadas: { $instead } en vez de { $best }.
why-not-c10 = { why-not-if }, en { why-group } serían más los líderes y sus rivales de la última ronda que acabarían con al menos tres partidas más con un color que con el otro: { $instead } en vez de { $best }.
why-not-c11 = { why-not-if }, en { why-group } serían más los líderes y sus rivales de la última ronda que llevarían el mismo color tres veces seguidas: { $instead } en vez de { $best }.
why-not-c12 = { why-not-if }, en { why-group } más jugadores se quedarían sin su color de preferencia: { $instead } en vez de { $best }.
why-not-c13 = { why-not-if }, en { why-group } más jugadores se quedarían sin un color por el que tienen preferencia fuerte: { $instead } en vez de { $best }.
why-not-c14 = { why-not-if }, en { why-group } más jugadores bajarían por segunda ronda consecutiva: { $instead } en vez de { $best }.
why-not-c15 = { why-not-if }, en { why-group } más jugadores tendrían un rival con más puntos por segunda ronda consecutiva: { $instead } en vez de { $best }.
why-not-c16 = { why-not-if }, en { why-group } bajarían más jugadores que ya bajaron hace dos rondas: { $instead } en vez de { $best }.
why-not-c17 = { why-not-if }, en { why-group } más jugadores tendrían un rival con más puntos, como ya les ocurrió hace dos rondas: { $instead } en vez de { $best }.
why-not-c18 = { why-not-if }, seguirían cayendo jugadores que han bajado hasta { why-group } y que ya bajaron en la ronda anterior. Sus puntuaciones serían { $instead } en vez de { $best }.
why-not-c19 = { why-not-if }, en { why-group } la diferencia de puntos sería mayor para quienes ya tuvieron un rival con más puntos en la ronda anterior: { $instead } en vez de { $best }.
why-not-c20 = { why-not-if }, seguirían cayendo jugadores que han bajado hasta { why-group } y que ya bajaron hace dos rondas. Sus puntuaciones serían { $instead } en vez de { $best }.
why-not-c21 = { why-not-if }, en { why-group } la diferencia de puntos sería mayor para quienes ya tuvieron un rival con más puntos hace dos rondas: { $instead } en vez de { $best }.

why-not-met = { $player } y { $other } ya se enfrentaron en la ronda { $round } y no pueden hacerlo dos veces.
why-not-forbidden = Los ajustes del torneo impiden que { $player } y { $other } se enfrenten en esta ronda.
why-not-same-colour =
    { $colour ->
        [white] Tanto { $player } como { $other } deben llevar blancas, así que no pueden enfrentarse.
       *[black] Tanto { $player } como { $other } deben llevar negras, así que no pueden enfrentarse.
    }

why-not-completion = { why-not-if }, no se podría emparejar a todos los demás conforme a las reglas.
why-not-bye-score =
    { $instead ->
        [0.5] { why-not-if }, el descanso sería para un jugador con { $instead } punto en vez de { $best }.
        [one] { why-not-if }, el descanso sería para un jugador con { $instead } punto en vez de { $best }.
       *[other] { why-not-if }, el descanso sería para un jugador con { $instead } puntos en vez de { $best }.
    }
why-not-order = { why-not-if }, { why-group } quedaría igual de bien emparejado, pero entre emparejamientos igual de buenos las reglas eligen el primero según un orden fijo.
why-not-nothing = { why-not-if }, la ronda se podría emparejar igual de bien. Se decidió por sorteo.
why-not-no-scores = ninguno

why-not-lot-no-second-bye = { why-not-if }, el descanso sería para un jugador que ya ha descansado más veces.
why-not-lot-three-running = { why-not-if }, más jugadores llevarían el mismo color tres veces seguidas: { $instead } en vez de { $best }.
why-not-lot-lowest-bye = { why-not-if }, el descanso sería para un jugador con más puntos.
why-not-lot-close-scores = { why-not-if }, las diferencias de puntos entre rivales serían mayores en el conjunto de la ronda.
why-not-lot-alternation = { why-not-if }, más jugadores repetirían el color de su última partida: { $instead } en vez de { $best }.
why-not-lot-balance = { why-not-if }, repetirían color jugadores que ya lo han llevado más veces.
