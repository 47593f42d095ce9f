lesson-problems-title = Tres problemas
lesson-problems-summary = Inténtalo primero y mira después la solución.

lesson-problems-did-they-meet-title = ¿Se enfrentaron?
lesson-problems-did-they-meet-story = Dos jugadores se retiraron de una [liga](round-robin), uno tras 10 partidas y el otro tras 1. En total se jugaron 55 partidas. ¿Jugaron los dos entre sí?
lesson-problems-did-they-meet-task = Busca un torneo con exactamente 55 partidas.
lesson-problems-did-they-meet-moral = Los demás jugaron `55 − 10 = 45` partidas si los dos se enfrentaron, y 44 si no. Una liga completa tiene 1, 3, 6, …, 36, 45, 55 partidas, pero nunca 44. Así que se enfrentaron, y había 12 jugadores.

lesson-problems-twenty-games-title = Veinte partidas
lesson-problems-twenty-games-story = Un jugador entrena durante 77 días: al menos una partida al día y como máximo 12 por semana. ¿Tiene que haber una serie de días consecutivos con exactamente 20 partidas en total?
lesson-problems-twenty-games-task = Busca una serie así en este diario: toca su primer día y el último.
lesson-problems-twenty-games-moral = Sí, siempre. Escribe los 77 totales acumulados, y luego otra vez sumándoles 20. Son 154 números, ninguno mayor que `132 + 20 = 152`. [Dos tienen que ser iguales](pigeonhole), y han de ser de listas distintas. Así que un total supera a otro en 20.

lesson-problems-masters-title = Maestros y grandes maestros
lesson-problems-masters-story = En una [liga](round-robin) de maestros (son a) y grandes maestros (son b), todos lograron la mitad de sus puntos contra maestros. Se deduce que cada grupo le sacó al otro tantos puntos como se repartió internamente.
lesson-problems-masters-task = Por tanto, debe haber tantas partidas dentro de los grupos (■) como entre ellos (●). Busca tres tamaños de torneo que lo cumplan.
lesson-problems-masters-moral = La ecuación `a(a − 1)/2 + b(b − 1)/2 = ab` equivale a `a + b = (a − b)²`. Así que el número de jugadores es un cuadrado perfecto.

show-solution = Mostrar la solución
hide-solution = Ocultar la solución
the-two-met = Se enfrentaron
staircase-legend = Cada marca es una partida entre el jugador cuyo número está encima y aquel cuyo número está a la derecha.
diary-legend = Cada fila es una semana, y cada número, las partidas jugadas en un día.
games-of-leavers = Partidas entre los demás (■) y partidas de los dos retirados (●): `{ $others } + { $theirs } = { $all }`.
day-games = Día { $day }: { $games }
games-in-run = Partidas en los días elegidos: { $games }.
another-diary = Otro diario
masters = Maestros, a
grandmasters = Grandes maestros, b
within-and-between = Partidas dentro de los grupos (■): { $within }. Entre ellos (●): { $between }. Tamaños hallados: { $sizes }.

lesson-problems-topic = Números triangulares, principio del palomar y álgebra
lesson-problems-questions =
    ¿Cuántas partidas tiene una liga completa de m jugadores? ¿Qué totales no pueden darse nunca?
    Si los dos retirados jugaron entre sí, ¿en cuántas partidas participó al menos uno de ellos?
    ¿Cómo se obtienen las partidas de una serie de días a partir de dos totales acumulados?
    ¿Cuánto puede valer como máximo el último total acumulado?
    ¿Cuántos puntos suman los maestros entre sí, sean cuales sean los resultados?
lesson-problems-mistakes =
    Los alumnos cuentan 11 partidas para los dos retirados, aunque se hayan enfrentado. Entonces su partida se cuenta dos veces.
    Encuentran un torneo que encaja y se detienen. La cuestión solo queda resuelta al descartar el otro caso.
    Toman una serie de un diario por una respuesta sobre todos los diarios.
    Encuentran dos números iguales entre los 154 sin explicar por qué están en listas distintas. Los totales siempre crecen, porque cada día hay alguna partida.
    En el tercer problema intentan averiguar quién ganó cada partida. Cada partida reparte un punto, así que basta con contar partidas.
lesson-problems-support =
    Anota primero las partidas de 2, 3, 4… jugadores y relaciona los números con la escalera de la figura.
    Prueba con un diario pequeño: 7 días, como máximo 10 partidas en total y una serie de exactamente 3. La misma demostración tiene 14 números, ninguno mayor que 13.
    En el tercer problema, fija un gran maestro y cambia los maestros hasta que coincidan los recuentos. Prueba después con tres grandes maestros.
    Cada problema es independiente y lleva unos 15 minutos.
lesson-problems-extension =
    ¿Y si en el primer problema se hubieran jugado 56 partidas? (Los demás jugaron 46 o 45, así que los dos no se enfrentaron).
    ¿Sirve para 21 partidas la demostración de las 20? ¿Y para 22? (Para 21, sí. Para 22, añade a la lista un total de 0: salen 156 números entre 0 y 154).
    Halla todos los pares a, b del tercer problema. (Si difieren en k, son los números triangulares `k(k + 1)/2` y `k(k − 1)/2`).
lesson-problems-solution =
    Paso 1: Elige 12 jugadores y marca «Se enfrentaron». Los otros m jugadores disputaron `m(m − 1)/2` partidas, que son 45 si los dos se enfrentaron y 44 si no. Nueve jugadores dan 36 y diez dan 45, así que 44 es imposible.
    Paso 2: Para hallar una serie, empieza en el día 1; añade el día siguiente mientras la suma sea menor que 20, y quita el primero mientras sea mayor. Para la demostración, los 77 totales acumulados son distintos y valen como máximo `11 · 12 = 132`. Al sumar 20 a cada uno hay 154 números entre 1 y 152, así que un total es igual a otro anterior más 20. Los días entre ambos contienen exactamente 20 partidas.
    Paso 3: Los pares 3 y 1, 6 y 3, 10 y 6, y 15 y 10 dan 4, 9, 16 y 25 jugadores. Los maestros se reparten `a(a − 1)/2` puntos entre sí, y por tanto les sacan otros tantos a los grandes maestros. Del mismo modo, estos les sacan `b(b − 1)/2` a los maestros. En conjunto son las ab partidas entre los grupos. Al multiplicar por 2 queda `a² − a + b² − b = 2ab`, luego `a + b = (a − b)²`.
