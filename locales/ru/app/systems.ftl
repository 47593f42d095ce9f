
## Choosing a system

who-competes = Кто играет
individuals = Личный
other-systems = Другие системы…
choose-a-system = Выберите систему
how-much-time = Сколько есть времени?
hours-in-all = Всего часов
minutes-a-round = Минут на тур
not-hours = «{ $typed }» — не число часов. Введите, например, 3 или 2,5.
about-hours = около { $hours } ч
any-number-of-rounds = любое число туров
keizer-in-brief = Таблица для клуба, который собирается каждую неделю. Играют те, кто пришёл.
double-elimination-in-brief = Кубок со вторым шансом: никто не уходит после одной партии.
groups = Группы
groups-and-play-off = Группы и плей-офф
groups-in-brief = Небольшие круговые группы, затем кубок для лучших. Всем по несколько партий, и есть финал.

## Keizer

keizer-gap = Туров до повторной встречи
keizer-values = Цены мест и пропуски
keizer-top = Цена первого места
keizer-values-about = Каждое место стоит на единицу меньше предыдущего. Если цена не задана, первое место стоит в полтора раза больше числа игроков. Тур без партии даёт такую долю своей цены:
keizer-with-notice = С предупреждением
keizer-without-notice = Без предупреждения
keizer-for-the-club = Игра за клуб
keizer-odd-one-out = Без пары
keizer-passes = Пересчитывать баллы
keizer-repeated = Пока места меняются
keizer-once = Раз в тур
keizer-help = Нажмите на баллы, чтобы увидеть расчёт, или на имя — чтобы увидеть партии.
missed-with-notice = Считать прошедшие туры пропусками с предупреждением
end-season = Завершить сезон
go-on-with-season = Продолжить сезон
progress-in-round = тур { $round }
progress-before-round = перед туром { $round }

## Two games a round

two-games-a-round = По две партии в туре, с переменой цвета
both-games-at-once = Играть обе партии подряд
double-rounds = Двойных туров
pair-rounds = Жеребьёвка туров { $first } и { $second }
publish-rounds = Объявить туры { $first } и { $second }
take-back-rounds = Отменить туры { $first } и { $second }

## Double elimination

reset-final = Переиграть суперфинал, если его проиграет тот, кто шёл без поражений
double-heading = До двух поражений, игроков: { $players }

## The manual

more-systems = Другие системы

## Beside the tables

keizer-score-is = баллы: { $score }
half-for-missed-games = Дать ½ очка за каждую пропущенную партию
double-about = Обе сетки играют одновременно, и нумерация туров у них общая, поэтому каждая часть туров пропускает.
