### Prizes, categories, the table of clubs, and certificates.

## Titles

title-ceremony = Порядок награждения
title-winners-certificates = Грамоты победителям
title-all-certificates = Грамоты всем участникам

## The prize list

prize-overall = Общий зачёт
prize-ranks = { $list }: { $first }–{ $last }
prize-rank = { $list }: { $rank }
prize-pooled = { $amounts }, делится на { $players }
prize-not-awarded = не присуждён
prize-so-far = Турнир не закончен: список предварительный.
prize-total = Всего: { $paid }.
prize-total-with-rest = Выплачивается { $paid } из { $fund }. Не присуждено: { $left }.

## How prizes are shared

prize-sharing-equally = При равных очках призы, не более одного на человека, складываются и делятся поровну. Не входящие в категорию не получают больше суммы остальных призов.
prize-sharing-hort = Система Горта: при равных очках призы, не более одного на человека, складываются; половина распределяется по показателям, половина — поровну. Не входящие в категорию не получают больше суммы остальных призов.
prize-sharing-by-tiebreak = Призы делят только те, кто равен по всем показателям.
prize-trophies-note = Делятся только деньги. Награды вручаются по дополнительным показателям.
prize-trophy-tied = { $trophies } (делёж)
prize-trophy-tied-note = Там, где указан делёж, все показатели равны: кому достанется награда, решит переигровка или жребий.
prize-ceremony-note = Читайте сверху вниз. Каждый список идёт от младшего приза к главному.
prize-teams = Команды
prize-heading-trophy = Награда
prize-heading-amount-in = Сумма, { $currency }

## Reading a typed list of prizes

prize-currency-words = р руб рубль рубля рублей евро долл доллара долларов грн тг тенге сом сум драм лари rub eur usd
prize-and = и
prize-place-words = место приз
prize-bad-amount = Не удалось понять сумму «{ $text }». Пишите 1500 или 12.50, а между призами ставьте запятую и пробел.
prize-two-currencies = В списке есть и { $one }, и { $other }. Укажите все денежные призы в одной валюте.

## Ready-made categories

category-set-juniors = До 8, 10 … 18 лет
category-set-girls = Девушки до 8, 10 … 18 лет
category-set-seniors = Ветераны 50+ и 65+
category-set-rating-bands = Рейтинговые группы
category-under = До { $age } лет
category-girls-under = Девушки до { $age } лет
category-seniors = Ветераны { $age }+
category-band = Рейтинг { $least }–{ $most }
category-rated-under = Рейтинг до { $rating }
category-born-between = Годы рождения: { $first }–{ $last }
category-born-from = { $year } года рождения и моложе
category-born-by = { $year } года рождения и старше

## The table of clubs

clubs-total = В зачёт клуба идут очки лучших игроков, не более { $best }.
clubs-girls = Мест в каждой команде, отведённых девушкам или женщинам: { $girls }.
clubs-too-small = Клубы, в которых участников меньше { $smallest }, остаются вне зачёта: { $clubs }.
clubs-in-all = Очки клуба — сумма его результатов в группах.
title-clubs-in-all =
    Клубы во всех группах · { $is-over ->
        [yes] итог
       *[no] промежуточный итог
    }
clubs-separation = Клуб «{ $club }» опережает клуб «{ $other }» по показателю «{ $tiebreak }»: { $sum } против { $other-sum }.

## Certificates. No line may depend on the sex of the person named.

certificate-heading = Грамота
certificate-awarded-to = Награждается
certificate-place =
    { $is-shared ->
        [yes] За делёж { $place }-го места
       *[no] За { $place }-е место
    }
certificate-prize =
    { $is-shared ->
        [yes] За делёж { $place }-го призового места
       *[no] За { $place }-е призовое место
    }
certificate-taking-part = За участие
certificate-in-category = Категория «{ $category }»
certificate-among-teams = Командный зачёт
certificate-among-all-teams = Общий командный зачёт
certificate-score =
    Поздравляем с результатом: { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    } в { $rounds ->
        [one] { $rounds } туре
        [few] { $rounds } турах
       *[many] { $rounds } турах
    }.
certificate-team-score =
    { $points ->
        [one] Команда набрала { $points } очко.
        [few] Команда набрала { $points } очка.
        [many] Команда набрала { $points } очков.
       *[other] Команда набрала { $points } очка.
    }
certificate-thanks = Спасибо за игру!
certificate-days = { $first-day }–{ $last-date }
certificate-place-and-date = Место и дата
certificate-arbiter = Главный судья
certificate-named-arbiter = Главный судья { $name }
