lesson-chessboard-title = El propio tablero
lesson-chessboard-summary = Cúbrelo de trigo, córtalo, repártelo entre cuatro caballos y crúzalo con una recta.

lesson-chessboard-wheat-title = La recompensa del inventor
lesson-chessboard-wheat-story = Según la leyenda, el inventor del ajedrez pide al rey un grano de trigo por la primera casilla, dos por la segunda, cuatro por la tercera, y así sucesivamente, siempre el doble.
lesson-chessboard-wheat-task = Adivina cuánto pesará todo el trigo. Después llena el tablero.
lesson-chessboard-wheat-moral = El rey debe `2⁶⁴ − 1` granos. Es más trigo del que cosecharía el mundo entero en mil años.

lesson-chessboard-sum-title = Falta un grano
lesson-chessboard-sum-story = Los totales son 1, 3, 7, 15, y las casillas siguientes tienen 2, 4, 8, 16. Para ver por qué al total siempre le falta uno, toma prestado un grano rojo y empieza con él un montón.
lesson-chessboard-sum-task = Añade las casillas a tu montón una a una. Compáralo cada vez con la casilla siguiente.
lesson-chessboard-sum-moral = El montón iguala a la casilla siguiente, así que al añadirla se duplica y vuelve a igualar a la siguiente. Tras 64 casillas tiene `2⁶⁴` granos. Devuelve el rojo y quedan `2⁶⁴ − 1`.

lesson-chessboard-small-title = Corta un tablero pequeño
lesson-chessboard-small-story = Un corte sigue una línea entre casillas y atraviesa en línea recta un solo trozo, de borde a borde.
lesson-chessboard-small-task = Toca las líneas para cortar este tablero en 12 casillas. Después toma otro tablero e intenta hacerlo con menos cortes.
lesson-chessboard-small-moral = Lo hagas como lo hagas, son 11 cortes. Mira la tabla: ¿cómo cambia con cada corte el número de trozos?

lesson-chessboard-whole-title = Corta el tablero entero
lesson-chessboard-whole-story = La regla es la misma: cada corte atraviesa un solo trozo.
lesson-chessboard-whole-task = Predice cuántos cortes hacen falta para separar las 64 casillas. Haz tú unos cuantos y deja que termine el ordenador.
lesson-chessboard-whole-moral = Cada corte añade exactamente un trozo, así que pasar de 1 trozo a 64 exige siempre 63 cortes. Es una [eliminatoria](knockout) al revés: en ella cada partida quita un jugador, así que `n` jugadores necesitan `n − 1` partidas.

lesson-chessboard-stack-title = Apila los trozos
lesson-chessboard-stack-story = Ahora los trozos se apilan antes de cada corte, con las esquinas superiores izquierdas juntas. El cuchillo atraviesa todos los trozos que tiene debajo.
lesson-chessboard-stack-task = Separa las 64 casillas con el menor número de cortes que puedas.
lesson-chessboard-stack-moral = Bastan seis cortes si cada uno parte todos los trozos por la mitad. Los apiles como los apiles, un corte como mucho duplica el número de trozos, así que cinco cortes dan como máximo `2⁵ = 32`.

lesson-chessboard-knights-title = Cuatro caballos
lesson-chessboard-knights-story = Cuatro caballos quieren repartirse el tablero. Cada uno debe quedar en su propio trozo, y los trozos deben ser [congruentes](congruent): de igual forma y tamaño, aunque estén girados o volteados.
lesson-chessboard-knights-task = Elige un color y arrastra por las casillas para pintar cada uno de los cuatro trozos.
lesson-chessboard-knights-moral = Un cuarto de vuelta del tablero puede llevar cada trozo sobre el siguiente, y eso los hace congruentes. Solo falta separar los caballos, y se consigue con trozos que se enroscan alrededor del centro.

lesson-chessboard-line-title = Una sola recta
lesson-chessboard-line-story = Una recta cruza una casilla si pasa por su interior. No vale tocar una esquina ni ir por un lado.
lesson-chessboard-line-task = Arrastra los dos tiradores hasta que la recta cruce el mayor número posible de casillas.
lesson-chessboard-line-moral = La diagonal solo cruza 8 casillas, pero una recta justo a su lado cruza 15. ¿Podría cruzar 16 otra mejor elegida?

lesson-chessboard-bound-title = ¿Por qué no dieciséis?
lesson-chessboard-bound-story = Dentro del tablero hay 7 líneas verticales y 7 horizontales. Un punto marca cada lugar en el que tu recta cruza una de ellas y entra en otra casilla.
lesson-chessboard-bound-task = Cruza las 14 líneas interiores, pero menos de 15 casillas. ¿Dónde se pierden las casillas?
lesson-chessboard-bound-moral = Tras su primera casilla, la recta debe cruzar una línea interior para entrar en cada casilla nueva. Por ser recta, cruza cada línea una vez como mucho, así que el máximo es `1 + 7 + 7 = 15`. En una esquina gasta dos líneas para una sola casilla.

chessboard-guess = Tu estimación
chessboard-guess-first = ¿Cuál de estos pesos se acercará más al del trigo?
chessboard-guess-passed = Superó tu estimación en la casilla { $square }.
chessboard-next-square = Otra casilla
chessboard-fill-row = Llenar la fila
chessboard-squares-filled = Un tablero con trigo en { $squares } de sus casillas
chessboard-on-square = Granos en la casilla { $square }
chessboard-in-all = Granos en total
chessboard-as-heavy-as = Pesa como
chessboard-at-square = Casilla
chessboard-grain-weighs = Son cifras redondeadas, y se supone que un grano pesa { $milligrams } mg.
chessboard-grams = { $count } g
chessboard-kilograms = { $count } kg
chessboard-tonnes = { $count } t
chessboard-million-tonnes = { $count } mill. de t
chessboard-spoonful = Una cucharada
chessboard-bag = Un paquete de harina
chessboard-child = Un niño
chessboard-elephant = Un elefante
chessboard-cargo = La carga de un barco
chessboard-pyramid = La Gran Pirámide
chessboard-harvest = Una cosecha mundial
chessboard-under-a-spoonful =
    { $count ->
        [one] De momento hay { $count } grano.
       *[other] De momento hay { $count } granos, que no llenarían una cuchara.
    }
chessboard-spoonfuls =
    { $count ->
        [one] El trigo llenaría una cuchara.
       *[other] El trigo llenaría { $count } cucharas.
    }
chessboard-bags =
    { $count ->
        [one] El trigo pesa más que un paquete de harina.
       *[other] El trigo pesa más que { $count } paquetes de harina.
    }
chessboard-children =
    { $count ->
        [one] El trigo pesa más que un niño.
       *[other] El trigo pesa más que { $count } niños.
    }
chessboard-elephants =
    { $count ->
        [one] El trigo pesa más que un elefante.
       *[other] El trigo pesa más que { $count } elefantes.
    }
chessboard-cargoes =
    { $count ->
        [one] El trigo llenaría un barco.
       *[other] El trigo llenaría { $count } barcos.
    }
chessboard-pyramids =
    { $count ->
        [one] El trigo pesa más que la Gran Pirámide.
       *[other] El trigo pesa más que { $count } Grandes Pirámides.
    }
chessboard-harvests =
    { $count ->
        [one] El mundo entero tardaría más de un año en cosechar este trigo.
       *[other] El mundo entero tardaría más de { $count } años en cosechar este trigo.
    }
chessboard-sweep = Añadir la casilla siguiente
chessboard-your-heap = Granos en tu montón
chessboard-only-borrowed = Tu montón es el grano prestado: lo mismo que hay en la casilla 1.
chessboard-heap-holds = Tu montón tiene { $sum }: lo mismo que hay en la casilla { $square }.

chessboard-board-to-cut = Tablero para cortar
chessboard-knife-keys = Las flechas mueven el cuchillo, e Intro corta.
chessboard-knife-at =
    El trozo de { $width } por { $height } en la fila { $row }, columna { $column }: cortar tras su { $down ->
        [yes] columna
       *[no] fila
    } { $after }.
chessboard-cuts = Cortes
chessboard-pieces = Trozos
chessboard-cut-ten = Hacer 10 cortes al azar
chessboard-cut-rest = Cortar todo el resto
chessboard-new-board = Tomar otro tablero
chessboard-cuts-and-pieces = Cortes: { $cuts }. Trozos: { $pieces }.
chessboard-all-cut = Las { $squares } casillas están separadas tras { $cuts } cortes.
chessboard-fewer-possible = Han sido { $cuts } cortes, y se puede con menos. ¿Qué cortes no duplicaron los trozos?
chessboard-earlier-cuts = Cortes en los tableros anteriores: { $counts }.

chessboard-board-to-paint = Tablero para pintar
chessboard-paint-keys = Las flechas mueven, las teclas 1 a 4 pintan y el 0 borra. Mantén Mayús para pintar mientras te mueves.
chessboard-brush = Trozo { $piece }: { $squares } de { $wanted }
chessboard-eraser = Goma
chessboard-all-round = Pintar los cuatro trozos a la vez, por cuartos de vuelta
chessboard-square-holds =
    { $knight ->
        [yes] Caballo en { $square }
       *[no] { $square }
    }, { $piece ->
        [0] sin pintar
       *[other] trozo { $piece }
    }
chessboard-unpainted = Casillas por pintar: { $squares }.
chessboard-many-knights = El trozo { $piece } tiene { $knights } caballos, y solo puede tener uno.
chessboard-too-large = El trozo { $piece } tiene { $squares } casillas, pero cuatro trozos iguales tienen { $wanted } cada uno.
chessboard-falls-apart = El trozo { $piece } se desharía. Sus casillas deben unirse por los lados, no solo por las esquinas.
chessboard-unlike = Los trozos { $piece } y { $other } tienen distinta forma, por mucho que los gires o los voltees.
chessboard-knights-parted = Los cuatro trozos son congruentes, y cada uno tiene un caballo.
chessboard-hint = Pista
chessboard-hint-turn = Piensa en un molinillo. ¿Y si un cuarto de vuelta del tablero llevara cada trozo sobre el siguiente?
chessboard-hint-rings = El tablero son cuatro anillos alrededor del centro, con un caballo en cada uno. Empieza por el centro y da a cada trozo un cuarto de cada anillo.
chessboard-hint-lines = Las líneas discontinuas son cortes de una solución, del centro hacia fuera.

chessboard-line-keys = Las flechas mueven un poco el tirador; con Mayús, una casilla entera.
chessboard-handle = Tirador { $number }: a { $right } de la izquierda y a { $up } de abajo
chessboard-squares-crossed = Casillas cruzadas
chessboard-best = Tu récord
chessboard-vertical = Verticales cruzadas
chessboard-horizontal = Horizontales cruzadas
chessboard-corners = Esquinas (dos a la vez)
chessboard-no-square = La recta va por los lados de las casillas, así que no cruza ninguna.
chessboard-crosses = Casillas cruzadas: { $count }.
chessboard-more-possible = Casillas cruzadas: { $count }. Se pueden cruzar más.
chessboard-only-touches = Casillas cruzadas: { $count }. Al pasar por una esquina, la recta solo roza otras dos.
chessboard-squares-sum = Casillas cruzadas: { $sum }.

lesson-chessboard-topic = Duplicación, invariantes, congruencia y demostración
lesson-chessboard-questions =
    Trigo: ¿en qué casilla está la mitad de todo el trigo? ¿Qué relación hay entre una casilla y todas las anteriores juntas?
    Cortes: ¿qué cambia con cada corte, lo hagas donde lo hagas? ¿Dónde has visto antes eso de «uno menos»?
    Pilas: ¿cuánto puede aumentar como máximo el número de trozos con un corte?
    Caballos: ¿cuántas casillas debe tener cada trozo? ¿Entre qué casillas tiene que haber un corte?
    Recta: ¿qué tiene que pasar para que entre en otra casilla? ¿En qué se diferencian «nadie ha conseguido 16» y «16 es imposible»?
lesson-chessboard-mistakes =
    Los alumnos esperan que en medio tablero esté la mitad del trigo. Las primeras 32 casillas tienen unas 215 toneladas, menos de una parte entre cuatro mil millones.
    Ponen `2⁶⁴` granos en la última casilla. En la primera no se duplica, así que la última tiene `2⁶³`.
    Responden que son 14 cortes, uno por línea. Así se cortan varios trozos a la vez, y la primera regla no lo permite.
    Pintan trozos de igual área pero distinta forma, o trozos unidos solo por una esquina.
    Creen que la gran diagonal es la mejor recta, o cuentan las casillas que solo roza.
lesson-chessboard-support =
    Los cuatro problemas son independientes y llevan unos 15 minutos cada uno, así que elige dos o tres para una clase corta.
    Pon granos de arroz de verdad en la primera fila y escribe cada total bajo su casilla.
    Corta un tablero de papel de 2 por 3 casillas y di en voz alta el número de trozos tras cada corte.
    Para los caballos, reparte papel de calco que puedan girar. Tras la segunda pista, los alumnos pueden pintar los cuatro trozos a la vez.
    Tiende un hilo sobre un tablero de papel de 3 por 3 casillas, donde el máximo es 5.
lesson-chessboard-extension =
    ¿Cuánto se tardaría en contar el trigo a un grano por segundo? (Unos 585 000 millones de años).
    Si los granos se triplicaran cada vez, ¿qué relación habría entre el total y la casilla siguiente? (Quita un grano a esa casilla y toma la mitad del resto).
    ¿Cuántos cortes necesita un tablero de 3 por 3 si se apila? (Cuatro, porque la casilla central tiene cuatro lados). ¿Y uno de 5 por 5? (Seis, aunque `2⁵` es mayor que 25).
    Dos jugadores cortan un trozo por turnos, y pierde quien no puede cortar. ¿Quién gana en un tablero de ajedrez? (El primero, haga lo que haga, porque 63 es impar).
    ¿Cuántas casillas puede cruzar una recta en un tablero de `m` por `n`? (`m + n − 1`). ¿Cuántas cruza la diagonal? (`m + n` menos su máximo común divisor).
lesson-chessboard-solution =
    El trigo suma `2⁶⁴ − 1`, es decir, 18 446 744 073 709 551 615 granos. A 50 mg por grano son unos 922 000 millones de toneladas, más de 1150 cosechas mundiales de 800 millones de toneladas.
    Con un grano más se obtiene `1 + 1 = 2`, luego `2 + 2 = 4`, etc., así que las primeras `n` casillas tienen `2ⁿ − 1` granos.
    Cada corte simple añade un trozo, así que 12 casillas exigen 11 cortes, y 64 exigen 63.
    Si se apila, corta por la mitad tres veces a lo ancho y tres a lo alto. Cinco cortes dan como máximo 32 trozos.
    El trozo de un caballo es d4, de d3 a g3, de g4 a g8 y de f8 a a8. Los otros tres se obtienen con cuartos de vuelta alrededor del centro. También vale su simétrico respecto a la diagonal a1–h8, y se acepta cualquier respuesta correcta.
    Si se desplaza un poco la diagonal hacia un lado, cruza 15 casillas. Tras la primera casilla solo hay 14 líneas interiores que cruzar, así que 16 es imposible. La propia diagonal cruza las 14, pero de dos en dos.
