plan-unnamed = Mi plan de clase
plan-size =
    { $stops ->
        [one] { $stops } etapa
       *[other] { $stops } etapas
    } · { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
plan-how-to-present = En Presentar, → o el botón de avance del mando pasa a la etapa siguiente. La conclusión solo aparece al pulsar B, el punto o el botón de pantalla en negro del mando.
minutes = Minutos
the-class = Qué hace la clase
the-point = Ideas que destacar
traps = Errores frecuentes
plan-make = Crear tu propio plan
plan-edit = Cambiar este plan
plan-afresh = Borrar lo de la clase anterior
plan-not-copied = El navegador no permite copiar automáticamente. Copia el enlace de la barra de direcciones.
plan-finish = Terminar
plan-relies-on = «{ $step }» se apoya en «{ $needed }», de la lección «{ $lesson }». Pon ese paso antes, salvo que la clase ya lo haya visto.

plan-does-not-open = Este plan de clase no se abre
plan-damaged = El enlace está dañado o incompleto. Vuelve a copiarlo entero o pide uno nuevo a quien te lo envió.
plan-unknown-step = La etapa { $number } del plan es un paso que Quadrille no tiene. Puede que el enlace esté dañado o que lo haya creado una versión más reciente.
plan-no-such-stop = El enlace lleva a una etapa posterior al final del plan. Puedes abrir el propio plan:
plan-see-ready = Ver los planes preparados

plan-editor = Crear un plan de clase
plan-editor-help = El enlace contiene todo el plan: guárdalo en marcadores o envíaselo a un colega.
plan-view = Ver e imprimir
plan-name = Nombre del plan
plan-start-from = Partir de un plan preparado
plan-started-from = Las etapas son ahora las de «{ $plan }».
plan-stops = Etapas
plan-is-empty = El plan aún no tiene etapas. Añade pasos de las lecciones o parte de un plan preparado.
plan-is-full = El número máximo de etapas de un plan es { $most }.
plan-add-stops = Añadir etapas
plan-add = Añadir «{ $step }»
plan-add-puzzle = Añadir este ejercicio
plan-has-it = en el plan
plan-minutes-unit = min
plan-move-up = Subir «{ $step }»
plan-move-down = Bajar «{ $step }»
plan-remove = Quitar «{ $step }»
plan-removed = Se ha quitado «{ $step }».

exit-puzzle-title = Ejercicio final
exit-puzzle-story = Este ejercicio tiene una única solución, y nunca hace falta adivinar.
exit-puzzle-task = Rellena las casillas vacías de modo que cada fila y cada columna tenga cada número una vez.
exit-puzzle-moral = Una casilla está obligada cuando su fila y su columna descartan todos los números menos uno, o cuando a un número solo le queda un sitio en una fila o columna.
exit-puzzle-source = Ficha { $number } · { $order }×{ $order } · { $difficulty }
