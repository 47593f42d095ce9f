## The lesson’s card in the list.

lesson-cycle-title = Трое по кругу
lesson-cycle-summary = Кто составляет сетку, тот выбирает победителя.

## The step “strongest”.

lesson-cycle-strongest-title = Кто сильнейший?
lesson-cycle-strongest-story = На рубеже XIX и XX веков Ласкер обыгрывал Чигорина, Чигорин — Пильсбери, а Пильсбери брал верх над Ласкером. Стрелка ведёт от победителя к проигравшему.
lesson-cycle-strongest-task = Расставьте их так, чтобы никто не проиграл стоящему ниже. Попробуйте хотя бы три порядка.
lesson-cycle-strongest-moral = Кого ни поставь первым, он кому-то проиграл. «Сильнее» — не то же, что «выше ростом»: это отношение может замкнуться в круг.

## The step “choose-winner”.

lesson-cycle-choose-winner-title = Выберите победителя
lesson-cycle-choose-winner-story = Эти трое играют кубок, и каждая партия кончается так, как показывают стрелки. Один пропускает первый круг, а сетку составляете вы.
lesson-cycle-choose-winner-task = Сделайте обладателем кубка каждого из троих.
lesson-cycle-choose-winner-moral = Побеждает тот, кто отдыхал: единственного опасного соперника выбивает тот, кого он сам обыгрывает. Роль настоящей жеребьёвки показывает вкладка «Анализ» любого кубка.

## The three masters.

master-lasker = Ласкер
master-chigorin = Чигорин
master-pillsbury = Пильсбери

## For the teacher.

lesson-cycle-topic = TODO
lesson-cycle-questions = TODO
lesson-cycle-mistakes = TODO
lesson-cycle-support = TODO
lesson-cycle-extension = TODO
lesson-cycle-solution = TODO
