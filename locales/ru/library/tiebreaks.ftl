### Tie-breaks, which rank players on equal points.

## The name and the meaning of each, under its code in FIDE’s regulations (C.07)

tiebreak-de = Личная встреча
tiebreak-de-meaning = Очки в партиях между теми, кто делит место.
tiebreak-win = Победы
tiebreak-win-meaning = Туры, принёсшие очки как за победу, с игрой или без.
tiebreak-won = Выигранные партии
tiebreak-won-meaning = Партии, выигранные за доской.
tiebreak-bpg = Партии чёрными
tiebreak-bpg-meaning = Число партий, сыгранных чёрными.
tiebreak-bwg = Победы чёрными
tiebreak-bwg-meaning = Партии, выигранные чёрными за доской.
tiebreak-ps = Прогресс
tiebreak-ps-meaning = Сумма очков после каждого тура: выгоден хороший старт.
tiebreak-rep = Туры с явкой
tiebreak-rep-meaning = Все туры, кроме пропущенных по желанию и неявок.
tiebreak-std = Стандартные очки
tiebreak-std-meaning = Результат по системе 1, ½, 0 при любом начислении очков.
tiebreak-tpn = Стартовый номер
tiebreak-tpn-meaning = Выше тот, чей номер меньше.
tiebreak-bh = Бухгольц
tiebreak-bh-meaning = Сумма очков соперников.
tiebreak-aob = Бухгольц соперников
tiebreak-aob-meaning = Средний Бухгольц тех, с кем сыграны партии.
tiebreak-fb = Предварительный Бухгольц
tiebreak-fb-meaning = Бухгольц при ничьих во всех партиях последнего тура.
tiebreak-sb = Зоннеборн — Бергер
tiebreak-sb-meaning = Очки каждого соперника, умноженные на очки, взятые у него.
tiebreak-ks = Койя
tiebreak-ks-meaning = Очки против тех, кто набрал не меньше половины.
tiebreak-aro = Рейтинг соперников
tiebreak-aro-meaning = Средний рейтинг тех, с кем сыграны партии.
tiebreak-tpr = Перформанс
tiebreak-tpr-meaning = Средний рейтинг соперников плюс поправка за результат по таблице ФИДЕ.
tiebreak-ptp = Точный перформанс
tiebreak-ptp-meaning = Наименьший рейтинг, при котором такой результат против этих соперников ожидаем.
tiebreak-apro = Перформанс соперников
tiebreak-apro-meaning = Средний перформанс тех, с кем сыграны партии.
tiebreak-appo = Точный перформанс соперников
tiebreak-appo-meaning = Средний точный перформанс тех, с кем сыграны партии.
tiebreak-rtng = Рейтинг
tiebreak-rtng-meaning = Выше тот, чей рейтинг больше.
tiebreak-bc = Счёт по доскам
tiebreak-bc-meaning = Номер доски, умноженный на очки на ней; побеждает меньшая сумма.
tiebreak-tbr = Результат первых досок
tiebreak-tbr-meaning = Очки на первой доске; при равенстве — на второй и так далее.
tiebreak-bbe = Без последних досок
tiebreak-bbe-meaning = Счёт без последней доски; при равенстве — без двух последних и так далее.

## Modifiers. The sentences follow the meaning of the tie-break.

tiebreak-cut = { $name } без худших: { $count }
tiebreak-median = { $name }, медианный { $count }
tiebreak-rounds-left-out = Не учитываются первые туры: { $count }.
tiebreak-lowest-left-out = Отбрасываются худшие: { $count }.
tiebreak-both-ends-left-out = Отбрасываются худшие и лучшие: по { $count }.
tiebreak-limit-moved = Порог сдвинут на { $shift } × ½ очка.
tiebreak-by-fore-buchholz = Берётся предварительный Бухгольц.
tiebreak-forfeits-count = Неявки считаются партиями.
tiebreak-reversed = Здесь порядок обратный.
tiebreak-unrated-count-as = Без рейтинга — как { $rating }.

## Why one does not suit an event. $tiebreak is its code, such as BH/C1.

tiebreak-unsuited-not-swiss = { $tiebreak } — только для швейцарской системы (C.07, статья 8): при одних и тех же соперниках он никого не различает.
tiebreak-unsuited-unrated = Для { $tiebreak } рейтинг нужен каждому (C.07, статья 10). Назначьте его тем, у кого нет: { $tiebreak }/U1400.
tiebreak-unsuited-not-team-match = { $tiebreak } — только для командного матча по доскам.
tiebreak-unsuited-ties = В кубке и матче всё решает игра, а не { $tiebreak }.

## Why a typed list cannot be read

tiebreak-bad-code = Показателя «{ $name }» нет.
tiebreak-bad-modifier = К { $code } нельзя добавить «/{ $modifier }».
tiebreak-bad-too-many = В списке не больше { $limit } показателей.

## Beside one round’s share of a tie-break. The numbers are articles of C.07.

tiebreak-term-bye = берутся свои очки, но не больше, чем при всех ничьих (16.4)
tiebreak-term-forfeit = неявка: берутся свои очки, но не больше, чем у соперника (16.4)
tiebreak-term-adjusted = пропущенные соперником последние туры считаются ничьими (16.3)
tiebreak-term-unplayed = не сыграна
tiebreak-term-below-limit = ниже порога

## Why one of two players on equal points is ahead. $level-on lists the tie-breaks that
## came earlier, unless this one is the first.

separation-none = { $player } и { $other } равны по всем показателям и делят место.
separation-lot = { $player } выше, чем { $other }, по жребию.
separation-play-off = { $player } выше, чем { $other }, по итогам переигровки.
separation-direct-encounter =
    { $is-first ->
        [yes] { $player } выше, чем { $other }, по личной встрече.
       *[no] { $player } выше, чем { $other }, по личной встрече при равенстве по { $level-on }.
    }
separation-games-among-tied =
    { $is-first ->
        [yes] { $player } выше, чем { $other }, по партиям между делящими место (их { $tied }).
       *[no] { $player } выше, чем { $other }, по партиям между делящими место (их { $tied }) при равенстве по { $level-on }.
    }
separation-tiebreak =
    { $is-first ->
        [yes] { $player } выше, чем { $other }, по показателю «{ $name }»: { $figure } против { $other-figure }.
       *[no] { $player } выше, чем { $other }, по показателю «{ $name }»: { $figure } против { $other-figure } при равенстве по { $level-on }.
    }
