## The lesson’s card in the list.

lesson-four-play-four-title = Четверо на четверых
lesson-four-play-four-summary = Расписание — это латинский квадрат.

## The step “schedule”.

lesson-four-play-four-schedule-title = Каждый играет с каждым
lesson-four-play-four-schedule-story = Две команды по четыре человека. Каждый должен сыграть с каждым из другой команды, и никто не может играть две партии сразу. Клетка — это партия.
lesson-four-play-four-schedule-task = Впишите в каждую клетку номер тура от 1 до 4: выберите клетку, затем число.
lesson-four-play-four-schedule-moral = Каждый тур стоит по одному разу в каждой строке и каждом столбце. Такую таблицу называют латинским квадратом.

## The step “rule”.

lesson-four-play-four-rule-title = Правило для любого размера
lesson-four-play-four-rule-story = Для команд по двадцать человек подбор не годится. Посмотрите, как вторая строка получена из первой.
lesson-four-play-four-rule-task = Продолжите так же до последней строки. Затем попробуйте другой порядок (число строк).
lesson-four-play-four-rule-moral = Это циклический квадрат. Тур равен «строка + столбец − 1»; если вышло слишком много, вычтите порядок, как на циферблате. Правило работает всегда.

## The step “swap”.

lesson-four-play-four-swap-title = Переставьте — он останется латинским
lesson-four-play-four-swap-story = Аня хочет сыграть с Дашей в последнем туре, а Боря — в первом. Начинать заново не придётся.
lesson-four-play-four-swap-task = Перетаскивайте строки или столбцы за имена, пока оба желания не сбудутся.
lesson-four-play-four-swap-moral = Перестановка не создаёт повторов: в каждой строке и столбце остаются те же символы. Из одного квадрата получается много других.

## The step “play”.

lesson-four-play-four-play-title = Сыграйте
lesson-four-play-four-play-story = Не хватает одного: кто играет белыми? В светлой клетке — игрок строки, в тёмной — игрок столбца. Как делить цвета поровну, покажет урок 5.
lesson-four-play-four-play-task = Проведите по этому квадрату матч со своими именами.
lesson-four-play-four-play-moral = Шахматисты называют это схевенингенской системой — по голландскому курорту, где её применили в 1923 году.

## For the teacher.

lesson-four-play-four-topic = TODO
lesson-four-play-four-questions = TODO
lesson-four-play-four-mistakes = TODO
lesson-four-play-four-support = TODO
lesson-four-play-four-extension = TODO
lesson-four-play-four-solution = TODO
