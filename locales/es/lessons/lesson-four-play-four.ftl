lesson-four-play-four-title = Cuatro contra cuatro
lesson-four-play-four-summary = El calendario de un encuentro por equipos es un cuadrado latino.

lesson-four-play-four-schedule-title = Todos juegan con todos
lesson-four-play-four-schedule-story = Hay dos equipos de cuatro. Cada jugador debe enfrentarse a todos los del otro equipo, y nadie puede jugar dos partidas a la vez. Cada casilla es una partida.
lesson-four-play-four-schedule-task = Escribe en cada casilla un número de ronda, del 1 al 4. Toca una casilla y luego un número.
lesson-four-play-four-schedule-moral = Cada ronda aparece una vez en cada fila y una vez en cada columna. Una tabla así se llama [cuadrado latino](latin-square).

lesson-four-play-four-rule-title = Una regla para cualquier tamaño
lesson-four-play-four-rule-story = Con veinte por equipo no basta con ir probando. Fíjate en cómo sale la segunda fila de la primera.
lesson-four-play-four-rule-task = Sigue igual hasta la última fila. Después prueba con otro [orden](order) (el número de filas).
lesson-four-play-four-rule-moral = Este es el [cuadrado cíclico](cyclic). La ronda de cada casilla es `fila + columna − 1`; si eso supera el orden, réstale el orden. Es como sumar horas en un reloj, y funciona con cualquier orden.

lesson-four-play-four-swap-title = Intercambia, y sigue siendo latino
lesson-four-play-four-swap-story = Ana quiere jugar con Eva en la última ronda, y Bruno, en la primera. No hace falta empezar de nuevo.
lesson-four-play-four-swap-task = Arrastra filas o columnas por sus nombres hasta que se cumplan los dos deseos.
lesson-four-play-four-swap-moral = Ningún intercambio puede crear un conflicto, porque cada fila y cada columna conserva sus símbolos. De un cuadrado latino salen muchos otros.

lesson-four-play-four-play-title = ¡A jugar!
lesson-four-play-four-play-story = Falta una cosa: ¿quién lleva blancas? En una casilla clara, el jugador de la izquierda, y en una oscura, el de arriba. La lección «{ lesson-fair-match-title }» enseña a repartir los colores.
lesson-four-play-four-play-task = Juega este cuadrado como encuentro, con los nombres que quieras.
lesson-four-play-four-play-moral = Los ajedrecistas lo llaman sistema Scheveningen, por la localidad costera neerlandesa donde se usó en 1923.

lesson-four-play-four-topic = Patrones y lógica
lesson-four-play-four-questions =
    Antes de escribir nada: ¿cuántas partidas hay, y en cuántas rondas caben como mínimo?
    ¿Qué supondrían para un jugador dos treses en su fila? ¿Y dos treses en una columna?
    ¿Qué casilla puedes rellenar ahora con seguridad, y cómo lo sabes?
    Si cada fila es la anterior desplazada un lugar, ¿por qué no puede repetirse un número en ninguna columna?
    Al intercambiar dos filas, ¿qué pasa con los números de cada columna?
lesson-four-play-four-mistakes =
    Los alumnos toman el número por una puntuación o una mesa. Señala una casilla y pídeles que la lean en voz alta: «Ana juega con Eva en la ronda 1».
    Comprueban las filas y se olvidan de las columnas. Deja el conflicto en pantalla y pregunta quién juega dos veces.
    Creen que importan las diagonales o los bloques de 2×2, como en el sudoku. Solo importan las filas y las columnas.
    Creen que un cuadrado sin conflictos siempre se puede terminar. Si una fila empieza por 1, 2, 3 y la última columna ya tiene un 4, no se puede.
    En el paso 3 mueven las filas pensando en Ana y estropean el deseo de Bruno. Pídeles que miren solo la columna de Eva.
lesson-four-play-four-support =
    Coloca a ocho alumnos en dos hileras enfrentadas. Tras cada ronda, una hilera se desplaza un lugar y la clase anota quién jugó con quién.
    Empieza en papel con tres por equipo y fichas de tres colores.
    Coloca primero los cuatro unos y luego los cuatro doses: cada número es una ronda entera.
lesson-four-play-four-extension =
    Con veinte por equipo, ¿cuándo se enfrenta el jugador 13 al 15 del otro equipo? (En la ronda 7, pues `13 + 15 − 1 − 20 = 7`).
    Desplaza cada fila dos lugares en vez de uno. ¿Con qué órdenes es latino el cuadrado? (Con los impares. Desplazar k lugares funciona cuando k y el orden son [coprimos](coprime)).
    ¿Se puede convertir el cuadrado cíclico en `1234 / 2143 / 3412 / 4321` con intercambios? (No. En este cuadrado, dos filas cualesquiera se dividen en dos bloques de 2×2 de la forma `ab / ba`. Los intercambios conservan esa propiedad, y el cuadrado cíclico no la tiene).
lesson-four-play-four-solution =
    Paso 1: Hay 16 partidas y como máximo 4 por ronda, así que hacen falta cuatro rondas. Una solución, fila a fila, es `1234 / 2143 / 3412 / 4321`. Se acepta cualquiera de los 576 cuadrados latinos de orden 4.
    Paso 2: Las tres últimas filas son `34512 / 45123 / 51234`. Al bajar por una columna se suma 1 cada vez, y tras el 5 viene el 1, así que salen los cinco números antes de que se repita ninguno. Lo mismo vale para cualquier orden.
    Paso 3: La columna de Eva debe empezar por 4, 1. La última columna ya empieza así, de modo que arrástrala al principio; o bien sube la última fila arriba del todo. Los nombres se quedan donde están, y se mueven las rondas.
    Paso 4: Pulsa «Jugar como encuentro» y escribe dos equipos. El cuadrado es el del paso 1, sombreado para que todos lleven blancas dos veces. La lección «{ lesson-fair-match-title }» explica cómo.
