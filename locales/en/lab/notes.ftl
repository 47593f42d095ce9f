## The teacher’s notes.

notes-title = A 45-minute lesson
notes-lead = This lesson suits pupils aged about 10 and up, and nobody needs to know chess. You need one screen, and a worksheet for each pupil. Open a step from the plan and press Present, then use the arrow keys or a clicker to move between steps. By the end, the class can say what a Latin square is, build one of any size, and tell when two are orthogonal.
minutes = Minutes
# The heading of the column that says what the class does.
the-class = What the class does
the-point = Points to bring out
traps = Common pitfalls

## The plan. Each row says what the class does, and the point to draw out.

notes-schedule-activity = Make a schedule for two teams of four
notes-schedule-point = First ask how many rounds are needed: four, as everyone has four games. Let pupils call out cells, and leave a clash on the screen for the class to explain.
notes-rule-activity = Find a rule for any size
notes-rule-point = Each row is the one above, moved one place. Why can no column repeat? Older pupils can write it as addition modulo n.
notes-swap-activity = Swap rows and columns
notes-swap-point = The square stays Latin, so one square gives many.
notes-guess-activity = Guess how many there are
notes-guess-point = Take guesses before each count. Orders 1 to 5 have 1, 2, 12, 576 and 161,280.
notes-colours-activity = Give out White and Black
notes-colours-point = Every count should read 2:2. Having White as often as Black is not the same as taking them in turn. Why can the colours never balance with five a side?
notes-nine-officers-activity = Arrange nine officers
notes-nine-officers-point = In a match, the second square could show which table each game is played at.
notes-euler-activity = Try Euler's 36 officers
notes-euler-point = Let them try. Nobody can get more than 34 different officers.
notes-order-ten-activity = See a pair of order 10
notes-order-ten-point = Only orders 2 and 6 are impossible.
notes-puzzle-activity = Finish with a puzzle
notes-puzzle-point = Each puzzle has one solution, and the answers print on their own page. If there is time, play the class's schedule: the last step of lesson 1 starts the match.

## The traps.

notes-trap-no-mate = A cyclic square of even order has no mate, and that is the square most classes come up with. Of the 576 squares of order 4 only 144 have a mate; lesson 3 shows both kinds.
notes-trap-classes = Swaps do not reach every square: from order 4 onwards there is more than one class of squares. “Random square” picks from all of them.
notes-trap-words = Keep three ideas apart: a symbol has a colour, a cell is light or dark, and the pieces are White or Black.
notes-trap-other-square = The square lists one team against the other, with the round in each cell. A table of players against rounds is also Latin, but it is a different square.
