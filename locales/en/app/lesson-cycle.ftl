### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-cycle-title = Three in a cycle
lesson-cycle-summary = Arrange the draw, and you choose the winner.

## The step “strongest”.

lesson-cycle-strongest-title = Who is the strongest?
lesson-cycle-strongest-story = Around 1900 Lasker beat Chigorin, Chigorin beat Pillsbury, and Pillsbury had the better of Lasker. An arrow goes from winner to loser.
lesson-cycle-strongest-task = Rank them so that nobody lost to anyone ranked lower. Try at least three orders.
lesson-cycle-strongest-moral = Whoever comes first has lost to somebody. “Stronger than” is not like “taller than”: it can go round in a circle.

## The step “choose-winner”.

lesson-cycle-choose-winner-title = Choose the winner
lesson-cycle-choose-winner-story = The three play a cup, and each game goes as the arrows say. One must sit out the first round, and you make the draw.
lesson-cycle-choose-winner-task = Make each of the three win the cup.
lesson-cycle-choose-winner-moral = Whoever sits out wins: the one player who could beat him is put out by the one he beats. A cup's Insight tab measures how much a real draw matters.

## The three masters.

master-lasker = Lasker
master-chigorin = Chigorin
master-pillsbury = Pillsbury
