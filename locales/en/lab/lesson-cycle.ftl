### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-cycle-title = Three in a cycle
lesson-cycle-summary = Whoever arranges the pairings can choose the winner.

## The step “strongest”.

lesson-cycle-strongest-title = Who is the strongest?
lesson-cycle-strongest-story = Around 1900 Lasker beat Chigorin, Chigorin beat Pillsbury, and Pillsbury had the better of Lasker. Each arrow points from winner to loser.
lesson-cycle-strongest-task = Rank them so that nobody lost to anyone ranked lower. Try at least three orders.
lesson-cycle-strongest-moral = Whoever comes first has lost to somebody. “Stronger than” is not like “taller than”: it can go round in a circle.

## The step “choose-winner”.

lesson-cycle-choose-winner-title = Choose the winner
lesson-cycle-choose-winner-story = The three play a cup, and each game goes as the arrows say. One must sit out the first round, and you decide who.
lesson-cycle-choose-winner-task = Make each of the three win the cup in turn.
lesson-cycle-choose-winner-moral = Whoever sits out wins: the only player who could beat him is knocked out by the one he beats. In a real cup, Insight shows how much the pairings matter.

## The three masters.

master-lasker = Lasker
master-chigorin = Chigorin
master-pillsbury = Pillsbury

## For the teacher.

lesson-cycle-topic = TODO
lesson-cycle-questions = TODO
lesson-cycle-mistakes = TODO
lesson-cycle-support = TODO
lesson-cycle-extension = TODO
lesson-cycle-solution = TODO
