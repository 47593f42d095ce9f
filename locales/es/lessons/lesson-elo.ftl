lesson-elo-title = La curva del Elo
lesson-elo-summary = Lo que el Elo de dos jugadores dice de su partida.

lesson-elo-difference-title = Solo cuenta la diferencia
lesson-elo-difference-story = El [Elo](rating) es un pronóstico. La curva convierte la diferencia de Elo en los puntos que Ana puede esperar en 100 partidas contra Bruno.
lesson-elo-difference-task = Mueve el Elo de cada uno hasta que Ana espere 75 puntos.
lesson-elo-difference-moral = Una ventaja de unos 190 puntos de Elo vale tres de cada cuatro puntos, igual entre principiantes que entre campeones. La curva se aplana porque nadie puede lograr más del 100 %.

lesson-elo-change-title = Cómo cambia el Elo
lesson-elo-change-story = Tras una partida, el [Elo](rating) varía en `K × (resultado − puntos esperados)`, donde la victoria vale 1 y las tablas, ½. Para la mayoría de los jugadores, K es 20.
lesson-elo-change-task = Busca unos valores con los que unas tablas den a Ana al menos 5 puntos de Elo.
lesson-elo-change-moral = Solo las sorpresas mueven el Elo y, si los dos jugadores tienen la misma K, uno gana lo que pierde el otro. Salvo para la élite, la FIDE cuenta como 400 toda diferencia mayor de 400, así que una victoria siempre suma algo.

axis-lead = Elo de Ana menos Elo de Bruno
axis-score = Puntos de Ana en 100 partidas
rating-down = { $player }: { $points } menos
rating-up = { $player }: { $points } más
expects =
    { $score ->
        [one] Con una diferencia de Elo de { $lead }, Ana espera { $score } punto de 100.
       *[other] Con una diferencia de Elo de { $lead }, Ana espera { $score } puntos de 100.
    }
changes-for = Su Elo varía en { $win } si gana, { $draw } si hace tablas y { $loss } si pierde.

lesson-elo-topic = Gráficas y valor esperado
lesson-elo-questions =
    ¿Qué muestra cada eje? ¿Dónde está el punto cuando los dos tienen el mismo Elo?
    ¿Qué le pasa al punto si el Elo de ambos sube 200?
    Si Ana espera 75 puntos, ¿cuántos espera Bruno? ¿Cómo se ve eso en la forma de la curva?
    ¿Por qué la gráfica no puede ser una recta?
    ¿Se puede perder Elo sin perder la partida?
lesson-elo-mistakes =
    Los alumnos entienden 75 puntos como 75 victorias. También podrían ser 50 victorias y 50 tablas.
    Comparan el Elo por cociente. Una partida de 1600 contra 1400 tiene el mismo pronóstico que una de 2200 contra 2000.
    Duplican la diferencia y esperan el doble de ventaja. Una diferencia de 190 da 75 puntos, pero una de 380 solo da 91.
    Ponen 75 en la fórmula en vez de 0,75. Ahí los puntos esperados son los de una sola partida.
    Esperan que unas tablas no cambien nada. Solo es así cuando los dos jugadores esperan medio punto.
lesson-elo-support =
    Deja a Bruno en 1600 y mueve solo a Ana. Haz una tabla con diferencias de 0, 100, 200 y 400. (Los puntos son 50, 64, 76 y 92).
    Di primero la regla con palabras: lo que has conseguido menos lo que se esperaba de ti, y todo por 20.
lesson-elo-extension =
    Ana espera 0,25 por partida. Demuestra que, si logra justo eso de media, su Elo se mantiene. (Una victoria y tres derrotas dan `15 − 3 · 5 = 0`).
    Compara la curva con `100 / (1 + 10^(−d/400))` para una diferencia d. (Para 190 da 74,9, y para 400 da 90,9, donde la tabla de la FIDE tiene 92).
    ¿Por qué los jugadores nuevos tienen `K = 40`, y los más fuertes, `K = 10`? (Una K grande corrige deprisa un Elo poco fiable, y una pequeña mantiene estable uno fiable).
lesson-elo-solution =
    Paso 1: Pon a Ana 190 por encima de Bruno; por ejemplo, 1790 contra 1600. La tabla de la FIDE da 75 puntos para cualquier diferencia de 189 a 197, y los deslizadores van de diez en diez.
    Paso 2: Unas tablas dan `20 · (0,5 − E)`, donde E son los puntos esperados de Ana. Eso es al menos 5 cuando E es como mucho 0,25, así que Ana debe estar 190 o más por debajo de Bruno. Con 1600 contra 1790, suma 15 si gana y 5 si hace tablas, y resta 5 si pierde.
