## The lesson’s card in the list.

lesson-cups-title = Сколько партий в кубке
lesson-cups-summary = На одну меньше, чем участников, и ещё несколько ради второго места.

## The step “play”.

lesson-cups-play-title = Сыграйте кубок
lesson-cups-play-story = Проигравший выбывает. Если участники не делятся на пары до самого финала, некоторые пропускают первый круг.
lesson-cups-play-task = Угадайте число партий. Затем выбирайте в каждой победителя, пока не останется один.
lesson-cups-play-moral = Два счётчика всегда равны: в каждой партии выбывает ровно один. Выбыть должны все, кроме одного, поэтому для n участников нужна n − 1 партия.

## The step “districts”.

lesson-cups-districts-title = Кубки округов
lesson-cups-districts-story = Одиннадцать игроков живут в трёх округах. Каждый округ проводит свой кубок, а три победителя играют финальный.
lesson-cups-districts-task = Можно ли сэкономить партию, поделив игроков иначе? Попробуйте ещё три способа.
lesson-cups-districts-moral = Сетка меняется, но выбыть всё равно должны десятеро, по одному за партию.

## The step “second-best”.

lesson-cups-second-best-title = Кто второй по силе?
lesson-cups-second-best-story = В этом кубке всегда побеждал сильнейший. Серебро досталось проигравшему в финале.
lesson-cups-second-best-task = Отметьте всех, кто на самом деле может быть вторым по силе.
lesson-cups-second-best-moral = Второй по силе может проиграть только первому. Значит, он среди тех, кого обыграл победитель, — в любом круге.

## The step “play-off”.

lesson-cups-play-off-title = Турнир за второе место
lesson-cups-play-off-story = Победитель кубка из n участников играет не больше ⌈log₂ n⌉ партий, здесь — три. Эти три соперника проводят свой маленький кубок.
lesson-cups-play-off-task = Нажимайте на дополнительные партии, чтобы узнать, кто сильнее.
lesson-cups-play-off-moral = Настоящий второй выбыл в первом же круге. Всего нужно n + ⌈log₂ n⌉ − 2 партий, здесь 9, и меньшего не гарантирует никакой способ.

## The brackets.

games-and-losers = Сыграно партий: { $games }. Выбыло: { $out }.
games-in-all = Партий: { $sum } = { $games }.
games-so-far = Сыграно партий: { $games }.
first-district = Округ 1
second-district = Округ 2
two-are-stronger = Не { $player }: сильнее и { $opponent }, и победитель.
candidates-left = Осталось найти: { $count }.

## For the teacher.

lesson-cups-topic = TODO
lesson-cups-questions = TODO
lesson-cups-mistakes = TODO
lesson-cups-support = TODO
lesson-cups-extension = TODO
lesson-cups-solution = TODO
