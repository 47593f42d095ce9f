## The classes of order 6 (lessons “euler” and “fair-match”).

sort-and-search = Разбить на классы и проверить
classes-found = Приведённых квадратов: { $reduced }. Классов: { $classes }.
classes-with-mate = Классов, где есть ортогональный квадрат: { $count }.
classes-shaded = Классов со справедливой раскраской: { $count }.
transversal-count =
    { $count ->
        [one] { $count } трансверсаль
        [few] { $count } трансверсали
       *[many] { $count } трансверсалей
    }
shading-count =
    { $count ->
        [one] { $count } раскраска
        [few] { $count } раскраски
       *[many] { $count } раскрасок
    }
is-cyclic = (циклический)
no-shading = невозможно

## Players in a line (lessons “cycle” and “line-up”).

beat = победа над следующим
lost-to = поражение от следующего
but-lost = Но в партии { $loser } — { $winner } побеждает { $winner }.
change-places = Поменять местами: { $first } и { $second }
sits-out = Пропускает первый круг
cup-winners = Уже побеждали: { $names }.
arrows-backward = Стрелок, смотрящих назад: { $count }.
next-comes = Куда может встать { $player }?
here = Сюда

## The frame around a lesson.

lessons-lead = Шесть о латинских квадратах и шесть о турнирах; на каждом шаге есть задание.
lesson-numbered = Урок { $number }. { $title }
steps = Шаги
step-back = Назад
step-on = Дальше
next-lesson = Следующий урок
all-lessons = Все уроки
present = Показ
stop-presenting = Закончить показ
to-workbench = Открыть в мастерской

## The pupils in the lessons
## Use short first names with different initials. The lessons call the first two, the fifth and
## the sixth by name, so use the same names there.

pupil-1 = Аня
pupil-2 = Боря
pupil-3 = Вера
pupil-4 = Гоша
pupil-5 = Даша
pupil-6 = Егор
pupil-7 = Женя
pupil-8 = Зоя
pupil-9 = Илья
pupil-10 = Катя
pupil-11 = Лёва
pupil-12 = Маша
pupil-13 = Нина
pupil-14 = Олег
pupil-15 = Петя
pupil-16 = Рита
