## The lesson’s card in the list.

lesson-euler-title = 36 офицеров Эйлера
lesson-euler-summary = Невозможный парад и ошибочная догадка.

## The step “try”.

lesson-euler-try-title = Попробуйте
lesson-euler-try-story = В 1782 году Эйлер предложил расставить шесть званий и шесть полков по одному разу в каждой строке и столбце. Четыре полка уже стоят.
lesson-euler-try-task = Расставьте полки E и F. Сколько разных офицеров из 36 у вас получится?
lesson-euler-try-moral = Больше 34 не получится ни у кого: двух офицеров нет, а двое других стоят дважды.

## The step “search”.

lesson-euler-search-title = Пусть ищет компьютер
lesson-euler-search-story = Может быть, первые четыре полка стояли неудачно? Для ортогонального квадрата нужны шесть непересекающихся трансверсалей, и компьютер может перебрать их все.
lesson-euler-search-task = Поищите ортогональный квадрат. Затем возьмите другие квадраты и поищите снова.
lesson-euler-search-moral = Каждый раз неудача. Но это не доказательство: квадратов порядка 6 — 812 851 200.

## The step “census”.

lesson-euler-census-title = Все сразу
lesson-euler-census-story = От перестановки строк, столбцов или символов ортогональный квадрат не появится и не исчезнет. Значит, достаточно разбить квадраты на классы и проверить по одному из каждого.
lesson-euler-census-task = Разбейте все квадраты порядка 6 на классы и в каждом поищите ортогональный.
lesson-euler-census-moral = Расставить 36 офицеров нельзя. Гастон Тарри доказал это в 1900 году, перебрав случаи вручную.

## The step “order-ten”.

lesson-euler-order-ten-title = С десяткой Эйлер ошибся
lesson-euler-order-ten-story = Порядки 2 и 6 невозможны, и Эйлер предположил, что невозможны также 10, 14, 18 и так далее. Догадка продержалась 177 лет.
lesson-euler-order-ten-task = Совместите эти два квадрата. Затем попробуйте порядки 14 и 18.
lesson-euler-order-ten-moral = Пару порядка 10 нашёл Паркер в 1959 году. К 1960 году он, Боуз и Шрикханде доказали, что невозможны только 2 и 6.

## For the teacher.

lesson-euler-topic = TODO
lesson-euler-questions = TODO
lesson-euler-mistakes = TODO
lesson-euler-support = TODO
lesson-euler-extension = TODO
lesson-euler-solution = TODO
