### The notes under reports.

## Notes under tables

note-open-games =
    { $games ->
        [one] Итоги предварительные. Без результата: { $games } партия.
        [few] Итоги предварительные. Без результата: { $games } партии.
       *[many] Итоги предварительные. Без результата: { $games } партий.
    }
note-early-games =
    { $games ->
        [one] В очках учтено сыгранное досрочно: { $games } партия.
        [few] В очках учтено сыгранное досрочно: { $games } партии.
       *[many] В очках учтено сыгранное досрочно: { $games } партий.
    }
note-fifty-percent = Правило 50%: выбывший, не сыграв половины партий, остаётся без места, и эти партии никому не засчитываются (ФИДЕ, C.05, п. 6.6). В таблице они стоят в скобках.
note-booked-forfeits = Неявки в ещё не начатых турах стоят в скобках и в очках пока не учтены.
note-cup-places = В олимпийской системе места определяются пройденными кругами, а не очками.
note-berger-legend = Первый номер в паре играет белыми.
note-square-legend = В клетке — номер тура, затем результат. Клетка светлая, если у игрока слева белые.
note-square-columns = Столбцы — игроки команды «{ $team }».
note-ratings = Оценка по таблицам ФИДЕ по всем рейтинговым партиям с соперниками, имеющими рейтинг, даже не засчитанным в турнире.
note-assumed-year = Даты турнира не заданы, поэтому K = 40 у тех, кто был юниором в { $year } году.
note-substitution-from-leg = С { $round }-го круга { $player } заменяется на { $substitute }.
note-substitution = С { $round }-го тура { $player } заменяется на { $substitute }.

## The outcome of a match between teams

team-verdict-drawn = Матч закончился вничью.
team-verdict-wins = Побеждает { $team }.
team-verdict-wins-on-tiebreak = По показателю «{ $tiebreak }» побеждает { $team }: { $figure } против { $other-figure }.
