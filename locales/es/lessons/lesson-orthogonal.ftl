lesson-orthogonal-title = Cuadrados ortogonales
lesson-orthogonal-summary = Dos cuadrados en uno, y un cuadrado sin compañero.

lesson-orthogonal-nine-officers-title = Nueve oficiales
lesson-orthogonal-nine-officers-story = Los regimientos A, B y C envían cada uno un rey, una dama y una torre. Cada fila y cada columna debe tener los tres rangos y los tres regimientos. Los rangos ya están colocados.
lesson-orthogonal-nine-officers-task = Asigna un regimiento a cada oficial, de modo que no haya dos oficiales iguales.
lesson-orthogonal-nine-officers-moral = Los rangos forman un [cuadrado latino](latin-square) y los regimientos otro, y juntos muestran cada par una vez. Los cuadrados así se llaman [ortogonales](orthogonal).

lesson-orthogonal-overlay-title = Uno encima del otro
lesson-orthogonal-overlay-story = Euler escribía un cuadrado con letras latinas y el otro con letras griegas. Aquí cada fila es la anterior desplazada: un lugar en el primer cuadrado y dos en el segundo.
lesson-orthogonal-overlay-task = ¿Aparecerá algún par dos veces? Junta los cuadrados.
lesson-orthogonal-overlay-moral = Aparecen los 25 pares, así que es un cuadrado grecolatino. Desplazar uno y dos lugares funciona con cualquier [orden](order) impar.

lesson-orthogonal-arrays-title = Las tablas de filas y de columnas
lesson-orthogonal-arrays-story = Aquí cada letra solo indica su fila, así que un par repetido significa que un número aparece dos veces en una fila. Las letras que indican las columnas sirven igual para comprobar las columnas.
lesson-orthogonal-arrays-task = Cambia dos números para que los dos juegos de letras den los 16 pares.
lesson-orthogonal-arrays-moral = Una tabla es un cuadrado latino si y solo si es [ortogonal](orthogonal) a estas dos, aunque ninguna de ellas es un cuadrado latino.

lesson-orthogonal-no-mate-title = Un cuadrado sin compañero
lesson-orthogonal-no-mate-story = Un cuadrado ortogonal a otro es su [compañero](mate). En un compañero de este [cuadrado cíclico](cyclic), las cuatro A estarían en filas y columnas distintas, y sobre cuatro números distintos. Un conjunto de casillas así se llama [transversal](transversal).
lesson-orthogonal-no-mate-task = Intenta colocar cuatro A. Cuando te atasques, pide una transversal.
lesson-orthogonal-no-mate-moral = Aquí cada número es `fila + columna − 1`, o eso menos 4. Por tanto, cuatro casillas de filas y columnas distintas suman `10 + 10 − 4 = 16`, menos algunos cuatros. Pero una transversal sumaría `1 + 2 + 3 + 4 = 10`, que no es múltiplo de 4.

lesson-orthogonal-other-kind-title = El otro tipo
lesson-orthogonal-other-kind-story = Por muchos intercambios que hagas, el [cuadrado cíclico](cyclic) no se convierte en este, y este sí tiene [transversales](transversal).
lesson-orthogonal-other-kind-task = Construye su [compañero](mate): da a cada letra su propia transversal.
lesson-orthogonal-other-kind-moral = Un cuadrado tiene compañero si y solo si sus casillas se pueden repartir en transversales. De los 576 cuadrados de orden 4, 144 tienen compañero.

lesson-orthogonal-topic = Pares ordenados y demostración
lesson-orthogonal-questions =
    ¿Cuántos oficiales distintos salen de tres rangos y tres regimientos? ¿Por qué debe estar cada uno exactamente una vez en el cuadrado?
    ¿Por qué los regimientos no pueden copiar sin más el patrón de los rangos?
    Mira solo las casillas de una letra. ¿Qué cumplen sus filas, sus columnas y sus números?
    Has colocado tres A y la cuarta no encaja. ¿Es mala suerte? ¿Qué convencería a alguien que no lo ha intentado?
    ¿Cuánto suman los números de cuatro casillas cualesquiera de filas y columnas distintas del cuadrado cíclico?
lesson-orthogonal-mistakes =
    Los alumnos se conforman con que el segundo cuadrado sea latino. Además no debe repetirse ningún par: señálales la tabla de pares.
    Llaman ortogonal a un solo cuadrado. Hacen falta dos, como con «paralelas».
    Creen que una transversal tiene que ser una diagonal, o que toda diagonal lo es. La diagonal principal del paso 5 solo tiene unos.
    Confunden «no he encontrado ninguna» con «no hay ninguna». La suma del paso 4 es lo que permite pasar de lo uno a lo otro.
    Concluyen del paso 4 que el orden 4 no tiene parejas. Solo falla esa clase de cuadrados, como muestra el paso 5.
lesson-orthogonal-support =
    Usa nueve cartas: el rey, la reina y la jota de tres palos. Las cartas no pueden repetirse, así que solo hay que comprobar las filas y las columnas.
    Coloca las letras de una en una, y termina cada letra antes de empezar la siguiente.
    El paso 3 es el más abstracto, y los siguientes no lo necesitan. En el paso 4, deja que los alumnos sumen varios grupos de cuatro casillas antes de ver el argumento.
lesson-orthogonal-extension =
    ¿Por qué desplazar uno y dos lugares falla con un orden par? (A media altura, el segundo cuadrado repite su primera fila).
    Generaliza la suma del paso 4 a todo cuadrado cíclico de orden par n. (Trabajando [módulo](modulo) n, las casillas suman 0, pero `1 + 2 + … + n` da resto `n/2`).
    Busca un tercer cuadrado ortogonal a los dos del paso 5. (Los dos compañeros de la solución son ortogonales entre sí).
lesson-orthogonal-solution =
    Paso 1: Los regimientos, fila a fila, son `ABC / CAB / BCA`. El único otro cuadrado latino con esa primera fila copia los rangos y solo da tres oficiales distintos.
    Paso 2: No se repite ningún par. Cuenta desde 0 y trabaja módulo 5: la fila f, columna c, contiene `f + c` y `2f + c`. Su diferencia da f, y entonces cualquiera de los dos da c, así que cada par corresponde a una sola casilla.
    Paso 3: La fila 2 tiene dos doses, y la fila 4, dos cuatros. En la columna 3, cambia el 2 por un 4 y el 4 por un 2. También sirve hacer ese mismo cambio en la columna 1.
    Paso 4: No se puede. Cuatro casillas de filas y columnas distintas siempre suman 4, 8, 12 o 16, mientras que 1, 2, 3 y 4 suman 10. Sin transversales no hay dónde poner las A, así que no hay compañero.
    Paso 5: El cuadrado tiene 8 transversales, que reparten sus casillas de dos formas. Con la primera fila ABCD, los compañeros son `ABCD / CDAB / DCBA / BADC` y `ABCD / DCBA / BADC / CDAB`. Al renombrar las letras salen 48 compañeros en total.
