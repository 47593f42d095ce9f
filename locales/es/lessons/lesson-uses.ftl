lesson-uses-title = Para qué sirven
lesson-uses-summary = Un código que corrige sus propios errores y un tablero mágico.

lesson-uses-find-error-title = Un cuadrado detecta un error
lesson-uses-find-error-story = Asigna a cada letra una casilla de un [cuadrado latino](latin-square) de 8×8. Para enviar una letra, envía su fila, su columna y el símbolo de esa casilla.
lesson-uses-find-error-task = Haz de ruido en la línea: toca cualquier cifra para cambiarla.
lesson-uses-find-error-moral = Dos cifras cualesquiera determinan la tercera, así que una cifra errónea siempre se detecta. Pero el receptor no puede saber cuál es.

lesson-uses-mend-error-title = Dos cuadrados lo corrigen
lesson-uses-mend-error-story = Envía ahora un cuarto símbolo, tomado de un [compañero ortogonal](mate). Bastan dos cualesquiera de los cuatro para encontrar la casilla.
lesson-uses-mend-error-task = Cambia uno de los cuatro símbolos enviados para una letra. Después prueba a cambiar dos.
lesson-uses-mend-error-moral = Tres símbolos correctos ganan por mayoría a uno erróneo, pero dos erróneos son demasiados. Los códigos QR usan un código mayor de la misma familia para resistir los arañazos.

lesson-uses-magic-title = Un cuadrado mágico
lesson-uses-magic-story = El número elige un grupo de cuatro (`1–4`, `5–8`, `9–12`, `13–16`), y la letra, un lugar dentro de ese grupo. Así, 1A es 1, 2A es 5 y 4D es 16.
lesson-uses-magic-task = Termina el [compañero](mate) y observa las sumas.
lesson-uses-magic-moral = Pares distintos dan números distintos. Cada fila y cada columna tiene una vez cada grupo y una vez cada lugar, así que todas suman lo mismo. Aquí también las diagonales, por lo que es un [cuadrado mágico](magic-square).

lesson-uses-chessboard-title = 260 en el tablero
lesson-uses-chessboard-story = Una pareja [ortogonal](orthogonal) de [orden](order) 8 numera el tablero de ajedrez del 1 al 64. Las filas y las columnas siempre dan la suma correcta, pero las diagonales dependen de cómo estén colocadas las filas.
lesson-uses-chessboard-task = Se han intercambiado dos filas vecinas. Arrástralas a su sitio.
lesson-uses-chessboard-moral = Ahora ambos cuadrados tienen también en cada diagonal todos los símbolos, o símbolos que suman lo mismo. Y 260 es la octava parte de `1 + 2 + … + 64`.

message = Mensaje
first-message = CABALLO
not-in-alphabet = El código no tiene «{ $character }». Usa letras de la A a la Z (sin tildes ni Ñ) o rusas, espacios y los signos . , ! ?
sent = Enviado
received = Descifrado
row = Fila
column = Columna
symbol = Símbolo
mate = Compañero
digit-of = { $part } de la letra { $position }: { $sign }
mended = corregida
misread = mal leída
error-seen = error

lesson-uses-topic = Códigos y valor posicional
lesson-uses-questions =
    La fila y la columna ya identifican la letra. ¿Qué se gana enviando también el símbolo?
    Una de las tres cifras está mal. ¿Cuántas letras podrían haberse enviado?
    ¿En cuántas de las cuatro posiciones pueden coincidir los códigos de dos letras distintas?
    ¿Por qué aparece cada número del 1 al 16 exactamente una vez?
    ¿Puedes hallar la suma de una fila sin mirar el cuadrado?
lesson-uses-mistakes =
    Los alumnos creen que el código oculta el mensaje. Cualquiera puede leerlo; su función es resistir los errores.
    Confunden detectar un error con corregirlo. El receptor no ve qué cifra está recuadrada, así que tapa la fila de arriba y pregunta qué se envió.
    Creen que con dos cuadrados se puede reparar cualquier daño. Dos errores pueden dar una letra equivocada sin que el receptor lo note.
    Calculan 2A como `4 · 2 + 1`. El número 2 indica que antes va un grupo de cuatro, así que es `4 · 1 + 1`.
    Esperan que toda pareja ortogonal dé un cuadrado mágico. Las filas y las columnas siempre salen bien, pero las diagonales no necesariamente.
lesson-uses-support =
    Propón un juego por parejas con un cuadrado de orden 3: un alumno dice una fila, una columna y un símbolo, y puede mentir una vez. El otro dice si ha mentido.
    Escribe la tabla de `1A = 1` a `4D = 16` antes del paso 3.
    Los dos pasos sobre códigos y los dos sobre cuadrados mágicos se pueden dar en días distintos.
lesson-uses-extension =
    En el paso 1, cambia dos cifras de modo que el error pase inadvertido. (Cambia la columna y pon después el símbolo de la nueva casilla).
    ¿Por qué no enviar sin más la fila y la columna tres veces? (Eso también corrige un error, pero exige seis cifras en vez de cuatro).
    Construye un cuadrado mágico de orden 5. (Desplaza las filas dos lugares en un cuadrado y tres en el otro. La suma es 65).
lesson-uses-solution =
    Paso 1: Un solo cambio siempre da «?». Dos casillas de un cuadrado latino coinciden como mucho en uno de los tres datos (fila, columna y símbolo), así que un cambio nunca convierte una letra en otra. Pero, según de qué dos cifras nos fiemos, salen tres letras distintas.
    Paso 2: Dos letras coinciden como mucho en una de las cuatro posiciones. Tras un error, la letra verdadera coincide con lo recibido en tres posiciones, y cualquier otra, en dos como mucho. Tras dos errores, la letra es ilegible o se lee mal.
    Paso 3: Las dos últimas filas son BADC y CDAB. El cuadrado mágico tiene las filas `1, 6, 11, 16`; `12, 15, 2, 5`; `14, 9, 8, 3` y `7, 4, 13, 10`. En cada línea, los grupos aportan `0 + 4 + 8 + 12` y los lugares, `1 + 2 + 3 + 4`, lo que da 34.
    Paso 4: Intercambia las filas 2 y 3. En cada línea, los grupos aportan `8 · (0 + 1 + … + 7) = 224` y los lugares, `1 + 2 + … + 8 = 36`, lo que da 260.
