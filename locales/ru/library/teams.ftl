### Events of many teams: their systems, scores, tables, refusals and history.

system-league = Лига
system-team-swiss = Командная швейцарка
system-team-knockout = Командный кубок
system-schiller = Система Шиллера
measure-match-points = Матчевые очки
measure-game-points = Очки в партиях
measure-match-points-short = МО
measure-game-points-short = ОП

## Matches

match-home = Хозяева
match-away = Гости
match-forfeited = неявка: { $team }
match-forfeited-by-both = неявка обеих команд
match-unfinished = не окончен
match-won-on = побеждает { $team }: { $tiebreak }
match-empty-board = Нет игрока
team-has-no-match = команда свободна в этом туре
board-won-by-forfeit = победа из-за неявки
penalty-line = { $team }, тур { $round }: { $amounts }.

## Tables

title-team-table = Положение команд
title-team-crosstable = Таблица команд
title-player-scores = Результаты игроков
title-matches = Все матчи
title-boards = Призы по доскам
title-rosters = Составы команд
title-team-pages = Страницы команд
title-team-matches = { $team }: матчи
title-team-players = { $team }: игроки
title-match-cards = Протоколы матчей · { $round }
title-line-up-forms = Заявки на тур · { $round }
title-match-card = { $round } · Матч { $number }: { $teams }
title-line-up-form = { $round } · Заявка: { $team }
heading-match = Матч
heading-team-board = Доска
heading-matches-letter = И
heading-matches-played = сыграно матчей
heading-date = Дата
match-own-day = дата: { $day }
match-card-day = Дата: { $day }
heading-venue = Сторона
heading-reserves = Запасные
heading-total = Итого
mark-too-few-for-prize = мало партий
note-open-matches = Не окончено и пока не учтено матчей: { $count }.
note-team-crosstable = В клетке — очки в партиях у команды из этой строки.
note-team-rounds = В клетке — номер соперника, цвет на первой доске и очки в партиях.
note-team-players = В клетке — доска, цвет и результат.
note-board-prizes =
    Игроки соревнуются на своей доске по заявке: { $by-performance ->
        [yes] по перформансу, затем по проценту очков
       *[no] по проценту очков
    }, затем по числу партий. Наименьшее число сыгранных партий: { $games }.
note-captains-sign = Подписи капитанов: ______________________   ______________________
note-line-up-form =
    Соперник: { $opponent }. На первой доске у этой команды { $colour ->
        [white] белые
       *[black] чёрные
    }. Впишите доски от 1 до { $boards } рядом с играющими.
note-captain-signs = Подпись капитана: ______________________

## Tie-breaks

tiebreak-pts = Очки
tiebreak-pts-meaning = Сумма очков команды.
tiebreak-mpvgp = Второй показатель очков
tiebreak-mpvgp-meaning = Очки в партиях, если главные — матчевые, и наоборот.
tiebreak-emmsb = Зоннеборн-Бергер по матчевым очкам
tiebreak-emmsb-meaning = Матчевые очки каждого соперника, умноженные на взятые у него матчевые очки.
tiebreak-emgsb = Зоннеборн-Бергер: МО × ОП
tiebreak-emgsb-meaning = Матчевые очки каждого соперника, умноженные на очки в партиях с ним.
tiebreak-egmsb = Зоннеборн-Бергер: ОП × МО
tiebreak-egmsb-meaning = Очки в партиях каждого соперника, умноженные на взятые у него матчевые очки.
tiebreak-eggsb = Зоннеборн-Бергер по очкам в партиях
tiebreak-eggsb-meaning = Очки в партиях каждого соперника, умноженные на очки в партиях с ним.
tiebreak-ede = Личные встречи команд
tiebreak-ede-meaning = Матчи между равными командами: по главным очкам, затем по вторым.
tiebreak-sssc = Очки и сила соперников
tiebreak-sssc-meaning = Вторые очки плюс доля коэффициента Бухгольца.
tiebreak-then-by-boards = Для двух по-прежнему равных команд: { $names }.
tiebreak-measure =
    Считается { $is-match-points ->
        [yes] по матчевым очкам
       *[no] по очкам в партиях
    }.
tiebreak-unsuited-not-team-table = { $code } служит для команд в лиге или командной швейцарке и здесь не применяется.
tiebreak-unsuited-not-for-teams = { $code } зависит от цвета или рейтинга игрока и для команд не применяется.
tiebreak-unsuited-no-divisor = При таком числе туров делитель ФИДЕ для { $code } равен 0. Укажите свой, например SSSC/K2.
separation-by-place = { $above } выше, чем { $below }, по показателю «{ $tiebreak }».

## Refusals

refusal-club-blocks-round = Тур { $round } не составить, пока одноклубники разведены. Больше всего мешает { $club }, игроков: { $players }.
refusal-no-team = { $name }: не указана команда. У каждого игрока должна быть команда или клуб.
refusal-no-such-team = Команды «{ $name }» нет, а новую в расписание уже не добавить.
refusal-team-name-is-taken = Команда «{ $name }» уже есть.
refusal-too-few-teams = Нужны хотя бы две команды. Они берутся из столбца «Команда» или «Клуб».
refusal-too-many-teams = Наибольшее число команд в этой системе: { $limit }.
refusal-too-many-games = Наибольшее число партий в командном турнире: { $limit }.
refusal-boards-out-of-range = Число досок в матче в этой системе: от 1 до { $limit }.
refusal-penalties-out-of-range = Наибольшее число штрафов: { $limit }; наибольший штраф: { $points }.
refusal-no-such-match = Такого матча больше нет.
refusal-match-has-results = Так пропал бы результат в этом матче. Сначала сотрите его.

## History

history-penalties = Изменены штрафы
history-swap-boards = Обмен местами в составе: { $player } и { $other }
history-match-forfeited = Неявка в матче { $teams }
history-line-up = Изменён состав на матч { $teams }
history-match-day = Изменена дата матча { $teams }

## Schiller, and printing for several sections

note-schiller-squares = В клетке — тур, в котором встречаются два игрока. Она светлая, если у игрока из строки белые, и тёмная, если чёрные.
note-white-first = Первым назван играющий белыми.
title-all-match-cards = Протоколы матчей
title-all-line-up-forms = Заявки на тур
refusal-matches-open =
    { $count ->
        [1] Матч { $matches } в туре { $round } не окончен.
        [one] Матчи { $matches } в туре { $round } не окончены.
        [few] Матчи { $matches } в туре { $round } не окончены.
        [many] Матчи { $matches } в туре { $round } не окончены.
       *[other] Матчи { $matches } в туре { $round } не окончены.
    }
refusal-played-for-team = Игрока, у которого есть результат за команду, нельзя убрать из неё или перевести в другую.
refusal-empty-team-name = У команды должно быть название.
note-fifty-percent-teams = Правило 50%: команда, выбывшая, не сыграв половины матчей, остаётся без места, и эти матчи никому не засчитываются.
