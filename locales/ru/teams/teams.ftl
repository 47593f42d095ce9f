### The pages of an event of many teams.

teams-in-list = Команд в списке: { $count }.
venues-are-shared = Пар команд с общим залом: { $count }. Их номера подберутся так, чтобы они не играли дома одновременно.
boards-a-match = Досок
players-a-team = Игроков в команде
teams-meet = Встреч
meet-once = Одна
meet-twice = Две
match-for-third = Матч за третье место
roster-order = Порядок игроков
as-listed = По списку
team-numbers = Номера команд
ranked-by = Места определяют
first-is-at-home = Первая команда играет дома
colours-of-first = У первой команды
colours-odd-white = Белые на нечётных досках
colours-odd-black = Белые на чётных досках
colours-in-pairs = Белые на досках 1, 4, 5, 8…
colours-all-white = Белые на всех досках
board-order = Предупреждать, если сидят не
order-of-roster = По порядку заявки
order-by-rating = По рейтингу
order-free = В любом порядке
order-tolerance = Допуск (пункты рейтинга)
colour-preferences = Предпочтения цвета
preferences-a = Тип A: только сильные
preferences-b = Тип B: и слабые тоже
preferences-none = Не учитываются
secondary-for-colours = Вторые очки учитываются при выборе цвета
bye-game-points = Очки в партиях за свободный тур
team-tiebreaks = Дополнительные показатели команд
team-tiebreaks-about = Они в этом порядке разделяют команды с равными очками.
level-match-about = Они в этом порядке решают ничейный матч. Если равенство осталось, победителя переигровки или жребия указываете вы.
teams-apart-about = Эти команды не попадут в одну пару.
board-prizes = Призы по доскам
board-prizes-about = Если число партий не указано, нужно сыграть в половине матчей команды.
by-percentage = Процент очков
by-performance = Перформанс
least-games = Не меньше партий

## Penalties

penalties = Штрафы
penalties-about = Очки, снятые с команды. Причина видна в таблице. Отрицательное число — это надбавка.
match-points-off = Снять матчевых
game-points-off = Снять очков в партиях
penalty-reason = Причина
add-penalty = Добавить штраф
penalty-is-incomplete = Укажите, сколько очков снимается и за что.

## Rosters

rosters-about = Играют первые по списку, если не изменить состав на матч. Чтобы перевести игрока в другую команду, нажмите на имя.
in-no-team = Без команды: { $names }. Укажите её в списке участников.
team-is-short = Пустых досок: { $count }.
team-rating = Средний рейтинг лучших игроков
add-a-player = Добавить игрока
add-to-team = Добавить игрока: { $team }
not-a-player = В «{ $typed }» нет имени.
venue = Домашний зал
team-page = Матчи и результаты
team-withdraws = Снять команду
team-returns = Вернуть команду

## A match

line-ups-and-date = Составы и дата
line-ups-done = Готово
own-date = Дата, если не в день тура
who-plays = Кто играет
tap-who-is-out = Нажмите на того, кто не играет. Остальные сдвинутся вверх, и выйдет запасной.
board-numbered = Доска { $board }
usual-line-up = Вернуть обычный состав
forfeits-match = Неявка на матч
wrong-board-order = { $team }: нарушен порядок досок, { $above } сидит выше, чем { $below }.
boards-and-players = Доски и игроки

## The Schiller schedule

schiller-heading = Система Шиллера: { $teams } × { $players }
schiller-limits = В системе Шиллера от 2 до { $teams } команд, в каждой от 1 до { $players } игроков.
team-lettered = Команда { $letter }
schiller-fairness = Справедливо ли это?
schiller-is-complete = Каждый по разу играет с каждым из других команд и не играет двух партий в туре.
schiller-imbalance =
    { $most ->
        [0] У каждого поровну белых и чёрных.
       *[other] Число белых и чёрных у игрока различается не больше чем на { $most }.
    }
schiller-longest-run =
    { $most ->
        [1] Никто не играет одним цветом два раза подряд.
       *[other] Наибольшее число партий подряд одним цветом: { $most }.
    }
