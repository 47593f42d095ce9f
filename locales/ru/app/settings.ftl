## Choosing a system before the start.

system = Система
suggested = советуем
numbers = Посев
seeding-rating = Рейтинг для посева
by-lot = По жребию
by-rating = По рейтингу
by-hand = Вручную
clubs-apart = Развести одноклубников в последних турах
start-round-one = Начать 1-й тур
rounds-impossible =
    Слишком много туров: { $players ->
        [one] { $players } участник
        [few] { $players } участника
       *[many] { $players } участников
    } — это не больше чем { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[many] { $rounds } туров
    } без повторных встреч.
rounds-uncertain =
    { $players ->
        [one] { $players } участник: после { $round }-го тура пар может не хватить.
        [few] { $players } участника: после { $round }-го тура пар может не хватить.
       *[many] { $players } участников: после { $round }-го тура пар может не хватить.
    } Уменьшите число туров или выберите круговую систему.

## The Settings tab.

settings = Настройки
schedule-is-fixed = Расписание закреплено при старте.
scoring = Очки
scoring-about = Изменение действует на все партии, в том числе сыгранные.
win-draw-loss = Победа, ничья, поражение
custom = Свои
win = Победа
draw = Ничья
loss = Поражение
bye = Без пары
not-points = «{ $typed }» — не число очков. Примеры: 3, ½ или 0,7.
lots = Жребий
lots-about = Любая жеребьёвка определяется этим числом, поэтому её можно повторить.
lot-number = Номер жребия
new-lot = Новый номер
not-a-seed = Номер жребия — это число длиной до 19 цифр.
start-over = Начать заново
start-over-about = Все туры удаляются, участники остаются. Это можно отменить, а копия с результатами остаётся в корзине на главной странице.
back-to-entries = Вернуться к списку участников
file = Файл
file-about = Браузер может очистить своё хранилище. Файл надёжнее, и его можно открыть на любом компьютере.

## One line about each system.

round-robin-in-brief = Каждый играет с каждым.
swiss-in-brief = Играют равные по очкам, число туров выбираете вы.
knockout-in-brief = Кубок: проигравший выбывает.
match-in-brief = Двое играют партию за партией.
team-match-in-brief = Две команды, доска на доску.
scheveningen-in-brief = Две команды: каждый играет со всеми соперниками.
