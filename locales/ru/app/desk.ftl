## The rules of a Swiss.

find-board = Поиск доски игрока; Enter переходит к ней
method = Жеребьёвка
dutch = Голландская ФИДЕ
initial-colour = Цвет первого номера в 1-м туре
baku = Бакинское ускорение: для большого состава и малого числа туров
kept-apart = Запрещённые пары
kept-apart-about = Эти участники не попадут в одну пару. Если таких пар много, тур может стать невозможным.
clubs-never-meet = Одноклубники не встречаются
keep-apart = Развести двух участников
and-whom = не встречается с
allow = Разрешить встречу: { $names }

## Pairing a round.

pairing = Жеребьёвка…
working-it-out = Идёт расчёт…
worker-failed = Не удалось выполнить расчёт. Ничего не изменилось. Проверьте соединение и повторите.
draft = черновик
draft-about = Проверьте, при необходимости измените и объявите.
publish-round = Объявить { $round }-й тур
pair-again = Повторить жеребьёвку
pair-by-hand = Составить вручную
pair-the-rest = Составить остальные пары
pair-on = Составить пары, считая неоконченные партии ничьими
discard-draft = Удалить черновик
draft-is-stale = После составления черновика изменились результаты, состав или настройки.
has-no-game = соперник не назначен
bye-worth =
    { $points ->
        [one] { $bye }, { $points } очко
        [few] { $bye }, { $points } очка
        [many] { $bye }, { $points } очков
       *[other] { $bye }, { $points } очка
    }
without-game =
    { $players ->
        [one] Без соперника: { $players } участник.
        [few] Без соперника: { $players } участника.
       *[many] Без соперника: { $players } участников.
    } Если объявить тур так, им будет засчитан пропуск.
hall-is-empty = На следующий тур отмечено меньше двух участников.
counted-as-draw = При жеребьёвке это считается ничьей.
did-not-come = Неявка: { $names }.
later-rounds-stay = Тур исправлен. Пары с { $round }-го тура остаются прежними.
place-moved = место { $from } → { $to }
points-moved =
    { $to ->
        [one] { $from } → { $to } очко
        [few] { $from } → { $to } очка
        [many] { $from } → { $to } очков
       *[other] { $from } → { $to } очка
    }
half-for-missed = По ½ за каждый пропущенный тур
second-half-point = { $player }: это уже не первый пропуск с ½ очка. Проверьте, допускает ли это положение.
could-play = { $white } и { $black } остались без соперника в { $round }-м туре и могут сыграть друг с другом.
seat-them = Посадить за одну доску

## Explaining and changing a pairing.

player = Участник
why = Почему?
why-this = Почему такая пара? Изменить
why-not = Почему не…
why-not-these = Почему не { $player } – { $opponent }?
against-whom = Соперник
change = Изменить
with-whom = Поменять местами или свести с
swap-colours = Поменять цвета
swap-seats = { $first } и { $second } меняются местами
pair-these = { $white } (белые) – { $black }
break-up = Разбить пару
give-bye = Оставить без пары
fixed-table = Постоянный стол
do-it-anyway = Всё равно изменить
few-letters = Несколько букв или номер
nobody-found = Такого участника нет.
several-found = Подходит несколько участников. Введите больше букв или номер.

## Attendance.

entry-list = Список
attendance = Явка
check-in = Поиск участника; Enter отмечает явку
open-check-in = Начать регистрацию
checked-in = { $player } играет в { $round }-м туре.
present-of = играют { $present } из { $all }
was-paired = играл(а)
present-in-round = Тур { $round }: играют { $present } из { $all }
attendance-of = { $player } в { $round }-м туре
draft-is-ready = Жеребьёвка { $round }-го тура готова. Черновик ждёт на вкладке «Туры».
remove-no-shows =
    { $players ->
        [one] Удалить неотметившихся: { $players } участник
        [few] Удалить неотметившихся: { $players } участника
       *[many] Удалить неотметившихся: { $players } участников
    }
gone-or-not-come = выбыл или не отметился
