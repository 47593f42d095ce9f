lesson-euler-title = Los 36 oficiales de Euler
lesson-euler-summary = Un desfile famoso y una conjetura que resistió 177 años.

lesson-euler-try-title = Coloca a los oficiales
lesson-euler-try-story = En 1782, Euler se preguntó si 36 oficiales, de seis rangos y seis regimientos, uno de cada rango por regimiento, pueden formar en cuadrado con cada rango y cada regimiento una vez en cada fila y columna. Cuatro regimientos ya están colocados.
lesson-euler-try-task = Pon una E y una F en cada fila y en cada columna. ¿Cuánto puedes acercarte a 36 oficiales distintos?
lesson-euler-try-moral = Sin repetir regimiento en ninguna fila ni columna, nadie puede pasar de 34: faltan dos oficiales, y otros dos aparecen dos veces.

lesson-euler-search-title = Que busque el ordenador
lesson-euler-search-story = Quizá los cuatro primeros regimientos estaban mal colocados. Un [compañero](mate) necesita seis [transversales](transversal) sin casillas comunes, y el ordenador puede probarlas todas.
lesson-euler-search-task = Busca un compañero. Después prueba con otros cuadrados al azar y vuelve a buscar.
lesson-euler-search-moral = Falla siempre. Pero eso no demuestra nada: hay 812 851 200 cuadrados de [orden](order) 6.

lesson-euler-census-title = Todos a la vez
lesson-euler-census-story = Intercambiar filas, columnas o símbolos no cambia que un cuadrado tenga o no [compañero](mate). Así que basta con agrupar los cuadrados en [clases](class) y probar uno de cada una.
lesson-euler-census-task = Clasifica todos los cuadrados de orden 6 y busca un compañero en cada clase.
lesson-euler-census-moral = Los 36 oficiales no pueden formar como pedía Euler. Gaston Tarry lo demostró en 1900, examinando los casos a mano.

lesson-euler-order-ten-title = Euler se equivocó con el 10
lesson-euler-order-ten-story = Los órdenes 2 y 6 fallan, así que Euler [conjeturó](conjecture) que también fallarían 10, 14, 18, etc. La conjetura resistió 177 años.
lesson-euler-order-ten-task = Junta estos dos cuadrados. Después prueba los órdenes 14 y 18.
lesson-euler-order-ten-moral = Parker encontró una pareja de orden 10 en 1959. En 1960, Bose, Shrikhande y él ya habían demostrado que solo 2 y 6 son imposibles.

lesson-euler-topic = Conjeturas y demostración por casos
lesson-euler-questions =
    Cada fila tiene dos casillas vacías. Cuando eliges dónde va la E en una fila, ¿qué más queda decidido?
    ¿Podría haber exactamente 35 oficiales distintos?
    El ordenador ha fallado con diez cuadrados. ¿Qué sabemos ahora que antes no sabíamos, y qué seguimos sin saber?
    ¿Por qué basta con probar un cuadrado de cada clase?
    ¿Qué indicios tenía Euler sobre el orden 10? ¿Cuántos ejemplos hacen falta para demostrar que se equivocaba?
lesson-euler-mistakes =
    Los alumnos llegan a 36 oficiales distintos repitiendo un regimiento en una fila o columna. Eso incumple la regla, y el conflicto queda marcado: el límite de 34 vale para los cuadrados que la cumplen.
    Creen que muchas búsquedas fallidas equivalen a una demostración. El paso 2 prueba unos pocos cuadrados; el paso 3 los abarca todos.
    Creen que un cuadrado con transversales ha de tener compañero. Necesita seis sin casillas comunes.
    Esperan que los órdenes mayores sean más difíciles, y que el 10 falle si falla el 6. Los cuadrados mayores dejan más libertad.
lesson-euler-support =
    Da antes la lección «{ lesson-orthogonal-title }», o al menos sus nueve oficiales.
    Pon una E en la primera casilla vacía y sigue las casillas obligadas, de fila a columna y de columna a fila, hasta cerrar la cadena.
    Compara las clases con barajar una misma mano de cartas: cambia el orden, pero no lo que se puede formar con ella.
lesson-euler-extension =
    Demuestra que el orden 2 es imposible. (En cada uno de los dos cuadrados, una diagonal tiene dos veces el mismo símbolo, así que su par se repite).
    Demuestra que no se puede llegar a 35. (Si falta la torre de E, se repite alguna torre y también algún oficial de E. Son oficiales distintos, así que se repiten al menos dos).
    Demuestra que el cuadrado cíclico de orden 6 no tiene transversales. (Seis casillas de filas y columnas distintas suman un múltiplo de 6, y 21 no lo es).
lesson-euler-solution =
    Paso 1: Las casillas vacías forman tres cadenas, y cada una se puede rellenar de dos formas. Cuatro de las ocho combinaciones dan 34 oficiales, y cuatro dan 30. Para obtener 34, rellena los huecos de las seis filas, de izquierda a derecha, con EF, FE, EF, EF, FE y FE. Entonces la torre de E y el peón de F aparecen dos veces.
    Paso 2: Este cuadrado tiene 8 transversales, pero como mucho cuatro sin casillas comunes, y un compañero necesita seis. Cualquier otro cuadrado de orden 6 también falla.
    Paso 3: Los 9408 cuadrados reducidos se reparten en 22 clases. Diez no tienen transversales, ocho tienen 8, tres tienen 24 y una tiene 32, y ninguna tiene compañero. Un intercambio hecho en ambos cuadrados los mantiene ortogonales, así que un fallo resuelve toda una clase.
    Paso 4: Los 100 pares aparecen una vez, y este único ejemplo refuta la conjetura. Los órdenes 14 y 18 muestran 196 y 324 pares.
