lesson-field-trial-title = El ensayo de campo de Fisher
lesson-field-trial-summary = Por qué un cuadrado latino supera a las parcelas al azar, y cuándo no.

lesson-field-trial-seasons-title = Cinco variedades de trigo
lesson-field-trial-seasons-story = En la década de 1920, Ronald Fisher se preguntó cómo comparar cultivos en un suelo desigual. Nuestras variedades, de la A a la E, son en secreto idénticas, así que toda diferencia entre sus totales es un error. La suerte cambia cada parcela hasta en 3 kg.
lesson-field-trial-seasons-task = Predice cuál es el diseño más justo. Siembra una vez en franjas y tres veces con cada uno de los otros.
lesson-field-trial-seasons-moral = Las franjas siempre favorecen a la variedad de la mejor fila. Las parcelas al azar no favorecen a ninguna a la larga, pero pueden hacerlo en una temporada. El [cuadrado latino](latin-square) parece mejor, aunque unas pocas temporadas podrían engañarnos.

lesson-field-trial-simulation-title = Dos mil temporadas
lesson-field-trial-simulation-story = En cada temporada cambian la distribución y la suerte. Su error es el total de A menos el de B. El error típico es la raíz cuadrada del error cuadrático medio, y «claramente mejor» significa que se reduce en más de un 10 %.
lesson-field-trial-simulation-task = Elige una conjetura y ponla a prueba en los tres campos.
lesson-field-trial-simulation-moral = En la ladera, el cuadrado latino reduce el error típico a cerca de un tercio. En suelo uniforme no gana nada, y con una veta diagonal resulta algo peor que las parcelas al azar.

lesson-field-trial-cancel-proof-title = Demostración: la ladera se cancela
lesson-field-trial-cancel-proof-story = En la ladera, una parcela produce 20 kg, más un aporte de su fila, más un aporte de su columna, más la suerte. La figura muestra esos dos aportes.
lesson-field-trial-cancel-proof-task = Demuestra que, en un cuadrado latino, la ladera no puede favorecer a ninguna variedad.
lesson-field-trial-cancel-proof-moral = El argumento vale para cualesquiera aportes, así que el agricultor no necesita medir el suelo. Solo hace falta que el aporte de la fila y el de la columna se sumen.

lesson-field-trial-variance-proof-title = Demostración: el error es menor
lesson-field-trial-variance-proof-story = La [varianza](variance) de un error de media 0 es la media de su cuadrado. Al sumar o restar errores independientes, sus varianzas se suman.
lesson-field-trial-variance-proof-task = Calcula el error del cuadrado latino y compáralo con el de las parcelas al azar.
lesson-field-trial-variance-proof-moral = La teoría da 6,3 kg, y la simulación lo confirma. Fisher aconsejaba equilibrar las diferencias previsibles y sortear el cuadrado para protegerse de las demás.

lesson-field-trial-topic = Estadística y experimentos
lesson-field-trial-questions =
    ¿Por qué probamos los diseños con variedades idénticas?
    Las parcelas al azar son justas en promedio. ¿Por qué no le basta eso a un agricultor con una sola temporada?
    Si A superase a B por 20 kg en la ladera, ¿creerías que es mejor? Responde para cada diseño.
    ¿Qué podrían representar las filas y las columnas en una cata o en una prueba de neumáticos?
lesson-field-trial-mistakes =
    Los alumnos confunden sesgo y dispersión. Las franjas tienen sesgo; los otros dos diseños están centrados en 0 y difieren en la dispersión.
    Toman por real una pequeña diferencia entre dos simulaciones. Cambia la semilla en el campo uniforme para mostrar cuánto varían las cifras.
    Restan las varianzas cuando se restan los totales, o suman las desviaciones típicas.
    Concluyen que un cuadrado latino siempre ayuda. Solo elimina las diferencias entre filas enteras y entre columnas enteras.
lesson-field-trial-support =
    Suma a mano el suelo de A y el de B en una distribución al azar y en un cuadrado latino.
    Lee el gráfico fijándote solo en su anchura: un montón más estrecho indica errores menores.
    Omite el paso 4 si la clase no ha visto la varianza. Para los pasos 1 a 3 basta con sumar.
lesson-field-trial-extension =
    Diseña un campo en el que un cuadrado latino concreto sea lo más injusto posible. ¿Por qué protege de eso sortear el cuadrado?
    Prueba además cinco abonos en las mismas 25 parcelas. (Usa un cuadrado ortogonal).
    Las parcelas al azar añaden a la varianza `10/24` de la suma de los cuadrados de las desviaciones del suelo respecto a su media. Compruébalo con la simulación. (En la ladera la suma es 650, así que el error típico es de 17,6 kg).
lesson-field-trial-solution =
    Paso 1: las franjas dan una diferencia de unos 60 kg. Los cuadrados latinos suelen dar las menores diferencias.
    Paso 2: es mejor cuando difieren filas o columnas enteras. En teoría, los errores típicos de las parcelas al azar y del cuadrado latino son 17,6 y 6,3 kg en la ladera, 6,3 kg para ambos en suelo uniforme, y 16,7 y 20 kg con la veta diagonal.
    Paso 3: cada variedad recibe 30 kg de las filas y 20 kg de las columnas, así que el suelo se cancela al restar.
    Paso 4: la suerte de una parcela tiene varianza 4, y diez parcelas dan 40. Las parcelas al azar añaden a eso la varianza del suelo.

trial-strips = Franjas
trial-random = Parcelas al azar
trial-latin = Cuadrado latino
trial-field = Campo
trial-sloping = Ladera
trial-even = Suelo uniforme
trial-diagonal = Veta diagonal
trial-seed = Semilla aleatoria
trial-case = { $field }, semilla { $seed }

trial-opening = Un cuadrado latino es claramente mejor que las parcelas al azar…
trial-when-always = en todos los campos.
trial-when-uneven = siempre que el suelo es desigual.
trial-when-lines-differ = cuando difieren filas o columnas enteras.
trial-when-never = en ningún campo.

trial-soil = Lo que produciría el suelo, en kg
trial-harvest = La cosecha de esta temporada, en kg
trial-luck = La suerte de una temporada, en kg
trial-effects = Aporte de la fila + aporte de la columna, en kg
trial-effect-sums = Filas y columnas juntas, en kg. { $sums }
trial-choose = Elige un diseño para sembrar el campo.
trial-gaps = La diferencia entre el mejor total y el peor en cada temporada, en kg
trial-totals = Los totales son { $totals }. La diferencia es de { $gap } kg.
trial-typical = { $layout }: error típico de { $error } kg
trial-axis-error = Error: total de A menos total de B (kg)
trial-axis-seasons = Temporadas, de { $seasons }

proof-cancel-plots-question = ¿Qué sabemos de las parcelas de la variedad A?
proof-cancel-plots-line = A tiene una parcela en cada fila y una en cada columna.
proof-cancel-plots-slip-1 = Cada parcela de A tiene un suelo de calidad media.
proof-cancel-plots-reason-1 = Unas son fértiles y otras pobres. Fíjate en dónde están.
proof-cancel-plots-slip-2 = A tiene las mismas cinco parcelas en todos los cuadrados latinos.
proof-cancel-plots-reason-2 = El cuadrado se sortea de nuevo cada temporada. ¿Qué cumplen todos los cuadrados latinos?

proof-cancel-rows-question = ¿Cuántos kilos añaden las filas al total de A?
proof-cancel-rows-line = Así, A recibe una vez el aporte de cada fila, 30 kg en total, y una vez el de cada columna, 20 kg en total.
proof-cancel-rows-hint = Suma el primer número de cada parcela de A.

proof-cancel-subtract-question = ¿Qué queda al restar el total de B del de A?
proof-cancel-subtract-line = B recibe los mismos aportes, así que en la diferencia solo queda la suerte.
proof-cancel-subtract-slip-1 = B recibe los mismos aportes, así que la diferencia es exactamente 0.
proof-cancel-subtract-reason-1 = El suelo se cancela, pero la producción de una parcela tiene un sumando más.
proof-cancel-subtract-slip-2 = B tiene otras parcelas, así que en la diferencia queda parte del efecto de la ladera.
proof-cancel-subtract-reason-2 = B también tiene una parcela en cada fila y columna. Suma sus aportes.

proof-cancel-random-question = ¿Por qué falla este argumento con las parcelas al azar?
proof-cancel-random-line = Con parcelas al azar, una variedad puede faltar en una fila, y el suelo no tiene por qué cancelarse.
proof-cancel-random-slip-1 = Con parcelas al azar, una variedad puede recibir más parcelas que otra.
proof-cancel-random-reason-1 = Cada variedad sigue teniendo cinco parcelas. Solo se sortea su posición.
proof-cancel-random-slip-2 = Con parcelas al azar, la variedad que sale primero recibe mejor suelo en promedio.
proof-cancel-random-reason-2 = El sorteo trata igual a todas las variedades. El problema es lo que puede pasar en una temporada.

proof-variance-plot-question = La suerte de una parcela es de −3, −2, −1, 0, 1, 2 o 3 kg, con igual probabilidad. ¿Cuál es su varianza?
proof-variance-plot-line = La suerte de una parcela tiene varianza `28/7 = 4`.
proof-variance-plot-hint = Eleva al cuadrado los siete valores, súmalos y divide entre 7.

proof-variance-totals-question = En un cuadrado latino, el error es la suerte de las cinco parcelas de A menos la de las cinco de B.
proof-variance-totals-line = El error de un cuadrado latino tiene varianza `5·4 + 5·4 = 40`, así que su valor típico es `√40` kg.
proof-variance-totals-slip-1 = El error de un cuadrado latino tiene varianza `5·4 − 5·4 = 0`, así que su valor típico es 0 kg.
proof-variance-totals-reason-1 = La suerte de B no anula la de A. Restar un error independiente añade incertidumbre.
proof-variance-totals-slip-2 = El error de un cuadrado latino tiene varianza `(10·2)² = 400`, así que su valor típico es 20 kg.
proof-variance-totals-reason-2 = Así sumas los errores típicos, como si las diez parcelas tirasen hacia el mismo lado. Suma las varianzas.

proof-variance-random-question = Con parcelas al azar, el error tiene la misma suerte y una parte independiente debida al suelo.
proof-variance-random-line = Las parcelas al azar añaden la varianza de la parte del suelo, así que su error tiene una varianza mayor que 40.
proof-variance-random-slip-1 = La parte del suelo es 0 en promedio, así que la varianza de las parcelas al azar también es 40.
proof-variance-random-reason-1 = Su media es 0, pero la media de su cuadrado no.
proof-variance-random-slip-2 = La parte del suelo puede compensar la suerte, así que la varianza de las parcelas al azar es menor que 40.
proof-variance-random-reason-2 = Otras tantas veces la refuerza. Una varianza nunca es negativa.

proof-variance-limit-question = ¿Qué hemos supuesto sobre el suelo?
proof-variance-limit-line = Esto vale si el suelo es un aporte de la fila más un aporte de la columna, y no es igual en todas partes.
proof-variance-limit-slip-1 = Esto solo vale si el suelo mejora lo mismo de cada fila a la siguiente.
proof-variance-limit-reason-1 = Se cancelarían cinco aportes cualesquiera, porque cada variedad recibe cada uno una vez.
proof-variance-limit-slip-2 = Esto vale para cualquier suelo, siempre que el cuadrado se elija al azar.
proof-variance-limit-reason-2 = Recuerda la veta diagonal: a una variedad pueden tocarle varias de sus parcelas fértiles.
