## The rules of a knockout or a match. A tie is all the games between two opponents.

knockout-heading =
    { $players ->
        [one] Олимпийская система: { $players } участник
        [few] Олимпийская система: { $players } участника
       *[many] Олимпийская система: { $players } участников
    }
not-for-this-list = не для этого списка
not-known-yet = Участники ещё не известны
each-tie = Каждая встреча
own-format = Настроить подробнее
games = Партии
rate = Тай-брейк с контролем
tie-break = Тай-брейк { $number }
add-tie-break = Добавить тай-брейк
remove-tie-break = Убрать этот тай-брейк
if-still-level = При равном счёте
play-off = Дополнительные встречи
none = Нет
third-place = За третье место
true-second = За второе место
districts = Кубки округов
by-club = По клубам
by-sizes = По числу мест
district-sizes = Размеры, например 8, 5, 3
not-sizes = Укажите через запятую число участников в каждом округе.
match-length = Продолжительность
fixed-games = Число партий
first-to = До числа побед
play-on = Играть все партии, даже если исход ясен
legs = Круги
board-one = Команда I на первой доске
tie-may-change = Регламент встреч можно менять, если это не затрагивает сыгранных партий.

## Playing the ties.

champion = Победитель: { $player }
have-byes = Проходят без игры: { $names }.
upsets = Главные сенсации
bracket = Сетка
goes-through = проходит дальше
bracket-keys = Нажмите на встречу, чтобы увидеть партии. Если она в фокусе, клавиши 1, = и 0 вносят очередной результат с точки зрения белых.
see-bracket = К сетке
on-to = Дальше: { $round }
whole-tie = Вся встреча
lot-is-due = { $names }: счёт равный, решает жребий.
settle-it = Провести жеребьёвку
draw-the-lot = Бросить жребий
won-the-lot = Выигрывает { $player }
withdraws = Без игры: { $player } выбывает
is-back = { $player } возвращается
opponent-walks-over = Очередной соперник пройдёт дальше без игры.
results-set-aside = Эти результаты больше не учитываются, потому что изменился более ранний. Отмените исправление или верните прежний результат — и они вернутся.
forget-them = Забыть их
running-score = После партии

## Ready-made rules for a tie.

preset-classical = Классический кубок
preset-club = Клубный вечер
preset-world-cup-2019 = Кубок мира 2019
preset-world-cup-2023 = Кубок мира 2023
preset-world-cup-2025 = Кубок мира 2025
