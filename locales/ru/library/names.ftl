### The names of things.

## Systems of play

system-round-robin = Круговая система
system-swiss = Швейцарская система
system-knockout = Олимпийская система
system-match = Матч
system-team-match = Командный матч
system-scheveningen = Схевенингенская система

## The rating that decides the starting order

seed-by-fide-else-national = ФИДЕ, а если нет — национальный
seed-by-national-else-fide = Национальный, а если нет — ФИДЕ
seed-by-fide = Только ФИДЕ
seed-by-national = Только национальный
seed-by-higher = Больший из двух
seed-by-club = Клубный рейтинг

## Colours

colour-white = Белые
colour-black = Чёрные

## What has not been given a name

unnamed-event = Новый турнир
unnamed-first-team = Команда I
unnamed-second-team = Команда II

## Rounds without a game

bye-allocated = без пары
bye-full = пропуск с очком
bye-half = пропуск с ½ очка
bye-absent = отсутствует
bye-rest = отдыхает

## Results

outcome-pending = нет результата
outcome-unrated = { $outcome }, без обсчёта
outcome-white-by-forfeit = неявка чёрных
outcome-black-by-forfeit = неявка белых
outcome-double-forfeit = неявка обоих

## Whether a player takes part in a round

attendance-present = играет
attendance-withdrawn = выбыл(а)

## Numbers that stand by themselves

count-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }
count-players =
    { $players ->
        [one] { $players } участник
        [few] { $players } участника
       *[many] { $players } участников
    }
