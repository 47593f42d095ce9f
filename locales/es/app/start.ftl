site = Sitio
loading = Cargando
skip-to-content = Saltar al contenido
update-now = Actualizar
guide = Guía
how-do-i = ¿Cómo se hace…?
for-organisers = Para organizadores
for-teachers = Para docentes
cups-and-matches = Copas y matches
guide-is-english = Esta página de la guía solo está en inglés.
language-menu = Idioma
schedules = Tablas
no-such-page = Esta página no existe
to-start-page = Ir a la página de inicio
headline =
    Organiza un torneo de ajedrez.
    Descubre sus matemáticas.
lead = Suizos, ligas, eliminatorias y encuentros por equipos justos. De una lista de nombres a la ronda 1 en un minuto.
privacy = Gratis y sin cuenta. Todo se queda en este navegador.
run-tournament = Organizar un torneo
get-schedule = Obtener un calendario
explore-squares = Explorar los cuadrados latinos
showpiece = Un encuentro de { $size } contra { $size }. Cada número es una ronda. Casillas claras: el jugador de la izquierda lleva blancas.
examples = Torneos de ejemplo
