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

## The list of lessons.

lessons-lead = На каждом шаге есть задание; выполненные шаги отмечаются галочкой в этом браузере.
lessons-to-plans = Для работы с классом есть готовые планы уроков.
section-squares = Латинские квадраты
section-uses = Латинские квадраты в деле
section-algebra = Алгебра и доказательства
section-tournaments = Турниры
section-problems = Задачи и головоломки
lesson-from-age = Возраст { $age }+
lesson-minutes = { $minutes } мин
steps-ticked = Выполнено шагов: { $done } из { $steps }
step-ticked = { $step } (выполнено)
clear-progress = Стереть мои результаты
progress-cleared = Галочки и работа на шагах стёрты.

## A lesson’s notes for the teacher.

notes-link = Заметки
notes-on-lesson = Заметки к уроку «{ $lesson }»
notes-questions = Ключевые вопросы
notes-mistakes = Типичные ошибки
notes-support = Если трудно
notes-extension = Если легко
notes-solution = Решение
notes-solution-help = Решение печатается, только если оно развёрнуто.

## The frame around a step.

conclusion-heading = Вывод
show-conclusion = Показать вывод
hide-conclusion = Скрыть вывод
conclusion-keys = Нажмите B, точку или кнопку затемнения экрана на пульте
steps = Шаги
step-back = Назад
step-on = Дальше
next-lesson = Следующий урок
all-lessons = Все уроки
present = Показ
stop-presenting = Закончить показ
to-workbench = Открыть в мастерской
