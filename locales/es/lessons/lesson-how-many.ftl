lesson-how-many-title = ¿Cuántos hay?
lesson-how-many-summary = Primero estima y luego cuenta.

lesson-how-many-collect-title = Colecciona los cuadrados de orden 3
lesson-how-many-collect-story = Hay un [cuadrado latino](latin-square) de [orden](order) 1 y dos de orden 2. Cada nuevo cuadrado de orden 3 que hagas irá al estante.
lesson-how-many-collect-task = Rellena el cuadrado. Después arrastra sus filas y columnas para encontrar todos los demás.
lesson-how-many-collect-moral = Hay doce: 6 formas de escribir la primera fila, 2 de escribir la segunda, y la tercera queda obligada.

lesson-how-many-reduced-title = Cuadrados reducidos
lesson-how-many-reduced-story = Los cuadrados de orden 4 no caben en un estante. Fíjate solo en los [reducidos](reduced): los que tienen en orden la primera fila y la primera columna.
lesson-how-many-reduced-task = Termina este cuadrado de todas las formas posibles. Pulsa Reiniciar después de cada una.
lesson-how-many-reduced-moral = Hay cuatro. Con un 3 o un 4 en la fila 2, columna 2, el resto queda obligado; con un 1 quedan dos formas.

lesson-how-many-sort-title = Todo cuadrado se puede reducir
lesson-how-many-sort-story = Basta con contar los [cuadrados reducidos](reduced), porque cualquier cuadrado se convierte en uno de ellos al ordenarlo.
lesson-how-many-sort-task = Arrastra las columnas hasta que la primera fila sea `1 2 3 4`. Después ordena las tres filas de debajo.
lesson-how-many-sort-moral = Ahora, al revés: las [`n!`](factorial) formas de colocar las columnas y las `(n − 1)!` formas de colocar las filas inferiores dan siempre cuadrados distintos. Así, ℓ cuadrados reducidos dan `L = n! · (n − 1)! · ℓ` cuadrados en total. Aquí son `24 · 6 · 4 = 576`.

lesson-how-many-guess-title = Estima y luego cuenta
lesson-how-many-guess-story = El ordenador hace lo mismo que tú: cuenta los [cuadrados reducidos](reduced) y multiplica.
lesson-how-many-guess-task = Estima el número de cuadrados de cada [orden](order) antes de contarlos. Sigue hasta el orden 7.
lesson-how-many-guess-moral = Nadie conoce una fórmula rápida para ℓ. Contar los órdenes 8 a 11 llevó a los investigadores desde 1967 hasta 2005.

squares-found = Encontrados: { $count }
empty-shelf = Vaciar el estante
your-guess = Tu estimación para el orden { $order }
you-guessed = estimaste { $guess }
count-them = Contar
look-up = Consultar
order-n = Orden, n
reduced-count = Cuadrados reducidos, ℓ
total-count = Todos, `n! · (n − 1)! · ℓ`
published = publicado, no calculado aquí: { $source }

lesson-how-many-topic = Recuento sistemático
lesson-how-many-questions =
    ¿De cuántas formas se puede escribir la primera fila en el orden 3? Una vez escrita, ¿cuántas opciones quedan?
    ¿Cómo sabes que los has encontrado todos, y ninguno dos veces?
    En el cuadrado reducido, ¿qué números podrían ir en la fila 2, columna 2? ¿Qué se deduce de cada uno?
    ¿Por qué reordenamos las cuatro columnas, pero solo tres de las filas?
    Los recuentos empiezan por 1, 2, 12, 576. ¿Qué esperas a continuación, y por qué?
lesson-how-many-mistakes =
    Los alumnos consideran igual un cuadrado girado o con otros colores. Aquí dos cuadrados son distintos si difieren en alguna casilla.
    Suman las opciones, `6 + 2`, en vez de multiplicarlas. Dibuja el árbol: cada una de las 6 primeras filas tiene 2 ramas.
    Se quedan en tres cuadrados reducidos, sin ver que con un 1 en la fila 2, columna 2, se puede terminar de dos formas.
    Multiplican por `4! · 4!`. Así cuentan cada cuadrado cuatro veces, porque cualquiera de sus cuatro filas podría haber quedado la primera.
    Sus estimaciones para los órdenes 5 a 7 se quedan muy cortas. Anótalas en la pizarra antes de cada recuento: lo que se busca es la sorpresa.
lesson-how-many-support =
    Escribe primero con la clase las seis ordenaciones de 1, 2, 3, y da una a cada pareja de alumnos como primera fila.
    Corta un cuadrado de papel en columnas para ordenarlo, pégalo con cinta y córtalo después en filas.
    Los más pequeños pueden parar tras el paso 2 y pasar directamente a las estimaciones, sin la fórmula.
lesson-how-many-extension =
    Cuenta el orden 4 de otra manera. (Bajo 1234 hay 9 segundas filas posibles. Tres se pueden terminar de 4 formas, y seis, de 2, lo que da 24; y `24 · 24 = 576`).
    A un cuadrado por segundo, ¿cuánto se tardaría en ver todos los de orden 6? (Casi 26 años).
    Demuestra, sin usar cuadrados reducidos, que el número de cuadrados de orden n siempre es divisible por `n!`. (Al renombrar los símbolos, se agrupan en familias de ese tamaño).
lesson-how-many-solution =
    Paso 1: Bajo la primera fila 123, las otras son `231 / 312` o `312 / 231`. Hay 6 primeras filas y, por tanto, `6 · 2 = 12` cuadrados. Para reunirlos, recorre las seis ordenaciones de las columnas, intercambia las dos filas inferiores y recórrelas otra vez.
    Paso 2: Bajo la primera fila, los cuatro cuadrados son `2143 / 3412 / 4321`, `2143 / 3421 / 4312`, `2341 / 3412 / 4123` y `2413 / 3142 / 4321`. En la fila 2, columna 2, no puede ir un 2, así que al probar ahí 1, 3 y 4 no se escapa ninguno.
    Paso 3: Pon las columnas en el orden segunda, cuarta, primera, tercera, e intercambia después las filas 2 y 4. Se obtiene `1234 / 2143 / 3412 / 4321`. Cada cuadrado se ordena de una sola forma, así que cada cuadrado reducido representa a `24 · 6 = 144` cuadrados.
    Paso 4: Los órdenes 1 a 7 tienen 1, 1, 1, 4, 56, 9408 y 16 942 080 cuadrados reducidos. Los totales son 1, 2, 12, 576, 161 280, 812 851 200 y 61 479 419 904 000. Por ejemplo, `120 · 24 · 56 = 161 280`.
