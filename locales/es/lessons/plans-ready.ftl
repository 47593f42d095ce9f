plan-junior-ages = 8–11 años
plan-junior-title = Una vez en cada fila: clase para 8–11 años
plan-junior-lead = No hace falta saber ajedrez. Necesitas una pantalla, papel cuadriculado, las jotas, reinas, reyes y ases de una baraja por pareja y una ficha por alumno. Al final, la clase sabrá decir qué es un cuadrado latino, construir uno y justificar cada casilla.
plan-junior-pitfalls =
    Los niños comprueban las filas y olvidan las columnas. En cada pareja, que uno vigile las filas y el otro las columnas.
    En el calendario, un número es una ronda, no una puntuación. Lee una casilla en voz alta: «Ana juega con Eva en la ronda 1».
    Si los valores se colocan desplazando cada fila un lugar, es imposible completar los palos. Elogia el intento y pide otra segunda fila.

plan-middle-ages = 11–15 años
plan-middle-title = De un encuentro a Euler: clase para 11–15 años
plan-middle-lead = No hace falta saber ajedrez. Necesitas una pantalla y una ficha por alumno. Al final, la clase sabrá construir un cuadrado latino de cualquier tamaño, contar los de orden 4 y reconocer si dos son ortogonales.
plan-middle-pitfalls =
    Los intercambios no dan todos los cuadrados: desde el orden 4 hay más de una clase.
    Un cuadrado cíclico de orden par no tiene compañero, y es el que se les suele ocurrir a los alumnos.
    No lograr colocar a los 36 oficiales no demuestra nada. Tarry examinó todos los casos.

plan-senior-ages = 16+ años
plan-senior-title = Conjetura y demostración: clase para 16+ años
plan-senior-lead = La clase debe conocer los restos y los divisores comunes. Necesitas una pantalla y papel para todos. En cada etapa, pide una conjetura, pruébala en pantalla y solo entonces demuéstrala.
plan-senior-pitfalls =
    Muchos ejemplos no son una demostración. Pregunta siempre qué se ha comprobado y qué se ha demostrado.
    Un factor común no siempre se puede simplificar módulo n: `2 · 1` y `2 · 4` son iguales módulo 6.
    El cuerpo de cuatro elementos no es la aritmética módulo 4, donde `2 · 2 = 0`.

plan-schedule-doing = Hacer un calendario para dos equipos de cuatro.
plan-schedule-point = Pregunta por qué no bastan tres rondas: cada uno juega cuatro partidas. Que dicten casillas; deja un conflicto en pantalla para que lo expliquen.
plan-shift-doing = Buscar una regla para cualquier tamaño.
plan-shift-point = Cada fila es la anterior desplazada un lugar. ¿Por qué nada se repite en las columnas?
plan-junior-shift-point = Alinea a cinco alumnos con tarjetas numeradas y, para cada fila nueva, manda al primero al final. ¿Repite alguien de sitio?
plan-swaps-doing = Intercambiar filas y columnas.
plan-swaps-point = Pregunta antes si un intercambio puede crear un conflicto. El cuadrado sigue siendo latino: de uno salen muchos.
plan-twelve-doing = Hallar todos los cuadrados de 3×3.
plan-twelve-point = Hay `3 · 2 · 1 = 6` formas de escribir la primera fila. Llámalo `3!` y pregunta por `4!`, que es 24.
plan-reduced-doing = Por parejas, terminarlo de todas las formas.
plan-reduced-point = Recorre los casos de la fila 2, columna 2. Hay cuatro cuadrados reducidos. ¿Cómo sabemos que no falta ninguno?
plan-sorting-doing = Ordenar un cuadrado y razonar al revés.
plan-sorting-point = Cada cuadrado reducido da `4! · 3! = 144` cuadrados, así que hay 576.
plan-guessing-doing = Estimar antes de contar.
plan-guessing-point = Los órdenes 1 a 5 tienen 1, 2, 12, 576 y 161 280 cuadrados.
plan-nine-doing = Dar un regimiento a cada oficial.
plan-nine-point = Dos cuadrados latinos son ortogonales si cada par aparece una vez. En un encuentro, el segundo podría asignar las mesas.
plan-officers-doing = Probar con los 36 oficiales de Euler.
plan-officers-point = Que lo intenten antes de saber que nadie pasa de 34 oficiales distintos. El orden 2 también falla: antes de seguir, que voten sobre el 10.
plan-ten-doing = Ver quién acertó al votar.
plan-ten-point = Euler generalizó dos casos y se equivocó. Solo los órdenes 2 y 6 son imposibles.
plan-ranks-doing = Por parejas, colocar las cartas por valor.
plan-ranks-point = Es otra vez el calendario, con valores en lugar de rondas. Pregunta qué tienen en común.
plan-suits-doing = Elegir juntos los palos que faltan.
plan-suits-point = Ahora hay dos reglas a la vez. Para cada carta, pregunta qué palos se descartan y por qué.
plan-cards-doing = Por parejas, colocar las dieciséis cartas.
plan-cards-point = Parte de la primera fila de la pantalla. Que una pareja copie allí su solución y la clase busque los cuatro reyes.
plan-formula-doing = Votar una conjetura y probarla.
plan-formula-point = Prueba `n = 6` con `a = 2, 4, 5`. Un caso puede refutar una conjetura, pero no demostrarla.
plan-coprime-doing = Acordar cada línea de la demostración.
plan-coprime-point = «Si y solo si» exige dos argumentos. ¿Dónde se usa que `a` y `n` son coprimos?
plan-pairs-doing = Buscar parejas que fallen.
plan-pairs-point = Fija `n` y varía `a` y `b`. Solo importa `a − b`.
plan-difference-doing = Demostrarlo antes en papel.
plan-difference-point = Al restar desaparece `j` y queda la demostración anterior. ¿Por qué falla todo `n` par?
plan-primes-doing = Predecir qué órdenes sirven.
plan-primes-point = Sirven los primos. Pregunta si el orden 4 es imposible o solo falla este método.
plan-field-doing = Calcular la tabla de multiplicar.
plan-field-point = Módulo 4 no se puede dividir entre 2. En la nueva tabla, cada fila tiene un 1.
plan-set-doing = Comprobar las tres parejas de orden 4.
plan-set-point = La fórmula es la misma; solo ha cambiado la aritmética.
plan-dividing-doing = Adaptar la demostración.
plan-dividing-point = Dividir entre `a − b` sustituye a la condición de ser coprimos.
plan-fourth-doing = Intentar empezar un cuarto cuadrado.
plan-fourth-point = Que propongan cada símbolo y digan qué cuadrado lo descarta.
plan-bound-doing = Convertirlo en demostración.
plan-bound-point = Nada depende de una fórmula, así que el límite vale para todos los cuadrados. Deja de tarea la cena para dieciséis.
plan-exit-doing = Resolverlo a solas, en papel.
plan-exit-point = Pide que justifiquen una casilla. Es el primer ejercicio de la ficha:
