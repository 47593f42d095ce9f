lesson-court-cards-title = Las dieciséis cartas
lesson-court-cards-summary = Un antiguo solitario con dos reglas que cumplir a la vez.

lesson-court-cards-ranks-title = Primero, los valores
lesson-court-cards-ranks-story = Saca de una baraja francesa las jotas, las reinas, los reyes y los ases. Son los cuatro valores. Olvídate por ahora de los palos.
lesson-court-cards-ranks-task = Rellena el cuadrado de modo que cada fila y cada columna tenga los cuatro valores.
lesson-court-cards-ranks-moral = Ningún valor se repite en una fila ni en una columna: has hecho un [cuadrado latino](latin-square).

lesson-court-cards-suits-title = Ahora, los palos
lesson-court-cards-suits-story = Los valores ya están colocados, y algunas cartas tienen palo. En una baraja solo hay un rey de corazones, y lo mismo pasa con las demás cartas.
lesson-court-cards-suits-task = Dale un palo a cada carta. Cada fila y cada columna necesita los cuatro palos, y ninguna carta puede aparecer dos veces.
lesson-court-cards-suits-moral = Los valores forman un cuadrado latino, y los palos, otro. Juntos muestran cada carta una vez. Dos cuadrados que encajan así se llaman [ortogonales](orthogonal).

lesson-court-cards-both-title = Todas las cartas
lesson-court-cards-both-story = La primera fila ya está puesta, y las otras doce cartas están en la bandeja. Arrastra una carta al cuadrado, o elige una casilla y luego una carta.
lesson-court-cards-both-task = Coloca las demás de modo que cada fila y cada columna tenga los cuatro valores y los cuatro palos.
lesson-court-cards-both-moral = Mira los cuatro reyes. Están en filas y columnas distintas, y son de palos distintos. Lo mismo ocurre con cada valor, y por eso encajan las dos reglas.

lesson-court-cards-diagonals-title = También las diagonales
lesson-court-cards-diagonals-story = Este es más difícil. Ahora las dos grandes diagonales, de esquina a esquina, también deben cumplir las reglas. Prueba primero con las dos esquinas de abajo.
lesson-court-cards-diagonals-task = Coloca las cartas de modo que cada fila, cada columna y las dos diagonales tengan los cuatro valores y los cuatro palos.
lesson-court-cards-diagonals-moral = Diez líneas cumplen las dos reglas. Mira las cuatro esquinas y las cuatro cartas del centro: también tienen todos los valores y todos los palos.
lesson-court-cards-show-diagonals = Mostrar las diagonales
lesson-court-cards-diagonals-shown = Cada una de estas dos diagonales necesita los cuatro valores y los cuatro palos.
lesson-court-cards-diagonal-repeats =
    { $is-from-left ->
        [yes] En la diagonal que sale de arriba a la izquierda se repite esto: { $symbol }.
       *[no] En la diagonal que sale de arriba a la derecha se repite esto: { $symbol }.
    }

lesson-court-cards-topic = Lógica y trabajo sistemático
lesson-court-cards-questions =
    ¿Qué cartas no pueden ir en esta casilla? ¿Cómo lo sabes?
    ¿A qué casilla le quedan menos opciones?
    ¿Dónde están los cuatro reyes? ¿Qué observas en sus filas y columnas?
    ¿Es tu respuesta igual que la de quien tienes al lado? ¿Pueden estar bien las dos?
lesson-court-cards-mistakes =
    Los alumnos comprueban las filas y se olvidan de las columnas.
    Dan siempre el mismo palo a cada valor: los palos parecen correctos, pero una carta aparece cuatro veces.
    Forman cada fila de valores desplazando un lugar la anterior. En ese cuadrado no hay forma de poner los palos, así que deben cambiar los valores: el fallo no está en sus comprobaciones.
lesson-court-cards-support =
    Da cartas de verdad a cada pareja, o imprime «Cartas para recortar» desde Fichas.
    Deja que un alumno compruebe los valores mientras el otro comprueba los palos.
    Empieza con nueve cartas: tres valores de tres palos.
lesson-court-cards-extension =
    Con la primera fila fija hay 12 formas de terminar, y solo 2 cumplen las reglas en las diagonales. ¿Puede la clase encontrar las dos?
    La primera fila se puede colocar de `24 × 24 = 576` formas. ¿Cuántas soluciones tiene en total cada problema? Son 6912 y 1152.
    Prueba con cuatro cartas: dos valores de dos palos. ¿Por qué no se puede?
lesson-court-cards-solution =
    Llama 1a, 2b, 3c y 4d a las cartas de la primera fila, con un número para el valor y una letra para el palo.
    Las otras filas pueden ser entonces `3d 4c 1b 2a`, `4b 3a 2d 1c` y `2c 1d 4a 3b`. Así se cumplen las reglas también en las diagonales.
    En el segundo paso todos los huecos están obligados: descarta los palos de su fila, de su columna y de las otras cartas de su valor.
