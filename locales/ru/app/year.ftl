### What every page may say of sections, members and series.

## Sections

sections = Группы
all-sections = Все группы
overview = Обзор
section-count =
    { $count ->
        [one] { $count } группа
        [few] { $count } группы
       *[many] { $count } групп
    }
split-into-sections = Разделить на группы
move-to-section = Перевести в другую группу
this-section = Эта группа
this-section-about = Название, место, даты и судьи у групп общие. Система, туры и призы у каждой свои.
own-tiebreaks = Свои дополнительные показатели
own-timetable = Свой контроль времени и расписание
arrange-sections = Названия, состав групп и номера досок
keep-one-section = Нужна хотя бы одна группа.
sections-export-about = Один файл для всех отмеченных групп. Отдельные таблицы — во вкладке экспорта каждой группы.
prize-lists = Призовые листы
file-of-sections = Файл Quadrille
rating-reports-about = Отчёт для каждой отмеченной группы, все в одном ZIP-архиве.

## Members and series

members-and-series = Клуб и серии
series = Серия
event-count =
    { $count ->
        [one] { $count } турнир
        [few] { $count } турнира
       *[many] { $count } турниров
    }
add-to-members = Добавить в список клуба
next-evening = Следующий вечер
next-evening-of = Следующий вечер после «{ $event }»
next-evening-about = Новый турнир с теми же настройками и игроками, пока никто не отмечен. Этот останется как есть.
open-all-and-club = Открыть все ({ $events }) вместе с клубом и сериями
restore-club = Восстановить клуб и серии
club-restored = Клуб и серии восстановлены.
club-left-out = Список клуба и серии не читаются и в копию не вошли.
club-not-loaded = Список клуба и серии сейчас не читаются, поэтому ничего не изменено.
club-not-saved = Браузер не сохранил клуб и серии. Сделайте резервную копию, прежде чем закрыть вкладку.
boards-clash = У групп «{ $first }» и «{ $second }» совпал номер доски. Если перенумеровать доски, напечатайте пары заново.
renumber-boards = Перенумеровать доски
