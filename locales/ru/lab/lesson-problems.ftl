## The lesson’s card in the list.

lesson-problems-title = Три задачи
lesson-problems-summary = Сначала попробуйте, потом смотрите решение.

## The step “did-they-meet”.

lesson-problems-did-they-meet-title = Встречались ли они?
lesson-problems-did-they-meet-story = Из кругового турнира выбыли двое: один после 10 партий, другой после одной. Всего сыграно 55 партий. Играли ли эти двое между собой?
lesson-problems-did-they-meet-task = Подберите турнир, в котором ровно 55 партий.
lesson-problems-did-they-meet-moral = Остальные сыграли 55 − 10 = 45 партий, если эти двое встречались, и 44, если нет. В полном турнире бывает 1, 3, 6, …, 36, 45, 55 партий, но не 44. Значит, они встречались, а участников было 12.

## The step “twenty-games”.

lesson-problems-twenty-games-title = Двадцать партий
lesson-problems-twenty-games-story = Шахматист тренируется 77 дней: не меньше партии в день и не больше 12 в неделю. Обязательно ли найдутся дни подряд, за которые сыграно ровно 20 партий?
lesson-problems-twenty-games-task = Найдите такие дни в этом дневнике: нажмите на первый и на последний.
lesson-problems-twenty-games-moral = Обязательно. Возьмём 77 нарастающих итогов и их же, увеличенные на 20: 154 числа, не больших 132 + 20 = 152. Два из них равны, и они из разных списков. Значит, один итог больше другого на 20.

## The step “masters”.

lesson-problems-masters-title = Мастера и гроссмейстеры
lesson-problems-masters-story = В круговом турнире a мастеров и b гроссмейстеров каждый набрал половину своих очков против мастеров. Тогда каждая группа взяла у другой столько же очков, сколько разыграла внутри себя.
lesson-problems-masters-task = Значит, клеток двух цветов должно быть поровну. Найдите три таких размера турнира.
lesson-problems-masters-moral = Равенство a(a − 1)/2 + b(b − 1)/2 = ab означает, что a + b = (a − b)². Число участников — полный квадрат.

## The three activities.

show-solution = Показать решение
hide-solution = Скрыть решение
the-two-met = Эти двое встречались
games-of-leavers = Партии остальных (■) и этих двоих (●): { $others } + { $theirs } = { $all }.
day-games = День { $day }: { $games }
games-in-run = Партий за выбранные дни: { $games }.
another-diary = Другой дневник
masters = Мастеров, a
grandmasters = Гроссмейстеров, b
within-and-between = Партий внутри групп (■): { $within }. Между группами (●): { $between }. Найденные размеры: { $sizes }.

## For the teacher.

lesson-problems-topic = TODO
lesson-problems-questions = TODO
lesson-problems-mistakes = TODO
lesson-problems-support = TODO
lesson-problems-extension = TODO
lesson-problems-solution = TODO
