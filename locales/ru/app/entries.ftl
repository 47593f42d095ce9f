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

## Sorting, filtering and selecting in the list, and the details from a sign-up sheet.

list-select = Выбрать
list-columns = Столбцы
list-show = Показать
list-everyone = Все
list-not-checked-in = Не отметились
list-paid = Оплачено
list-not-paid = Не оплачено
list-in-section = Группа: { $section }
list-with-label = Метка: { $label }
list-shown-of = Показано { $shown } из { $all }
list-nobody-matches = Под этот поиск или фильтр никто не подходит.
list-select-all = Выбрать всех найденных
list-select-player = Выбрать: { $player }
list-selected = Выбрано: { $players }
list-mark-absent = Отсутствуют
list-mark-present = Присутствуют
list-mark-paid = Оплатили
list-mark-unpaid = Не оплатили
list-move-to = Перевести в «{ $team }»
list-label = Метка…
list-remove = Удалить
list-label-name = Метка
list-label-about = По метке можно отфильтровать список или завести для неё призовую категорию.
list-label-missing = Сначала введите метку.
list-add-label = Поставить метку
list-remove-label = Снять метку
list-absent-from = пропускает { $round }-й тур
list-mixed-teams = Клубов в списке больше двух ({ $clubs }), поэтому команды составлены не по клубам. Проверьте оба списка. Чтобы перевести игроков в другую команду, нажмите «Выбрать».
list-national-rating-is = нац. рейтинг { $rating }
list-age-is = возраст: { $age }
sign-up-details = Группа, оплата и другое
not-an-age = «{ $typed }» — не возраст. Введите число лет, например 11.
not-rounds = «{ $typed }» — не список туров. Введите их номера, например 2, 4.
list-label-players =
    { $players ->
        [one] Метка: { $players } участник
        [few] Метка: { $players } участника
       *[many] Метка: { $players } участников
    }
list-byes-are =
    { $count ->
        [1] пропускает тур { $rounds }
       *[other] пропускает туры { $rounds }
    }
sections-are-mixed = Группы { $sections } будут играть вместе, если не разделить список.
byes-are-unmet = Пропустить тур по заявке можно только в швейцарке. Об этом просили: { $names }.
