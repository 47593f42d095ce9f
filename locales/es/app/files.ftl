files = Formatos de archivo
import-file = Importar un archivo
import-hint = O suéltalo aquí: una hoja de cálculo, CSV, TRF, PGN o la lista de Elo de la FIDE.
pasted-text = Texto pegado
reading-file = Leyendo el archivo…
names-nobody = No se han encontrado jugadores en este archivo.
preview = Vista previa
sheet = Hoja
encoding-question = El archivo no indica qué alfabeto usa. ¿Se ven bien los nombres?
merge-players = Unirlos
leave-row-out = Omitirlo
cannot-merge = No se puede unir a estos jugadores, porque uno tendría dos partidas en la misma ronda.
date-question = ¿Qué significa aquí 03/04/2010?
day-first = 3 de abril
month-first = 4 de marzo
repeated-names = Nombres repetidos: { $count }
drop-hidden = Omitir las filas ocultas
joining-team = { $team }: { $players }
drop-repeats = Inscribir cada nombre una sola vez
open-as-event = Abrir como torneo nuevo
open-all = Abrir todos ({ $events })
opened = Se ha abierto «{ $event }»
from-a-file = { $event } (de un archivo)
not-in-list = Nadie coincide en la lista de Elo. Prueba solo con el apellido, en letras latinas.
all-are-here = Todos estos torneos ya están aquí.
opened-many = Torneos abiertos: { $events }
new-event-of =
    { $players ->
        [one] Nuevo torneo con { $players } jugador
       *[other] Nuevo torneo con { $players } jugadores
    }
fill-results = { $round }: anotar { $results }
rating-list-found =
    { $players ->
        [one] Lista de Elo de la FIDE, con { $players } jugador.
       *[other] Lista de Elo de la FIDE, con { $players } jugadores.
    } Guárdala en este dispositivo para buscar jugadores y actualizar su Elo en la pestaña Jugadores. Sustituye a cualquier lista anterior.
keep-on-device = Guardar en este dispositivo
rating-list-kept = La lista de Elo está guardada en este dispositivo
rating-list-not-kept = El navegador no ha podido guardar la lista de Elo. Puedes usarla hasta que cierres esta pestaña.
rating-list-about =
    { $players ->
        [one] { $file } · { $players } jugador
       *[other] { $file } · { $players } jugadores
    }
remove-list = Quitar la lista
find-in-list = Añadir de la lista FIDE, por apellido o ID
standard = Estándar
rapid = Rápidas
blitz = Blitz
refresh-ratings = Actualizar el Elo
nothing-to-refresh = La lista no trae nada nuevo para estos jugadores.
found-by-name = Coincidencia por nombre: { $details }
update-players =
    { $players ->
        [one] Actualizar { $players } jugador
       *[other] Actualizar { $players } jugadores
    }
federation = Federación
fide-id = ID FIDE
fide-id-is = ID { $id }
not-a-birth-date = «{ $typed }» no es una fecha de nacimiento. Escribe un año o una fecha como 2010-04-23.
as-a-file = Como archivo o como texto
tables = Listados
tables-about = Descarga un listado para una hoja de cálculo o cópialo como texto para un mensaje.
copy-as-text = Copiar como texto
copy-from-here = El navegador no permite la copia automática, así que copia el texto de aquí
nothing-to-export = Aún no hay nada que poner en ese archivo.
whole-event = Todo el torneo
whole-event-about = Descarga todos los listados en una sola página para la web de tu club, o en un solo libro de hojas de cálculo. Ninguno incluye las fechas de nacimiento.
web-page = Página web
all-tables = Todo en XLSX
pgn-about = Descarga los emparejamientos en PGN, listos para añadir las jugadas. También puedes tomar los resultados de la ronda actual de un PGN con sus partidas.
tags-of-round = La ronda elegida
all-rounds = Todas las rondas
results-from-pgn = Resultados de un PGN
rating-report = Informe de Elo
rating-report-about = Es el archivo de informe de torneo de la FIDE (TRF). Elige TRF16 para programas antiguos.
city = Ciudad
time-control = Ritmo de juego
chief-arbiter = Árbitro principal
deputy-arbiter = Árbitro adjunto
first-day = Primer día
last-day = Último día
round-days = Fecha y hora de cada ronda
report-is-sound = Al informe no le falta nada.
report-has-flaws = El responsable de Elo podría devolver el informe por estos motivos:
only-ascii = Solo letras latinas básicas (ASCII)
alphabet-western = Occidental
alphabet-cyrillic = Cirílico
alphabet-central-european = Centroeuropeo
alphabet-baltic = Báltico
alphabet-turkish = Turco
alphabet-greek = Griego
alphabet-other-latin = Otros latinos
alphabet-hebrew = Hebreo
alphabet-arabic = Árabe
alphabet-vietnamese = Vietnamita
alphabet-thai = Tailandés
alphabet-chinese = Chino
alphabet-japanese = Japonés
alphabet-korean = Coreano
