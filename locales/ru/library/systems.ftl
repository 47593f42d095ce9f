
## Keizer

system-keizer = Кайзер
bye-with-notice = пропуск с предупреждением
bye-for-the-club = игра за клуб
heading-keizer-score = Баллы
heading-keizer-value = Цена
heading-keizer-share = Доля
keizer-own-value = Своя цена
title-keizer-sum = Баллы: { $score }
note-keizer = Баллы — это своя цена, цена соперника за каждую победу и её половина за каждую ничью. Тур без партии даёт долю своей цены: { $notice } с предупреждением, { $none } без него, { $club } при игре за клуб и { $odd } без пары. При равных баллах решает стартовый номер.
note-keizer-one-pass = Цены взяты из таблицы на тур раньше.
note-keizer-restless = Некоторые места меняются при каждом пересчёте. Цены взяты из предпоследнего пересчёта.
tiebreak-unsuited-keizer = { $code } не применяется в системе Кайзера: при равных баллах решает стартовый номер.
breach-too-soon = { $names } встречались в туре { $round }, и повторная встреча идёт раньше, чем задано. Жеребьёвка так делает, только если иначе нельзя.
refusal-keizer-out-of-range = Цена первого места — от 1 до { $limit }, а пропуск может дать не больше своей цены.

## Two games a round

rounds-both = Туры { $first } и { $second }
refusal-sitting-open =
    Ещё нет обоих результатов на { $are-several ->
        [yes] досках
       *[no] доске
    } { $boards }.
note-two-games = Каждая пара играет две партии, вторую — с переменой цвета. В обоих результатах первым стоит очко игрока слева.

## Double elimination

system-double-elimination = До двух поражений
cup-winners-bracket = Верхняя сетка
cup-losers-bracket = Нижняя сетка
cup-grand-final = Суперфинал
cup-reset = Второй суперфинал
cup-loser-of = Проигравший в паре { $number }

## Groups and stages

section-lettered = Группа { $letter }
history-groups = Созданы группы ({ $groups }) и плей-офф
history-draw-stage = Внесены прошедшие отбор
history-keep-stage = Состав оставлен прежним после исправления
refusal-stage-has-results = В этом этапе есть результаты. Чтобы составить его заново, сначала вернитесь к списку участников в его настройках.
refusal-nobody-has-qualified = Ещё неизвестно, кто прошёл отбор.
