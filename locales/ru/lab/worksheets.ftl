## Printed puzzles.

worksheet-help = У каждой задачи одно решение, и угадывать не нужно. Один и тот же номер всегда даёт тот же лист.
worksheet-task = Заполните клетки так, чтобы в каждой строке и каждом столбце стояли по одному разу:
difficulty = Сложность
easy = Лёгкие
hard = Трудные
sheet-number = Номер листа
sheet-name = Лист { $number } · { $order }×{ $order } · { $difficulty }
answer-key = Ответы
no-such-sheet = Порядок задач — от { $least } до { $most }, а номер листа — не больше { $last }.
