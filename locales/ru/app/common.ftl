## Words that many screens share.

close = Закрыть
cancel = Отмена
save = Сохранить
more = Ещё
print = Печать
page = Страница
view = Вид
name = Имя
rating = Рейтинг
players = Игроки
rounds = Туры
and-more = и ещё { $count }
player-count =
    { $players ->
        [one] { $players } участник
        [few] { $players } участника
       *[many] { $players } участников
    }
point-count =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }
fewer = { $field }: на один меньше
more-of = { $field }: на один больше
number-between = Введите целое число от { $least } до { $most }.
on-to-page = Дальше: { $range }

## Dates.

date-locale = ru
calendar-date = { $day }.{ $month }.{ $year }

## Shared with the lab.

lab = Лаборатория
open-in-lab = Открыть в лаборатории
own-square = Играется по квадрату из лаборатории.
use-usual-schedule = Взять обычное расписание
copied = Скопировано.
counting = Идёт подсчёт…
