## Importing.

files = Форматы файлов
import-file = Импорт из файла
import-hint = Или перетащите сюда таблицу, CSV, TRF, PGN либо рейтинг-лист ФИДЕ.
pasted-text = Вставленный текст
reading-file = Чтение файла…
names-nobody = В файле нет ни одного участника.
preview = Предпросмотр
sheet = Лист
encoding-question = В файле не указана кодировка. Имена читаются верно?
merge-players = Объединить
leave-row-out = Не вносить
cannot-merge = После объединения у участника было бы две партии в одном туре.
date-question = Что здесь означает 03/04/2010?
day-first = 3 апреля
month-first = 4 марта
repeated-names = Повторов имён: { $count }
drop-hidden = Пропустить скрытые строки
joining-team = { $team }: { $players }
drop-repeats = Внести каждое имя один раз
open-as-event = Открыть как новый турнир
open-all = Открыть все: { $events }
opened = Открыт турнир «{ $event }»
from-a-file = { $event } (из файла)
not-in-list = В списке никто не подходит. Попробуйте одну фамилию, латинскими буквами.
all-are-here = Все эти турниры здесь уже есть.
opened-many = Открыто турниров: { $events }
new-event-of =
    { $players ->
        [one] Новый турнир: { $players } участник
        [few] Новый турнир: { $players } участника
       *[many] Новый турнир: { $players } участников
    }
fill-results = { $round }: внести { $results }

## FIDE’s rating list.

rating-list-found =
    { $players ->
        [one] Рейтинг-лист ФИДЕ: { $players } участник.
        [few] Рейтинг-лист ФИДЕ: { $players } участника.
       *[many] Рейтинг-лист ФИДЕ: { $players } участников.
    } Если его сохранить, на вкладке «Игроки» можно будет искать по первым буквам и обновлять рейтинги. Он заменит прежний лист.
keep-on-device = Сохранить на этом устройстве
rating-list-kept = Рейтинг-лист сохранён на этом устройстве
rating-list-not-kept = Браузер не сохранил рейтинг-лист. Он доступен, пока открыта вкладка.
rating-list-about =
    { $players ->
        [one] { $file } · { $players } участник
        [few] { $file } · { $players } участника
       *[many] { $file } · { $players } участников
    }
remove-list = Удалить лист
find-in-list = Добавить из листа ФИДЕ: фамилия латиницей или код
standard = Классика
rapid = Рапид
blitz = Блиц
refresh-ratings = Обновить рейтинги
nothing-to-refresh = Для этих участников в листе нет ничего нового.
found-by-name = Найдено по имени: { $details }
update-players =
    { $players ->
        [one] Обновить { $players } участника
        [few] Обновить { $players } участников
       *[many] Обновить { $players } участников
    }
federation = Федерация
fide-id = Код ФИДЕ
fide-id-is = ID { $id }
not-a-birth-date = «{ $typed }» — не год и не дата вида 23.04.2010.

## Exporting.

as-a-file = В файл или текстом
tables = Таблицы
tables-about = Для электронных таблиц или простым текстом для чата.
copy-as-text = Скопировать текстом
copy-from-here = Браузер закрыл буфер обмена, скопируйте отсюда
nothing-to-export = В этот файл пока нечего записать.
whole-event = Весь турнир
whole-event-about = Одна страница для сайта клуба или одна книга таблиц. Дат рождения в них нет.
web-page = Веб-страница
all-tables = Все таблицы, XLSX
pgn-about = Заголовки партий, к которым добавляют ходы. Файл с партиями внесёт результаты текущего тура.
tags-of-round = Выбранный тур
all-rounds = Все туры
results-from-pgn = Результаты из PGN
rating-report = Отчёт для обсчёта
rating-report-about = Турнирный отчёт ФИДЕ (TRF). Старым программам нужен TRF16.
city = Город
time-control = Контроль времени
chief-arbiter = Главный судья
deputy-arbiter = Заместитель
first-day = Первый день
last-day = Последний день
round-days = Дата и время каждого тура
report-is-sound = Проверка не нашла пропусков.
report-has-flaws = Отчёт могут вернуть:
only-ascii = Только латиница без значков (ASCII)

## The alphabets by which encodings are grouped.

alphabet-western = Западная Европа
alphabet-cyrillic = Кириллица
alphabet-central-european = Центральная Европа
alphabet-baltic = Балтия
alphabet-turkish = Турецкий
alphabet-greek = Греческий
alphabet-other-latin = Другая латиница
alphabet-hebrew = Иврит
alphabet-arabic = Арабский
alphabet-vietnamese = Вьетнамский
alphabet-thai = Тайский
alphabet-chinese = Китайский
alphabet-japanese = Японский
alphabet-korean = Корейский
