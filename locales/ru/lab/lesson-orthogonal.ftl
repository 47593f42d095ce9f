## The lesson’s card in the list.

lesson-orthogonal-title = Ортогональные квадраты
lesson-orthogonal-summary = Два квадрата в одном и квадрат без пары.

## The step “nine-officers”.

lesson-orthogonal-nine-officers-title = Девять офицеров
lesson-orthogonal-nine-officers-story = Полки A, B и C прислали по королю, ферзю и ладье. В каждой строке и столбце должны быть все три звания и все три полка. Звания уже расставлены.
lesson-orthogonal-nine-officers-task = Назначьте каждому офицеру полк так, чтобы не было двух одинаковых.
lesson-orthogonal-nine-officers-moral = Звания образуют один латинский квадрат, полки — другой, а вместе они дают каждую пару по одному разу. Такие квадраты называют ортогональными.

## The step “overlay”.

lesson-orthogonal-overlay-title = Один поверх другого
lesson-orthogonal-overlay-story = Эйлер записывал один квадрат латинскими буквами, а другой — греческими. Здесь строки первого сдвигаются на одно место, а второго — на два.
lesson-orthogonal-overlay-task = Встретится ли какая-нибудь пара дважды? Совместите квадраты.
lesson-orthogonal-overlay-moral = Все 25 пар: это греко-латинский квадрат. Сдвиги на одно и на два места подходят для любого нечётного порядка.

## The step “arrays”.

lesson-orthogonal-arrays-title = Таблицы строк и столбцов
lesson-orthogonal-arrays-story = Здесь буква просто называет строку. Тогда повтор пары — это одно число дважды в строке. Буквы столбцов так же проверяют столбцы.
lesson-orthogonal-arrays-task = Исправьте два числа, чтобы с обоими наборами букв получались все 16 пар.
lesson-orthogonal-arrays-moral = Таблица латинская тогда и только тогда, когда она ортогональна обеим этим таблицам, хотя сами они не латинские.

## The step “no-mate”.

lesson-orthogonal-no-mate-title = Квадрат без пары
lesson-orthogonal-no-mate-story = В ортогональном квадрате четыре буквы A стояли бы в разных строках и столбцах и на четырёх разных числах. Такой набор клеток называют трансверсалью.
lesson-orthogonal-no-mate-task = Попробуйте расставить четыре буквы A. Если не выйдет, попросите показать трансверсаль.
lesson-orthogonal-no-mate-moral = Каждое число здесь — это «строка + столбец − 1» или на 4 меньше. Значит, четыре клетки из разных строк и столбцов дают 10 + 10 − 4 = 16 минус число, кратное 4. Но 1 + 2 + 3 + 4 = 10 на 4 не делится.

## The step “other-kind”.

lesson-orthogonal-other-kind-title = Квадрат другого вида
lesson-orthogonal-other-kind-story = Этот квадрат не получить из циклического перестановками, и трансверсали у него есть.
lesson-orthogonal-other-kind-task = Постройте ортогональный ему квадрат: отдайте каждой букве свою трансверсаль.
lesson-orthogonal-other-kind-moral = Ортогональный квадрат есть тогда и только тогда, когда клетки разбиваются на трансверсали. Из 576 квадратов порядка 4 таких 144.

## For the teacher.

lesson-orthogonal-topic = TODO
lesson-orthogonal-questions = TODO
lesson-orthogonal-mistakes = TODO
lesson-orthogonal-support = TODO
lesson-orthogonal-extension = TODO
lesson-orthogonal-solution = TODO
