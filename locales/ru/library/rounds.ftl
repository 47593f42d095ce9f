### The names of rounds, and how the ties of a cup are played and end.

## The stages of a cup

cup-final = Финал
cup-semi-finals = Полуфиналы
cup-quarter-finals = Четвертьфиналы
cup-round-of = 1/{ $ties } финала
cup-final-cup = Финальный кубок
cup-third-place = За третье место
cup-second-place = За второе место
cup-district = Округ { $number }
cup-districts = Округа
cup-game = Партия { $number }

## The parts of a tie, which is the games between two players in a cup or a match

phase-main = Основные партии
phase-tiebreak = Тай-брейк { $rate }

## How a tie is played

tie-step-white-is-out = выбывают белые
tie-step-armageddon = армагеддон, где при ничьей проходят чёрные
tie-step-sudden-death = партии до первой победы
tie-step-lot = жребий
tie-steps =
    { $games ->
        [one] { $games } партия { $rate }, затем { $later }
        [few] { $games } партии { $rate }, затем { $later }
       *[many] { $games } партий { $rate }, затем { $later }
    }
tie-format =
    { $games ->
        [one] { $games } партия. При равенстве: { $steps }.
        [few] { $games } партии. При равенстве: { $steps }.
       *[many] { $games } партий. При равенстве: { $steps }.
    }

## What decides a tie that stays level

decider-white-is-out = Выбывают белые
decider-armageddon = Армагеддон
decider-sudden-death = До первой победы
decider-lot = Жребий
decider-none = Ничья в матче

## Rounds of other systems

round-leg = Круг { $leg }
round-numbered = Тур { $round }

## When a round starts

date-in-words =
    { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
date-with-weekday =
    { $weekday ->
        [1] пн
        [2] вт
        [3] ср
        [4] чт
        [5] пт
        [6] сб
       *[7] вс
    }, { $date }
date-with-time = { $date }, { $time }

## How a tie stands

verdict-waiting = Ждёт результата предыдущей встречи.
verdict-awaits-lot = Счёт равный. Решает жребий.
verdict-level = Матч закончился вничью.
verdict-void = Не явились оба, победителя нет.
verdict-score = Побеждает { $name }.
verdict-draw = Побеждает { $name }: ничья чёрными.
verdict-lot = По жребию побеждает { $name }.
verdict-walkover = Без игры побеждает { $name }.
