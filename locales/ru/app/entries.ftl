## The entry list.

paste-names = Вставьте список или введите имена
list-example =
    Марта Линькова 2140
    Илья Вербин 1985 Заречье
    Оразова, Амина

    Можно вставить и ячейки из таблицы.
add-hint = Имя, а при желании рейтинг и клуб. Enter добавляет.
add-reserve = Добавить запасного
add-latecomer = Добавить опоздавшего
add-players =
    { $players ->
        [one] Добавить { $players } участника
        [few] Добавить { $players } участников
       *[many] Добавить { $players } участников
    }
add-names-first = Сначала добавьте введённые имена.
namesakes = В списке больше одного раза: { $names }. Если это разные люди, всё в порядке.
same-name = тёзка
number-short = №
number-of = Номер: { $player }
name-of = Название: { $team }
move-up = Выше: { $player }
move-down = Ниже: { $player }
edit = Изменить: { $player }

## The dialog about one player.

club = Клуб
title = Звание
team = Команда
is-reserve = В запасе
not-a-rating = «{ $typed }» — не рейтинг. Если рейтинга нет, оставьте поле пустым.
in-place-of = Выходит вместо
from-round = Начиная с тура
nobody = Никого
cancel-substitution = Отменить замену
check-in-now = Отметить явку
left-out = Не отметились и при старте будут исключены из списка: { $names }.
remove = Удалить из списка
withdraw = Снять с турнира
bring-back = Вернуть в турнир
fifty-percent-rule = В оставшихся партиях ставится минус. Если сыграно меньше половины, результаты никому не засчитываются.
rest-is-forfeited = В оставшихся партиях ставится минус, если не выйдет запасной.
no-longer-paired = Результаты сохраняются, в жеребьёвку участник больше не попадает.
