## Choosing a schedule.

berger-table = Таблица Бергера
berger-heading =
    { $players ->
        [one] Таблица Бергера: { $players } участник
        [few] Таблица Бергера: { $players } участника
       *[many] Таблица Бергера: { $players } участников
    }
scheveningen-heading = Схевенингенский матч { $rows } на { $columns }
rounds-and-games =
    { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[many] { $rounds } туров
    }, { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
run-this = Провести такой турнир
names = Имена
one-name-a-line = По одному имени в строке
no-room-for = В расписании меньше мест, чем имён в списке. Не вошли: { $names }.
player-numbered = Игрок { $number }
team-size = Игроков в команде
other-team-size = В другой команде
cycles = Число партий
cycle = Круг { $number }
round-count = Туров
swap-rounds = Поменять местами два последних тура первого круга, чтобы никто не играл одним цветом трижды подряд
colours = Цвета
fair = Поровну
simple = Один цвет у команды

## Tables and their legends.

crosstable = Таблица
square = Квадрат
round-heading = Тур
round = Тур { $number }
board = Доска { $number }
rests = Отдых
berger-legend = Участники указаны по номерам.
crosstable-legend = Маленькая цифра — номер тура.
berger-square-legend = В клетке — тур, в котором встречаются двое: это симметричный латинский квадрат.
row-has-white = белые у игрока слева
row-has-black = чёрные у игрока слева
teams-legend = Число в клетке — номер тура.

## How fairly a team match shares out the colours.

how-fair = Насколько это справедливо?
ideal-schedule = Идеальное расписание
condition-players = Каждый играет белыми и чёрными поровну.
condition-rounds = В каждом туре у каждой команды поровну белых и чёрных.
condition-alternation = Каждый меняет цвет в каждом туре.
conditions-clash = Проверено по всем партиям. Условия 2 и 3 несовместимы: соперники, начавшие одним цветом и всё время его меняющие, никогда не встретятся. Идеальное расписание — это 1 и 2 без трёх партий подряд одним цветом.
holds = выполнено
nearly-holds = насколько возможно
does-not-hold = не выполнено
two-cannot-be-fair = Матч два на два в один круг не бывает справедливым. Если в обоих турах у каждой команды одни белые, то кто-то обе партии играет одним цветом. Второй круг с переменой цвета всё выравнивает.
play-two-cycles = Играть в два круга
imbalance =
    { $difference ->
        [0] В точности.
        [1] Разница не больше 1: нечётное число пополам не делится.
       *[other] Разница доходит до { $difference }.
    }
repeats =
    { $longest-run ->
        [0] Без повторов.
        [1] Без повторов.
        [2] { $repeats ->
            [one] Всего { $repeats } повтор, и ни разу трижды подряд.
            [few] Всего { $repeats } повтора, и ни разу трижды подряд.
           *[many] Всего { $repeats } повторов, и ни разу трижды подряд.
        }
       *[other] { $repeats ->
            [one] { $repeats } повтор, до { $longest-run } раз подряд.
            [few] { $repeats } повтора, до { $longest-run } раз подряд.
           *[many] { $repeats } повторов, до { $longest-run } раз подряд.
        }
    }

## How many times everyone meets everyone.

games-per-opponent = Партий с каждым соперником
single-cycle = Один круг
double-cycle = Два круга
more-cycles = 3 и больше
