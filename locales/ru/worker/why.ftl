### Why a round is paired as it is, in words for the players.
### A name cannot be declined and its bearer’s sex is unknown, so word each sentence to need neither.

## Parts that other messages include

why-group =
    { $score ->
        [one] группе «{ $score } очко»
        [few] группе «{ $score } очка»
        [many] группе «{ $score } очков»
       *[other] группе «{ $score } очка»
    }

## A round that departs from the rules

why-departure = Эти пары расходятся с правилами: их составили вручную или данные с тех пор изменились.
why-departure-impossible = По правилам этот тур составить нельзя, поэтому пары определяет судья.
why-departure-elsewhere = { why-departure } Расхождение — на других досках.
why-departure-board = { why-departure } По правилам играют { $white } (белые) и { $black } (чёрные).
why-departure-bye = { why-departure } По правилам { $player } остаётся без пары.

## Facts of the round

why-absent = { $player } не участвует в этом туре.
why-unseated = { $player } пока без доски.
why-paired = { $player } и { $other } как раз встречаются в этом туре.
why-paired-by-rules = По правилам { $player } и { $other } должны встретиться.
why-virtual-points =
    { $points ->
        [one] { $player } — в группе ускорения: только для жеребьёвки к сумме прибавлено { $points } очко.
        [few] { $player } — в группе ускорения: только для жеребьёвки к сумме прибавлено { $points } очка.
        [many] { $player } — в группе ускорения: только для жеребьёвки к сумме прибавлено { $points } очков.
       *[other] { $player } — в группе ускорения: только для жеребьёвки к сумме прибавлено { $points } очка.
    }
why-bye =
    { $score ->
        [one] Участников нечётное число, и без пары остаётся кто-то с наименьшей возможной суммой: { $player }, { $score } очко.
        [few] Участников нечётное число, и без пары остаётся кто-то с наименьшей возможной суммой: { $player }, { $score } очка.
        [many] Участников нечётное число, и без пары остаётся кто-то с наименьшей возможной суммой: { $player }, { $score } очков.
       *[other] Участников нечётное число, и без пары остаётся кто-то с наименьшей возможной суммой: { $player }, { $score } очка.
    }
why-bye-barred = Нельзя оставить без пары тех, у кого уже был такой тур или победа без игры: { $players }.
why-last-for-bye = Из тех, кого можно оставить без пары, { $player } стоит ниже всех по очкам, а затем по стартовому номеру.
why-same-score =
    { $points ->
        [one] { $player } и { $other } — в одной очковой группе: { $points } очко.
        [few] { $player } и { $other } — в одной очковой группе: { $points } очка.
        [many] { $player } и { $other } — в одной очковой группе: { $points } очков.
       *[other] { $player } и { $other } — в одной очковой группе: { $points } очка.
    }
why-scores =
    { $points ->
        [one] { $player } — { $points } очко, { $other } — { $other-points }.
        [few] { $player } — { $points } очка, { $other } — { $other-points }.
        [many] { $player } — { $points } очков, { $other } — { $other-points }.
       *[other] { $player } — { $points } очка, { $other } — { $other-points }.
    }

## How a score group is paired

why-last-in-bracket = Вниз в первую очередь переходят последние в группе, а { $player } стоит в её конце.
why-meets-resident =
    { $gave-way ->
        [yes] В новой группе { $player } сначала получает соперника с наименьшим свободным номером: это { $opponent }, но от этой пары пришлось отказаться.
       *[no] В новой группе { $player } сначала получает соперника с наименьшим свободным номером: это { $opponent }.
    }
why-halves =
    { $players ->
        [one] В { why-group } пары между собой составляют { $players } участник, верхняя половина ({ $top }) против нижней: по стартовым номерам { $player } — № { $place }, { $other } — № { $other-place }.
        [few] В { why-group } пары между собой составляют { $players } участника, верхняя половина ({ $top }) против нижней: по стартовым номерам { $player } — № { $place }, { $other } — № { $other-place }.
       *[many] В { why-group } пары между собой составляют { $players } участников, верхняя половина ({ $top }) против нижней: по стартовым номерам { $player } — № { $place }, { $other } — № { $other-place }.
    }
why-only-two = Если не считать соперников тех, кто пришёл сверху, в группе только эти двое.
why-opposite = Первый номер играет с первым, второй со вторым и так далее: { $player } и { $other } занимают одно место в своих половинах.
why-transposed = По порядку вышла бы пара { $player } — { $opposite }, но в нижней половине сделана перестановка.
why-exchanged = Это пара из одной половины: между половинами сделан обмен, потому что любая перестановка в нижней была бы хуже.
why-alone-in-group = В { why-group } больше никого нет, поэтому { $player } переходит ниже.
why-odd-group =
    { $players ->
        [one] В { why-group } с учётом пришедших сверху { $players } участник; число нечётное, и ниже переходит { $player }.
        [few] В { why-group } с учётом пришедших сверху { $players } участника; число нечётное, и ниже переходит { $player }.
       *[many] В { why-group } с учётом пришедших сверху { $players } участников; число нечётное, и ниже переходит { $player }.
    }
why-no-game-in-group = В { why-group } по правилам нельзя составить ни одной пары так, чтобы сложился весь тур, поэтому { $player } переходит ниже.
why-few-games-in-group =
    { $players ->
        [one] В { why-group } { $players } участник, но, чтобы сложился весь тур, по правилам выходит только { $games ->
                [one] { $games } партия
                [few] { $games } партии
               *[many] { $games } партий
            }, поэтому { $player } переходит ниже.
        [few] В { why-group } { $players } участника, но, чтобы сложился весь тур, по правилам выходит только { $games ->
                [one] { $games } партия
                [few] { $games } партии
               *[many] { $games } партий
            }, поэтому { $player } переходит ниже.
       *[many] В { why-group } { $players } участников, но, чтобы сложился весь тур, по правилам выходит только { $games ->
                [one] { $games } партия
                [few] { $games } партии
               *[many] { $games } партий
            }, поэтому { $player } переходит ниже.
    }

## A player’s colour preference. $history lists the colours so far, such as "White, Black, White".

why-due-neither = { $player }: сыгранных партий нет, подходит любой цвет.
why-due-colour-name =
    { $colour ->
        [white] Б
       *[black] Ч
    }
why-due-mild =
    { $colour ->
        [white] { $player }: цвета были { $history }, для чередования желательны белые (слабое предпочтение).
       *[black] { $player }: цвета были { $history }, для чередования желательны чёрные (слабое предпочтение).
    }
why-due-strong =
    { $colour ->
        [white] { $player }: цвета были { $history }, для равного счёта нужны белые (сильное предпочтение).
       *[black] { $player }: цвета были { $history }, для равного счёта нужны чёрные (сильное предпочтение).
    }
why-due-absolute =
    { $colour ->
        [white] { $player }: цвета были { $history }, обязательны белые, так как другой цвет был дважды подряд или на два раза чаще.
       *[black] { $player }: цвета были { $history }, обязательны чёрные, так как другой цвет был дважды подряд или на два раза чаще.
    }

## The rule that gave the colours

why-colours-both = По правилам белыми играет { $white }: все получают тот цвет, который им положен.
why-colours-stronger = По правилам белыми играет { $white }: соперникам положен один цвет, и решает более сильное предпочтение.
why-colours-alternate = По правилам белыми играет { $white }: предпочтения равны, поэтому цвета обратны тем, что были, когда они у соперников в последний раз различались.
why-colours-rank = По правилам белыми играет { $white }: предпочтения и последние цвета одинаковы, поэтому положенный цвет получает тот, кто выше по очкам и номеру.
why-colours-initial =
    { $initial ->
        [white] По правилам белыми играет { $white }: тот, кто выше в списке, при нечётном номере среди играющих получает цвет, выпавший перед первым туром (белые), а при чётном — другой.
       *[black] По правилам белыми играет { $white }: тот, кто выше в списке, при нечётном номере среди играющих получает цвет, выпавший перед первым туром (чёрные), а при чётном — другой.
    }

## A Swiss that is drawn by lot

why-lot-in-order = Первый тур идёт по стартовым номерам присутствующих: 1–2, 3–4 и так далее. Первый номер пары играет белыми, а последний при нечётном числе остаётся без пары.
why-lot-first-colour =
    { $colour ->
        [white] { $player }: белые, это первая партия.
       *[black] { $player }: чёрные, это первая партия.
    }
why-lot-same-colour =
    { $colour ->
        [white] { $player }: снова белые.
       *[black] { $player }: снова чёрные.
    }
why-lot-other-colour =
    { $colour ->
        [white] { $player } меняет цвет: теперь белые.
       *[black] { $player } меняет цвет: теперь чёрные.
    }
why-lot-bye =
    { $is-first ->
        [yes] { $player } ({ $score ->
                [one] { $score } очко
                [few] { $score } очка
                [many] { $score } очков
               *[other] { $score } очка
            }) остаётся без пары впервые.
       *[no] { $player } ({ $score ->
                [one] { $score } очко
                [few] { $score } очка
                [many] { $score } очков
               *[other] { $score } очка
            }) остаётся без пары не в первый раз.
    }
why-lot-priorities = Повторных встреч нет. Дальше жеребьёвка по порядку старается никого не оставить без пары дважды, не дать один цвет трижды подряд, оставить без пары участника с наименьшей суммой, свести близких по очкам и чередовать цвета.
why-lot-drawn = Лучших пар по этим условиям нет; если равных вариантов было несколько, решил жребий.
