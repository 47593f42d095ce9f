lesson-line-up-title = En fila
lesson-line-up-summary = ¿Pueden los jugadores ponerse siempre en fila sin que nadie haya perdido con el siguiente?

lesson-line-up-photograph-title = Para la foto
lesson-line-up-photograph-story = Seis jugadores han terminado una [liga](round-robin), y cada flecha va del ganador al perdedor. Nadie quiere ponerse justo antes de alguien que le ganó.
lesson-line-up-photograph-task = Intercambia vecinos hasta que todas las flechas de la fila apunten hacia delante.
lesson-line-up-photograph-moral = Ha salido, aunque los resultados están llenos de ciclos. ¿Saldrá siempre?

lesson-line-up-one-at-a-time-title = De uno en uno
lesson-line-up-one-at-a-time-story = Estos son los resultados de otra liga. Empieza con un jugador y añade a los demás uno a uno, con todas las flechas siempre hacia delante.
lesson-line-up-one-at-a-time-task = Busca un sitio en la fila para cada recién llegado. ¿Hay una regla que no pueda fallar?
lesson-line-up-one-at-a-time-moral = Ningún sitio fijo sirve siempre, pero esta regla sí: recorre la fila desde la izquierda, pasa de largo ante quienes te ganaron y párate antes del primero que no te ganó. Si todos te ganaron, ponte al final. Así las flechas de tus dos lados apuntan hacia delante, de modo que la fila siempre existe, aunque haya habido tablas.

lesson-line-up-topic = Algoritmos e inducción
lesson-line-up-questions =
    ¿Qué resultados importan para una fila dada, y cuáles no?
    ¿Es el primero de la fila el mejor jugador?
    ¿Cuándo puede ponerse el recién llegado en el extremo izquierdo? ¿Y en el derecho?
    Supón que no sirve ningún extremo. ¿Qué tiene que ocurrir en algún punto intermedio?
    ¿Por qué una regla para añadir un jugador resuelve la cuestión para mil?
lesson-line-up-mistakes =
    Los alumnos intentan que cada jugador haya ganado a todos los de su derecha. Solo cuentan los vecinos.
    Ordenan por número de victorias. Un jugador con más victorias puede haber perdido con el siguiente de la fila.
    Comprueban un solo lado del hueco. El recién llegado debe haber perdido con el de la izquierda y ganado al de la derecha.
    Proponen «siempre el primero» o «siempre el último». En el paso 2, Bruno no puede ir el primero, Carlos no puede ir el último y Diana no puede hacer ninguna de las dos cosas.
    Toman un éxito por una demostración. Pregúntales qué harían con unos resultados que no han visto.
lesson-line-up-support =
    Da tarjetas con nombres a seis alumnos, y que el recién llegado recorra la fila preguntando a cada uno: «¿Me ganaste?».
    Escribe bajo cada jugador una G o una P, según el recién llegado ganara o perdiera, y busca una P seguida de una G.
lesson-line-up-extension =
    Pide a cada pareja que invente resultados de cinco jugadores que crea imposibles de poner en fila, y que los intercambie con otra.
    ¿Cuándo hay una sola fila posible? (Justo cuando los resultados no tienen ciclos).
    Encuentra sitio en una fila de 15 preguntando solo por cuatro partidas. (Pregunta al jugador del medio. Si perdiste, busca en la mitad derecha, y si no, en la izquierda).
lesson-line-up-solution =
    Paso 1: Una solución es Bruno, Diana, Ana, Carlos, Félix, Eva. Desde la posición inicial, intercambia a Ana y Bruno, a Eva y Félix, a Carlos y Diana, y luego a Ana y Diana. No es una clasificación: Eva, la última, ganó a Bruno, el primero.
    Paso 2: Según la regla, Bruno va después de Ana; Carlos, el primero; Diana, antes de Bruno; Eva, antes de Ana, y Félix, antes de Diana. La fila es Carlos, Eva, Ana, Félix, Diana, Bruno. Eva y Félix tienen cada uno otro sitio válido.
    La demostración: el recién llegado se para antes del primer jugador que no le ganó, así que el de su izquierda, si lo hay, sí le ganó. Los dos nuevos vecinos quedan en orden, y ninguna otra pareja ha cambiado. Una fila de uno está en orden, así que también lo están todas las más largas.
