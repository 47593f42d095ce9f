## The lesson’s card in the list.

lesson-line-up-title = Шеренга
lesson-line-up-summary = При любых результатах можно встать так, что никто не проиграл следующему.

## The step “photograph”.

lesson-line-up-photograph-title = Для фотографии
lesson-line-up-photograph-story = Шестеро сыграли круговой турнир; стрелка ведёт от победителя к проигравшему. Никто не хочет стоять прямо перед тем, кому проиграл.
lesson-line-up-photograph-task = Меняйте соседей местами, пока все стрелки в шеренге не будут смотреть вперёд.
lesson-line-up-photograph-moral = Получилось, хотя в результатах полно циклов. Всегда ли получится?

## The step “one-at-a-time”.

lesson-line-up-one-at-a-time-title = По одному
lesson-line-up-one-at-a-time-story = Начнём с одного участника и будем добавлять остальных по очереди, так чтобы шеренга всё время оставалась правильной.
lesson-line-up-one-at-a-time-task = Найдите место каждому новичку. Есть ли правило, которое не подведёт?
lesson-line-up-one-at-a-time-moral = Встаньте перед первым, кому вы не проиграли, а если такого нет — в конец. Тот, кто окажется перед вами, у вас выиграл. Значит, шеренга есть всегда, даже с ничьими.

## For the teacher.

lesson-line-up-topic = TODO
lesson-line-up-questions = TODO
lesson-line-up-mistakes = TODO
lesson-line-up-support = TODO
lesson-line-up-extension = TODO
lesson-line-up-solution = TODO
