## The lesson’s card in the list.

lesson-how-many-title = Сколько их?
lesson-how-many-summary = Угадайте, а потом сосчитайте.

## The step “collect”.

lesson-how-many-collect-title = Соберите все квадраты порядка 3
lesson-how-many-collect-story = Латинский квадрат порядка 1 — один, порядка 2 — два. Каждый новый квадрат порядка 3 попадёт на полку.
lesson-how-many-collect-task = Заполните квадрат. Затем переставляйте строки и столбцы, пока не найдёте все остальные.
lesson-how-many-collect-moral = Двенадцать: первую строку можно записать 6 способами, вторую — двумя, а третья получается сама.

## The step “reduced”.

lesson-how-many-reduced-title = Приведённые квадраты
lesson-how-many-reduced-story = Квадраты порядка 4 на полке не поместятся. Поэтому возьмём только приведённые: у них первая строка и первый столбец идут по порядку.
lesson-how-many-reduced-task = Закончите этот квадрат всеми способами. После каждого нажимайте «Сначала».
lesson-how-many-reduced-moral = Их четыре. Если в строке 2, столбце 2 стоит 3 или 4, остальное вынуждено; единица оставляет два способа.

## The step “sort”.

lesson-how-many-sort-title = Любой квадрат можно привести
lesson-how-many-sort-story = Приведённых квадратов достаточно: к одному из них сводится любой.
lesson-how-many-sort-task = Переставьте столбцы так, чтобы в первой строке стало 1 2 3 4. Затем упорядочьте три строки под ней.
lesson-how-many-sort-moral = Теперь обратно: n! перестановок столбцов и (n − 1)! перестановок нижних строк дают разные квадраты. Значит, из ℓ приведённых выходит L = n! · (n − 1)! · ℓ. Здесь это 24 · 6 · 4 = 576.

## The step “guess”.

lesson-how-many-guess-title = Угадайте и сосчитайте
lesson-how-many-guess-story = Компьютер делает то же, что и вы: считает приведённые квадраты и умножает.
lesson-how-many-guess-task = Перед подсчётом угадайте число квадратов каждого порядка. Дойдите до порядка 7.
lesson-how-many-guess-moral = Быстрой формулы для ℓ никто не знает. На порядки с 8 по 11 у исследователей ушло время с 1967 по 2005 год.

## The shelf of squares and the table of counts.

squares-found = Найдено: { $count }
empty-shelf = Очистить полку
your-guess = Ваша догадка для порядка { $order }
you-guessed = ваша догадка: { $guess }
count-them = Сосчитать
look-up = Посмотреть ответ
reduced-count = Приведённых, ℓ
total-count = Всего, n! · (n − 1)! · ℓ
published = из литературы, здесь не вычисляется: { $source }

## For the teacher.

lesson-how-many-topic = TODO
lesson-how-many-questions = TODO
lesson-how-many-mistakes = TODO
lesson-how-many-support = TODO
lesson-how-many-extension = TODO
lesson-how-many-solution = TODO
