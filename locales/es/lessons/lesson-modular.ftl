lesson-modular-title = Tablas de grupos y aritmética módulo n
lesson-modular-summary = Construye cuadrados latinos con una fórmula y demuestra cuándo funciona.

lesson-modular-tables-title = Sumar y multiplicar
lesson-modular-tables-story = Al trabajar [módulo n](modulo), nos quedamos solo con el resto de dividir entre `n`. La tabla de sumar siempre es un [cuadrado latino](latin-square). ¿Y la de multiplicar, si quitamos el 0?
lesson-modular-tables-task = Elige una conjetura y cambia `n` hasta descartar las demás.
lesson-modular-tables-moral = Si `n = a·b` con factores menores, `a·b` da 0 y estropea la tabla. Si `n` es primo, toda multiplicación se puede deshacer, y los números de 1 a `n − 1` forman un [grupo](group).

lesson-modular-group-proof-title = Demostración: la tabla de un grupo es un cuadrado latino
lesson-modular-group-proof-story = En un [grupo](group), los paréntesis se pueden mover, multiplicar por 1 no cambia nada y cada elemento tiene un inverso que lo convierte en 1.
lesson-modular-group-proof-task = Demuestra con estas reglas que no hay repeticiones en ninguna fila ni columna.
lesson-modular-group-proof-moral = Todo grupo da un cuadrado latino, porque el inverso permite simplificar. La suma módulo `n` también forma un grupo, con el 0 en lugar del 1.

lesson-modular-latin-title = Un cuadrado a partir de una fórmula
lesson-modular-latin-story = Numera desde 0 las filas `i` y las columnas `j`. Escribe en cada casilla `a·i + j` [módulo n](modulo): así, cada fila es la anterior desplazada `a` lugares a la izquierda.
lesson-modular-latin-task = Elige una conjetura y cambia `n` y `a` para descartar las demás.
lesson-modular-latin-moral = Parece que el cuadrado es latino si y solo si `a` y `n` son [coprimos](coprime). Los ejemplos no pueden abarcar todos los `n`, así que sigue siendo una [conjetura](conjecture).

lesson-modular-latin-proof-title = Demostración: cuándo es latino el cuadrado
lesson-modular-latin-proof-story = Afirmamos que `a·i + j` módulo `n` es latino si y solo si `a` y `n` son [coprimos](coprime). El signo `≡` significa «da el mismo resto al dividir entre `n`».
lesson-modular-latin-proof-task = Construye la demostración línea a línea.
lesson-modular-latin-proof-moral = «Si y solo si» ha exigido dos argumentos: un factor común obliga a una repetición, y sin él no hay ninguna. Si `n` es primo, sirve cualquier `a` de 1 a `n − 1`.

lesson-modular-pairs-title = Dos fórmulas a la vez
lesson-modular-pairs-story = Pon la tabla de `a·i + j` sobre la de `b·i + j`. Son [ortogonales](orthogonal) si aparecen los `n²` pares, sean o no cuadrados latinos.
lesson-modular-pairs-task = Elige una conjetura y busca casos que descarten las demás.
lesson-modular-pairs-moral = Parece que lo decide la diferencia `a − b`. Para tener dos cuadrados latinos ortogonales, `a`, `b` y `a − b` tendrían que ser [coprimos](coprime) con `n`.

lesson-modular-pairs-proof-title = Demostración: cuándo son ortogonales
lesson-modular-pairs-proof-story = Afirmamos que `a·i + j` y `b·i + j` son [ortogonales](orthogonal) si y solo si `a − b` es coprimo con `n`. Hay `n²` casillas, así que aparecen todos los pares si ninguno se repite.
lesson-modular-pairs-proof-task = Construye la demostración línea a línea.
lesson-modular-pairs-proof-moral = Para todo `n` impar, con `a = 2` y `b = 1` se obtienen cuadrados latinos ortogonales. Para `n` par no sirve ninguna elección: `a` y `b` deben ser impares, y entonces `a − b` es par.

lesson-modular-by-hand-title = En busca de una transversal
lesson-modular-by-hand-story = Una [transversal](transversal) tiene una casilla en cada fila y en cada columna, y muestra cada símbolo una vez. Un cuadrado solo puede tener un [compañero](mate) ortogonal si tiene transversales.
lesson-modular-by-hand-task = Elige cinco casillas así para `n = 5`. Después elige cinco para `n = 6` y busca la sexta.
lesson-modular-by-hand-moral = Con `n = 6`, la única casilla de la fila y la columna libres repite un símbolo. ¿Ha sido mala suerte o pasa siempre?

lesson-modular-search-title = Probar todas las opciones
lesson-modular-search-story = La tabla de sumar módulo `n` se llama [cuadrado cíclico](cyclic). Ahora el ordenador prueba todas las formas de elegir las casillas y cuenta las [transversales](transversal).
lesson-modular-search-task = Elige una conjetura y cambia `n` hasta descartar las demás.
lesson-modular-search-moral = Si `n` es impar, la diagonal principal es una transversal, pues contiene `2·i` y 2 es coprimo con `n`. Si `n` es par, la búsqueda no encuentra ninguna, pero no dice por qué.

lesson-modular-transversal-proof-title = Demostración: no hay transversales si n es par
lesson-modular-transversal-proof-story = Supón que `n` es par y que el [cuadrado cíclico](cyclic) sí tiene una transversal. Vamos a sumar sus símbolos de dos formas.
lesson-modular-transversal-proof-task = Construye la demostración hasta llegar a una contradicción.
lesson-modular-transversal-proof-moral = Un cuadrado cíclico de orden par no tiene transversales ni, por tanto, ningún [compañero](mate). Otros cuadrados de orden par sí pueden tenerlo, como muestra la lección siguiente.

lesson-modular-topic = Aritmética modular y demostración
lesson-modular-questions =
    ¿Qué caso distinguiría estas dos conjeturas? Predice su resultado antes de probarlo.
    ¿Por qué un contraejemplo zanja una conjetura, y diez casos favorables no?
    ¿Cuándo se puede simplificar un factor módulo `n`, y en qué línea de cada demostración se hace?
    ¿Dónde usa la última demostración que `n` es par?
lesson-modular-mistakes =
    Los alumnos simplifican como con los números corrientes. Muéstrales que `4·1 ≡ 4·4` módulo 6.
    Confunden «impar» con «primo» hasta que prueban el 9, y «no divide» con «coprimo» hasta que prueban `a = 4` con `n = 6`.
    Demuestran un solo sentido del «si y solo si».
    Cuentan desde 1, como en las lecciones anteriores. Aquí las filas, las columnas y los símbolos empiezan en 0.
    Concluyen que ningún cuadrado de orden par tiene compañero. La demostración solo trata de los cuadrados cíclicos.
lesson-modular-support =
    Dibuja un reloj de `n` horas y recórrelo a saltos de `a` horas. Las horas por las que pasas son la primera columna.
    Repasa cada demostración con los números de su figura antes de usar letras.
    Para una clase más corta, da los pasos 3 a 6, o los pasos 7 a 9. Ninguna de las dos partes necesita grupos.
lesson-modular-extension =
    Pide a los alumnos que apaguen la pantalla y escriban de memoria una demostración.
    ¿Cuándo es latino `a·i + b·j`? (Cuando tanto `a` como `b` son coprimos con `n`).
    ¿Cuántos cuadrados `a·i + j` pueden ser latinos y mutuamente ortogonales? (Uno menos que el menor factor primo de `n`).
    ¿Es todo cuadrado latino la tabla de un grupo? Busca uno de orden 5 con la primera fila y la primera columna en orden, en el que `(x·y)·z` y `x·(y·z)` puedan ser distintos.
lesson-modular-solution =
    Paso 1: `n` debe ser primo. El caso `n = 9` descarta las otras dos conjeturas.
    Paso 2: supón que `g·x = g·y` y multiplica a la izquierda por el inverso de `g`. El número pedido es 5.
    Pasos 3 y 4: `a` y `n` deben ser coprimos. Prueba `n = 6` con `a = 4` y `a = 3`, y luego con `a = 5`. Hay repetición en una columna cuando `n` divide a `a·(i − k)`. El número pedido es 3.
    Pasos 5 y 6: `a − b` debe ser coprimo con `n`. Prueba `n = 4`, `a = 3`, `b = 1`. Un par repetido da `(a − b)·(i − k) ≡ 0`. La fila pedida es la 2.
    Paso 7: para `n = 5`, toma la diagonal principal. Para `n = 6`, toma las columnas 0, 1, 2, 4 y 5 en las filas 0 a 4.
    Pasos 8 y 9: `n` debe ser impar; prueba 4 y 9. Los símbolos suman `S = n·(n − 1)/2`, que es 15 para `n = 6`, y también `2·S` módulo `n`. Por tanto, `n` divide a `S`, lo que es falso si `n` es par.

modular-tables-opening = La tabla de multiplicar es un cuadrado latino…
modular-latin-opening = El cuadrado es latino…
modular-pairs-opening = Las dos tablas son ortogonales…
modular-search-opening = El cuadrado cíclico tiene una transversal…
modular-when-always = para todo `n`.
modular-when-odd-or-two = si y solo si `n` es impar o es 2.
modular-when-prime = si y solo si `n` es primo.
modular-when-coprime = si y solo si `a` y `n` no tienen más factor común que 1.
modular-when-no-divisor = si y solo si `a` es 1 o no divide a `n`.
modular-when-one-odd = salvo que `a` y `n` sean ambos pares.
modular-when-different = siempre que sean tablas distintas.
modular-when-slopes-coprime = si y solo si `a` y `b` son coprimos.
modular-when-difference-coprime = si y solo si `a − b` y `n` son coprimos.
modular-when-odd = si y solo si `n` es impar.
modular-when-odd-prime = si y solo si `n` es un primo impar.
modular-when-not-two-or-six = salvo que `n` sea 2 o 6.

modular-addition = Suma módulo { $n }
modular-multiplication = Multiplicación módulo { $n }
modular-rule = { $formula } módulo { $n }
modular-two-rules = { $first } y { $second } módulo { $n }
modular-is-latin = { $latin ->
    [yes] { $formula } es latino
   *[no] { $formula } no es latino
}
modular-pairs-shown = { $orthogonal ->
    [yes] { $shown } de { $all } pares: ortogonales
   *[no] { $shown } de { $all } pares: no ortogonales
}
modular-transversals-found = Transversales: { $count }
modular-cells-chosen = Casillas elegidas: { $count } de { $all }.
modular-cells-clash = Las casillas de borde discontinuo comparten fila, columna o símbolo. Vuelve a elegir una para quitarla.

proof-group-suppose-question = Queremos ver que en la fila `g` no hay repeticiones. ¿Cómo empezamos?
proof-group-suppose-line = Supongamos que `g·x = g·y` en las columnas `x` e `y`.
proof-group-suppose-slip-1 = Supongamos que `x = y`, de modo que `g·x = g·y`.
proof-group-suppose-reason-1 = Eso da por supuesto lo que queremos obtener. Parte de dos valores iguales.
proof-group-suppose-slip-2 = Tomemos `g = 3` y leamos su fila en la figura.
proof-group-suppose-reason-2 = Eso comprueba una fila de un grupo. La demostración debe abarcarlos todos.

proof-group-inverse-question = En la figura, `g = 3`. ¿Qué número `h` hace que `h·3` sea 1 módulo 7?
proof-group-inverse-line = Existe un inverso `h` con `h·g = 1`. En la figura, `5·3` da 1.
proof-group-inverse-hint = Busca el 1 en la columna del 3.

proof-group-cancel-question = ¿Cómo nos libramos de `g`?
proof-group-cancel-line = Multiplicamos por `h` a la izquierda: `h·g·x = h·g·y`, luego `x = y`.
proof-group-cancel-slip-1 = Restamos `g` en ambos miembros, y queda `x = y`.
proof-group-cancel-reason-1 = Un grupo tiene una sola operación, así que no hay resta que usar.
proof-group-cancel-slip-2 = Multiplicamos por `h` a la derecha: `g·x·h = g·y·h`, luego `x = y`.
proof-group-cancel-reason-2 = Así `h` no queda junto a `g`, y las reglas no permiten reordenar un producto.

proof-group-columns-question = Así que en ninguna fila hay repeticiones. ¿Y en las columnas?
proof-group-columns-line = Si `x·g = y·g`, al multiplicar por `h` a la derecha queda `x = y`.
proof-group-columns-slip-1 = Cada columna es igual que una fila, porque `x·g = g·x` en todo grupo.
proof-group-columns-reason-1 = Eso se cumple en la figura, pero no en todo grupo. Al girar y voltear un triángulo, el orden importa.
proof-group-columns-slip-2 = Si no hay repeticiones en ninguna fila, no puede haberlas en ninguna columna.
proof-group-columns-reason-2 = Piensa en una tabla con todas las filas iguales.

proof-latin-rows-question = ¿Qué ocurre a lo largo de una fila?
proof-latin-rows-line = A lo largo de una fila solo cambia `j`, así que en ninguna fila hay repeticiones.
proof-latin-rows-slip-1 = Los valores aumentan de `a` en `a`, así que en una fila puede haber repeticiones.
proof-latin-rows-reason-1 = Aumentan de `a` en `a` al bajar por una columna. A lo largo de una fila, `a·i` no cambia.
proof-latin-rows-slip-2 = Una fila solo carece de repeticiones si `n` es primo.
proof-latin-rows-reason-2 = En la figura, `n = 6`. Lee cualquier fila.

proof-latin-columns-question = ¿Cuándo tienen las filas `i` y `k` el mismo valor en la columna `j`?
proof-latin-columns-line = Las filas `i` y `k` coinciden cuando `n` divide a `a·(i − k)`.
proof-latin-columns-slip-1 = Las filas `i` y `k` solo coinciden cuando `a·i` es igual a `a·k`.
proof-latin-columns-reason-1 = Basta con que sean iguales los restos. En la figura, tanto `4·1` como `4·4` dan 4.
proof-latin-columns-slip-2 = Las filas `i` y `k` coinciden cuando `n` divide a `a·(i + k)`.
proof-latin-columns-reason-2 = Dos números dan el mismo resto cuando `n` divide a su diferencia.

proof-latin-factor-question = Con `n = 6` y `a = 4`, ¿al cabo de cuántas filas se repite por primera vez un valor en una columna?
proof-latin-factor-line = Si `a` y `n` tienen un factor común `d > 1`, entonces `n` divide a `a·(n/d)`, así que la fila `n/d` repite la fila 0.
proof-latin-factor-hint = Busca el primer múltiplo de 4 divisible por 6. ¿Cuántas veces 4 es?

proof-latin-coprime-question = Supón ahora que `a` y `n` son coprimos y que `n` divide a `a·(i − k)`.
proof-latin-coprime-line = Si son coprimos, `n` divide a `i − k`. Ambos números de fila son menores que `n`, luego `i = k`.
proof-latin-coprime-slip-1 = Todo número que divide a un producto divide a uno de sus factores, luego `i = k`.
proof-latin-coprime-reason-1 = Eso no vale para todo número: 6 divide a `4·3`. Tienes que usar que son coprimos.
proof-latin-coprime-slip-2 = Si son coprimos, `n` debe dividir a `a`, lo que es una contradicción.
proof-latin-coprime-reason-2 = Ningún factor primo de `n` está en `a`. ¿Dónde tienen que estar todos, entonces?

proof-pairs-suppose-question = ¿Qué significa que las casillas `(i, j)` y `(k, l)` muestren el mismo par?
proof-pairs-suppose-line = Supongamos que `a·i + j ≡ a·k + l` y `b·i + j ≡ b·k + l`.
proof-pairs-suppose-slip-1 = Supongamos que `a·i + j ≡ b·i + j` y `a·k + l ≡ b·k + l`.
proof-pairs-suppose-reason-1 = Eso dice que cada casilla contiene un doble, como 3,3. Compara una casilla con la otra.
proof-pairs-suppose-slip-2 = Supongamos que `a·i + j ≡ b·k + l` y `b·i + j ≡ a·k + l`.
proof-pairs-suppose-reason-2 = Así un par es el otro al revés, pero 1,2 y 2,1 son pares distintos.

proof-pairs-subtract-question = ¿Cómo podemos librarnos de las columnas `j` y `l`?
proof-pairs-subtract-line = Al restar queda `(a − b)·(i − k) ≡ 0`.
proof-pairs-subtract-slip-1 = Al sumar queda `(a + b)·(i − k) ≡ 0`.
proof-pairs-subtract-reason-1 = Al sumar queda `2·j` en un miembro y `2·l` en el otro.
proof-pairs-subtract-slip-2 = Al dividir queda `a/b ≡ i/k`.
proof-pairs-subtract-reason-2 = Dividir no elimina un sumando, y módulo `n` puede ser imposible.

proof-pairs-coprime-question = ¿Qué se deduce si `a − b` es coprimo con `n`?
proof-pairs-coprime-line = Si `a − b` es coprimo con `n`, entonces `i = k` y, por tanto, `j = l`: es la misma casilla.
proof-pairs-coprime-slip-1 = Si `a − b` es coprimo con `n`, entonces `a ≡ b` y, por tanto, las dos tablas son iguales.
proof-pairs-coprime-reason-1 = El factor coprimo es el que podemos simplificar. ¿Qué queda?
proof-pairs-coprime-slip-2 = Si `a − b` es coprimo con `n`, entonces `i = k` y, por tanto, un par se repite dentro de una fila.
proof-pairs-coprime-reason-2 = Sustituye `i = k` en la primera línea. ¿Qué dice de `j` y `l`?

proof-pairs-factor-question = Ahora `n = 4` y `a − b = 2`. ¿En qué otra fila aparece el par 0,0?
proof-pairs-factor-line = Si `a − b` y `n` tienen un factor común `d > 1`, las dos tablas coinciden en toda la fila `n/d`, así que 0,0 vuelve a aparecer en ella.
proof-pairs-factor-hint = Necesitas una fila `i`, distinta de 0, tal que 4 divida a `2·i`.

proof-transversal-symbols-question = Una transversal muestra cada símbolo una vez. ¿Cuánto vale su suma ordinaria cuando `n = 6`?
proof-transversal-symbols-line = Los símbolos suman `S = n·(n − 1)/2`, la suma de los números de 0 a `n − 1`.
proof-transversal-symbols-hint = Los símbolos son 0, 1, 2, 3, 4 y 5.

proof-transversal-lines-question = Cada símbolo es `i + j` módulo `n`. ¿Qué nos dice eso de la suma?
proof-transversal-lines-line = Cada fila y cada columna se usa una vez, así que la suma también es `S + S` módulo `n`.
proof-transversal-lines-slip-1 = Cada fila y cada columna se usa una vez, así que la suma también es `n + n` módulo `n`.
proof-transversal-lines-reason-1 = Eso cuenta las filas y las columnas. Hay que sumar sus números.
proof-transversal-lines-slip-2 = No se puede decir nada más sin saber qué casillas se han elegido.
proof-transversal-lines-reason-2 = Suma primero todas las `i` y luego todas las `j`. ¿Importa su orden?

proof-transversal-compare-question = ¿Qué se obtiene de las dos sumas?
proof-transversal-compare-line = Luego `S ≡ 2·S`, lo que significa que `n` divide a `S`.
proof-transversal-compare-slip-1 = Luego `S = 2·S`, lo que significa que `S` es 0.
proof-transversal-compare-reason-1 = Las sumas dan el mismo resto, pero no tienen por qué ser iguales.
proof-transversal-compare-slip-2 = Luego `S ≡ 2·S`, y al simplificar `S` queda `1 ≡ 2`.
proof-transversal-compare-reason-2 = Solo se puede simplificar un número coprimo con `n`. Esto descartaría también los órdenes impares.

proof-transversal-even-question = ¿Por qué es eso imposible si `n` es par?
proof-transversal-even-line = Pero `S/n = (n − 1)/2` no es entero, pues `n − 1` es impar.
proof-transversal-even-slip-1 = Pero `S` siempre es impar, y un número par no puede dividir a uno impar.
proof-transversal-even-reason-1 = Para `n = 4` la suma es 6, que es par.
proof-transversal-even-slip-2 = Pero `S` es menor que `n`, así que `n` no puede dividirlo.
proof-transversal-even-reason-2 = Para `n = 6` has obtenido `S = 15`.
