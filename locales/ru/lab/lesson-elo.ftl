## The lesson’s card in the list.

lesson-elo-title = Кривая Эло
lesson-elo-summary = Что два рейтинга говорят о партии.

## The step “difference”.

lesson-elo-difference-title = Важна только разница
lesson-elo-difference-story = Рейтинг — это прогноз. Кривая переводит разницу рейтингов в число очков, которое Аня может ждать от 100 партий с Борей.
lesson-elo-difference-task = Двигайте рейтинги, пока Аня не станет ожидать 75 очков.
lesson-elo-difference-moral = Перевес около 190 даёт три очка из четырёх — и у новичков, и у чемпионов. Кривая выравнивается: больше, чем всё, набрать нельзя.

## The step “change”.

lesson-elo-change-title = Рейтинг учится
lesson-elo-change-story = После партии рейтинг меняется на K × (результат − ожидание); победа — это 1, ничья — ½. У большинства игроков K = 20.
lesson-elo-change-task = Подберите рейтинги, при которых ничья принесёт Ане не меньше 5 пунктов.
lesson-elo-change-moral = Рейтинг меняют только неожиданности, и при равных K один получает то, что теряет другой. Разницу больше 400 ФИДЕ считает за 400, поэтому победа всегда что-то даёт.

## Under the curve.

expects = Разница { $lead }: ожидание Ани — { $score } из 100.
changes-for = Победа даст ей { $win }, ничья { $draw }, поражение { $loss }.

## For the teacher.

lesson-elo-topic = TODO
lesson-elo-questions = TODO
lesson-elo-mistakes = TODO
lesson-elo-support = TODO
lesson-elo-extension = TODO
lesson-elo-solution = TODO
