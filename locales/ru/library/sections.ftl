### The sections of an event.

## What they are called until the organiser renames them

section-others = Остальные
section-open = Открытая
section-under = До { $limit }
section-group = Группа { $number }
section-quad = Четвёрка { $number }
section-swiss = Малая швейцарка

## History

history-split =
    { $sections ->
        [one] Список разделён на { $sections } группу
        [few] Список разделён на { $sections } группы
       *[many] Список разделён на { $sections } групп
    }
history-add-section = Добавлена группа «{ $section }»
history-rename-section = Группа «{ $old }» переименована в «{ $new }»
history-raise-section = Группа «{ $section }» поднята выше
history-join = Группа «{ $section }» влита в «{ $other }»
history-set-own = Изменён выбор общих настроек
history-renumber = Изменены номера досок
history-pair-all = Проведена жеребьёвка
history-publish-all = Пары опубликованы
history-check-in-all = Открыта регистрация

## Refusals

refusal-no-such-section = В турнире нет такой группы.
refusal-too-many-sections = Наибольшее число групп в турнире — { $limit }.
refusal-bad-section-name = Группе нужно название. Наибольшее число знаков — { $limit }.
refusal-cannot-move = { $player } уже есть в парах, поэтому сменить группу нельзя.
refusal-section-is-closed = Группа «{ $section }» уже играет по готовому списку, и добавить в неё игроков нельзя.

## What can be printed for all sections, each in its own round

title-all-pairings = Пары по доскам
title-all-by-name = Пары по алфавиту
title-all-slips = Бланки результатов
refusal-section-name-is-taken = Группа «{ $section }» уже есть.
history-join-sections = Все группы объединены
