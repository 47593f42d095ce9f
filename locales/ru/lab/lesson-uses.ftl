## The lesson’s card in the list.

lesson-uses-title = Зачем они нужны
lesson-uses-summary = Код, который сам себя чинит, и магическая доска.

## The step “find-error”.

lesson-uses-find-error-title = Один квадрат находит ошибку
lesson-uses-find-error-story = Отведём каждой букве клетку латинского квадрата 8×8. Чтобы передать букву, передадим её строку, столбец и символ в этой клетке.
lesson-uses-find-error-task = Станьте помехой на линии: коснитесь любой цифры, чтобы испортить её.
lesson-uses-find-error-moral = Любые две цифры определяют третью, поэтому одна ошибка всегда заметна. Но какая из цифр неверна, получатель не знает.

## The step “mend-error”.

lesson-uses-mend-error-title = Два квадрата её исправляют
lesson-uses-mend-error-story = Теперь добавим четвёртый знак — из ортогонального квадрата. Любые два знака из четырёх определяют клетку.
lesson-uses-mend-error-task = Испортите один знак в букве. Потом попробуйте два.
lesson-uses-mend-error-moral = Три верных знака перевешивают один неверный; два неверных — уже слишком много. QR-коды выдерживают царапины благодаря коду того же семейства.

## The step “magic”.

lesson-uses-magic-title = Магический квадрат
lesson-uses-magic-story = Пусть число выбирает четвёрку (1–4, 5–8, 9–12, 13–16), а буква — место в ней. Тогда 1A — это 1, 2A — 5, а 4D — 16.
lesson-uses-magic-task = Закончите второй квадрат и следите за суммами.
lesson-uses-magic-moral = Разные пары дают разные числа. В каждой линии по разу встречаются все четвёрки и все места, поэтому суммы равны.

## The step “chessboard”.

lesson-uses-chessboard-title = 260 на шахматной доске
lesson-uses-chessboard-story = Пара порядка 8 нумерует шахматную доску от 1 до 64. Строки и столбцы сходятся сами, а диагонали зависят от порядка строк.
lesson-uses-chessboard-task = Две соседние строки поменялись местами. Верните их обратно.
lesson-uses-chessboard-moral = Теперь и на диагоналях у обоих квадратов стоят все символы — или символы с той же суммой. А 260 — это восьмая часть суммы 1 + 2 + … + 64.

## Sending a message.

message = Сообщение
first-message = ЛАДЬЯ
not-in-alphabet = В коде нет знака «{ $character }». Есть русские и английские буквы, пробел и . , ! ?
sent = Послано
received = Принято
row = Строка
column = Столбец
symbol = Символ
mate = Второй символ
digit-of = { $part } буквы { $position }: { $sign }
mended = исправлено
misread = неверно
error-seen = ошибка

## For the teacher.

lesson-uses-topic = TODO
lesson-uses-questions = TODO
lesson-uses-mistakes = TODO
lesson-uses-support = TODO
lesson-uses-extension = TODO
lesson-uses-solution = TODO
