### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-four-play-four-title = Four against four
lesson-four-play-four-summary = The schedule of a team match is a Latin square.

## The step “schedule”.

lesson-four-play-four-schedule-title = Everyone meets everyone
lesson-four-play-four-schedule-story = There are two teams of four. Everyone must play everyone in the other team, and nobody can play two games at once. Each cell is one game.
lesson-four-play-four-schedule-task = Write a round number, from 1 to 4, in every cell. Tap a cell, then a number.
lesson-four-play-four-schedule-moral = Every round appears once in each row and once in each column. Such a table is called a Latin square.

## The step “rule”.

lesson-four-play-four-rule-title = A rule for any size
lesson-four-play-four-rule-story = Trial and error will not do for twenty a side. Look at how the second row comes from the first.
lesson-four-play-four-rule-task = Carry on in the same way to the last row. Then try another order (the number of rows).
lesson-four-play-four-rule-moral = This is the cyclic square. The round in each cell is row + column − 1; if that is more than the order, take the order away. It is like adding on a clock face, and it works for every order.

## The step “swap”.

lesson-four-play-four-swap-title = Swap, and it stays Latin
lesson-four-play-four-swap-story = Ana would like to play Eva last, and Ben would like to play her first. There is no need to start again.
lesson-four-play-four-swap-task = Drag rows or columns by their names until both have their wish.
lesson-four-play-four-swap-moral = No swap can make a clash, because every row and column keeps the symbols it had. One Latin square gives many others.

## The step “play”.

lesson-four-play-four-play-title = Play it
lesson-four-play-four-play-story = One thing is missing: who has White? In a light cell it is the player on the left, and in a dark cell the player at the top. Lesson 5 shows how to share the colours out.
lesson-four-play-four-play-task = Run this square as a match, with your own names.
lesson-four-play-four-play-moral = Chess players call this the Scheveningen system, after the Dutch resort where it was used in 1923.

## For the teacher.

lesson-four-play-four-topic = TODO
lesson-four-play-four-questions = TODO
lesson-four-play-four-mistakes = TODO
lesson-four-play-four-support = TODO
lesson-four-play-four-extension = TODO
lesson-four-play-four-solution = TODO
