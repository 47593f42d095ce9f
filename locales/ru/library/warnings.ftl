### Warnings to an arbiter who changes a Swiss round by hand.

## What a change would do

warning-in-later-round = { $round-name }: { $warning }
warning-result-changes-hands = На доске { $board } остаётся результат { $result }. Вместо участника { $from } там получит { $mark } участник { $to }.
warning-boards-move-up = Тур объявлен, а номера досок, начиная с { $board }-й, уменьшатся на один.

## The rules that a change would break. C.04.1 and C.04.3 are chapters of FIDE’s handbook.

breach-rematch = { $names } уже играли в { $round }-м туре. Повторные встречи запрещены (C.04.3, C1).
breach-forbidden = { $names } не должны встречаться по настройкам этого турнира.
breach-second-bye = { $name } уже имеет очко без игры и не может остаться без пары (C.04.3, C2).
breach-several-byes = Без пары осталось несколько участников, а в туре может быть только один (C.04.1, п. 3).
breach-three-running =
    { $colour ->
        [white] { $name } играет белыми третий раз подряд, вопреки абсолютному предпочтению цвета (C.04.3, п. 1.7).
       *[black] { $name } играет чёрными третий раз подряд, вопреки абсолютному предпочтению цвета (C.04.3, п. 1.7).
    }
breach-lopsided =
    { $colour ->
        [white] { $name } играет белыми уже на три партии больше, чем другим цветом, вопреки абсолютному предпочтению (C.04.3, п. 1.7).
       *[black] { $name } играет чёрными уже на три партии больше, чем другим цветом, вопреки абсолютному предпочтению (C.04.3, п. 1.7).
    }
