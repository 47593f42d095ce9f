lesson-fair-match-title = Un encuentro justo
lesson-fair-match-summary = Tres deseos de los organizadores y un problema de 1970.

lesson-fair-match-wishes-title = Tres deseos
lesson-fair-match-wishes-story = Las blancas mueven primero, lo que es una ventaja. En una casilla oscura, el jugador de la izquierda lleva negras. Los organizadores tienen tres deseos, que verás abajo.
lesson-fair-match-wishes-task = Toca casillas hasta que se cumplan a la vez el primer deseo y el tercero.
lesson-fair-match-wishes-moral = Todos alternan blancas y negras. Pero en cada ronda lleva blancas un equipo entero, así que el marcador tras la ronda 1 dice poco.

lesson-fair-match-every-round-title = Justo en cada ronda
lesson-fair-match-every-round-story = En una casilla oscura, el jugador de la izquierda lleva negras. Para un reparto [justo](fair-shading) de los colores, debe ser oscura la mitad de cada fila, de cada columna y de cada ronda.
lesson-fair-match-every-round-task = Sombrea el cuadrado de modo que todos los recuentos marquen 2:2.
lesson-fair-match-every-round-moral = Se cumplen los dos primeros deseos, pero ahora no el tercero. ¿Ha sido solo mala suerte?

lesson-fair-match-clash-title = Por qué chocan dos deseos
lesson-fair-match-clash-story = La ronda 1 es justa: Ana lleva blancas, y también Félix, del otro equipo. Los dos tienen que enfrentarse en alguna ronda.
lesson-fair-match-clash-task = Ahora su partida es clara: ¿quién lleva blancas dos veces seguidas? Oscurécela. ¿Pueden seguir alternando colores los dos?
lesson-fair-match-clash-moral = Dos jugadores que empiezan con el mismo color y siempre alternan necesitan el mismo color en todas las rondas, así que nunca pueden enfrentarse. Sea cual sea el tamaño de los equipos, los deseos 2 y 3 no pueden cumplirse a la vez.

lesson-fair-match-by-mate-title = Sombrear con un compañero
lesson-fair-match-by-mate-story = Con ocho por equipo, ir probando es lento. Pero cada letra de un [compañero](mate) aparece una vez en cada fila, una en cada columna y una con cada número.
lesson-fair-match-by-mate-task = Toca una letra para oscurecer todas sus casillas. Elige cuatro letras cualesquiera.
lesson-fair-match-by-mate-moral = Esto funciona con todo [orden](order) par que tenga una pareja [ortogonal](orthogonal), es decir, con todos salvo 2 y 6.

lesson-fair-match-six-a-side-title = Seis contra seis
lesson-fair-match-six-a-side-story = En 1970, la URSS jugó contra Yugoslavia con seis por equipo, y los organizadores no encontraron un calendario justo. Ningún cuadrado de orden 6 tiene un [compañero](mate) que ayude.
lesson-fair-match-six-a-side-task = Intenta sombrear el [cuadrado cíclico](cyclic), a mano o con la búsqueda del ordenador. Si no sale, prueba con otros cuadrados.
lesson-fair-match-six-a-side-moral = El cuadrado más obvio no admite un sombreado justo, pero este sí. Un compañero garantiza un encuentro justo, pero un encuentro justo no necesita compañero.

lesson-fair-match-solved-title = El problema de 1970, resuelto
lesson-fair-match-solved-story = A. Bitman planteó la pregunta a un ordenador: ¿cuáles de los cuadrados de orden 6 [esencialmente distintos](class) admiten un [sombreado justo](fair-shading)?
lesson-fair-match-solved-task = Repite su cálculo. Después abre cualquier cuadrado sombreado y juégalo como encuentro.
lesson-fair-match-solved-moral = La mayoría de los cuadrados habría servido. El cíclico, el primero que cualquiera prueba, es de los pocos que fallan.

lesson-fair-match-topic = Equilibrio, paridad e imposibilidad
lesson-fair-match-questions =
    ¿Qué puede significar aquí «justo»: justo para cada jugador, o para cada equipo en cada ronda?
    Al oscurecer una casilla, ¿qué tres recuentos cambian?
    Si dos jugadores empiezan con blancas y siempre alternan, ¿qué colores necesitan en la ronda 2? ¿Y en la 3?
    ¿Por qué sirven cuatro letras cualesquiera del compañero?
    Ningún cuadrado de orden 6 tiene compañero. ¿Se deduce que ninguno admite un sombreado justo?
lesson-fair-match-mistakes =
    Los alumnos buscan la alternancia a lo largo de una fila. Las rondas son los números, así que hay que seguir las casillas de un jugador en el orden 1, 2, 3, 4.
    Olvidan que una casilla oscura da las blancas al jugador de arriba.
    Sombrean como en un tablero de ajedrez. Eso equilibra filas y columnas, pero en este cuadrado deja cada ronda toda clara o toda oscura.
    Confunden «tantas blancas como negras» con «blancas y negras alternas». Blancas, blancas, negras, negras cumple el primer deseo, pero no el tercero.
    Convierten «un compañero da un sombreado justo» en «sin compañero no hay sombreado justo». El paso 5 es el contraejemplo.
lesson-fair-match-support =
    Da a ocho alumnos una tarjeta blanca por una cara y negra por la otra, y que representen las rondas.
    Trabaja ronda a ronda: oscurece dos de los cuatro unos, luego dos de los doses, y observa los recuentos de los bordes.
    Los pasos 1 a 3 dan para una clase entera. Los demás necesitan la lección «{ lesson-orthogonal-title }».
lesson-fair-match-extension =
    ¿Por qué no hay sombreado justo con cinco por equipo? (Cinco partidas no se pueden partir por la mitad. Lo mejor posible es tres y dos).
    El cuadrado cíclico de orden 4 no tiene compañero. ¿Admite un sombreado justo? (Sí, de 12 formas).
    Demuestra que el cuadrado cíclico de orden 6 no lo admite. (Cuenta desde 0. En las casillas oscuras, tanto las filas como las columnas y los símbolos sumarían 45. Pero un símbolo es fila más columna, restando 6 o no, así que la suma de los símbolos es par).
lesson-fair-match-solution =
    Paso 1: Oscurece todos los 2 y los 4, o todos los 1 y los 3. No sirve nada más: dos jugadores que alternan solo pueden enfrentarse si empezaron con colores distintos, así que todo un equipo debe empezar igual.
    Paso 2: Hay 12 soluciones. En una, Ana y Bruno tienen casillas oscuras contra Eva y Gema, y Carlos y Diana, contra Félix y Hugo.
    Paso 3: Si la casilla es clara, Ana lleva blancas dos veces seguidas; si es oscura, le pasa a Félix. En un encuentro de cualquier tamaño, una primera ronda justa da blancas a alguien de cada equipo, y cuando esos dos se enfrentan, uno tiene que haber dejado de alternar.
    Paso 4: Sirven cuatro cualesquiera de las ocho letras, lo que da 70 soluciones. Cada letra oscurece una casilla de cada fila, columna y ronda, así que cuatro letras oscurecen cuatro de las ocho.
    Paso 5: La búsqueda muestra que el cuadrado cíclico no admite un sombreado justo. Pulsa «Cuadrado al azar» y vuelve a sombrear: sirven unos 19 de cada 20 cuadrados.
    Paso 6: De las 22 clases, 16 admiten un sombreado justo. Las otras seis solo contienen 480 de los 9408 cuadrados reducidos, y el cíclico está entre ellos.
