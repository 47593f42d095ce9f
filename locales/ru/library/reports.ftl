### The titles, headings and marks of reports.
### $round-name is a name such as "Round 3" or "Semi-finals".

## The headings of columns, which must be short

heading-amount = Сумма
heading-black = Чёрные
heading-board = Доска
heading-category = Категория
heading-change = Изменение
heading-club = Клуб
heading-colour = Цвет
heading-federation = Фед.
heading-fide-id = Код ФИДЕ
heading-expected = Ожидание
heading-first-rating = Первый рейтинг
heading-games = Партии
heading-name = Имя
heading-note = Примечание
heading-number = №
heading-opponent = Соперник
heading-performance = Перформанс
heading-place = Место
heading-players = Игроки
heading-points = Очки
heading-prize = Приз
heading-rating = Рейтинг
heading-rests = Отдых
heading-result = Результат
heading-round = Тур
heading-start = Начало
heading-team = Команда
heading-title = Звание
heading-white = Белые
heading-wins-letter = В
heading-wins = выигрыши
heading-draws-letter = Н
heading-draws = ничьи
heading-losses-letter = П
heading-losses = поражения
heading-round-short = Т{ $number }
heading-signature = Подпись

## The titles of reports

title-bracket = Сетка
title-unpaired = { $round-name } · не играют
title-pairings = { $round-name } · пары
title-by-name = { $round-name } · по алфавиту
title-square = Квадрат туров
title-square-of-cycle = Квадрат туров, круг { $cycle }
title-berger = Таблица Бергера
title-quad = Расписание четвёрки
title-standings = Положение
title-crosstable = Таблица
title-games = Все партии
title-players = Участники
title-teams = Счёт матча
title-clubs = Клубы
title-prizes = Призы
title-ratings = Изменения рейтинга
title-final-standings = Итоговое положение
title-slips = { $round-name } · бланки результатов
title-cards = Таблички с именами
title-personal = Личные расписания

## In the cells of a crosstable

cell-white = Б
cell-black = Ч
cell-bye-worth = проп. { $points }
cell-absent-worth = отс. { $points }
cell-club-worth = клуб { $points }

## Beside a player’s name

mark-withdrawn = выбыл(а)
mark-struck = правило 50%
mark-open-game = партия идёт
mark-reserve = в запасе
mark-no-game = не играет в этом туре
mark-not-checked-in = не отметился(-ась)
mark-leaving = выбывает с { $round }-го тура
mark-play-off = по переигровке
mark-lot = по жребию
mark-wins-on = победа по показателю «{ $tiebreak }»
mark-too-few-games = меньше 5 партий
mark-no-points = нет очков
mark-too-low = { $rating } — ниже 1400

## In the bracket of a cup

bracket-last-rounds = Решающие встречи
bracket-section = Сектор { $number }
bracket-walkover = б/и
bracket-lot = жр.

## How far the event has come. $title is the title of a report, such as "Standings".

title-finished = { $title } · итог
title-after-round = { $title } после { $round }-го тура
title-during-round = { $title } по ходу { $round }-го тура
title-after-stage = { $title } · { $stage }
title-during-stage = { $title } · { $stage }, идёт игра

## In small type after a name

fact-number = № { $number }
fact-points = { $points } оч.

## Around a table

sheet-arbiter = Главный судья: { $name }
projected-square-legend = Сыгранная партия окрашена в цвет победившей команды и показывает очки игрока слева. В других клетках — номер тура; клетка светлая, если у этого игрока белые.
