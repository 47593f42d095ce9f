## The lesson’s card in the list.

lesson-modular-title = Таблицы групп и вычеты по модулю n
lesson-modular-summary = Строим латинские квадраты по формуле и доказываем, когда она работает.

## The step “tables”.

lesson-modular-tables-title = Сложение и умножение
lesson-modular-tables-story = В арифметике [по модулю n](modulo) оставляют только остаток от деления на `n`. Таблица сложения — всегда [латинский квадрат](latin-square). А таблица умножения, если убрать из неё 0?
lesson-modular-tables-task = Выберите гипотезу и меняйте `n`, пока не опровергнете остальные.
lesson-modular-tables-moral = Если `n = a·b` с меньшими множителями, то `a·b` даёт 0 и портит таблицу. Если `n` простое, любое умножение можно обратить, и числа от 1 до `n − 1` образуют [группу](group).

## The step “group-proof”.

lesson-modular-group-proof-title = Доказательство: таблица группы латинская
lesson-modular-group-proof-story = В [группе](group) можно переставлять скобки, умножение на 1 ничего не меняет, а у каждого элемента есть обратный: их произведение равно 1.
lesson-modular-group-proof-task = Выведите из этих правил, что в строках и столбцах нет повторов.
lesson-modular-group-proof-moral = Каждая группа даёт латинский квадрат, потому что обратный элемент позволяет сокращать. Сложение по модулю `n` — тоже группа, только роль 1 играет 0.

## The step “latin”.

lesson-modular-latin-title = Квадрат по формуле
lesson-modular-latin-story = Пронумеруем строки `i` и столбцы `j` с нуля. Запишем в клетку `a·i + j` [по модулю n](modulo): каждая строка — это предыдущая, сдвинутая влево на `a`.
lesson-modular-latin-task = Выберите гипотезу и меняйте `n` и `a`, чтобы опровергнуть остальные.
lesson-modular-latin-moral = Похоже, квадрат латинский ровно тогда, когда `a` и `n` [взаимно просты](coprime). Примеры не охватят все `n`, так что пока это [гипотеза](conjecture).

## The step “latin-proof”.

lesson-modular-latin-proof-title = Доказательство: когда квадрат латинский
lesson-modular-latin-proof-story = Утверждение: квадрат `a·i + j` по модулю `n` латинский тогда и только тогда, когда `a` и `n` [взаимно просты](coprime). Знак `≡` означает равенство остатков.
lesson-modular-latin-proof-task = Постройте доказательство строка за строкой.
lesson-modular-latin-proof-moral = «Тогда и только тогда» потребовало двух рассуждений: общий делитель даёт повтор, а без него повторов нет. При простом `n` подходит любое `a` от 1 до `n − 1`.

## The step “pairs”.

lesson-modular-pairs-title = Две формулы сразу
lesson-modular-pairs-story = Наложим таблицу `a·i + j` на таблицу `b·i + j`. Они [ортогональны](orthogonal), если встречаются все `n²` пар, даже когда сами таблицы не латинские.
lesson-modular-pairs-task = Выберите гипотезу и найдите примеры, которые опровергают остальные.
lesson-modular-pairs-moral = Похоже, всё решает разность `a − b`. Для пары ортогональных латинских квадратов числа `a`, `b` и `a − b` должны быть [взаимно просты](coprime) с `n`.

## The step “pairs-proof”.

lesson-modular-pairs-proof-title = Доказательство: когда таблицы ортогональны
lesson-modular-pairs-proof-story = Утверждение: `a·i + j` и `b·i + j` [ортогональны](orthogonal) тогда и только тогда, когда `a − b` взаимно просто с `n`. Клеток `n²`, поэтому достаточно, чтобы пары не повторялись.
lesson-modular-pairs-proof-task = Постройте доказательство строка за строкой.
lesson-modular-pairs-proof-moral = При любом нечётном `n` значения `a = 2` и `b = 1` дают ортогональные латинские квадраты. При чётном `n` не подходят никакие: `a` и `b` нечётны, и тогда `a − b` чётно.

## The step “by-hand”.

lesson-modular-by-hand-title = Ищем трансверсаль
lesson-modular-by-hand-story = В [трансверсали](transversal) по одной клетке из каждой строки и каждого столбца, и все символы в ней разные. Без трансверсалей у квадрата нет [ортогональной пары](mate).
lesson-modular-by-hand-task = Выберите пять таких клеток при `n = 5`. Затем выберите пять при `n = 6` и поищите шестую.
lesson-modular-by-hand-moral = При `n = 6` единственная клетка в свободной строке и свободном столбце повторяет символ. Это невезение или так бывает всегда?

## The step “search”.

lesson-modular-search-title = Полный перебор
lesson-modular-search-story = Таблицу сложения по модулю `n` называют [циклическим квадратом](cyclic). Теперь компьютер перебирает все способы выбрать клетки и считает [трансверсали](transversal).
lesson-modular-search-task = Выберите гипотезу и меняйте `n`, пока не опровергнете остальные.
lesson-modular-search-moral = При нечётном `n` главная диагональ — трансверсаль: на ней стоят числа `2·i`, а 2 взаимно просто с `n`. При чётном `n` перебор ничего не находит, но не объясняет почему.

## The step “transversal-proof”.

lesson-modular-transversal-proof-title = Доказательство: при чётном n трансверсали нет
lesson-modular-transversal-proof-story = Допустим, что `n` чётно и у [циклического квадрата](cyclic) есть трансверсаль. Сложим её символы двумя способами.
lesson-modular-transversal-proof-task = Стройте доказательство, пока не придёте к противоречию.
lesson-modular-transversal-proof-moral = У циклического квадрата чётного порядка нет трансверсали, а значит, нет и [ортогональной пары](mate). У других квадратов чётного порядка она бывает: об этом следующий урок.

## For the teacher.

lesson-modular-topic = Сравнения по модулю и доказательства
lesson-modular-questions =
    Какой пример различит эти две гипотезы? Предскажите результат до проверки.
    Почему один контрпример решает вопрос, а десять подтверждений — нет?
    Когда можно сокращать по модулю `n` и в какой строке каждого доказательства это делается?
    Где в последнем доказательстве нужна чётность `n`?
lesson-modular-mistakes =
    Ученики сокращают, как в обычной арифметике. Покажите, что `4·1 ≡ 4·4` по модулю 6.
    Они путают «нечётное» с «простым», пока не проверят 9, а «не делит» — со «взаимно просто», пока не проверят `a = 4` при `n = 6`.
    Они доказывают «тогда и только тогда» лишь в одну сторону.
    Они считают с 1, как в прежних уроках. Здесь строки, столбцы и символы нумеруются с 0.
    Они решают, что пары нет ни у одного квадрата чётного порядка. Доказано это только для циклических.
lesson-modular-support =
    Нарисуйте циферблат с `n` делениями и шагайте по нему на `a` делений. Получится первый столбец.
    Пройдите каждое доказательство сначала с числами из рисунка, а потом с буквами.
    Для короткого урока возьмите шаги 3–6 или 7–9. Группы для них не нужны.
lesson-modular-extension =
    Попросите записать одно доказательство по памяти, не глядя на экран.
    Когда квадрат `a·i + b·j` латинский? (Когда и `a`, и `b` взаимно просты с `n`.)
    Сколько квадратов `a·i + j` могут быть латинскими и попарно ортогональными? (На один меньше наименьшего простого делителя `n`.)
    Всякий ли латинский квадрат — таблица группы? Найдите квадрат порядка 5 с упорядоченными первой строкой и первым столбцом, в котором `(x·y)·z` и `x·(y·z)` бывают различны.
lesson-modular-solution =
    Шаг 1: `n` должно быть простым. Случай `n = 9` опровергает обе другие гипотезы.
    Шаг 2: допустим, что `g·x = g·y`, и умножим слева на обратный к `g`. Искомое число — 5.
    Шаги 3 и 4: `a` и `n` взаимно просты. Проверьте `n = 6` при `a = 4` и `a = 3`, затем при `a = 5`. Повтор в столбце возникает, когда `n` делит `a·(i − k)`. Искомое число — 3.
    Шаги 5 и 6: `a − b` взаимно просто с `n`. Проверьте `n = 4`, `a = 3`, `b = 1`. Повтор пары даёт `(a − b)·(i − k) ≡ 0`. Искомая строка — 2.
    Шаг 7: при `n = 5` возьмите главную диагональ. При `n = 6` — столбцы 0, 1, 2, 4 и 5 в строках от 0 до 4.
    Шаги 8 и 9: `n` нечётно; проверьте 4 и 9. Сумма символов равна `S = n·(n − 1)/2` (15 при `n = 6`) и сравнима с `2·S` по модулю `n`. Значит, `n` делит `S`, а при чётном `n` это не так.

## Conjectures. Each ends a sentence that one of the openings begins.

modular-tables-opening = Таблица умножения латинская…
modular-latin-opening = Квадрат латинский…
modular-pairs-opening = Две таблицы ортогональны…
modular-search-opening = У циклического квадрата есть трансверсаль…
modular-when-always = при любом `n`.
modular-when-odd-or-two = ровно тогда, когда `n` нечётно или равно 2.
modular-when-prime = ровно тогда, когда `n` простое.
modular-when-coprime = ровно тогда, когда `a` и `n` взаимно просты.
modular-when-no-divisor = ровно тогда, когда `a = 1` или `a` не делит `n`.
modular-when-one-odd = всегда, кроме случая чётных `a` и `n`.
modular-when-different = всегда, когда они различны.
modular-when-slopes-coprime = ровно тогда, когда `a` и `b` взаимно просты.
modular-when-difference-coprime = ровно тогда, когда `a − b` и `n` взаимно просты.
modular-when-odd = ровно тогда, когда `n` нечётно.
modular-when-odd-prime = ровно тогда, когда `n` — нечётное простое.
modular-when-not-two-or-six = всегда, кроме `n = 2` и `n = 6`.

## Captions and remarks.

modular-addition = Сложение по модулю { $n }
modular-multiplication = Умножение по модулю { $n }
modular-rule = { $formula } по модулю { $n }
modular-two-rules = { $first } и { $second } по модулю { $n }
modular-is-latin = { $latin ->
    [yes] { $formula }: латинский
   *[no] { $formula }: не латинский
}
modular-pairs-shown = { $orthogonal ->
    [yes] Пар: { $shown } из { $all }, ортогональны
   *[no] Пар: { $shown } из { $all }, не ортогональны
}
modular-transversals-found = Трансверсалей: { $count }
modular-cells-chosen = Выбрано клеток: { $count } из { $all }.
modular-cells-clash = У клеток с пунктиром общая строка, столбец или символ. Нажмите на клетку ещё раз, чтобы убрать её.

## The proof “group”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-group-suppose-question = Нужно показать, что в строке `g` нет повторов. С чего начать?
proof-group-suppose-line = Допустим, что `g·x = g·y` в столбцах `x` и `y`.
proof-group-suppose-slip-1 = Допустим, что `x = y`, и тогда `g·x = g·y`.
proof-group-suppose-reason-1 = Это то, к чему нужно прийти. Начните с двух равных чисел в строке.
proof-group-suppose-slip-2 = Возьмём `g = 3` и прочтём его строку на рисунке.
proof-group-suppose-reason-2 = Так мы проверим одну строку одной группы, а нужны все.

proof-group-inverse-question = На рисунке `g = 3`. При каком `h` произведение `h·3` равно 1 по модулю 7?
proof-group-inverse-line = Есть обратный элемент `h`, для которого `h·g = 1`. На рисунке `5·3` даёт 1.
proof-group-inverse-hint = Найдите 1 в столбце с заголовком 3.

proof-group-cancel-question = Как избавиться от `g`?
proof-group-cancel-line = Умножим слева на `h`: `h·g·x = h·g·y`, откуда `x = y`.
proof-group-cancel-slip-1 = Вычтем `g` из обеих частей, и останется `x = y`.
proof-group-cancel-reason-1 = В группе только одна операция, вычитания в ней нет.
proof-group-cancel-slip-2 = Умножим справа на `h`: `g·x·h = g·y·h`, откуда `x = y`.
proof-group-cancel-reason-2 = Тогда `h` стоит не рядом с `g`, а переставлять множители правила не разрешают.

proof-group-columns-question = Итак, в строках повторов нет. А в столбцах?
proof-group-columns-line = Если `x·g = y·g`, то умножение справа на `h` даёт `x = y`.
proof-group-columns-slip-1 = Каждый столбец совпадает со строкой, ведь в любой группе `x·g = g·x`.
proof-group-columns-reason-1 = На рисунке это так, но не в любой группе: для поворота и отражения треугольника порядок важен.
proof-group-columns-slip-2 = Если нет повторов в строках, их нет и в столбцах.
proof-group-columns-reason-2 = Представьте таблицу, в которой все строки одинаковы.

## The proof “latin”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-latin-rows-question = Что происходит вдоль строки?
proof-latin-rows-line = Вдоль строки меняется только `j`, поэтому повторов в ней нет.
proof-latin-rows-slip-1 = Числа растут на `a`, поэтому в строке возможен повтор.
proof-latin-rows-reason-1 = На `a` они растут вниз по столбцу. Вдоль строки `a·i` не меняется.
proof-latin-rows-slip-2 = Повторов в строке нет только при простом `n`.
proof-latin-rows-reason-2 = На рисунке `n = 6`. Прочтите любую строку.

proof-latin-columns-question = Когда в столбце `j` числа в строках `i` и `k` совпадают?
proof-latin-columns-line = Строки `i` и `k` совпадают, когда `n` делит `a·(i − k)`.
proof-latin-columns-slip-1 = Строки `i` и `k` совпадают, только когда `a·i` равно `a·k`.
proof-latin-columns-reason-1 = Равны должны быть лишь остатки. На рисунке и `4·1`, и `4·4` дают 4.
proof-latin-columns-slip-2 = Строки `i` и `k` совпадают, когда `n` делит `a·(i + k)`.
proof-latin-columns-reason-2 = Остатки двух чисел равны, когда `n` делит их разность.

proof-latin-factor-question = Через сколько строк столбец впервые повторяется при `n = 6` и `a = 4`?
proof-latin-factor-line = Если у `a` и `n` есть общий делитель `d > 1`, то `n` делит `a·(n/d)`, и строка `n/d` повторяет строку 0.
proof-latin-factor-hint = Найдите первое кратное 4, которое делится на 6. Сколько в нём четвёрок?

proof-latin-coprime-question = Пусть теперь `a` и `n` взаимно просты и `n` делит `a·(i − k)`.
proof-latin-coprime-line = Если они взаимно просты, `n` делит `i − k`. Оба номера меньше `n`, значит, `i = k`.
proof-latin-coprime-slip-1 = Число, которое делит произведение, делит один из множителей, значит, `i = k`.
proof-latin-coprime-reason-1 = Это верно не для всех чисел: 6 делит `4·3`. Нужна взаимная простота.
proof-latin-coprime-slip-2 = Если они взаимно просты, `n` должно делить `a`, а это противоречие.
proof-latin-coprime-reason-2 = Ни один простой делитель `n` не входит в `a`. Куда же они все входят?

## The proof “pairs”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-pairs-suppose-question = Что значит, что в клетках `(i, j)` и `(k, l)` одна и та же пара?
proof-pairs-suppose-line = Допустим, что `a·i + j ≡ a·k + l` и `b·i + j ≡ b·k + l`.
proof-pairs-suppose-slip-1 = Допустим, что `a·i + j ≡ b·i + j` и `a·k + l ≡ b·k + l`.
proof-pairs-suppose-reason-1 = Это значит, что в каждой клетке дубль вроде 3,3. Сравните одну клетку с другой.
proof-pairs-suppose-slip-2 = Допустим, что `a·i + j ≡ b·k + l` и `b·i + j ≡ a·k + l`.
proof-pairs-suppose-reason-2 = Тогда одна пара — перевёрнутая другая, но 1,2 и 2,1 — разные пары.

proof-pairs-subtract-question = Как избавиться от столбцов `j` и `l`?
proof-pairs-subtract-line = Вычитание даёт `(a − b)·(i − k) ≡ 0`.
proof-pairs-subtract-slip-1 = Сложение даёт `(a + b)·(i − k) ≡ 0`.
proof-pairs-subtract-reason-1 = После сложения слева останется `2·j`, а справа `2·l`.
proof-pairs-subtract-slip-2 = Деление даёт `a/b ≡ i/k`.
proof-pairs-subtract-reason-2 = Деление не убирает слагаемое, а по модулю `n` оно не всегда возможно.

proof-pairs-coprime-question = Что отсюда следует, если `a − b` взаимно просто с `n`?
proof-pairs-coprime-line = Если `a − b` взаимно просто с `n`, то `i = k`, а тогда и `j = l`: клетка одна и та же.
proof-pairs-coprime-slip-1 = Если `a − b` взаимно просто с `n`, то `a ≡ b`, и таблицы совпадают.
proof-pairs-coprime-reason-1 = Сократить можно как раз взаимно простой множитель. Что останется?
proof-pairs-coprime-slip-2 = Если `a − b` взаимно просто с `n`, то `i = k`, и пара повторяется внутри строки.
proof-pairs-coprime-reason-2 = Подставьте `i = k` в первую строку. Что она говорит о `j` и `l`?

proof-pairs-factor-question = Теперь `n = 4` и `a − b = 2`. В какой ещё строке встречается пара 0,0?
proof-pairs-factor-line = Если у `a − b` и `n` есть общий делитель `d > 1`, то в строке `n/d` таблицы совпадают, и пара 0,0 встречается в ней снова.
proof-pairs-factor-hint = Нужна строка `i`, отличная от 0, для которой `2·i` делится на 4.

## The proof “transversal”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-transversal-symbols-question = В трансверсали каждый символ встречается один раз. Чему равна их обычная сумма при `n = 6`?
proof-transversal-symbols-line = Сумма символов равна `S = n·(n − 1)/2` — сумме чисел от 0 до `n − 1`.
proof-transversal-symbols-hint = Символы — это 0, 1, 2, 3, 4 и 5.

proof-transversal-lines-question = Каждый символ — это `i + j` по модулю `n`. Что это говорит о сумме?
proof-transversal-lines-line = Каждая строка и каждый столбец взяты по разу, поэтому сумма сравнима с `S + S`.
proof-transversal-lines-slip-1 = Каждая строка и каждый столбец взяты по разу, поэтому сумма сравнима с `n + n`.
proof-transversal-lines-reason-1 = Это количество строк и столбцов, а сложить нужно их номера.
proof-transversal-lines-slip-2 = Больше ничего сказать нельзя, пока неизвестно, какие клетки выбраны.
proof-transversal-lines-reason-2 = Сложите сначала все `i`, потом все `j`. Важен ли их порядок?

proof-transversal-compare-question = Что дают две суммы вместе?
proof-transversal-compare-line = Значит, `S ≡ 2·S`, то есть `n` делит `S`.
proof-transversal-compare-slip-1 = Значит, `S = 2·S`, то есть `S` равно 0.
proof-transversal-compare-reason-1 = У сумм равны остатки, а сами они могут различаться.
proof-transversal-compare-slip-2 = Значит, `S ≡ 2·S`, и после сокращения на `S` выходит `1 ≡ 2`.
proof-transversal-compare-reason-2 = Сокращать можно только на число, взаимно простое с `n`. Иначе мы запретили бы и нечётные порядки.

proof-transversal-even-question = Почему при чётном `n` это невозможно?
proof-transversal-even-line = Но `S/n = (n − 1)/2` — не целое число, ведь `n − 1` нечётно.
proof-transversal-even-slip-1 = Но `S` всегда нечётно, а нечётное число не делится на чётное.
proof-transversal-even-reason-1 = При `n = 4` сумма равна 6, а это чётное число.
proof-transversal-even-slip-2 = Но `S` меньше `n` и потому не делится на `n`.
proof-transversal-even-reason-2 = При `n = 6` вы получили `S = 15`.
