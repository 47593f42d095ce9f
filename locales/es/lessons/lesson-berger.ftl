lesson-berger-title = La regla de Berger
lesson-berger-summary = Una liga vista como un círculo que gira, y luego como una suma.

lesson-berger-circle-title = Un círculo que gira
lesson-berger-circle-story = Para organizar una [liga](round-robin), pon al último jugador en el centro y a los demás en círculo. Un radio y varias cuerdas paralelas los unen a todos por parejas.
lesson-berger-circle-task = Gira las líneas ronda a ronda. ¿Se enfrenta dos veces alguna pareja?
lesson-berger-circle-moral = Cada cuerda tiene una sola dirección y cada ronda usa una dirección nueva, así que todos se enfrentan a todos exactamente una vez. Con un número impar de jugadores, el centro queda vacío y el radio señala a quien [descansa](bye).

lesson-berger-sum-title = El círculo como suma
lesson-berger-sum-story = Las cuerdas paralelas unen números que suman lo mismo, contando alrededor del círculo. Con n jugadores, i se enfrenta a j en la ronda `i + j − 1`; si sale n o más, resta `n − 1`. Para saber cuándo te toca el jugador n, usa tu propio número como i y como j.
lesson-berger-sum-task = Elige dos números cualesquiera, calcula su ronda y tócala.
lesson-berger-sum-moral = La suma también da los colores: si `i + j` es impar, lleva blancas el número menor, y si es par, el mayor. Contra el jugador n llevan blancas los de la primera mitad de la lista.

turn = Girar
rounds-white-first = Rondas, con las blancas delante
two-different-numbers = Elige dos números distintos.
which-round = Con `n = { $players }`, ¿en qué ronda se enfrentan el { $first } y el { $second }?
round-worked-out = Sí: `{ $sum }`. El número { $white } lleva blancas.
not-that-round = No: en la ronda { $round }, el número { $player } se enfrenta al { $opponent }.
nudge-add = Suma los dos números y resta 1.
nudge-wrap = ¿Es `i + j − 1` demasiado grande para ser una ronda? En el círculo solo hay { $players } jugadores.
nudge-middle = El número { $player } está en el centro, así que usa dos veces el otro número.

lesson-berger-topic = Simetría y aritmética del reloj
lesson-berger-questions =
    ¿Cuántas partidas necesitan ocho jugadores, y en cuántas rondas caben como mínimo?
    Elige dos jugadores del círculo. ¿En cuántas posiciones de las líneas quedan unidos?
    Suma los dos números de cada cuerda en una ronda. ¿Qué observas?
    En cada ronda, ¿quién se queda sin cuerda en el círculo, y con quién juega?
lesson-berger-mistakes =
    Los alumnos calculan `8 · 7 = 56` partidas, con lo que cuentan cada una dos veces, o esperan ocho rondas para ocho jugadores.
    Restan n en vez de `n − 1`. En el círculo solo hay `n − 1` jugadores.
    Usan la suma normal con el jugador n. Ese jugador está en el centro, así que hay que duplicar el otro número.
    Deciden los colores por la ronda. Lo que debe ser par o impar es la suma `i + j`.
lesson-berger-support =
    Empieza con cuatro jugadores y luego con seis, y marca cada pareja en una tabla según aparezca.
    Dibuja las líneas en papel de calco, sujétalo al centro de un círculo de números y gíralo a mano.
    En el paso 2, empieza con números que sumen 10 como máximo. Tras un fallo, el círculo muestra esa ronda, y los alumnos ven quién juega en ella.
lesson-berger-extension =
    ¿Por qué debe haber un número impar de jugadores en el círculo? (Con un número par, unas direcciones emparejan a todos y las otras dejan fuera a dos).
    Demuestra que la regla da a cada jugador una partida por ronda. (En la ronda r, el jugador i necesita `j = r + 1 − i` [módulo](modulo) `n − 1`. Como `n − 1` es impar, sale `j = i` para un único jugador, que se enfrenta a n).
    ¿Quién lleva blancas más veces que negras? (La primera mitad de los números, por una partida. Por eso los números se sortean).
lesson-berger-solution =
    Paso 1: Ninguna pareja se repite. La ronda 1 es `1–8, 2–7, 3–6, 4–5`, y la ronda 2, `8–5, 6–4, 7–3, 1–2`. Las siete rondas usan una vez cada una de las siete direcciones de las cuerdas y contienen `7 · 4 = 28` partidas, es decir, todas las parejas.
    Paso 2: Los jugadores 2 y 5 se enfrentan en la ronda `2 + 5 − 1 = 6`; su suma es impar, así que el 2 lleva blancas. El 6 y el 8 se enfrentan en la ronda `6 + 8 − 1 − 9 = 4`; su suma es par, así que el 8 lleva blancas. El 7 y el 10 se enfrentan en la ronda `7 + 7 − 1 − 9 = 4`, y el 10 lleva blancas.
