## The parts of the lab.

lab-title = Латинские квадраты
workbench = Мастерская
lessons = Уроки
worksheets = Листы с задачами
lesson-plans = Планы уроков
teachers-notes = Учителю

## The workbench.

order = Порядок
symbols = Символы
digits = Цифры
letters = Буквы
colours-look = Цвета
pieces = Фигуры
cards-look = Карты
side-by-side = Два квадрата
overlaid = Наложение
shading = Раскраска
sums = Суммы
tools-make = Построить
tools-study = Исследовать
tools-shade = Раскрасить
reset = Сначала
searching = Идёт поиск…
bench-help = Перетащите символ в клетку или выберите клетку, а затем символ или его клавишу. Клавиша P включает карандаш. Строку или столбец тяните за номер, а символ — на другой символ; то же делают стрелки с Shift.
shading-help = Коснитесь клетки или нажмите пробел, чтобы сделать её тёмной или светлой.
shading-legend = Символ — это тур. Счёт: светлые:тёмные.
symbols-are-unfair = Строки и столбцы в порядке. У этих символов тёмных клеток слишком много или мало: { $symbols }.

## Writing in a square.

second-square = Второй квадрат
both-squares = Оба квадрата
write-in = Куда писать
lower = Первый
upper = Второй
rub-out = Стереть
blank = пусто
cell-holds = Строка { $row }, столбец { $column }: { $contents }
dark-cell = { $symbol }, тёмная
light-cell = { $symbol }, светлая
only-symbols = В квадрате порядка { $order } такого символа нет.
symbols-exchanged = Символы { $first } и { $second } везде поменялись местами.
choose-another-line = Потяните или выберите, с чем поменять.
square-replaced = Ваш квадрат заменён другим.
bring-square-back = Вернуть мой квадрат
own-square-kept = { $finding } Ваш квадрат сохранён. Нажмите кнопку ещё раз, чтобы заменить его готовой парой.

## Clues, pencil marks, and the tray of cards or officers.

clue-is-locked = Символ { $symbol } дан в условии, и менять его нельзя.
piece-is-locked = Эта клетка дана в условии, и менять её нельзя.
clues-stay = Так изменились бы клетки, данные в условии, а их менять нельзя.
cell-is-clue = { $cell } (дано)
cell-pencilled = { $cell } (карандашом { $marks })
pencil = Пометки карандашом
pencil-help = Пометки карандашом (P)
pencil-is-on = Включён карандаш: символ лишь помечается в клетке и не идёт в счёт.
pencil-needs-blank = Пометки карандашом ставят в пустых клетках.
tray = Лоток
take-back = Вернуть в лоток
choose-a-cell = У вас в руке: { $piece }. Теперь выберите клетку.

## Picking cells.

cells-picked = Выбрано клеток: { $picked } из { $all }.
picks-share-row = В строке { $row } выбрано больше одной клетки.
picks-share-column = В столбце { $column } выбрано больше одной клетки.
picks-share-symbol = Символ { $symbol } выбран больше одного раза.
is-transversal = Трансверсаль: по клетке в каждой строке и столбце, и все символы разные.

## What is true of the square.

plays-again =
    { $times ->
        [2] { $player } играет в туре { $round } дважды.
        [one] { $player } играет в туре { $round } { $times } раз.
        [few] { $player } играет в туре { $round } { $times } раза.
        [many] { $player } играет в туре { $round } { $times } раз.
       *[other] { $player } играет в туре { $round } { $times } раз.
    }
is-latin = Латинский квадрат порядка { $order }.
blanks-left = Повторов нет. Осталось клеток: { $blanks }.
no-second-square = Второй квадрат пока пуст.
pairs-shown = Разных пар: { $shown } из { $all }.
second-not-latin = Вторая таблица не латинская. { $clash }
is-graeco-latin = Греко-латинский квадрат: каждая пара по одному разу, всего { $pairs }.
is-magic = Магический квадрат: сумма в каждой строке, столбце и диагонали равна { $sum }.
diagonals-are-off = В строках и столбцах сумма { $sum }, но на диагоналях — { $first } и { $second }.
pairs = Пары
pairs-do-not-count = Пары не идут в счёт, пока символ повторяется в строке или столбце.
pair-times = { $first } и { $second }: { $times }
missing-pairs = Не хватает: { $count }
repeated-pairs = Повторяются: { $count }
round-shades = Тур { $round }: светлых { $light }, тёмных { $dark }

## Pasting, sharing, and running a square as a match.

paste-help = Каждая строка — с новой строки, пустая клетка — точка. Можно вставить и ячейки из таблицы, с заголовками или без, и всё, что скопировано через «Поделиться».
open-square = Открыть квадрат
run-help = Строки — команда I, столбцы — команда II. Пишите по одному имени в строке.
nothing-shaded = Тёмных клеток нет, поэтому команда I все партии сыграет белыми.
start-match = Начать матч
link = Ссылка
plain-text = Текст
to-copy = Текст для копирования
copy = Копировать
not-copied = Браузер не разрешил копирование. Выделите текст и скопируйте его.
no-png = Браузер не смог создать PNG. Сохраните SVG.

## The buttons that act on a square.

tool-hint = Подсказка
tool-complete = Дополнить
tool-clear = Очистить
tool-cyclic = Циклический
tool-shift-row = Сдвинуть предыдущую строку
tool-random = Случайный квадрат
tool-paste = Вставить
tool-reduce = К приведённому виду
tool-class = Класс изотопии
tool-transversal = Показать трансверсаль
tool-mate = Искать ортогональный
tool-pair = Построить ортогональную пару
tool-slide = Совместить или раздвинуть
tool-clear-second = Очистить второй
tool-row-numbers = Наложить буквы строк
tool-column-numbers = Наложить буквы столбцов
tool-shade-fairly = Раскрасить справедливо
tool-shade-by-rounds = Затемнить туры через один
tool-clear-shading = Убрать раскраску
tool-run = Провести матч
tool-share = Поделиться

## Pupils
## Use short first names with different initials. The lessons and their notes call the first seven
## by name, so use the same names there.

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
