## The lesson’s card in the list.

lesson-fair-match-title = Справедливый матч
lesson-fair-match-summary = Три пожелания и задача 1970 года.

## The step “wishes”.

lesson-fair-match-wishes-title = Три пожелания
lesson-fair-match-wishes-story = Белые ходят первыми, и это преимущество. В тёмной клетке игрок строки играет чёрными. У организаторов три пожелания; они перечислены ниже.
lesson-fair-match-wishes-task = Затемняйте клетки, пока не выполнятся первое и третье пожелания.
lesson-fair-match-wishes-moral = Все чередуют цвет. Но в каждом туре белыми играет вся команда, и счёт после первого тура мало что значит.

## The step “every-round”.

lesson-fair-match-every-round-title = Поровну в каждом туре
lesson-fair-match-every-round-story = В тёмной клетке игрок строки играет чёрными. Чтобы вышло поровну, в каждой строке, столбце и туре половина клеток должна быть тёмной.
lesson-fair-match-every-round-task = Раскрасьте квадрат так, чтобы везде было 2:2.
lesson-fair-match-every-round-moral = Два пожелания выполнены, но нарушилось третье. Просто не повезло?

## The step “clash”.

lesson-fair-match-clash-title = Почему два из них несовместимы
lesson-fair-match-clash-story = Первый тур справедлив: белыми играют Аня и Егор из другой команды. В каком-то туре им предстоит встретиться.
lesson-fair-match-clash-task = Попробуйте оба цвета для клетки их партии. Могут ли оба сменить цвет?
lesson-fair-match-clash-moral = Двое, начавшие одним цветом и всё время его чередующие, в каждом туре хотят один и тот же цвет и не могут встретиться. При любом размере пожелания 2 и 3 несовместимы.

## The step “by-mate”.

lesson-fair-match-by-mate-title = Раскраска по ортогональному квадрату
lesson-fair-match-by-mate-story = Для восьми досок подбирать долго. Но каждая буква ортогонального квадрата стоит по разу в каждой строке, в каждом столбце и на каждом числе.
lesson-fair-match-by-mate-task = Касание затемняет все клетки одной буквы. Выберите любые четыре буквы.
lesson-fair-match-by-mate-moral = Так решается задача для всех чётных порядков, у которых есть ортогональная пара, — кроме 2 и 6.

## The step “six-a-side”.

lesson-fair-match-six-a-side-title = Шестеро на шестерых
lesson-fair-match-six-a-side-story = В 1970 году сборные СССР и Югославии играли на шести досках, и организаторы не нашли справедливого расписания. Ортогональный квадрат тут не поможет.
lesson-fair-match-six-a-side-task = Попробуйте циклический квадрат — вручную или перебором. Если не выйдет, возьмите другие.
lesson-fair-match-six-a-side-moral = Самый очевидный квадрат раскрасить нельзя, а этот — можно. Ортогональной пары достаточно, но она не обязательна.

## The step “solved”.

lesson-fair-match-solved-title = Задача 1970 года решена
lesson-fair-match-solved-story = А. Битман задал вопрос компьютеру: какие из существенно разных квадратов порядка 6 можно раскрасить справедливо?
lesson-fair-match-solved-task = Повторите его вычисление. Затем откройте любой раскрашенный квадрат и проведите по нему матч.
lesson-fair-match-solved-moral = Подошло бы большинство квадратов. А циклический, с которого начинает каждый, — среди немногих негодных.

## For the teacher.

lesson-fair-match-topic = TODO
lesson-fair-match-questions = TODO
lesson-fair-match-mistakes = TODO
lesson-fair-match-support = TODO
lesson-fair-match-extension = TODO
lesson-fair-match-solution = TODO
