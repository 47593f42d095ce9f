### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-four-play-four-title = Four against four
lesson-four-play-four-summary = The schedule of a team match is a Latin square.

## The step “schedule”.

lesson-four-play-four-schedule-title = Everyone meets everyone
lesson-four-play-four-schedule-story = There are two teams of four. Everyone must play everyone in the other team, and nobody can play two games at once. Each cell is one game.
lesson-four-play-four-schedule-task = Write a round number, from 1 to 4, in every cell. Tap a cell, then a number.
lesson-four-play-four-schedule-moral = Every round appears once in each row and once in each column. Such a table is called a [Latin square](latin-square).

## The step “rule”.

lesson-four-play-four-rule-title = A rule for any size
lesson-four-play-four-rule-story = Trial and error will not do for twenty a side. Look at how the second row comes from the first.
lesson-four-play-four-rule-task = Carry on in the same way to the last row. Then try another [order](order) (the number of rows).
lesson-four-play-four-rule-moral = This is the [cyclic square](cyclic). The round in each cell is `row + column − 1`; if that is more than the order, take the order away. It is like adding on a clock face, and it works for every order.

## The step “swap”.

lesson-four-play-four-swap-title = Swap, and it stays Latin
lesson-four-play-four-swap-story = Ana would like to play Eva last, and Ben would like to play her first. There is no need to start again.
lesson-four-play-four-swap-task = Drag rows or columns by their names until both have their wish.
lesson-four-play-four-swap-moral = No swap can make a clash, because every row and column keeps the symbols it had. One Latin square gives many others.

## The step “play”.

lesson-four-play-four-play-title = Play it
lesson-four-play-four-play-story = One thing is missing: who has White? In a light cell it is the player on the left, and in a dark cell the player at the top. The lesson “{ lesson-fair-match-title }” shows how to share the colours out.
lesson-four-play-four-play-task = Run this square as a match, with your own names.
lesson-four-play-four-play-moral = Chess players call this the Scheveningen system, after the Dutch resort where it was used in 1923.

## For the teacher.

lesson-four-play-four-topic = Patterns and logic
lesson-four-play-four-questions =
    Before anyone writes: how many games are there, and what is the fewest rounds that could hold them?
    What would two 3s in one row mean for that player? What about two 3s in one column?
    Which cell can you be sure of next, and how do you know?
    When each row is the one above moved along by one place, why can no column repeat a number?
    When two rows change places, what happens to the numbers in each column?
lesson-four-play-four-mistakes =
    Pupils read a number as a score or a board. Point at a cell and have them say it aloud: “Ana plays Eva in round 1.”
    They check the rows and forget the columns. Leave the clash on the screen and ask who is playing twice.
    They expect the diagonals or the 2×2 boxes to matter, as in Sudoku. Only rows and columns do.
    They think that a square with no clash can always be finished. If a row starts 1, 2, 3 and its last column already has a 4, it cannot.
    In step 3 they move the rows for Ana and spoil Ben's wish. Ask them to look at Eva's column alone.
lesson-four-play-four-support =
    Stand eight pupils in two facing lines. After each round one line moves along a place, and the class writes down who met.
    Start on paper with three a side and counters of three colours.
    Place all four 1s first, then all four 2s: each number is one whole round.
lesson-four-play-four-extension =
    With twenty a side, when does the 13th player meet the 15th of the other team? (In round 7, as `13 + 15 − 1 − 20 = 7`.)
    Move each row along by two places instead of one. For which orders is the square Latin? (The odd ones. A move of k places works when k and the order are [coprime](coprime).)
    Can swaps turn the cyclic square into `1234 / 2143 / 3412 / 4321`? (No. In this square any two rows split into two 2×2 blocks of the form `ab / ba`. Swaps keep that property, and the cyclic square lacks it.)
lesson-four-play-four-solution =
    Step 1: There are 16 games and at most 4 in a round, so four rounds are needed. One answer, row by row, is `1234 / 2143 / 3412 / 4321`. Any of the 576 Latin squares of order 4 is accepted.
    Step 2: The last three rows are `34512 / 45123 / 51234`. Going down a column adds 1 each time, with 5 followed by 1, so all five numbers appear before any comes back. The same holds for every order.
    Step 3: Eva's column must begin 4, 1. The last column already does, so drag it to the front; or drag the bottom row to the top. The names stay where they are, and the rounds move.
    Step 4: Press “Run as a match” and type two teams. The square is the one from step 1, shaded so that everyone has White twice. The lesson “{ lesson-fair-match-title }” explains how.
