sort-and-search = Clasificar y buscar
classes-found = Los { $reduced } cuadrados reducidos se reparten en { $classes } clases.
classes-with-mate = Clases con compañero: { $count }.
classes-shaded = Clases que admiten un sombreado justo: { $count }.
transversal-count =
    { $count ->
        [one] { $count } transversal
       *[other] { $count } transversales
    }
shading-count =
    { $count ->
        [one] { $count } sombreado
       *[other] { $count } sombreados
    }
is-cyclic = (cíclico)
no-shading = imposible

beat = ganó a
lost-to = perdió con
but-lost = Pero { $loser } perdió con { $winner }.
change-places = Cambiar a { $first } por { $second }
sits-out = Descansa en la primera ronda
cup-winners = Campeones hasta ahora: { $names }.
arrows-backward = Flechas que apuntan hacia atrás: { $count }.
next-comes = ¿Dónde puede ponerse { $player }?
here = Aquí

lessons-lead = En cada paso hay algo que hacer, y los pasos terminados quedan marcados en este navegador.
lessons-to-plans = Para todo un grupo hay planes de clase ya preparados.
section-squares = Cuadrados latinos
section-uses = Cuadrados latinos en acción
section-algebra = Álgebra y demostración
section-tournaments = Torneos
section-problems = Problemas y acertijos
lesson-from-age = { $age }+ años
lesson-minutes = { $minutes } min
steps-ticked = Pasos terminados: { $done } de { $steps }
step-ticked = { $step } (terminado)
clear-progress = Borrar mi progreso
progress-cleared = Se han borrado las marcas y el trabajo hecho en los pasos.

notes-link = Notas
notes-on-lesson = Notas sobre «{ $lesson }»
notes-questions = Preguntas clave
notes-mistakes = Errores habituales
notes-support = Refuerzo
notes-extension = Ampliación
notes-solution = Solución
notes-solution-help = La solución solo se imprime si está desplegada.

conclusion-heading = Conclusión
show-conclusion = Mostrar la conclusión
hide-conclusion = Ocultar la conclusión
conclusion-keys = Pulsa B, el punto o el botón de pantalla en negro del mando
steps = Pasos
step-back = Atrás
step-on = Siguiente
next-lesson = Siguiente lección
all-lessons = Todas las lecciones
present = Presentar
stop-presenting = Salir de la presentación
to-workbench = Abrir en la mesa de trabajo
