task-set = Poner como tarea
task-goal = Objetivo
task-goal-complete = Completarlo
task-goal-transversal = Hallar una transversal
task-goal-mate = Hallar un compañero
task-goal-shade = Hallar un sombreado justo
task-allow-hints = Permitir pistas
task-drops-second = Este objetivo solo usa el primer cuadrado y deja fuera los palos, los regimientos o los segundos símbolos. Para poner un problema con ambos, envía el enlace de su paso en la lección.
task-checking = Comprobando que tiene solución…
task-not-checked = Se ha detenido la comprobación, así que aún no hay enlace.
task-project = Mostrar el código QR a la clase
task-try = Probar como alumno
task-scan = Escanea para abrir la tarea
task-link-is-local = Este enlace solo funciona en este ordenador. Para los dispositivos de los alumnos, abre Quadrille desde una dirección web a la que tengan acceso.

task-too-large = Este objetivo admite cuadrados hasta el orden { $limit }, y este es de orden { $order }.
task-needs-latin = Este objetivo necesita un cuadrado latino completo. Rellena antes las casillas vacías y corrige los conflictos.
task-nothing-to-do = Los alumnos no tendrían nada que hacer. Borra algunas casillas o elige otro objetivo.
task-clues-do-not-fit = Este cuadrado tiene compañero, pero ninguno que encaje con lo escrito en el segundo cuadrado. Borra una parte o vacíalo.
task-no-completion = Este cuadrado no se puede completar. Corrige los conflictos o borra algunas casillas.
task-no-transversal = Este cuadrado no tiene transversales. Elige otro cuadrado u otro objetivo.
task-no-mate = Este cuadrado no tiene compañero. Elige otro cuadrado u otro objetivo.
task-no-shading = Este cuadrado no admite un sombreado justo. Elige otro cuadrado u otro objetivo.

task-title = Tu tarea
task-complete = Rellena las casillas vacías de modo que cada fila y cada columna tenga cada símbolo una vez.
task-transversal =
    { $cells ->
        [one] Elige { $cells } casilla: una en cada fila, una en cada columna y una de cada símbolo.
       *[other] Elige { $cells } casillas: una en cada fila, una en cada columna y una de cada símbolo.
    }
task-mate = Pon en cada casilla un segundo símbolo, de modo que ninguno se repita en una fila o columna y no haya dos casillas con el mismo par.
task-shade = Sombrea hasta que sea oscura justo la mitad de las casillas de cada fila, de cada columna y de cada símbolo.
task-shade-odd = Sombrea hasta que cada fila, cada columna y cada símbolo tenga { $fewer } o { $more } casillas oscuras.

task-tell = Dime más
task-nudge-transversal = A la fila { $row } le falta una casilla. Busca una cuya columna y cuyo símbolo no hayas usado aún.
task-nudge-mate = Mira la fila { $row }, columna { $column }. Descarta los segundos símbolos de su fila, de su columna y de las casillas con el mismo primer símbolo.
task-nudge-shade = En la fila { $row } cabe otra casilla oscura. Busca una que quepa también en su columna y en su símbolo.
task-nudge-remove = Así no se puede terminar la tarea. Revisa lo que has hecho en la fila { $row }.
task-tell-write = Pon { $symbol } en la fila { $row }, columna { $column }.
task-tell-choose = Elige la casilla de la fila { $row }, columna { $column }.
task-tell-shade = Sombrea la casilla de la fila { $row }, columna { $column }.
task-tell-remove = Deshaz lo que has hecho en la fila { $row }, columna { $column }.
task-no-hint = No hay pistas para este cuadrado. Pregunta a tu profe.

task-solved = ¡Resuelto!
task-show-teacher = Levanta la pantalla para que la vea tu profe.
task-hints-used = Pistas usadas: { $count }
task-see-answer = Ver mi respuesta
task-show-sign = Volver a mostrar el cartel
task-damaged = Falta parte de este enlace o se ha modificado. Vuelve a escanear el código o pide el enlace a tu profe.
