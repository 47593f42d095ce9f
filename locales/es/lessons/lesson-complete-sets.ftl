lesson-complete-sets-title = Conjuntos completos de cuadrados
lesson-complete-sets-summary = Cuerpos finitos, una geometría de 16 puntos y cenas en las que todos coinciden una vez.

lesson-complete-sets-modulo-title = Muchos cuadrados a la vez
lesson-complete-sets-modulo-story = Estas son las tablas de `a·i + j` [módulo n](modulo) para cada `a` de 1 a `n − 1`. Si todas son cuadrados latinos y son [ortogonales](orthogonal) dos a dos, forman un [conjunto completo](complete-set).
lesson-complete-sets-modulo-task = Elige una conjetura y cambia `n` hasta descartar las demás.
lesson-complete-sets-modulo-moral = Si `n` es primo, cada `a` y cada diferencia `a − b` son [coprimos](coprime) con `n`, así que el conjunto es completo. El orden 4 falla aquí, pero quizá la culpa sea solo de la aritmética.

lesson-complete-sets-four-title = Una nueva aritmética con cuatro números
lesson-complete-sets-four-story = En un [cuerpo](field) se puede dividir entre todo menos 0. Vamos a construir uno con 0, 1, `x` y `x + 1`, con la regla `1 + 1 = 0` y, por tanto, `x + x = 0`.
lesson-complete-sets-four-task = Descubre por qué falla el módulo 4 y calcula después la nueva tabla de multiplicar.
lesson-complete-sets-four-moral = En cada fila hay un 1, así que todo elemento salvo el 0 tiene inverso. Desde ahora escribimos 2 por `x` y 3 por `x + 1`. Existe un cuerpo de `q` elementos si y solo si `q` es potencia de un primo.

lesson-complete-sets-together-title = Los cuadrados de un cuerpo
lesson-complete-sets-together-story = Son otra vez las tablas de `a·i + j`, calculadas ahora en el [cuerpo](field) de `q` elementos. Nuestra [conjetura](conjecture) es que dos cualesquiera son ortogonales.
lesson-complete-sets-together-task = Elige `a` y `b` para comprobar las tres parejas con `q = 4`. Comprueba después una pareja con 8 o 9.
lesson-complete-sets-together-moral = Los órdenes 4, 8 y 9 fallaban módulo `n`, pero funcionan en un cuerpo. Solo el orden 9 ya tiene 28 parejas que comprobar, así que será más rápido demostrarlo.

lesson-complete-sets-field-proof-title = Demostración: un cuerpo da un conjunto completo
lesson-complete-sets-field-proof-story = Toma un [cuerpo](field) cualquiera de `q` elementos y la tabla de `a·i + j` para cada `a` distinto de 0. A lo largo de una fila solo cambia `j`, así que en ninguna fila hay repeticiones.
lesson-complete-sets-field-proof-task = Demuestra que las tablas son cuadrados latinos y que dos cualesquiera son ortogonales.
lesson-complete-sets-field-proof-moral = Para toda potencia de primo `q` hay `q − 1` cuadrados mutuamente ortogonales. Para demostrarlo solo ha hecho falta restar y dividir entre algo distinto de 0.

lesson-complete-sets-fourth-title = ¿Cabe un cuarto?
lesson-complete-sets-fourth-story = Aquí tienes tres cuadrados de orden 4 mutuamente [ortogonales](orthogonal) y la primera fila de un cuarto. ¿Crees que se puede terminar?
lesson-complete-sets-fourth-task = Prueba cada uno de los cuatro símbolos en la casilla marcada.
lesson-complete-sets-fourth-moral = Una casilla basta para detenernos: cada cuadrado ha gastado uno de sus símbolos. Esto sugiere que el orden `n` nunca tiene más de `n − 1` cuadrados así.

lesson-complete-sets-bound-proof-title = Demostración: n − 1 es el máximo
lesson-complete-sets-bound-proof-story = Toma unos cuadrados latinos cualesquiera de [orden](order) `n`, mutuamente ortogonales, con `n` mayor o igual que 2. No tienen por qué salir de una fórmula.
lesson-complete-sets-bound-proof-task = Demuestra que son `n − 1` como máximo.
lesson-complete-sets-bound-proof-moral = Por eso un conjunto de `n − 1` se llama [completo](complete-set). El límite no siempre se alcanza: el orden 6 no tiene ni una pareja.

lesson-complete-sets-plane-title = Una geometría con 16 puntos
lesson-complete-sets-plane-story = Llamemos puntos a las 16 casillas. Una recta es una fila, una columna o las cuatro casillas de un mismo símbolo en uno de nuestros tres cuadrados. ¿Cuántas rectas crees que pasan por dos puntos?
lesson-complete-sets-plane-task = Elige pares de puntos hasta encontrar una recta de cada uno de los cinco tipos.
lesson-complete-sets-plane-moral = Siempre había exactamente una recta, aunque no lo pareciera a la vista. Las 20 rectas se reparten en cinco direcciones, con cuatro paralelas en cada una.

lesson-complete-sets-plane-proof-title = Demostración: una recta por dos puntos
lesson-complete-sets-plane-proof-story = Las rectas son las filas, las columnas y las casillas de un símbolo en un cuadrado de un [conjunto completo](complete-set). Podríamos comprobar los 120 pares de puntos, pero contar es más rápido.
lesson-complete-sets-plane-proof-task = Demuestra que por dos puntos cualesquiera pasa exactamente una recta.
lesson-complete-sets-plane-proof-moral = Además, por cada punto pasa una recta de cada dirección, así que las paralelas se comportan como en la geometría de Euclides. Un sistema así se llama [plano afín](affine-plane).

lesson-complete-sets-dinner-title = Dieciséis invitados en mesas de cuatro
lesson-complete-sets-dinner-story = Dieciséis personas cenan juntas varias noches, en cuatro mesas de cuatro. Asigna una casilla a cada persona. Así, las filas, las columnas o los símbolos de un cuadrado pueden decidir quiénes comparten mesa.
lesson-complete-sets-dinner-task = Elige las noches de modo que cada dos personas compartan mesa exactamente una vez.
lesson-complete-sets-dinner-moral = Las personas son puntos; las mesas, rectas, y las noches, direcciones. Cada persona debe coincidir con otras 15, de tres en tres, así que cinco noches es el mínimo posible.

lesson-complete-sets-topic = Cuerpos finitos y geometría
lesson-complete-sets-questions =
    ¿Qué falla exactamente módulo 4, y qué cambia en el cuerpo?
    ¿Por qué podemos renombrar los símbolos de un cuadrado sin tocar los demás?
    ¿Garantiza «como máximo `n − 1`» que haya `n − 1`?
    ¿En qué sentido forman una recta cuatro casillas dispersas?
    Antes de hacer el calendario, ¿cuántas noches debe tener?
lesson-complete-sets-mistakes =
    Los alumnos leen el 2 y el 3 del cuerpo como números corrientes. Representan `x` y `x + 1`, así que `2·2 = 3` y `2 + 2 = 0`.
    Comparan cada cuadrado solo con el primero. «Mutuamente» abarca todas las parejas.
    Creen que, si una construcción falla, los cuadrados no existen. El orden 4 falla módulo 4 y aun así tiene un conjunto completo.
    Esperan que cualquier cuadrado latino dé una noche nueva. El cuadrado cíclico se ofrece para mostrar que no es así.
lesson-complete-sets-support =
    Da antes la lección de aritmética módulo `n`, o al menos sus pasos 3 a 6.
    Escribe en la pizarra la tabla de sumar de los cuatro elementos antes del paso 2.
    Empieza por la cena: deja que prueben en papel con nueve personas en mesas de tres, y sienta luego a dieciséis alumnos según el calendario.
    Los pasos 5 a 9 no necesitan álgebra si los tres cuadrados se toman como dados.
lesson-complete-sets-extension =
    Sienta a 25 personas en mesas de cinco. ¿Cuántas noches hacen falta? (Seis).
    Demuestra que 36 personas en mesas de seis no pueden coincidir todas exactamente una vez. (Dos de las siete noches darían las filas y las columnas, y las demás, cinco cuadrados ortogonales de orden 6).
    Añade un punto nuevo por cada dirección y una recta que pase por los puntos nuevos. Comprueba que ahora dos cualesquiera de las 21 rectas se cortan una vez.
    Construye el cuerpo de nueve elementos con los números módulo 3 y un `x` tal que `x² = −1`.
lesson-complete-sets-solution =
    Paso 1: `n` debe ser primo. El caso `n = 9` descarta las otras dos conjeturas.
    Paso 2: módulo 4, `2·2 = 0`. En el cuerpo, `x·x = x + 1`, `x·(x + 1) = 1` y `(x + 1)·(x + 1) = x`.
    Pasos 3 y 4: las parejas son 1 y 2, 1 y 3, y 2 y 3. Divide `a·(i − k) = 0` entre `a`, y `(a − b)·(i − k) = 0` entre `a − b`. El orden 9 tiene 8 cuadrados.
    Pasos 5 y 6: pon en orden todas las primeras filas. La casilla bajo la esquina no puede ser 0 y es distinta en cada cuadrado. El orden 10 tiene como máximo 9 cuadrados.
    Paso 7: toma el punto superior izquierdo con su vecino de la derecha, y luego con cada punto de la segunda fila.
    Paso 8: un punto está en 5 rectas, que alcanzan 15 puntos distintos.
    Paso 9: usa las filas, las columnas y los cuadrados 1, 2 y 3, pero no el cuadrado cíclico.

sets-modulo-opening = Estas tablas forman un conjunto completo…
sets-field-of-four = Multiplicación en el cuerpo de cuatro elementos
sets-pairs-checked = Parejas de cuadrados comprobadas con q = { $order }: { $checked } de { $all }.
sets-square = Cuadrado { $number }
sets-rows = Filas
sets-columns = Columnas
sets-cyclic = Cuadrado cíclico
sets-fourth-symbol = Símbolo
sets-fourth-choose = Elige un símbolo para la casilla marcada del cuadrado 4.
sets-fourth-column = La primera columna del cuadrado 4 tiene ahora dos ceros.
sets-fourth-repeats = Los cuadrados { $square } y 4 muestran ahora dos veces el par { $symbol },{ $symbol }, así que no son ortogonales.
sets-pick-points = Elige dos puntos.
sets-joined-by = Una recta une estos puntos. Su tipo: { $direction }.
sets-lines-through = La fila, columna o cuadrado que une cada punto con P
sets-guests = Los invitados
sets-times-met = Cuántas veces coincide cada pareja
sets-schedule = Quiénes se sientan juntos
sets-evening = Noche { $number }
sets-meetings = Parejas que coinciden una vez: { $once }. Nunca: { $never }. Más de una vez: { $repeatedly }.

proof-four-fault-question = ¿Por qué los números módulo 4 no forman un cuerpo?
proof-four-fault-line = Módulo 4, ningún múltiplo de 2 da 1, así que no se puede dividir entre 2.
proof-four-fault-slip-1 = Módulo 4, `3·3` da 1, así que no se puede dividir entre 3.
proof-four-fault-reason-1 = Entonces 3 es su propio inverso, y sí se puede dividir entre él. ¿En qué fila no hay ningún 1?
proof-four-fault-slip-2 = Un cuerpo no puede tener un número par de elementos.
proof-four-fault-reason-2 = Los números módulo 2 forman un cuerpo. Busca una fila sin ningún 1.

proof-four-square-question = La nueva tabla debe ser un cuadrado latino sin ningún 0. ¿Cuánto es `x·x`?
proof-four-square-line = Tiene que ser `x·x = x + 1`.
proof-four-square-slip-1 = Tiene que ser `x·x = 1`.
proof-four-square-reason-1 = Entonces `x·(x + 1) = 1 + x`, que ya está en la última columna.
proof-four-square-slip-2 = Tiene que ser `x·x = x`.
proof-four-square-reason-2 = Esa fila ya tiene `x·1 = x`.

proof-four-mixed-question = Desarrolla `x·(x + 1)`.
proof-four-mixed-line = Entonces `x·(x + 1) = x·x + x = 1`.
proof-four-mixed-slip-1 = Entonces `x·(x + 1) = x·x + 1 = x`.
proof-four-mixed-reason-1 = Hay que multiplicar por `x` los dos términos del paréntesis.
proof-four-mixed-slip-2 = Entonces `x·(x + 1) = x·x + x = 0`.
proof-four-mixed-reason-2 = Sustituye `x·x` por `x + 1`. Las dos `x` se anulan, pero queda algo.

proof-four-last-question = Desarrolla `(x + 1)·(x + 1)`.
proof-four-last-line = Por último, `(x + 1)² = x·x + 1 = x`.
proof-four-last-slip-1 = Por último, `(x + 1)² = x·x + x + 1 = 0`.
proof-four-last-reason-1 = Hay dos términos cruzados, y `x + x = 0`.
proof-four-last-slip-2 = Por último, `(x + 1)² = x·x = x + 1`.
proof-four-last-reason-2 = Has perdido el término `1·1`.

proof-field-columns-question = Supón que las filas `i` y `k` coinciden en una columna. ¿Qué se deduce?
proof-field-columns-line = Una repetición en una columna da `a·(i − k) = 0`. Al dividir entre `a` queda `i = k`.
proof-field-columns-slip-1 = Una repetición en una columna da `a·(i − k) = 0`. Como `q` es primo, `i = k`.
proof-field-columns-reason-1 = El tamaño no tiene por qué ser primo: en la figura es 4. ¿Qué se puede hacer en cualquier cuerpo?
proof-field-columns-slip-2 = Una repetición en una columna da `a·(i − k) = 1`, que ningún cuerpo permite.
proof-field-columns-reason-2 = Resta `a·k + j` de `a·i + j`. La diferencia de dos valores iguales es 0.

proof-field-pairs-question = Supón que los cuadrados de `a` y `b` muestran un mismo par en las filas `i` y `k`.
proof-field-pairs-line = Un par repetido da `(a − b)·(i − k) = 0`. Al dividir entre `a − b` queda `i = k`, y por tanto la misma casilla.
proof-field-pairs-slip-1 = Un par repetido da `(a − b)·(i − k) = 0`. Al dividir entre `i − k` queda `a = b`, así que todos los cuadrados son iguales.
proof-field-pairs-reason-1 = Hemos elegido dos cuadrados distintos, así que el factor que sabemos que no es 0 es `a − b`.
proof-field-pairs-slip-2 = Ningún par puede repetirse, porque dos cuadrados latinos distintos siempre son ortogonales.
proof-field-pairs-reason-2 = Módulo 4, `i + j` y `3·i + j` son latinos los dos, y solo muestran 8 pares.

proof-field-count-question = ¿Cuántos cuadrados da el cuerpo de nueve elementos?
proof-field-count-line = Hay un cuadrado por cada `a` distinto de 0: en total, `q − 1`.
proof-field-count-hint = Cuenta los valores de `a`. ¿Cuál no está permitido?

proof-bound-rename-question = ¿Cómo igualar las primeras filas sin que los cuadrados dejen de ser ortogonales?
proof-bound-rename-line = Renombramos los símbolos de cada cuadrado para que su primera fila sea 0, 1, 2…
proof-bound-rename-slip-1 = Movemos las columnas de cada cuadrado para que su primera fila sea 0, 1, 2…
proof-bound-rename-reason-1 = Al mover las columnas de un cuadrado cambian las casillas que se superponen, y pueden repetirse pares.
proof-bound-rename-slip-2 = Borramos la primera fila de cada cuadrado y escribimos en ella 0, 1, 2…
proof-bound-rename-reason-2 = Cambiar una sola fila crea repeticiones en las columnas.

proof-bound-zero-question = ¿Qué puede haber en la casilla bajo la esquina superior izquierda?
proof-bound-zero-line = La casilla bajo la esquina no es 0, porque su columna ya tiene un 0.
proof-bound-zero-slip-1 = La casilla bajo la esquina es 1, porque está en la fila siguiente.
proof-bound-zero-reason-1 = Solo se han ordenado las primeras filas. Mira el cuadrado 2.
proof-bound-zero-slip-2 = La casilla bajo la esquina puede tener cualquiera de los `n` símbolos.
proof-bound-zero-reason-2 = Todos los cuadrados son latinos. ¿Qué hay justo encima de esa casilla?

proof-bound-differ-question = ¿Pueden tener dos cuadrados el mismo símbolo `s` en esa casilla?
proof-bound-differ-line = No hay dos cuadrados con el mismo símbolo `s` ahí, porque sus primeras filas ya muestran `s,s`.
proof-bound-differ-slip-1 = No hay dos cuadrados con el mismo símbolo ahí, porque los cuadrados ortogonales difieren en todas las casillas.
proof-bound-differ-reason-1 = Coinciden en toda la primera fila. Cada par como 2,2 debe aparecer una vez.
proof-bound-differ-slip-2 = Dos cuadrados pueden tener el mismo símbolo ahí, si difieren en otro sitio.
proof-bound-differ-reason-2 = Superpón esos dos cuadrados. ¿Dónde más verías el par `s,s`?

proof-bound-count-question = Entonces, ¿cuántos cuadrados mutuamente ortogonales de orden 10 puede haber como máximo?
proof-bound-count-line = Cada cuadrado necesita su propio símbolo entre 1 y `n − 1`, así que hay como máximo `n − 1` cuadrados.
proof-bound-count-hint = Los símbolos van del 0 al 9. ¿Cuántos pueden estar en esa casilla?

proof-plane-twice-question = ¿Por qué no pueden pasar dos rectas distintas por los mismos dos puntos?
proof-plane-twice-line = Dos puntos comparten una recta como mucho; si no, habría una repetición en una fila, una columna o una superposición.
proof-plane-twice-slip-1 = Dos puntos comparten una recta como mucho, porque dos trazos rectos solo pueden cruzarse una vez.
proof-plane-twice-reason-1 = Nuestras rectas son conjuntos de casillas, y no tienen por qué verse rectas. Usa lo que sabes de los cuadrados.
proof-plane-twice-slip-2 = Dos puntos comparten una recta como mucho, porque dos rectas distintas nunca tienen puntos en común.
proof-plane-twice-reason-2 = Cada fila corta a cada columna. Las únicas que no se cortan son las rectas del mismo tipo.

proof-plane-lines-question = ¿Cuántas rectas pasan por un punto P?
proof-plane-lines-line = Un punto P está en 5 rectas: su fila, su columna y una por cada cuadrado.
proof-plane-lines-hint = El punto tiene un número en cada una de las figuras pequeñas.

proof-plane-points-question = ¿Cuántos puntos más alcanzan esas rectas en total?
proof-plane-points-line = Cada una tiene otros 3 puntos y ninguno se cuenta dos veces, así que alcanzan `5·3 = 15` puntos.
proof-plane-points-hint = Deja fuera el propio P y cuenta el resto de cada recta.

proof-plane-general-question = Son todos los demás puntos. ¿Cómo queda la misma cuenta para el orden `n`?
proof-plane-general-line = Para el orden `n` alcanzan `(n + 1)·(n − 1) = n² − 1` puntos, que son todos los demás.
proof-plane-general-slip-1 = Para el orden `n` alcanzan `(n − 1)·(n − 1)` puntos, que son todos los demás.
proof-plane-general-reason-1 = Así cuentas las rectas de los cuadrados, pero no la fila ni la columna.
proof-plane-general-slip-2 = Para el orden `n` alcanzan `(n + 1)·n = n² + n` puntos, que son todos los demás.
proof-plane-general-reason-2 = Solo hay `n²` puntos. Has contado P en cada recta.
