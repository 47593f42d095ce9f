### The pages about all the sections of an event.

## Splitting a list

split-how = Как разделить
split-by-column = По столбцу «{ $column }»
split-by-rating = По рейтингу
split-by-age = По возрасту
split-into-groups = На группы одного размера
split-into-quads = На четвёрки
split-by-hand = Вручную
split-rating-limits = Рейтинг ниже
split-age-limits = Возраст младше
split-group-size = Игроков в группе
split-by-column-about = Игроки с одинаковым значением в этом столбце составят группу.
split-by-rating-about = Каждый попадает в самую младшую группу, которую позволяет рейтинг. Игроки без рейтинга — в последнюю.
split-by-age-about = Каждый попадает в самую младшую группу, которую позволяет возраст. Если возраст неизвестен — в открытую.
split-into-groups-about = Группы заполняются по убыванию рейтинга. Если осталось лишь несколько игроков, они войдут в последнюю.
split-into-quads-about = Каждые четверо по рейтингу играют круговой турнир в три тура. Если кто-то остаётся, последние 5–7 игроков играют три тура по швейцарской системе.
split-by-hand-about = Сначала все окажутся в первой группе. Затем можно перевести игроков или вставить список в каждую группу.
split-makes-one = Так все окажутся в одной группе.
split-makes-too-many = Получится слишком много групп: { $count }. Предел — { $limit }.
split-into =
    { $count ->
        [one] Разделить на { $count } группу
        [few] Разделить на { $count } группы
       *[many] Разделить на { $count } групп
    }
section-name-of = Название группы «{ $section }»

## The overview

pair-all = Провести жеребьёвку
pair-ready =
    { $count ->
        [one] Жеребьёвка в { $count } группе
        [few] Жеребьёвка в { $count } группах
       *[many] Жеребьёвка в { $count } группах
    }
publish-ready =
    { $count ->
        [one] Опубликовать пары { $count } группы
        [few] Опубликовать пары { $count } групп
       *[many] Опубликовать пары { $count } групп
    }
none-is-ready = Ни одна группа не готова к жеребьёвке.
print-results = Напечатать итоги
ready-to-start = Можно начинать
ready-to-pair = Можно провести жеребьёвку тура { $round }
ready-to-publish = Пары тура { $round } готовы, но не опубликованы
draft-needs-a-look = Черновик тура { $round } устарел или неполон. Откройте группу и исправьте его.
waits-for-a-lot = Один из матчей ждёт жребия.
section-is-over = Окончена
boards-open =
    { $count ->
        [one] Играет { $count } доска: { $boards }
        [few] Играют { $count } доски: { $boards }
       *[many] Играют { $count } досок: { $boards }
    }
board-range = Доски { $first }–{ $last }
section-results = Результатов: { $done } из { $all }

## The players

find-or-check-in = Найти игрока. Enter отмечает явку.
section-heading = Группа
name-or-board = Имя или номер доски
present-heading = Явка
is-present = { $player }: на месте
section-of = Группа: { $player }

## The settings

sections-about = Номера досок идут подряд от группы к группе, если не задать группе первую доску. Систему, туры и призы настраивают в самой группе.
first-board = Первая доска
add-section = Добавить группу
remove-section = Влить в другую группу
raise-section = Поднять выше
remove-section-about = Группа исчезнет, а её игроки перейдут в ту, которую вы выберете. Это возможно, пока для них не составлены пары.
merge-into = Влить в «{ $section }»
join-sections = Объединить все в один список
