## A lesson plan’s page.

plan-unnamed = Мой план урока
plan-size =
    { $stops ->
        [one] { $stops } этап
        [few] { $stops } этапа
        [many] { $stops } этапов
       *[other] { $stops } этапа
    } · { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
        [many] { $minutes } минут
       *[other] { $minutes } минуты
    }
plan-how-to-present = В показе клавиша → или кнопка пульта «вперёд» ведёт к следующему этапу. Вывод появляется, только когда вы нажмёте B, точку или кнопку затемнения экрана на пульте.
minutes = Минуты
the-class = Что делает класс
the-point = На что обратить внимание
traps = Ловушки
plan-make = Составить свой план
plan-edit = Изменить план
plan-afresh = Стереть работу класса
plan-not-copied = Браузер не разрешает копировать автоматически. Скопируйте ссылку из адресной строки.
plan-finish = Закончить
plan-relies-on = Шаг «{ $step }» опирается на шаг «{ $needed }» из урока «{ $lesson }». Поставьте тот шаг раньше, если класс его ещё не видел.

## A link that does not open.

plan-does-not-open = План урока не открывается
plan-damaged = Ссылка повреждена или обрезана. Скопируйте её ещё раз целиком или попросите прислать новую.
plan-unknown-step = Этап { $number } этого плана — шаг, которого в Quadrille нет. Возможно, ссылка повреждена или создана в более новой версии.
plan-no-such-stop = Ссылка ведёт к этапу, которого в плане нет. Можно открыть сам план:
plan-see-ready = Посмотреть готовые планы

## Making a plan.

plan-editor = Составить план урока
plan-editor-help = Весь план хранится в ссылке: добавьте её в закладки или отправьте коллеге.
plan-view = Просмотр и печать
plan-name = Название плана
plan-start-from = Взять за основу готовый план
plan-started-from = Этапы взяты из плана «{ $plan }».
plan-stops = Этапы
plan-is-empty = В плане пока нет этапов. Добавьте шаги из уроков или возьмите за основу готовый план.
plan-is-full = Наибольшее число этапов в плане — { $most }.
plan-add-stops = Добавить этапы
plan-add = Добавить «{ $step }»
plan-add-puzzle = Добавить эту задачу
plan-has-it = в плане
plan-minutes-unit = мин
plan-move-up = Поднять «{ $step }»
plan-move-down = Опустить «{ $step }»
plan-remove = Убрать «{ $step }»
plan-removed = Этап «{ $step }» убран.

## A puzzle as a stop.

exit-puzzle-title = Задача напоследок
exit-puzzle-story = У этой задачи ровно одно решение, и угадывать не придётся.
exit-puzzle-task = Заполните пустые клетки так, чтобы в каждой строке и в каждом столбце каждое число встречалось один раз.
exit-puzzle-moral = Клетка заполняется однозначно, если её строка и столбец исключают все числа, кроме одного, или если для числа в строке или столбце осталось одно место.
exit-puzzle-source = Лист { $number } · { $order }×{ $order } · { $difficulty }
