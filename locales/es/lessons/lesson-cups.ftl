lesson-cups-title = ¿Cuántas partidas tiene una copa?
lesson-cups-summary = Cuenta las partidas de una eliminatoria y averigua quién es de verdad el segundo mejor.

lesson-cups-play-title = Juega una copa
lesson-cups-play-story = En una [copa](knockout), quien pierde una partida queda eliminado. Si el número de jugadores no cuadra, algunos [descansan](bye) en la primera ronda.
lesson-cups-play-task = Adivina cuántas partidas harán falta. Después toca al ganador de cada partida hasta que quede un solo jugador.
lesson-cups-play-moral = Los dos recuentos siempre coinciden, porque cada partida elimina exactamente a un jugador. Deben caer todos menos el campeón, así que n jugadores necesitan `n − 1` partidas.

lesson-cups-districts-title = Copas de barrio
lesson-cups-districts-story = Once jugadores viven en tres barrios. Cada barrio celebra su propia [copa](knockout), y los tres campeones juegan después una copa final.
lesson-cups-districts-task = ¿Se ahorraría una partida con barrios de otros tamaños? Prueba otras tres formas de repartir a los jugadores.
lesson-cups-districts-moral = El cuadro cambia, pero siguen teniendo que caer diez jugadores, uno en cada partida.

lesson-cups-second-best-title = ¿Quién es el segundo mejor?
lesson-cups-second-best-story = En esta copa, todas las partidas las ganó el más fuerte. La medalla de plata fue para quien perdió la final.
lesson-cups-second-best-task = Marca a todos los que podrían ser en realidad el segundo más fuerte.
lesson-cups-second-best-moral = El segundo más fuerte solo puede perder con el más fuerte. Por tanto, es alguien a quien ganó el campeón, y eso pudo ocurrir en cualquier ronda.

lesson-cups-play-off-title = Una repesca por el segundo puesto
lesson-cups-play-off-story = En una copa de n jugadores, el campeón juega como máximo `⌈log₂ n⌉` partidas: aquí, tres. Esos tres rivales juegan ahora su propia minicopa.
lesson-cups-play-off-task = Toca cada partida de la repesca para ver quién es más fuerte.
lesson-cups-play-off-moral = El segundo más fuerte cayó en la ronda 1. Para hallar a los dos mejores hacen falta `n + ⌈log₂ n⌉ − 2` partidas en total, aquí 9, y ningún método puede garantizar menos.

games-and-losers = Partidas jugadas: { $games }. Jugadores eliminados: { $out }.
games-in-all = Partidas: `{ $sum } = { $games }`.
games-so-far = Partidas jugadas: { $games }.
first-district = Barrio 1
second-district = Barrio 2
two-are-stronger = No puede ser { $player }: tanto { $opponent } como el campeón son más fuertes.
candidates-left = Por encontrar: { $count }.

lesson-cups-topic = Contar por correspondencia
lesson-cups-questions =
    ¿Cuántas partidas esperas con 7 jugadores? ¿Y con 16? ¿Y con 100?
    ¿Qué ocurre en cada partida, gane quien gane?
    ¿Puedes hallar el número de partidas sin dibujar el cuadro?
    ¿Quién pudo ganar al segundo más fuerte?
    ¿Por qué Ana no puede ser la segunda más fuerte, aunque ganó una partida?
lesson-cups-mistakes =
    Los alumnos cuentan rondas en vez de partidas, o cuentan un [descanso](bye) como partida. Un descanso no elimina a nadie.
    Van sumando mitades, `4 + 2 + 1`, y se pierden cuando el número es impar. Es mejor contar a los perdedores.
    Al sumar los barrios olvidan las dos partidas de la copa final.
    Suponen que quien pierde la final es el segundo mejor. Solo es el mejor de una mitad del cuadro.
    Descartan a quien perdió en la ronda 1. Lo que importa es con quién se pierde, no cuándo.
lesson-cups-support =
    Organiza una copa de piedra, papel o tijera. Cada perdedor se sienta y echa una ficha en un bote, y la clase cuenta las fichas.
    Haz una tabla de jugadores y partidas para 2, 3, 4 y 5 jugadores antes de pedir una regla.
    Para los pasos 3 y 4, reparte boca abajo ocho tarjetas numeradas y que un árbitro diga solo cuál de dos es mayor. Los más pequeños pueden leer `⌈log₂ n⌉` como «el número de rondas».
lesson-cups-extension =
    Una copa tiene 100 jugadores. ¿Cuántas partidas, rondas y descansos hay? (Hay 99 partidas, 7 rondas y 28 descansos).
    ¿Cuántas partidas hay si hacen falta dos derrotas para quedar eliminado? (`2n − 2`, o `2n − 1` si el campeón pierde una vez).
    Ocho jugadores se colocan por sorteo, y siempre gana el más fuerte. ¿Qué probabilidad tiene el segundo más fuerte de llegar a la final? (`4/7`: cuatro de los otros siete puestos están en la otra mitad).
lesson-cups-solution =
    Paso 1: Siete jugadores necesitan 6 partidas, las gane quien las gane. Asocia cada partida con quien la perdió: todos menos el campeón aparecen exactamente una vez, así que n jugadores necesitan `n − 1` partidas.
    Paso 2: Todos los repartos dan 10 partidas. Unos barrios de a, b y c jugadores necesitan `(a − 1) + (b − 1) + (c − 1) = 8` partidas, y los tres campeones, 2 más.
    Paso 3: Marca a Félix, Bruno y Eva, que perdieron con el campeón, Carlos. Cada uno de los demás perdió con alguien más débil que Carlos, así que tiene por encima al menos a dos jugadores más fuertes.
    Paso 4: Los tres candidatos necesitan dos partidas más, y gana Félix, aunque perdió en la ronda 1. Son `7 + 2 = 9` partidas. En general son `n − 1` para la copa y como máximo `⌈log₂ n⌉ − 1` para la repesca.
